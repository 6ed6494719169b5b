/* A lane for each agent, with what it has done so far as colored bars. A click or the arrow keys
 * select an agent. It is as tall as a few lanes, and scrolls through the rest. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_LANES (mw_lanes_get_type ())
G_DECLARE_FINAL_TYPE (MwLanes, mw_lanes, MW, LANES, GtkWidget)

GtkWidget *mw_lanes_new (MwWorkspace *workspace);

/* The middle of the lane at `position`, in this widget's coordinates. */
double mw_lanes_locate (MwLanes *self, guint position);

G_END_DECLS
