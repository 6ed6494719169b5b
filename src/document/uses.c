/* Which fields point at each row, and which match nothing, so that no edit has to search the
 * project. A set of uses maps the slot of each such field to its row. */
#include "document/document-private.h"

static GHashTable **
locate_set (MwDocument *self, const MwRow *row, const MwField *field)
{
  if (!mw_field_refers (field))
    return NULL;

  MwValue value = row->slots[field->index].value;

  if (value.kind == MW_VALUE_ROW)
    return &((MwRow *) self->registry->pdata[value.row])->uses;
  return value.kind == MW_VALUE_EMPTY ? NULL : &self->unbound;
}

void
mw_document_add_use (MwDocument *self, const MwRow *row, const MwField *field)
{
  GHashTable **set = locate_set (self, row, field);

  if (!set)
    return;
  if (!*set)
    *set = g_hash_table_new (NULL, NULL);
  g_hash_table_insert (*set, (gpointer) &row->slots[field->index], (gpointer) row);
}

void
mw_document_drop_use (MwDocument *self, const MwRow *row, const MwField *field)
{
  GHashTable **set = locate_set (self, row, field);

  if (!set)
    return;
  g_hash_table_remove (*set, &row->slots[field->index]);
  if (g_hash_table_size (*set) == 0)
    g_clear_pointer (set, g_hash_table_unref);
}

static guint
get_depth (const MwRow *row)
{
  guint depth = 0;

  while ((row = row->owner))
    depth++;
  return depth;
}

static int
compare_numbers (guint a, guint b)
{
  return (a > b) - (a < b);
}

/* In the order of mw_row_walk(). */
static int
compare_rows (const MwRow *a, const MwRow *b)
{
  guint depth_a = get_depth (a);
  guint depth_b = get_depth (b);

  for (guint depth = depth_a; depth > depth_b; depth--)
    a = a->owner;
  for (guint depth = depth_b; depth > depth_a; depth--)
    b = b->owner;
  if (a == b)
    return compare_numbers (depth_a, depth_b);

  while (a->owner != b->owner) {
    a = a->owner;
    b = b->owner;
  }
  if (a->owner_field != b->owner_field)
    return compare_numbers (a->owner_field->index, b->owner_field->index);
  return compare_numbers (a->position, b->position);
}

static int
compare_uses (gconstpointer first, gconstpointer second, gpointer document)
{
  const MwUse *a = first;
  const MwUse *b = second;

  if (a->row == b->row)
    return compare_numbers (a->field->index, b->field->index);
  return compare_rows (mw_document_get_row (document, a->row),
                       mw_document_get_row (document, b->row));
}

GArray *
mw_document_list_uses (MwDocument *self, GHashTable *set, MwUseTest test, const MwRow *subject)
{
  GArray *uses = g_array_new (FALSE, FALSE, sizeof (MwUse));
  GHashTableIter iter;
  gpointer slot, user;

  if (!set)
    return uses;

  g_hash_table_iter_init (&iter, set);
  while (g_hash_table_iter_next (&iter, &slot, &user)) {
    const MwRow *row = user;
    MwUse use = { row->id, &row->type->fields[(const MwSlot *) slot - row->slots] };

    if (test (row, use.field, subject))
      g_array_append_val (uses, use);
  }
  g_array_sort_with_data (uses, compare_uses, self);
  return uses;
}

static gboolean
is_outside (const MwRow *row, const MwField *field, const MwRow *target)
{
  return !mw_row_is_within (row, target);
}

GArray *
mw_document_find_uses (MwDocument *document, MwRowId row)
{
  const MwRow *target = mw_document_get_row (document, row);

  return mw_document_list_uses (document, target ? target->uses : NULL, is_outside, target);
}
