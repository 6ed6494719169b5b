#include "config.h"

#include "document/trial.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/cast.h"
#include "document/cell.h"
#include "document/problems.h"
#include "document/references.h"
#include "document/steps.h"
#include "engine/library/bounds.h"

#define ROUNDS 10
#define PURSE 75 /* a little more than the prize is worth */

typedef struct Staging {
  MwDocument *document;
  const char *strategy;
  const char *mark; /* the notes by which a trial's records are known */
  const GPtrArray *roles;
  GHashTable *records; /* the MwRow of each MwRole */
} Staging;

/* --- The last trial --- */

/* Those that use others come first. */
static const MwRowKind kinds[] = { MW_ROW_SCENE, MW_ROW_CHARACTER, MW_ROW_ITEM };

/* Not translated, since it must be recognized by whoever opens the project next. */
static char *
dup_mark (const char *strategy)
{
  return g_strdup_printf ("Made anew whenever “%s” is tried. Change this note to keep it.",
                          strategy);
}

static GPtrArray *
list_marked (const Staging *self)
{
  GPtrArray *records = g_ptr_array_new ();

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    for (guint i = 0; i < mw_document_get_n_records (self->document, kinds[k]); i++) {
      const MwRow *record = mw_document_get_record (self->document, kinds[k], i);

      if (g_str_equal (mw_row_get_text (record, "notes"), self->mark))
        g_ptr_array_add (records, (gpointer) record);
    }
  }
  return records;
}

static void
spell_row (const MwRow *row, gpointer text)
{
  const MwRowType *type = mw_row_get_type (row);

  for (const MwField *field = type->fields; field < type->fields + type->n_fields; field++) {
    if (mw_field_has_value (field) && !(field->flags & MW_FIELD_HIDDEN)) {
      g_autofree char *value = mw_cell_dup_text (row, field);

      g_string_append_printf (text, "%s\n", value);
    }
  }
}

/* Every value of the trial's records, to tell whether two trials differ. */
static char *
dup_contents (const Staging *self)
{
  g_autoptr (GPtrArray) records = list_marked (self);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < records->len; i++)
    mw_row_walk (records->pdata[i], spell_row, text);
  return g_string_free (text, FALSE);
}

static void
remove_marked (const Staging *self)
{
  g_autoptr (GPtrArray) records = list_marked (self);

  for (guint i = 0; i < records->len; i++)
    mw_document_remove (self->document, mw_row_get_id (records->pdata[i]));
}

/* --- Trials of strategies that have been renamed or deleted --- */

static gboolean
is_orphan (MwDocument *document, const MwRow *record)
{
  g_autofree char *blank = dup_mark ("\t");
  g_auto (GStrv) around = g_strsplit (blank, "\t", 2);
  const char *notes = mw_row_get_text (record, "notes");

  if (strlen (notes) < strlen (blank) || !g_str_has_prefix (notes, around[0])
      || !g_str_has_suffix (notes, around[1]))
    return FALSE;

  g_autofree char *strategy =
    g_strndup (notes + strlen (around[0]), strlen (notes) - strlen (blank) + 1);

  return !mw_document_find_record (document, MW_ROW_STRATEGY, strategy);
}

static gboolean
is_used (MwDocument *document, const MwRow *record)
{
  g_autoptr (GArray) uses = mw_document_find_uses (document, mw_row_get_id (record));

  return uses->len > 0;
}

/* Nothing will make them anew, so those in use stay. Returns whether any went. */
static gboolean
remove_orphans (MwDocument *document)
{
  gboolean removed = FALSE;

  for (gsize k = 0; k < G_N_ELEMENTS (kinds); k++) {
    for (guint i = mw_document_get_n_records (document, kinds[k]); i > 0; i--) {
      const MwRow *record = mw_document_get_record (document, kinds[k], i - 1);

      if (is_orphan (document, record) && !is_used (document, record)) {
        mw_document_remove (document, mw_row_get_id (record));
        removed = TRUE;
      }
    }
  }
  return removed;
}

/* --- The new one --- */

/* Takes `draft`. */
static const MwRow *
add_record (const Staging *self, MwRow *draft, const char *name, GError **error)
{
  g_autofree char *cut = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MW_MAX_NAME));

  mw_row_set_text (draft, "name", cut);
  mw_row_set_text (draft, "notes", self->mark);
  mw_row_set_text (draft, "folder", _ ("Trials"));
  return mw_document_get_row (self->document,
                              mw_document_add_record (self->document, draft, error));
}

static const MwRow *
add_character (const Staging *self, const MwRole *role, GError **error)
{
  MwRow *draft = mw_role_new_draft (role);
  /* Translators: a character's name, from its role and a strategy. */
  g_autofree char *name = g_strdup_printf (_ ("%s in %s"), role->name, self->strategy);

  for (guint i = 0; i < self->roles->len; i++) {
    const MwRole *item = self->roles->pdata[i];

    if (item->holder == role) {
      MwRow *holding = mw_row_append_new (draft, "items");

      mw_row_set_text (holding, "item",
                       mw_row_get_name (g_hash_table_lookup (self->records, item)));
      mw_row_set_number (holding, "amount", item->is_money ? PURSE : 1);
    }
  }
  return add_record (self, draft, name, error);
}

