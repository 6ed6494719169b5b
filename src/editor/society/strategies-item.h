/* The strategies that serve a goal, each a link, and a button that adds another. */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_STRATEGIES_ITEM (mw_strategies_item_get_type ())
G_DECLARE_FINAL_TYPE (MwStrategiesItem, mw_strategies_item, MW, STRATEGIES_ITEM, GtkBox)

MwFormItem *mw_strategies_item_new (MwWorkspace *workspace);

G_END_DECLS
