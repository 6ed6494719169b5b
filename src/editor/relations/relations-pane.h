/* Who likes whom in the preview, as a graph or a matrix, with a line that reads it out. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_RELATIONS_PANE (mw_relations_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwRelationsPane, mw_relations_pane, MW, RELATIONS_PANE, GtkWidget)

GtkWidget *mw_relations_pane_new (MwWorkspace *workspace);

G_END_DECLS
