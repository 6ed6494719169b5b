#include "editor/form/form-item.h"

#include "editor/runes/words-item.h"

G_DEFINE_INTERFACE (MwFormItem, mw_form_item, GTK_TYPE_WIDGET)

static void
mw_form_item_default_init (MwFormItemInterface *iface)
{
}

MwFormItem *
mw_form_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact)
{
  if (field->type == MW_FIELD_LIST && field->kind == MW_ROW_WORD)
    return mw_words_item_new (workspace, field);
  if (field->type == MW_FIELD_LIST)
    return mw_rows_item_new (workspace, field, compact);
  if (field->type == MW_FIELD_PART)
    return mw_part_item_new (workspace, field, compact);
  return mw_value_item_new (workspace, field, compact);
}

void
mw_form_item_show_row (MwFormItem *self, const MwRow *row)
{
  MW_FORM_ITEM_GET_IFACE (self)->show_row (self, row);
}

gboolean
mw_form_item_reveal (MwFormItem *self, const MwRow *row, const MwField *field)
{
  const MwFormItemInterface *iface = MW_FORM_ITEM_GET_IFACE (self);

  return iface->reveal && iface->reveal (self, row, field);
}

const MwRow *
mw_row_find_child_toward (MwRowId owner, const MwRow *inner)
{
  while (inner && mw_row_get_id (mw_row_get_owner (inner)) != owner)
    inner = mw_row_get_owner (inner);
  return inner;
}
