#include "config.h"

#include "document/merge-plan.h"

#include <glib/gi18n.h>

#include "document/diff.h"
#include "document/row-private.h"

/* The three versions of a row. */
typedef struct Versions {
  const MwRow *base, *ours, *theirs;
} Versions;

const MwRow *
mw_merge_plan_find_ours (const MwMergePlan *self, const MwRow *theirs)
{
  const MwRow *linked = g_hash_table_lookup (self->counterparts, theirs);
  const MwRow *base = linked ? NULL : mw_pairing_get_other (self->to_theirs, theirs);

  return base ? mw_pairing_get_other (self->to_ours, base) : linked;
}

void
mw_merge_plan_link (MwMergePlan *self, const MwRow *theirs, const MwRow *ours)
{
  g_hash_table_insert (self->counterparts, (gpointer) theirs, (gpointer) ours);
  for (guint i = 0; i < theirs->type->n_fields; i++) {
    const MwField *field = &theirs->type->fields[i];

    for (guint j = 0; j < MIN (mw_row_count (theirs, field), mw_row_count (ours, field)); j++)
      mw_merge_plan_link (self, mw_row_at (theirs, field, j), mw_row_at (ours, field, j));
  }
}

void
mw_merge_plan_clash (MwMergePlan *self, const MwRow *row, const MwField *field, const MwRow *lost,
                     char *message)
{
  MwMergeClash clash = { row, field, lost ? mw_row_get_record (lost) : NULL, NULL };

  clash.message = message;
  g_array_append_val (self->clashes, clash);
}

static gboolean
sides_agree (const MwMergePlan *self, Versions row, const MwField *field)
{
  MwValue ours = mw_row_get (row.ours, field), theirs = mw_row_get (row.theirs, field);

  if (ours.kind == MW_VALUE_ROW && theirs.kind == MW_VALUE_ROW)
    return mw_merge_plan_find_ours (self, mw_row_lookup (row.theirs, theirs.row))
           == mw_row_lookup (row.ours, ours.row);
  return mw_value_equal (mw_row_get_portable (row.ours, field),
                         mw_row_get_portable (row.theirs, field));
}

static void
plan_value (MwMergePlan *self, Versions row, const MwField *field)
{
  MwMergeValue change = { row.ours, row.theirs, field };

  if (!mw_pairing_value_differs (self->to_theirs, row.base, field)) {
    /* Its default follows a choice that they may have changed, and the value must not. */
    change.source = row.ours;
    if (field->fallback_by)
      g_array_append_val (self->values, change);
  } else if (!mw_pairing_value_differs (self->to_ours, row.base, field)) {
    g_array_append_val (self->values, change);
  } else if (!sides_agree (self, row, field) && !(field->flags & MW_FIELD_HIDDEN)) {
    g_autofree char *ours = mw_diff_dup_value (row.ours, field, row.theirs);
    g_autofree char *theirs = mw_diff_dup_value (row.theirs, field, row.ours);

    mw_merge_plan_clash (self, row.ours, field, row.theirs,
                         g_strdup_printf (_ ("We changed it to %s, and they to %s"), ours, theirs));
  }
}

static void
plan_extra (MwMergePlan *self, Versions row, const char *key)
{
  const char *base = mw_row_find_extra (row.base, key), *ours = mw_row_find_extra (row.ours, key);
  MwMergeExtra theirs = { row.ours, key, mw_row_find_extra (row.theirs, key) };

  if (g_strcmp0 (base, theirs.json) == 0 || g_strcmp0 (ours, theirs.json) == 0)
    return;
  if (g_strcmp0 (base, ours) == 0)
    g_array_append_val (self->extras, theirs);
  else
    mw_merge_plan_clash (self, row.ours, NULL, row.theirs,
                         g_strdup_printf (_ ("Both changed the unknown key “%s”, they to %s"), key,
                                          theirs.json ? theirs.json : _ ("nothing")));
}

static void
plan_extras (MwMergePlan *self, Versions row)
{
  for (guint i = 0; i < mw_row_get_n_extras (row.base); i++) {
    if (!mw_row_find_extra (row.theirs, mw_row_get_extra_key (row.base, i)))
      plan_extra (self, row, mw_row_get_extra_key (row.base, i));
  }
  for (guint i = 0; i < mw_row_get_n_extras (row.theirs); i++)
    plan_extra (self, row, mw_row_get_extra_key (row.theirs, i));
}

/* Whether one side changed a field, and the other left it or, in a list, did something else. */
static gboolean
is_edit_of_one (const MwPairing *one, const MwPairing *other, const MwRow *base,
                const MwField *field)
{
  const MwRow *edited = mw_pairing_get_other (one, base);

  if (mw_row_is_default (base, field) && mw_row_is_default (edited, field))
    return FALSE;
  if (mw_field_has_value (field))
    return mw_pairing_value_differs (one, base, field)
           && !mw_pairing_value_differs (other, base, field);

  guint64 digest = mw_pairing_digest_field (one, edited, field);

  return digest != mw_pairing_digest_field (one, base, field)
         && digest != mw_pairing_digest_field (other, mw_pairing_get_other (other, base), field);
}

