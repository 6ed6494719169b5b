/* The selected agent's mind beside the canvas, in three tabs: Why, Properties and Log. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_MIND_PANE (mw_mind_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwMindPane, mw_mind_pane, MW, MIND_PANE, GtkWidget)

GtkWidget *mw_mind_pane_new (MwWorkspace *workspace);

G_END_DECLS
