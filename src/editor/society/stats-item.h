/* A character's mindset, and its stats as they are, beside what they seem to be. */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_STATS_ITEM (mw_stats_item_get_type ())
G_DECLARE_FINAL_TYPE (MwStatsItem, mw_stats_item, MW, STATS_ITEM, GtkGrid)

/* The fields that it shows. */
#define MW_STATS_ITEM_KEYS                                                                         \
  "mindset wickedness anarchy meanness wealth intelligence beauty courage "                        \
  "seemed_meanness seemed_wealth seemed_intelligence"

MwFormItem *mw_stats_item_new (MwWorkspace *workspace);

G_END_DECLS
