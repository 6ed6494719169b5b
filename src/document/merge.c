/* Carries out a merge's plan. Names may be taken twice along the way, as when two are swapped, so
 * this records changes directly and settles names and references at the end. */
#include "config.h"

#include "document/merge.h"

#include <glib/gi18n.h>

#include "document/document-private.h"
#include "document/merge-plan.h"
#include "document/wording.h"
#include "engine/library/choices.h"

typedef struct Merger {
  MwDocument *document;
  MwMergePlan *plan;
  GPtrArray *conflicts;
} Merger;

static gboolean
is_ours (const Merger *self, const MwRow *row)
{
  return row->registry == self->document->registry;
}

static void
set_text (Merger *self, const MwRow *row, const char *key, const char *text)
{
  mw_document_record_value (self->document, row, mw_row_get_field (row, key), mw_value_text (text));
}

static void
set_if_different (Merger *self, const MwRow *row, const MwField *field, MwValue value)
{
  if (!mw_value_equal (mw_row_get (row, field), value))
    mw_document_record_value (self->document, row, field, value);
}

/* --- Rows --- */

/* A copy's references are names, which may mean something else here. */
static void
plan_references (Merger *self, const MwRow *theirs, const MwRow *copy, const MwRow *whole)
{
  for (guint i = 0; i < theirs->type->n_fields; i++) {
    const MwField *field = &theirs->type->fields[i];
    MwMergeValue value = { copy, theirs, field };
    const MwRow *target = mw_field_refers (field) ? mw_row_get_target (theirs, field->key) : NULL;

    /* Those to the steps or the scene rows of a record copied whole are right as they are. */
    if (target && (target == whole || mw_row_get_record (target) != whole))
      g_array_append_val (self->plan->values, value);
    for (guint j = 0; j < mw_row_count (theirs, field); j++)
      plan_references (self, mw_row_at (theirs, field, j), mw_row_at (copy, field, j), whole);
  }
}

static MwRow *
insert_copy (Merger *self, const MwRow *theirs, MwPlace place)
{
  MwRow *copy = mw_row_copy (theirs);

  mw_document_record_place (self->document, copy, place);
  plan_references (self, theirs, copy, theirs);
  return copy;
}

static void
arrange_list (Merger *self, const MwMergeList *merged)
{
  const MwMergeEntry *entries = (const MwMergeEntry *) merged->entries->data;
  MwPlace place = { (MwRow *) merged->owner, merged->list, 0 };

  /* With those that move out of the way, the others are in order. */
  for (guint i = 0; i < merged->entries->len; i++) {
    place.position = mw_row_count (merged->owner, merged->list) - 1;
    if (entries[i].moves)
      mw_document_record_place (self->document, entries[i].row, place);
  }
  for (place.position = 0; place.position < merged->entries->len; place.position++) {
    const MwMergeEntry *entry = &entries[place.position];

    if (entry->is_theirs)
      mw_merge_plan_link (self->plan, entry->row, insert_copy (self, entry->row, place));
    else if (entry->row->position != place.position)
      mw_document_record_place (self->document, entry->row, place);
  }
}

/* --- Values --- */

static MwValue
get_reference (const Merger *self, const MwMergeValue *change)
{
  MwValue value = mw_row_get (change->source, change->field);

  if (value.kind != MW_VALUE_ROW)
    return value;

  const MwRow *target =
    mw_merge_plan_find_ours (self->plan, mw_row_lookup (change->source, value.row));

  if (target && mw_document_get_row (self->document, target->id))
    return mw_value_row (target->id);
  return change->field->type == MW_FIELD_STEP ? mw_value_number (0)
                                              : mw_row_get_portable (change->source, change->field);
}

static void
set_values (Merger *self)
{
  const MwMergeValue *changes = (const MwMergeValue *) self->plan->values->data;
  guint count = self->plan->values->len;
  MwValue *values = g_new (MwValue, count);

  /* Those from our own rows have to be read before a choice changes their default. */
  for (guint i = 0; i < count; i++)
    values[i] = mw_value_copy (get_reference (self, &changes[i]));
  for (guint i = 0; i < count; i++) {
    set_if_different (self, changes[i].row, changes[i].field, values[i]);
    mw_value_clear (&values[i]);
  }
  g_free (values);
  g_array_set_size (self->plan->values, 0);
}

/* One edit for each row, whose keys are together in the plan. */
static void
set_extras (Merger *self)
{
  const MwMergeExtra *extra = (const MwMergeExtra *) self->plan->extras->data;

  for (guint i = 0, count = self->plan->extras->len; i < count;) {
    const MwRow *row = extra[i].row;
    g_autoptr (MwRow) model = mw_row_new (row->type->kind);

    model->extras = mw_row_dup_extras (row);
    for (; i < count && extra[i].row == row; i++)
      mw_row_replace_extra (model, extra[i].key, extra[i].json);
    mw_document_record_extras (self->document, row, model);
  }
}