static gboolean
add_roles (const Staging *self, MwRowKind kind, GError **error)
{
  for (guint i = 0; i < self->roles->len; i++) {
    MwRole *role = self->roles->pdata[i];
    const MwRow *record = role->character;

    if (role->kind != kind)
      continue;
    if (kind == MW_ROW_ITEM)
      record = add_record (self, mw_role_new_draft (role), role->name, error);
    else if (!record)
      record = add_character (self, role, error);
    if (!record)
      return FALSE;
    g_hash_table_insert (self->records, role, (gpointer) record);
  }
  return TRUE;
}

/* `agents` has the draft of each role that is a character. */
static void
add_attitudes (const Staging *self, const MwRole *role, GHashTable *agents)
{
  for (guint i = 0; i < self->roles->len; i++) {
    const MwRole *other = self->roles->pdata[i];
    const MwLeeway *leeway = g_hash_table_lookup (role->attitudes, other);

    if (leeway && other != role) {
      MwRow *attitude = mw_row_append_new (g_hash_table_lookup (agents, role), "attitudes");

      mw_row_set_text (attitude, "to", mw_row_get_name (g_hash_table_lookup (agents, other)));
      mw_row_set_number (attitude, "value", mw_leeway_settle (leeway));
    }
  }
}

static gboolean
add_scene (const Staging *self, GError **error)
{
  MwRow *scene = mw_row_new (MW_ROW_SCENE);
  g_autoptr (GHashTable) agents = g_hash_table_new (NULL, NULL);
  g_autofree char *title = g_strdup_printf (_ ("Trial of %s"), self->strategy);

  mw_row_set_text (scene, "mode", "turns");
  mw_row_set_number (scene, "duration", ROUNDS);
  for (guint i = 0; i < self->roles->len; i++) {
    MwRole *role = self->roles->pdata[i];

    if (role->kind != MW_ROW_CHARACTER)
      continue;

    g_autofree char *name =
      mw_row_dup_free_name (scene, mw_row_get_field (scene, "agents"), role->name);
    MwRow *agent = mw_row_append_new (scene, "agents");

    mw_row_set_text (agent, "name", name);
    mw_row_set_text (agent, "character",
                     mw_row_get_name (g_hash_table_lookup (self->records, role)));
    g_hash_table_insert (agents, role, agent);
  }
  for (guint i = 0; i < self->roles->len; i++)
    add_attitudes (self, self->roles->pdata[i], agents);
  return add_record (self, scene, title, error) != NULL;
}

static gboolean
stage (const Staging *self, GError **error)
{
  g_autofree char *before = dup_contents (self);

  mw_document_begin_step (self->document);
  remove_marked (self);

  gboolean tidied = remove_orphans (self->document);
  gboolean added = add_roles (self, MW_ROW_ITEM, error) && add_roles (self, MW_ROW_CHARACTER, error)
                   && add_scene (self, error);
  g_autofree char *after = dup_contents (self);

  if (added && (tidied || !g_str_equal (before, after)))
    mw_document_end_step (self->document);
  else
    mw_document_cancel_step (self->document);
  return added;
}

/* Why the strategy cannot run, or NULL. */
static const char *
find_obstacle (MwDocument *document, const MwRow *strategy)
{
  const MwRow *goal = mw_row_get_target (strategy, "goal");
  const MwProblem *problem = mw_document_find_problem (document, mw_row_get_id (strategy), NULL);

  if (!goal)
    return _ ("Choose the strategy’s goal first");
  if (!mw_strategy_find_step (strategy, 0))
    return _ ("Append a step first");
  if (!mw_row_is_enabled (strategy) || !mw_row_is_enabled (goal))
    return _ ("Enable the strategy and its goal first");
  return problem && problem->level == MW_PROBLEM_ERROR ? problem->message : NULL;
}

gboolean
mw_trial_prepare (MwDocument *document, MwRowId strategy, MwTrial *out_trial, GError **error)
{
  const MwRow *row = mw_document_get_row (document, strategy);
  const char *obstacle = find_obstacle (document, row);

  if (obstacle) {
    g_set_error_literal (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PROBLEMS, obstacle);
    return FALSE;
  }

  g_autoptr (MwCast) cast = mw_cast_new_for_strategy (row);
  g_autoptr (GHashTable) records = g_hash_table_new (NULL, NULL);
  g_autofree char *mark = dup_mark (mw_row_get_name (row));
  Staging self = { document, mw_row_get_name (row), mark, cast->roles, records };

  if (!stage (&self, error))
    return FALSE;

  g_autoptr (GPtrArray) marked = list_marked (&self);

  *out_trial = (MwTrial){ .scene = mw_row_get_id (marked->pdata[0]),
                          .doer = mw_row_get_id (mw_row_get_child (marked->pdata[0], "agents", 0)),
                          .needs_past = cast->needs_past };
  return TRUE;
}
