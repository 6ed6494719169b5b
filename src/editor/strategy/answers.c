#include "config.h"

#include "editor/strategy/answers.h"

#include <glib/gi18n.h>

#include "document/reading.h"
#include "document/ready-made.h"
#include "document/starter.h"
#include "document/steps.h"

#define ANY_SUBJECT (-1)

typedef struct Menu {
  MwDocument *document;
  const MwRow *row;
  GArray *answers;
  const char *group; /* of the next answer */
} Menu;

static void
clear_answer (gpointer data)
{
  MwPhraseAnswer *answer = data;

  g_free (answer->title);
  g_free (answer->help);
  g_clear_pointer (&answer->draft, mw_row_free);
}

/* Borrowed until the next one is added. */
static MwPhraseAnswer *
offer (Menu *self, const char *title, const char *help, const char *key, MwValue value)
{
  const MwField *field = mw_row_get_field (self->row, key);
  MwPhraseAnswer answer = {
    .group = self->group,
    .title = g_strdup (title),
    .help = g_strdup (help),
    .is_current = mw_field_has_value (field) && mw_row_applies (self->row, field)
                  && mw_value_equal (mw_row_get (self->row, field), value),
    .field = field,
    .value = value,
  };

  g_array_append_val (self->answers, answer);
  return &g_array_index (self->answers, MwPhraseAnswer, self->answers->len - 1);
}

static MwValue
point_at (const MwRow *row)
{
  return mw_value_row (mw_row_get_id (row));
}

/* --- Records --- */

static MwPhraseAnswer *
offer_draft (Menu *self, const char *title, const char *key, MwRow *draft)
{
  MwPhraseAnswer *answer =
    offer (self, title, mw_row_get_text (draft, "notes"), key, mw_value_empty ());

  answer->is_current = FALSE;
  answer->draft = draft;
  return answer;
}

static gboolean
is_about (const MwRow *record, int subject)
{
  return subject == ANY_SUBJECT || mw_row_get_choice (record, "subject") == subject;
}

/* A deed that is promised has no way to say what it would speak of in its turn. */
static gboolean
suits (const Menu *self, const MwRow *record, int subject)
{
  if (mw_row_get_kind (record) != MW_ROW_ACTION || mw_row_get_kind (self->row) != MW_ROW_CONTENT
      || mw_step_get_speech (mw_row_get_owner (self->row)) == MW_SPEECH_STATEMENT)
    return is_about (record, subject);
  return !mw_row_has (record, "speech") || mw_row_get_choice (record, "speech") >= MW_SPEECH_TEASE;
}

static void
offer_new_record (Menu *self, const char *key, MwRowKind kind, int subject)
{
  MwRow *draft =
    mw_starter_new_row (mw_document_get_project (self->document), mw_schema_get_table (kind));
  const char *title = kind == MW_ROW_GOAL     ? _ ("New Goal…")
                      : kind == MW_ROW_ACTION ? _ ("New Action…")
                                              : _ ("New Criterion…");
  const MwRow *current = mw_field_has_value (mw_row_get_field (self->row, key))
                           ? mw_row_get_target (self->row, key)
                           : NULL;

  if (subject == MW_SUBJECT_ITEM)
    mw_row_set_text (draft, "subject", "item");
  offer_draft (self, title, key, draft)->opens = TRUE;
  if (current) {
    g_autofree char *edit = g_strdup_printf (_ ("Edit “%s”…"), mw_row_get_name (current));
    MwPhraseAnswer *answer = offer (self, edit, NULL, key, point_at (current));

    answer->is_current = FALSE;
    answer->field = NULL;
    answer->opens = TRUE;
  }
}

/* Under the present group a new one and the project's own, and then those that are ready-made. */
static void
offer_records (Menu *self, const char *key, MwRowKind kind, int subject)
{
  g_autoptr (GPtrArray) drafts = mw_ready_made_list (self->document, kind);

  offer_new_record (self, key, kind, subject);
  for (guint i = 0; i < mw_document_get_n_records (self->document, kind); i++) {
    const MwRow *record = mw_document_get_record (self->document, kind, i);

    if (suits (self, record, subject)) {
      g_autofree char *help = kind == MW_ROW_ACTION ? g_strdup (mw_row_get_text (record, "notes"))
                                                    : mw_filter_dup_reading (record);

      offer (self, mw_row_get_name (record), help, key, point_at (record));
    }
  }

  self->group = _ ("Ready-Made");
  for (guint i = 0; i < drafts->len; i++) {
    if (suits (self, drafts->pdata[i], subject))
      offer_draft (self, mw_row_get_name (drafts->pdata[i]), key, mw_row_copy (drafts->pdata[i]));
  }
}