/* --- Names and keys --- */

static void
name_as_theirs (Merger *self, const MwRow *row)
{
  g_autofree char *start = g_utf8_substring (
    mw_row_get_name (row), 0, MIN (g_utf8_strlen (mw_row_get_name (row), -1), MW_MAX_NAME / 2));
  /* Translators: the name of the other side's version of something, after a merge. */
  g_autofree char *wanted = g_strdup_printf (_ ("%s (theirs)"), start);
  g_autofree char *name = mw_row_dup_free_name (row->owner, row->owner_field, wanted);

  set_text (self, row, "name", name);
}

static void
give_free_key (Merger *self, const MwRow *record)
{
  g_autofree char *key = mw_record_dup_free_key (self->document->project, record);

  set_text (self, record, "key", key);
}

/* Lists the rows that got from them a name or a key that a row of ours has. `from_them` holds our
 * rows whose value of that field is theirs. */
static GPtrArray *
list_taken (const MwMergeList *merged, GHashTable *from_them, const char *key)
{
  g_autoptr (GHashTable) held = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *taken = g_ptr_array_new ();

  for (int theirs = FALSE; theirs <= TRUE; theirs++) {
    for (guint i = 0; i < merged->entries->len; i++) {
      const MwRow *row = mw_row_at (merged->owner, merged->list, i);
      const char *text = mw_row_get_text (row, key);
      gboolean is_theirs = g_array_index (merged->entries, MwMergeEntry, i).is_theirs
                           || g_hash_table_contains (from_them, row);

      if (is_theirs != theirs || !*text)
        continue;

      g_autofree char *plain = g_str_equal (key, "name") ? mw_name_fold (text) : g_strdup (text);

      if (!theirs)
        g_hash_table_add (held, g_steal_pointer (&plain));
      else if (g_hash_table_contains (held, plain))
        g_ptr_array_add (taken, (gpointer) row);
    }
  }
  return taken;
}

static void
settle_names (Merger *self, const MwMergeList *merged, GHashTable *renamed)
{
  const MwRowType *type = mw_schema_get_type (merged->list->kind);

  if (!mw_row_type_get_unique_name (type))
    return;

  g_autoptr (GPtrArray) names = list_taken (merged, renamed, "name");

  for (guint i = 0; i < names->len; i++) {
    mw_merge_plan_clash (
      self->plan, names->pdata[i], NULL, NULL,
      g_strdup_printf (_ ("Both gave the name “%s” to different things; both are kept"),
                       mw_row_get_name (names->pdata[i])));
    name_as_theirs (self, names->pdata[i]);
  }
  if (type->role != MW_ROLE_RECORD)
    return;

  g_autoptr (GPtrArray) keys = list_taken (merged, renamed, "key");

  for (guint i = 0; i < keys->len; i++)
    give_free_key (self, keys->pdata[i]);
}

static GHashTable *
list_renamed (const MwMergePlan *plan)
{
  GHashTable *renamed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < plan->values->len; i++) {
    const MwMergeValue *change = &g_array_index (plan->values, MwMergeValue, i);

    if (change->field->flags & MW_FIELD_NAME)
      g_hash_table_add (renamed, (gpointer) change->row);
  }
  return renamed;
}

/* Whether the name now means another row, whose uses must stay. */
static gboolean
has_passed_on (const MwRow *row, const char *name)
{
  const MwRow *owner = row->owner;

  if (row->type->kind != MW_ROW_AGENT && row->type->kind != MW_ROW_OBJECT
      && row->type->kind != MW_ROW_CUE)
    return mw_row_find_child (owner, row->owner_field->key, name) != NULL;

  for (guint i = 0; i < mw_row_get_n_children (owner, "cues"); i++) {
    const MwRow *cue = mw_row_get_child (owner, "cues", i);

    if (mw_row_get_choice (cue, "cue") == MW_CUE_SPAWN && g_str_equal (mw_row_get_name (cue), name))
      return TRUE;
  }
  return mw_row_find_child (owner, "agents", name) || mw_row_find_child (owner, "objects", name);
}

/* A zone with a new name and a new outline may be another that merely took its place in the list.
 */
static gboolean
is_replaced_zone (const MwPairing *pairing, const MwRow *base)
{
  const MwRow *later = mw_pairing_get_other (pairing, base);
  const MwField *points = mw_schema_get_field (MW_ROW_ZONE, "points");

  return later && base->type->kind == MW_ROW_ZONE
         && !g_str_equal (mw_row_get_name (later), mw_row_get_name (base))
         && mw_pairing_digest_field (pairing, later, points)
              != mw_pairing_digest_field (pairing, base, points);
}

