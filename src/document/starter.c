#include "config.h"

#include "document/starter.h"

#include <glib/gi18n.h>

#include "document/input-traits.h"
#include "document/references.h"
#include "document/row-private.h"
#include "engine/library/choices.h"

#define SPACING 2    /* meters between a new point and the last */
#define FIRST_WAIT 3 /* seconds that a new task takes */
#define USUAL_DIFFICULTY 10
#define WANTED_WORTH 50 /* the least that a new mindset wants */

static void
add_mindsets (MwRow *project)
{
  static const char *const names[3][3] = {
    { N_ ("Lawful good"), N_ ("Neutral good"), N_ ("Chaotic good") },
    { N_ ("Lawful neutral"), N_ ("True neutral"), N_ ("Chaotic neutral") },
    { N_ ("Lawful evil"), N_ ("Neutral evil"), N_ ("Chaotic evil") },
  };
  static const int thirds[3] = { -67, 0, 67 };
  static const int disapproval[3] = { 30, 10, 0 };

  for (int morals = 0; morals < 3; morals++) {
    for (int order = 0; order < 3; order++) {
      MwRow *mindset = mw_row_append_new (project, "mindsets");

      mw_row_set_text (mindset, "name", _ (names[morals][order]));
      mw_row_set_number (mindset, "wickedness", thirds[morals]);
      mw_row_set_number (mindset, "anarchy", thirds[order]);
      mw_row_set_number (mindset, "disapproval", disapproval[morals]);
    }
  }
}

MwDocument *
mw_starter_new_document (const char *name)
{
  MwRow *project = mw_row_new (MW_ROW_PROJECT);
  g_autofree char *valid = g_utf8_make_valid (name ? name : "", -1);
  g_autofree char *title =
    g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), MW_MAX_NAME));

  mw_row_set_text (project, "name", title);
  mw_row_set_text (mw_row_append_new (project, "scenes"), "name", _ ("Scene"));
  add_mindsets (project);
  return mw_document_new_from_draft (project, NULL);
}

static gboolean
is_taken_in_list (const MwRow *owner, const MwField *list, const MwField *field,
                  const MwRow *target)
{
  for (guint i = 0; i < mw_row_count (owner, list); i++) {
    if (mw_value_equal (mw_row_get (mw_row_at (owner, list, i), field), mw_value_row (target->id)))
      return TRUE;
  }
  return FALSE;
}

/* Prefers what the list does not have yet, so that adding to a brain adds its next task. */
static void
point_at_something (MwRow *row, const MwField *field, const MwRow *owner, const MwField *list)
{
  g_autoptr (GPtrArray) targets = mw_row_list_targets (owner, field);
  const MwRow *chosen = NULL;

  for (guint i = 0; i < targets->len; i++) {
    const MwRow *target = targets->pdata[i];

    if (target == owner)
      continue;
    if (!is_taken_in_list (owner, list, field, target)) {
      chosen = target;
      break;
    }
    if (!chosen)
      chosen = target;
  }
  if (chosen)
    mw_row_set (row, field, mw_value_text (mw_row_get_name (chosen)));
}

static void
get_range (int input, const MwRow *variable, double *out_from, double *out_to)
{
  *out_from = mw_input_get_traits (input)->usual.low;
  *out_to = mw_input_get_traits (input)->usual.high;
  if (input == MW_INPUT_VARIABLE && variable) {
    *out_from = mw_row_get_number (variable, "min");
    *out_to = mw_row_get_number (variable, "max");
  }
}

void
mw_starter_get_input_range (const MwRow *row, double *out_from, double *out_to)
{
  int input = mw_row_get_choice (row, "input");
  int stat = mw_row_get_choice (row, "stat");

  get_range (input, mw_row_get_target (row, "variable"), out_from, out_to);
  if (input == MW_INPUT_STAT && stat <= MW_STAT_FOREIGNNESS)
    *out_from = -100;
}

static void
start_input (MwRow *row, const MwRow *owner)
{
  const MwRow *project = mw_row_get_ancestor (owner, MW_ROW_PROJECT);
  const MwRow *variable =
    project ? mw_row_find_child (project, "variables", mw_row_get_text (row, "variable")) : NULL;
  double from = 0, to = 1;

  if (!variable)
    mw_row_set_text (row, "input", "signal_weight");
  get_range (mw_row_get_choice (row, "input"), variable, &from, &to);

  if (row->type->kind == MW_ROW_CONDITION) {
    mw_row_set_number (row, "low", (from + to) / 2);
  } else {
    mw_row_set_number (row, "from", from);
    mw_row_set_number (row, "to", to);
  }
}

static void
follow_on (MwRow *row, const MwRow *last)
{
  switch (row->type->kind) {
  case MW_ROW_POINT:
  case MW_ROW_WAYPOINT:
  case MW_ROW_AGENT:
  case MW_ROW_OBJECT:
  case MW_ROW_BOARD:
    mw_row_set_number (row, "x", MIN (mw_row_get_number (last, "x") + SPACING, MW_MAX_METERS));
    mw_row_set_number (row, "y", mw_row_get_number (last, "y"));
    break;
  case MW_ROW_KEY:
    mw_row_set_number (row, "x", mw_row_get_number (last, "x"));
    mw_row_set_number (row, "y", mw_row_get_number (last, "y"));
    break;
  case MW_ROW_CUE:
    mw_row_set_number (row, "time", mw_row_get_number (last, "time"));
    break;
  case MW_ROW_SEVERITY:
    mw_row_set_number (row, "from", (mw_row_get_number (last, "from") + 1) / 2);
    break;
  default:
    break;
  }
}

/* --- Records --- */

