/* One node in the outline of a tree: its words, its problem, and how it stands in the preview. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_NODE_ITEM (mw_node_item_get_type ())
G_DECLARE_FINAL_TYPE (MwNodeItem, mw_node_item, MW, NODE_ITEM, GtkBox)

/* These two are an outline's MwOutlineItems. */
GtkWidget *mw_node_item_new (MwWorkspace *workspace);
void mw_node_item_show (GtkWidget *item, const MwRow *node);

G_END_DECLS