/* Whether an edit of `one` side would count for nothing, or for something else, in what the other
 * made of the row: a node of another kind, or the starting value of another variable. */
static gboolean
has_stranded_edit (const MwPairing *one, const MwPairing *other, const MwRow *base)
{
  const MwField *subject = mw_pairing_get_subject (base->type);
  gboolean has_new_subject = subject && is_edit_of_one (other, one, base, subject);

  if (base->type->role != MW_ROLE_ITEM || mw_row_type_get_unique_name (base->type))
    return FALSE;
  for (guint i = 0; i < base->type->n_fields; i++) {
    const MwField *field = &base->type->fields[i];
    gboolean is_ignored = mw_row_applies (base, field)
                          && mw_row_applies (mw_pairing_get_other (one, base), field)
                          && !mw_row_applies (mw_pairing_get_other (other, base), field);

    if ((has_new_subject || is_ignored) && is_edit_of_one (one, other, base, field))
      return TRUE;
  }
  return FALSE;
}

static void plan_row (MwMergePlan *self, const MwRow *base);

/* A row's lists come first, as its values and those within it may refer to what both added. */
static void
plan_fields (MwMergePlan *self, Versions row, gboolean with_nodes)
{
  const MwField *fields = row.base->type->fields, *end = fields + row.base->type->n_fields;

  for (const MwField *field = fields; field < end; field++) {
    if (field->type == MW_FIELD_LIST && (with_nodes || !mw_field_is_node_list (field)))
      mw_merge_plan_list (self, row.base, field);
  }
  for (const MwField *field = fields; field < end; field++) {
    if (!with_nodes && mw_field_is_node_list (field))
      continue;
    if (mw_field_has_value (field))
      plan_value (self, row, field);
    for (guint i = 0; i < mw_row_count (row.base, field); i++)
      plan_row (self, mw_row_at (row.base, field, i));
  }
  plan_extras (self, row);
}

/* If the two trees cannot be joined without doubling a node, ours stays as it is. */
static void
plan_record (MwMergePlan *self, Versions row)
{
  guint n_removals = self->removals->len, n_values = self->values->len, n_lists = self->lists->len;
  guint n_extras = self->extras->len, n_clashes = self->clashes->len;

  plan_fields (self, row, TRUE);

  const char *cause;
  const MwRow *torn = mw_merge_plan_find_tear (self, row.base, &cause);

  if (!torn)
    return;
  g_ptr_array_set_size (self->removals, (int) n_removals);
  g_array_set_size (self->values, n_values);
  g_array_set_size (self->lists, n_lists);
  g_array_set_size (self->extras, n_extras);
  g_array_set_size (self->clashes, n_clashes);
  plan_fields (self, row, FALSE);
  mw_merge_plan_clash (self, torn, NULL, row.theirs, g_strdup (cause));
}

static void
plan_row (MwMergePlan *self, const MwRow *base)
{
  Versions row = { base, mw_pairing_get_other (self->to_ours, base),
                   mw_pairing_get_other (self->to_theirs, base) };

  if (!row.ours || !row.theirs || !mw_pairing_row_differs (self->to_theirs, base))
    return;
  if (has_stranded_edit (self->to_ours, self->to_theirs, base)
      || has_stranded_edit (self->to_theirs, self->to_ours, base))
    mw_merge_plan_clash (self, row.ours, NULL, row.theirs,
                         g_strdup (_ ("One changed this, and the other made it something else")));
  else if (base->type->role == MW_ROLE_RECORD)
    plan_record (self, row);
  else
    plan_fields (self, row, TRUE);
}

static void
clear_list (gpointer list)
{
  g_array_unref (((MwMergeList *) list)->entries);
}

static void
clear_clash (gpointer clash)
{
  g_free (((MwMergeClash *) clash)->message);
}

MwMergePlan *
mw_merge_plan_new (MwDocument *ours, MwDocument *base, MwDocument *theirs)
{
  MwMergePlan *self = g_new (MwMergePlan, 1);

  *self = (MwMergePlan){
    .to_ours = mw_pairing_new (base, ours),
    .to_theirs = mw_pairing_new (base, theirs),
    .counterparts = g_hash_table_new (NULL, NULL),
    .removals = g_ptr_array_new (),
    .values = g_array_new (FALSE, FALSE, sizeof (MwMergeValue)),
    .lists = g_array_new (FALSE, FALSE, sizeof (MwMergeList)),
    .extras = g_array_new (FALSE, FALSE, sizeof (MwMergeExtra)),
    .clashes = g_array_new (FALSE, FALSE, sizeof (MwMergeClash)),
  };
  g_array_set_clear_func (self->lists, clear_list);
  g_array_set_clear_func (self->clashes, clear_clash);
  plan_row (self, mw_document_get_project (base));
  return self;
}

void
mw_merge_plan_free (MwMergePlan *self)
{
  mw_pairing_free (self->to_ours);
  mw_pairing_free (self->to_theirs);
  g_hash_table_unref (self->counterparts);
  g_ptr_array_unref (self->removals);
  g_array_unref (self->values);
  g_array_unref (self->lists);
  g_array_unref (self->extras);
  g_array_unref (self->clashes);
  g_free (self);
}
