/* What a form shows for one field: a labeled value, a part's group, or a list's table. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_FORM_ITEM (mw_form_item_get_type ())
G_DECLARE_INTERFACE (MwFormItem, mw_form_item, MW, FORM_ITEM, GtkWidget)

struct _MwFormItemInterface {
  GTypeInterface parent;

  /* Shows the field of `row`, or nothing for NULL. Called again after each change. */
  void (*show_row) (MwFormItem *self, const MwRow *row);

  /* As mw_form_reveal(), for the item's own field or a row inside it. NULL for an item that
   * edits no field by name. */
  gboolean (*reveal) (MwFormItem *self, const MwRow *row, const MwField *field);
};

/* The right one of the three below. */
MwFormItem *mw_form_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact);

void mw_form_item_show_row (MwFormItem *self, const MwRow *row);
gboolean mw_form_item_reveal (MwFormItem *self, const MwRow *row, const MwField *field);

/* The row that is or holds `inner` and that `owner` holds directly; or NULL. */
const MwRow *mw_row_find_child_toward (MwRowId owner, const MwRow *inner);

#define MW_TYPE_VALUE_ITEM (mw_value_item_get_type ())
G_DECLARE_FINAL_TYPE (MwValueItem, mw_value_item, MW, VALUE_ITEM, GtkWidget)
MwFormItem *mw_value_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact);

#define MW_TYPE_PART_ITEM (mw_part_item_get_type ())
G_DECLARE_FINAL_TYPE (MwPartItem, mw_part_item, MW, PART_ITEM, GtkBox)
MwFormItem *mw_part_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact);

#define MW_TYPE_ROWS_ITEM (mw_rows_item_get_type ())
G_DECLARE_FINAL_TYPE (MwRowsItem, mw_rows_item, MW, ROWS_ITEM, GtkBox)
MwFormItem *mw_rows_item_new (MwWorkspace *workspace, const MwField *field, gboolean compact);

G_END_DECLS
