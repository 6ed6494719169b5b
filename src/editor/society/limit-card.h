/* One limit: what it measures, its two ends to type, and the range between them to drag. */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_LIMIT_CARD (mw_limit_card_get_type ())
G_DECLARE_FINAL_TYPE (MwLimitCard, mw_limit_card, MW, LIMIT_CARD, GtkBox)

MwFormItem *mw_limit_card_new (MwWorkspace *workspace);

G_END_DECLS