/* Some names are plain text where they are used, and the other side may have added such uses. */
static void
follow_rename (const MwRow *base, gpointer user_data)
{
  Merger *self = user_data;
  const MwRow *row = mw_pairing_get_other (self->plan->to_ours, base);

  if (row && base->type->role != MW_ROLE_PART && mw_row_type_find_field (base->type, "name")
      && mw_document_get_row (self->document, row->id)
      && !g_str_equal (mw_row_get_name (row), mw_row_get_name (base))
      && !has_passed_on (row, mw_row_get_name (base))
      && !is_replaced_zone (self->plan->to_ours, base)
      && !is_replaced_zone (self->plan->to_theirs, base))
    mw_document_follow_rename (self->document, row, mw_row_get_name (base));
}

/* --- Conflicts --- */

static void
conflict_free (MwConflict *conflict)
{
  g_free (conflict->path);
  g_free (conflict->message);
  g_free (conflict);
}

/* `kept` holds the copies made so far, by their record. */
static const MwRow *
keep_their_record (Merger *self, const MwRow *theirs, GHashTable *kept)
{
  const MwRow *copy = g_hash_table_lookup (kept, theirs);

  if (copy)
    return copy;

  const MwRow *ours = mw_merge_plan_find_ours (self->plan, theirs);

  copy =
    insert_copy (self, theirs, (MwPlace){ ours->owner, ours->owner_field, ours->position + 1 });
  name_as_theirs (self, copy);
  give_free_key (self, copy);
  set_if_different (self, copy, mw_row_get_field (copy, "enabled"), mw_value_boolean (FALSE));
  g_hash_table_insert (kept, (gpointer) theirs, (gpointer) copy);
  return copy;
}

static void
leave_note (Merger *self, const MwRow *row, const MwField *field, const char *message)
{
  const MwRow *record = mw_row_get_record (row);
  const MwRow *holder = record ? record : self->document->project;
  const char *notes = mw_row_get_text (holder, "notes");
  g_autofree char *place = mw_row_dup_place (row, field);
  g_autofree char *line = g_strdelimit (g_strdup_printf ("%s: %s", place, message), "\n", ' ');
  g_autofree char *all = g_strconcat (notes, *notes ? "\n" : "", MW_CONFLICT_MARK, line, NULL);

  set_text (self, holder, "notes", all);
}

static void
report_clashes (Merger *self)
{
  g_autoptr (GHashTable) kept = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < self->plan->clashes->len; i++) {
    const MwMergeClash *clash = &g_array_index (self->plan->clashes, MwMergeClash, i);
    const MwRow *row =
      is_ours (self, clash->row) ? clash->row : mw_merge_plan_find_ours (self->plan, clash->row);
    const MwRow *copy =
      clash->record_to_keep ? keep_their_record (self, clash->record_to_keep, kept) : NULL;
    MwConflict *conflict = g_new (MwConflict, 1);

    *conflict = (MwConflict){
      .row = row->id,
      .field = clash->field,
      .path = mw_row_dup_path (row, clash->field ? clash->field->key : NULL),
      .message = copy ? g_strdup_printf (_ ("%s; their version is kept as “%s”"), clash->message,
                                         mw_row_get_name (copy))
                      : g_strdup (clash->message),
    };
    leave_note (self, row, clash->field, conflict->message);
    g_ptr_array_add (self->conflicts, conflict);
  }
  set_values (self);
}

/* --- The merge --- */

static void
carry_out (Merger *self, MwDocument *base)
{
  MwMergePlan *plan = self->plan;
  g_autoptr (GHashTable) renamed = list_renamed (plan);
  /* Otherwise the result is one side exactly, as a reload must be. */
  gboolean both_changed = mw_pairing_row_differs (plan->to_ours, base->project)
                          && mw_pairing_row_differs (plan->to_theirs, base->project);

  for (guint i = plan->removals->len; i-- > 0;)
    mw_document_remove (self->document, mw_row_get_id (plan->removals->pdata[i]));
  for (guint i = 0; i < plan->lists->len; i++)
    arrange_list (self, &g_array_index (plan->lists, MwMergeList, i));
  set_values (self);
  set_extras (self);
  for (guint i = 0; i < plan->lists->len; i++)
    settle_names (self, &g_array_index (plan->lists, MwMergeList, i), renamed);
  if (both_changed)
    mw_row_walk (base->project, follow_rename, self);
  report_clashes (self);
  mw_document_unbind_unfit (self->document, self->document->project);
  mw_document_bind_within (self->document, self->document->project);
}

GPtrArray *
mw_document_merge (MwDocument *ours, MwDocument *base, MwDocument *theirs, GError **error)
{
  g_autoptr (MwMergePlan) plan = mw_merge_plan_new (ours, base, theirs);
  g_autoptr (GPtrArray) conflicts = g_ptr_array_new_with_free_func ((GDestroyNotify) conflict_free);

  mw_document_begin_step (ours);
  carry_out (&(Merger){ ours, plan, conflicts }, base);
  if (!mw_document_finish_step (ours, mw_check_project_limits (ours->project, error)))
    return NULL;
  return g_steal_pointer (&conflicts);
}
