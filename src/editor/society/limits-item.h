/* The limits of a goal or a criterion: their reading, a card for each, and a menu to add one. */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_LIMITS_ITEM (mw_limits_item_get_type ())
G_DECLARE_FINAL_TYPE (MwLimitsItem, mw_limits_item, MW, LIMITS_ITEM, GtkBox)

MwFormItem *mw_limits_item_new (MwWorkspace *workspace);

G_END_DECLS