/* --- Menus --- */

static void
offer_options (Menu *self, const MwField *field)
{
  self->group = _ (field->label);
  for (const MwOption *option = field->options; option->key; option++)
    offer (self, _ (option->label), NULL, field->key, mw_value_text (option->key));
}

/* The steps that have a target by the time that the pick is made. */
static void
offer_step_targets (Menu *self, const char *key)
{
  const MwRow *own = mw_row_get_ancestor (self->row, MW_ROW_STEP);

  for (const MwRow *step = mw_strategy_find_step (mw_row_get_owner (own), 0);
       step && mw_row_get_position (step) < mw_row_get_position (own);
       step = mw_step_get_next (step)) {
    g_autofree char *title =
      g_strdup_printf (_ ("Step %u’s target"), mw_row_get_position (step) + 1);
    g_autofree char *help = mw_step_dup_reading (step);

    offer (self, title, help, key, point_at (step));
  }
}

static void
offer_someone (Menu *self)
{
  static const char *const helps[] = {
    [MW_WHO_OBJECTIVE] = N_ ("Whoever the goal is about"),
    [MW_WHO_SELF] = N_ ("Whoever follows this strategy"),
    [MW_WHO_LISTENER] = N_ ("Whoever this is said to"),
  };
  const MwField *field = mw_row_get_field (self->row, "who");
  gboolean is_content = mw_row_get_kind (mw_row_get_owner (self->row)) == MW_ROW_CONTENT;
  int now = mw_row_has (self->row, "who") ? mw_row_get_choice (self->row, "who")
                                          : (int) mw_pick_get_usual (self->row);

  self->group = _ ("Someone Known");
  for (int who = 0; who <= (is_content ? MW_WHO_LISTENER : MW_WHO_SELF); who++) {
    const MwOption *option = &field->options[who];

    offer (self, _ (option->label), _ (helps[who]), "who", mw_value_text (option->key))
      ->is_current = mw_row_applies (self->row, field) && who == now;
  }
  offer_step_targets (self, "step");
  self->group = _ ("Someone Who Fits");
  offer_records (self, "criterion", MW_ROW_CRITERION, MW_SUBJECT_AGENT);
}

static void
offer_restrictions (Menu *self)
{
  offer_options (self, mw_row_get_field (self->row, "restriction"));
  self->group = _ ("“The Step Target” in the Criterion Is");
  offer (self, _ ("This step’s target"), NULL, "referenced_step", mw_value_empty ());
  offer_step_targets (self, "referenced_step");
}

static void
offer_actions (Menu *self, const MwField *field)
{
  self->group = _ ("Actions");
  offer_records (self, field->key, MW_ROW_ACTION, ANY_SUBJECT);
  if (mw_row_get_kind (self->row) == MW_ROW_STEP) {
    self->group = _ ("Checks");
    offer (self, _ ("Checked"), _ ("Only if the doer’s morals, wits and nerve allow"),
           "skip_checks", mw_value_boolean (FALSE));
    offer (self, _ ("Unchecked"), _ (mw_row_get_field (self->row, "skip_checks")->help),
           "skip_checks", mw_value_boolean (TRUE));
  } else if (mw_row_get_kind (self->row) == MW_ROW_CONTENT && mw_row_has (self->row, "action")) {
    self->group = _ ("Nothing");
    offer (self, _ ("No deed"), NULL, "action", mw_value_empty ());
  }
}

static void
offer_goals (Menu *self)
{
  self->group = _ ("Goals");
  offer_records (self, "goal", MW_ROW_GOAL, ANY_SUBJECT);
}

static void
offer_items (Menu *self)
{
  self->group = _ ("Item");
  offer (self, _ ("The wanted one"), _ ("What the goal is about"), "item", mw_value_empty ());
  self->group = _ ("One That Fits");
  offer_records (self, "item", MW_ROW_CRITERION, MW_SUBJECT_ITEM);
}

static void
offer_successes (Menu *self)
{
  self->group = _ ("If It Works");
  offer (self, _ ("Go on"), _ ("To the next step, if there is one"), "end_on_success",
         mw_value_boolean (FALSE));
  offer (self, _ ("Stop here"), _ ("The steps below are only for when this one fails"),
         "end_on_success", mw_value_boolean (TRUE));
}

