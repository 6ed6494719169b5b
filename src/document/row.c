/* Reading rows. */
#include "document/row-private.h"

const MwRowType *
mw_row_get_type (const MwRow *row)
{
  return row->type;
}

MwRowKind
mw_row_get_kind (const MwRow *row)
{
  return row->type->kind;
}

MwRowId
mw_row_get_id (const MwRow *row)
{
  return row ? row->id : 0;
}

const MwRow *
mw_row_get_owner (const MwRow *row)
{
  return row->owner;
}

const MwField *
mw_row_get_owner_field (const MwRow *row)
{
  return row->owner_field;
}

guint
mw_row_get_position (const MwRow *row)
{
  return row->position;
}

const MwRow *
mw_row_get_ancestor (const MwRow *row, MwRowKind kind)
{
  while (row && row->type->kind != kind)
    row = row->owner;
  return row;
}

const MwRow *
mw_row_get_record (const MwRow *row)
{
  while (row && row->type->role != MW_ROLE_RECORD)
    row = row->owner;
  return row;
}

gboolean
mw_row_is_within (const MwRow *row, const MwRow *ancestor)
{
  while (row && row != ancestor)
    row = row->owner;
  return row != NULL;
}

const MwRow *
mw_row_lookup (const MwRow *row, MwRowId id)
{
  return row->registry && id < row->registry->len ? row->registry->pdata[id] : NULL;
}

const MwField *
mw_row_get_field (const MwRow *row, const char *key)
{
  return mw_schema_get_field (row->type->kind, key);
}

MwValue
mw_row_get (const MwRow *row, const MwField *field)
{
  g_return_val_if_fail (field->owner == row->type && mw_field_has_value (field), mw_value_empty ());

  MwValue stored = row->slots[field->index].value;

  return stored.kind == MW_VALUE_EMPTY ? mw_row_get_default (row, field) : stored;
}

MwValue
mw_row_get_portable (const MwRow *row, const MwField *field)
{
  MwValue value = mw_row_get (row, field);

  if (value.kind != MW_VALUE_ROW)
    return value;

  const MwRow *target = mw_row_lookup (row, value.row);

  if (!target)
    return mw_value_empty ();
  if (field->type == MW_FIELD_STEP)
    return mw_value_number (target->position + 1);
  return mw_value_text (mw_row_get_name (target));
}

gboolean
mw_row_has (const MwRow *row, const char *key)
{
  MwValue value = mw_row_get (row, mw_row_get_field (row, key));

  return value.kind == MW_VALUE_TEXT ? *value.text != '\0' : value.kind != MW_VALUE_EMPTY;
}

double
mw_row_get_number (const MwRow *row, const char *key)
{
  MwValue value = mw_row_get_portable (row, mw_row_get_field (row, key));

  return value.kind == MW_VALUE_NUMBER ? value.number : 0;
}

gboolean
mw_row_get_boolean (const MwRow *row, const char *key)
{
  MwValue value = mw_row_get (row, mw_row_get_field (row, key));

  return value.kind == MW_VALUE_BOOLEAN && value.boolean;
}

const char *
mw_row_get_text (const MwRow *row, const char *key)
{
  MwValue value = mw_row_get_portable (row, mw_row_get_field (row, key));

  return value.kind == MW_VALUE_TEXT ? value.text : "";
}

int
mw_row_get_choice (const MwRow *row, const char *key)
{
  const MwField *field = mw_row_get_field (row, key);
  MwValue value = mw_row_get (row, field);

  return value.kind == MW_VALUE_TEXT ? mw_field_find_option (field, value.text) : -1;
}

const MwRow *
mw_row_get_target (const MwRow *row, const char *key)
{
  MwValue value = mw_row_get (row, mw_row_get_field (row, key));

  return value.kind == MW_VALUE_ROW ? mw_row_lookup (row, value.row) : NULL;
}

const char *
mw_row_get_name (const MwRow *row)
{
  const MwField *field = mw_row_type_find_field (row->type, "name");

  return field ? mw_row_get (row, field).text : "";
}

gboolean
mw_row_is_enabled (const MwRow *row)
{
  const MwField *field = mw_row_type_find_field (row->type, "enabled");

  return !field || mw_row_get (row, field).boolean;
}

guint
mw_row_count (const MwRow *row, const MwField *field)
{
  g_return_val_if_fail (field->owner == row->type, 0);

  if (field->type != MW_FIELD_LIST)
    return field->type == MW_FIELD_PART ? 1 : 0;

  const GPtrArray *rows = row->slots[field->index].list.rows;

  return rows ? rows->len : 0;
}

const MwRow *
mw_row_at (const MwRow *row, const MwField *field, guint position)
{
  g_assert (position < mw_row_count (row, field));

  const MwSlot *slot = &row->slots[field->index];

  return field->type == MW_FIELD_PART ? slot->part : slot->list.rows->pdata[position];
}

guint
mw_row_get_n_children (const MwRow *row, const char *key)
{
  return mw_row_count (row, mw_row_get_field (row, key));
}

const MwRow *
mw_row_get_child (const MwRow *row, const char *key, guint position)
{
  return mw_row_at (row, mw_row_get_field (row, key), position);
}

const MwRow *
mw_row_get_part (const MwRow *row, const char *key)
{
  return mw_row_get_child (row, key, 0);
}

void
mw_row_walk (const MwRow *row, MwRowVisitor visit, gpointer user_data)
{
  visit (row, user_data);
  for (guint i = 0; i < row->type->n_fields; i++) {
    const MwField *field = &row->type->fields[i];

    if (mw_field_has_value (field))
      continue;
    for (guint position = 0; position < mw_row_count (row, field); position++)
      mw_row_walk (mw_row_at (row, field, position), visit, user_data);
  }
}

guint
mw_row_get_n_extras (const MwRow *row)
{
  return row->extras ? row->extras->len / 2 : 0;
}

const char *
mw_row_get_extra_key (const MwRow *row, guint position)
{
  g_assert (position < mw_row_get_n_extras (row));
  return row->extras->pdata[(gsize) position * 2];
}

const char *
mw_row_get_extra_json (const MwRow *row, guint position)
{
  g_assert (position < mw_row_get_n_extras (row));
  return row->extras->pdata[(gsize) position * 2 + 1];
}

const char *
mw_row_find_extra (const MwRow *row, const char *key)
{
  for (guint i = 0; i < mw_row_get_n_extras (row); i++) {
    if (g_str_equal (mw_row_get_extra_key (row, i), key))
      return mw_row_get_extra_json (row, i);
  }
  return NULL;
}
