/* Making, copying, changing and freeing rows. */
#include "document/row-private.h"

static MwRow *
allocate_row (const MwRowType *type)
{
  MwRow *row = g_malloc0 (sizeof (MwRow) + type->n_fields * sizeof (MwSlot));

  row->type = type;
  return row;
}

static void
adopt_part (MwRow *owner, const MwField *field, MwRow *part)
{
  owner->slots[field->index].part = part;
  part->owner = owner;
  part->owner_field = field;
}

MwRow *
mw_row_new (MwRowKind kind)
{
  MwRow *row = allocate_row (mw_schema_get_type (kind));

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (field->type == MW_FIELD_PART)
      adopt_part (row, field, mw_row_new (field->kind));
    else if (field->type == MW_FIELD_LIST)
      mw_row_append_default_rows (row, field);
  }
  return row;
}

MwRow *
mw_row_copy (const MwRow *row)
{
  MwRow *copy = allocate_row (row->type);

  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (field->type == MW_FIELD_PART) {
      adopt_part (copy, field, mw_row_copy (row->slots[i].part));
    } else if (field->type == MW_FIELD_LIST) {
      for (guint position = 0; position < mw_row_count (row, field); position++)
        mw_row_attach (copy, field, position, mw_row_copy (mw_row_at (row, field, position)));
    } else if (mw_field_refers (field)) {
      copy->slots[i].value = mw_value_copy (mw_row_get_portable (row, field));
    } else {
      copy->slots[i].value = mw_value_copy (row->slots[i].value);
    }
  }

  for (guint i = 0; i < mw_row_get_n_extras (row); i++)
    mw_row_add_extra (copy, mw_row_get_extra_key (row, i), mw_row_get_extra_json (row, i));
  return copy;
}

static void
clear_list (MwChildRows *list)
{
  for (guint i = 0; list->rows && i < list->rows->len; i++)
    mw_row_free (list->rows->pdata[i]);
  g_clear_pointer (&list->rows, g_ptr_array_unref);
  g_clear_pointer (&list->by_name, g_hash_table_unref);
}

void
mw_row_free (MwRow *draft)
{
  if (!draft)
    return;

  for (guint i = 0; i < draft->type->n_fields; i++) {
    if (draft->type->fields[i].type == MW_FIELD_PART)
      mw_row_free (draft->slots[i].part);
    else if (draft->type->fields[i].type == MW_FIELD_LIST)
      clear_list (&draft->slots[i].list);
    else
      mw_value_clear (&draft->slots[i].value);
  }
  g_clear_pointer (&draft->extras, g_ptr_array_unref);
  g_clear_pointer (&draft->uses, g_hash_table_unref);
  g_free (draft);
}

gboolean
mw_field_accepts (const MwField *field, MwValue value)
{
  gboolean is_number =
    field->type == MW_FIELD_REAL || field->type == MW_FIELD_INTEGER || field->type == MW_FIELD_STEP;

  if (!mw_field_has_value (field))
    return FALSE;

  switch (value.kind) {
  case MW_VALUE_BOOLEAN:
    return field->type == MW_FIELD_BOOLEAN;
  case MW_VALUE_NUMBER:
    return is_number || field->type == MW_FIELD_LEVEL;
  case MW_VALUE_TEXT:
    return !is_number && field->type != MW_FIELD_BOOLEAN;
  case MW_VALUE_ROW:
    return mw_field_refers (field);
  case MW_VALUE_EMPTY:
    break;
  }
  return TRUE;
}

MwValue
mw_field_normalize (const MwField *field, MwValue value)
{
  return field->optional && value.kind == MW_VALUE_TEXT && !*value.text ? mw_value_empty () : value;
}

static MwChildRows *
get_list (MwRow *owner, const MwField *field)
{
  g_assert (field->owner == owner->type && field->type == MW_FIELD_LIST);
  return &owner->slots[field->index].list;
}

/* These two keep a list's index of names true. With a repeated name it is simplest to drop it. */
static void
index_name (const MwRow *row)
{
  MwChildRows *list = get_list (row->owner, row->owner_field);

  if (list->by_name
      && !g_hash_table_insert (list->by_name, mw_name_fold (mw_row_get_name (row)), (gpointer) row))
    g_clear_pointer (&list->by_name, g_hash_table_unref);
}