static void
offer_failures (Menu *self)
{
  self->group = _ ("If It Fails");
  if (mw_row_get_boolean (self->row, "end_on_success") && mw_step_get_next (self->row))
    offer (self, _ ("Go to the next step"), NULL, "on_failure", mw_value_empty ());
  else
    offer (self, _ ("Try again"), _ ("A few times, and then give up"), "on_failure",
           mw_value_empty ());

  for (const MwRow *step = mw_strategy_find_step (mw_row_get_owner (self->row), 0); step;
       step = mw_step_get_next (step)) {
    g_autofree char *title = g_strdup_printf (_ ("Go to step %u"), mw_row_get_position (step) + 1);
    g_autofree char *help = mw_step_dup_reading (step);

    offer (self, title, help, "on_failure", point_at (step));
  }
}

GArray *
mw_phrase_answers_list (MwDocument *document, const MwRow *row, const MwField *field)
{
  static const struct {
    const char *key;
    void (*fill) (Menu *self);
  } menus[] = {
    { "goal", offer_goals },
    { "who", offer_someone },
    { "restriction", offer_restrictions },
    { "item", offer_items },
    { "end_on_success", offer_successes },
    { "on_failure", offer_failures },
  };
  Menu self = { document, row, g_array_new (FALSE, FALSE, sizeof (MwPhraseAnswer)), NULL };

  g_array_set_clear_func (self.answers, clear_answer);
  for (gsize i = 0; i < G_N_ELEMENTS (menus); i++) {
    if (g_str_equal (menus[i].key, field->key)) {
      menus[i].fill (&self);
      return self.answers;
    }
  }
  if (field->options)
    offer_options (&self, field);
  else
    offer_actions (&self, field);
  return self.answers;
}

/* --- Edits --- */

static MwRowId
append_step (MwDocument *document, const MwRow *strategy, MwRowId action, GError **error)
{
  MwRow *step = mw_row_new (MW_ROW_STEP);

  mw_row_set_text (step, "action", mw_row_get_name (mw_document_get_row (document, action)));
  return mw_document_insert (document, mw_row_get_id (strategy),
                             mw_row_get_field (strategy, "steps"), MW_AT_END, step, error);
}

/* A pick goes by just one of `who`, `step` and `criterion`. A new search is for a third person,
 * since the others can be named outright. */
static void
start_pick_again (MwDocument *document, const MwRow *pick, const MwField *chosen)
{
  static const char *const keys[] = { "who", "step", "criterion", "restriction", "referenced_step",
                                      NULL };
  gboolean searches = g_str_equal (chosen->key, "criterion");
  gboolean is_content = mw_row_get_kind (mw_row_get_owner (pick)) == MW_ROW_CONTENT;

  if (g_str_equal (chosen->key, "restriction") || g_str_equal (chosen->key, "referenced_step")
      || (searches && mw_row_has (pick, "criterion")))
    return;
  for (const char *const *key = keys; *key; key++) {
    if (!g_str_equal (*key, chosen->key))
      mw_document_reset (document, mw_row_get_id (pick), mw_row_get_field (pick, *key), NULL);
  }
  if (searches)
    mw_document_set_text (document, mw_row_get_id (pick), "restriction",
                          is_content ? "not_listed" : "not_objective", NULL);
}

static MwRowId
add_draft (MwDocument *document, const MwRow *draft, GError **error)
{
  if (mw_row_get_kind (draft) == MW_ROW_ACTION
      && mw_row_get_choice (draft, "speech") == MW_SPEECH_TEASE)
    mw_ready_made_add_insults (document);
  return mw_document_add_record (document, mw_row_copy (draft), error);
}

static gboolean
edit (const MwPhraseAnswer *self, MwDocument *document, const MwRow *row, MwRowId *out_shown,
      GError **error)
{
  MwValue value =
    self->draft ? mw_value_row (add_draft (document, self->draft, error)) : self->value;

  if (self->draft && value.kind == MW_VALUE_EMPTY)
    return FALSE;
  *out_shown = self->opens ? value.row : 0;
  if (!self->field)
    return TRUE;

  if (self->field->type == MW_FIELD_LIST) {
    MwRowId step = append_step (document, row, value.row, error);

    *out_shown = self->opens ? value.row : step;
    return step != 0;
  }
  if (mw_row_get_kind (row) == MW_ROW_PICK)
    start_pick_again (document, row, self->field);
  return mw_document_set (document, mw_row_get_id (row), self->field, value, error);
}

MwRowId
mw_phrase_answer_give (const MwPhraseAnswer *self, MwDocument *document, const MwRow *row,
                       GError **error)
{
  MwRowId shown = 0;

  mw_document_begin_step (document);
  if (!edit (self, document, row, &shown, error)) {
    mw_document_cancel_step (document);
    return 0;
  }
  mw_document_end_step (document);
  return shown;
}