/* The newest record of a table that nothing uses, or with `or_any` the first if all are in use. */
static const char *
find_spare (const MwRow *project, const char *table, gboolean or_any)
{
  guint count = mw_row_get_n_children (project, table);

  for (guint i = count; i-- > 0;) {
    const MwRow *record = mw_row_get_child (project, table, i);

    if (mw_row_is_enabled (record) && !record->uses)
      return mw_row_get_name (record);
  }
  return or_any && count > 0 ? mw_row_get_name (mw_row_get_child (project, table, 0)) : NULL;
}

/* A record takes up what was made just before it, so that a cone, a task, a brain and a character
 * that are added in turn make someone who sees and acts. */
static void
start_record (MwRow *record, const MwRow *project)
{
  const char *name;
  MwRow *node;

  switch (record->type->kind) {
  case MW_ROW_TASK:
    node = mw_row_append_new (record, "tree");
    mw_row_set_text (node, "node", "wait");
    mw_row_set_number (node, "seconds", FIRST_WAIT);
    break;
  case MW_ROW_BRAIN:
    if ((name = find_spare (project, "tasks", FALSE)))
      mw_row_set_text (mw_row_append_new (record, "tasks"), "task", name);
    if ((name = find_spare (project, "cones", TRUE)))
      mw_row_set_text (mw_row_append_new (record, "cones"), "cone", name);
    break;
  case MW_ROW_CHARACTER:
    if ((name = find_spare (project, "brains", FALSE)))
      mw_row_set_text (record, "brain", name);
    if ((name = find_spare (project, "factions", FALSE)))
      mw_row_set_text (record, "faction", name);
    break;
  case MW_ROW_VERB:
    if ((name = find_spare (project, "effects", FALSE)))
      mw_row_set_text (record, "two_word_effect", name);
    break;
  default:
    break;
  }
}

/* --- Society --- */

static gboolean
has_limit_on (const MwRow *filter, const char *value)
{
  for (guint i = 0; i < mw_row_get_n_children (filter, "limits"); i++) {
    if (g_str_equal (mw_row_get_text (mw_row_get_child (filter, "limits", i), "value"), value))
      return TRUE;
  }
  return FALSE;
}

/* The first of the usual limits that the goal or criterion does not have yet. */
static void
start_limit (MwRow *limit, const MwRow *filter)
{
  static const struct {
    MwSubject subject;
    const char *value;
    int low, high;
  } usual[] = {
    { MW_SUBJECT_AGENT, "evaluator_to_target", -100, -50 },
    { MW_SUBJECT_AGENT, "meanness", 0, 100 },
    { MW_SUBJECT_AGENT, "target_to_evaluator", -100, 100 },
    { MW_SUBJECT_AGENT, "wealth", 0, 100 },
    { MW_SUBJECT_ITEM, "wealth", 1, 100 },
    { MW_SUBJECT_ITEM, "beauty", 0, 100 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++) {
    if ((int) usual[i].subject == mw_row_get_choice (filter, "subject")
        && !has_limit_on (filter, usual[i].value)) {
      mw_row_set_text (limit, "value", usual[i].value);
      mw_row_set_number (limit, "low", usual[i].low);
      mw_row_set_number (limit, "high", usual[i].high);
      return;
    }
  }
}

/* The newest action that speaks of nothing and moves no item, so that it needs no more said. */
static const char *
find_plain_action (const MwRow *project)
{
  for (guint i = project ? mw_row_get_n_children (project, "actions") : 0; i-- > 0;) {
    const MwRow *action = mw_row_get_child (project, "actions", i);
    int speech = mw_row_get_choice (action, "speech");

    if (mw_row_is_enabled (action) && (speech < 0 || speech == MW_SPEECH_TEASE)
        && mw_row_get_choice (action, "outcome") <= MW_OUTCOME_KILL)
      return mw_row_get_name (action);
  }
  return NULL;
}

static void
start_society (MwRow *row, const MwRow *owner)
{
  const char *action = NULL;

  switch (row->type->kind) {
  case MW_ROW_LIMIT:
    start_limit (row, owner);
    break;
  case MW_ROW_GOAL:
    /* With no limit, everyone would have this goal about everyone. */
    start_limit (mw_row_append_new (row, "limits"), row);
    break;
  case MW_ROW_ACTION:
    /* Room on both sides, so that it can be made the easier or the harder way. */
    mw_row_set_number (row, "difficulty", USUAL_DIFFICULTY);
    break;
  case MW_ROW_ITEM:
    mw_row_set_number (row, "wealth", WANTED_WORTH);
    break;
  case MW_ROW_STRATEGY:
    action = find_plain_action (owner);
    if (action)
      mw_row_set_text (mw_row_append_new (row, "steps"), "action", action);
    break;
  case MW_ROW_STEP:
    action = find_plain_action (mw_row_get_owner (owner));
    if (action)
      mw_row_set_text (row, "action", action);
    break;
  default:
    break;
  }
}

MwRow *
mw_starter_new_row (const MwRow *owner, const MwField *list)
{
  MwRow *row = mw_row_new (list->kind);
  guint count = mw_row_count (owner, list);

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (mw_field_refers (field) && mw_row_requires (row, field) && mw_row_applies (row, field))
      point_at_something (row, field, owner, list);
  }

  if (mw_row_type_get_unique_name (row->type)) {
    const char *kind = row->type->kind == MW_ROW_AGENT    ? mw_row_get_text (row, "character")
                       : row->type->kind == MW_ROW_OBJECT ? mw_row_get_text (row, "noun")
                                                          : "";

    mw_row_set_text (row, "name", *kind ? kind : _ (row->type->label));
  }
  if (mw_row_type_find_field (row->type, "input"))
    start_input (row, owner);
  start_record (row, owner);
  start_society (row, owner);
  if (count > 0)
    follow_on (row, mw_row_at (owner, list, count - 1));
  return row;
}