static void
unindex_name (const MwRow *row)
{
  MwChildRows *list = get_list (row->owner, row->owner_field);

  if (list->by_name && g_hash_table_size (list->by_name) == list->rows->len) {
    g_autofree char *folded = mw_name_fold (mw_row_get_name (row));

    g_hash_table_remove (list->by_name, folded);
  } else {
    g_clear_pointer (&list->by_name, g_hash_table_unref);
  }
}

void
mw_row_exchange (MwRow *row, const MwField *field, MwValue *value)
{
  MwValue stored = row->slots[field->index].value;
  gboolean is_indexed =
    (field->flags & MW_FIELD_NAME) && row->owner && g_str_equal (field->key, "name");

  if (is_indexed)
    unindex_name (row);
  row->slots[field->index].value = *value;
  *value = stored;
  if (is_indexed)
    index_name (row);
}

static void
renumber (GPtrArray *rows, guint from)
{
  for (guint i = from; i < rows->len; i++)
    ((MwRow *) rows->pdata[i])->position = i;
}

void
mw_row_attach (MwRow *owner, const MwField *list, guint position, MwRow *child)
{
  MwChildRows *slot = get_list (owner, list);

  if (!slot->rows)
    slot->rows = g_ptr_array_new ();
  g_ptr_array_insert (slot->rows, (int) position, child);
  child->owner = owner;
  child->owner_field = list;
  renumber (slot->rows, position);
  index_name (child);
}

void
mw_row_detach (MwRow *child)
{
  MwChildRows *slot = get_list (child->owner, child->owner_field);

  unindex_name (child);
  g_ptr_array_remove_index (slot->rows, child->position);
  renumber (slot->rows, child->position);
  child->owner = NULL;
  child->owner_field = NULL;
  child->position = 0;
}

void
mw_row_set (MwRow *draft, const MwField *field, MwValue value)
{
  g_return_if_fail (!draft->registry && field->owner == draft->type);
  g_return_if_fail (mw_field_accepts (field, value));

  g_auto (MwValue) copy = mw_value_copy (mw_field_normalize (field, value));

  mw_row_exchange (draft, field, &copy);
}

void
mw_row_set_number (MwRow *draft, const char *key, double number)
{
  mw_row_set (draft, mw_row_get_field (draft, key), mw_value_number (number));
}

void
mw_row_set_boolean (MwRow *draft, const char *key, gboolean boolean)
{
  mw_row_set (draft, mw_row_get_field (draft, key), mw_value_boolean (boolean));
}

void
mw_row_set_text (MwRow *draft, const char *key, const char *text)
{
  mw_row_set (draft, mw_row_get_field (draft, key), mw_value_text (text));
}

void
mw_row_add_extra (MwRow *draft, const char *key, const char *json)
{
  if (!draft->extras)
    draft->extras = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (draft->extras, g_strdup (key));
  g_ptr_array_add (draft->extras, g_strdup (json));
}

GPtrArray *
mw_row_dup_extras (const MwRow *row)
{
  GPtrArray *copy = row->extras ? g_ptr_array_new_full (row->extras->len, g_free) : NULL;

  for (guint i = 0; copy && i < row->extras->len; i++)
    g_ptr_array_add (copy, g_strdup (row->extras->pdata[i]));
  return copy;
}

void
mw_row_replace_extra (MwRow *row, const char *key, const char *json)
{
  for (guint i = 0; i < mw_row_get_n_extras (row); i++) {
    if (!g_str_equal (mw_row_get_extra_key (row, i), key))
      continue;
    g_ptr_array_remove_index (row->extras, i * 2 + 1);
    if (json)
      g_ptr_array_insert (row->extras, (int) i * 2 + 1, g_strdup (json));
    else
      g_ptr_array_remove_index (row->extras, i * 2);
    return;
  }
  if (json)
    mw_row_add_extra (row, key, json);
}

MwRow *
mw_row_edit_part (MwRow *draft, const char *key)
{
  return (MwRow *) mw_row_get_part (draft, key);
}

MwRow *
mw_row_append_new (MwRow *draft, const char *key)
{
  MwRow *child = mw_row_new (mw_row_get_field (draft, key)->kind);

  mw_row_append (draft, key, child);
  return child;
}

void
mw_row_append (MwRow *draft, const char *key, MwRow *child)
{
  const MwField *list = mw_row_get_field (draft, key);

  g_assert (!draft->registry && !child->owner && list->kind == child->type->kind);
  mw_row_attach (draft, list, mw_row_count (draft, list), child);
}

void
mw_row_clear_list (MwRow *draft, const char *key)
{
  g_return_if_fail (!draft->registry);
  clear_list (get_list (draft, mw_row_get_field (draft, key)));
}
