/* The picture of the preview's whole run, to scrub, zoom and move cues on. It goes in a scrolled
 * window, inside a timeline pane, whose actions it uses. */
#pragma once

#include "drawing/timeline-view.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_LANES (mw_lanes_get_type ())
G_DECLARE_FINAL_TYPE (MwLanes, mw_lanes, MW, LANES, GtkWidget)

GtkWidget *mw_lanes_new (MwWorkspace *workspace);

/* Where things are now. Its timeline is NULL if there is none. Borrowed until the main loop runs.
 */
MwTimelineView mw_lanes_get_view (MwLanes *self);

/* Multiplies the zoom, within limits, about the playhead. 0 shows the whole run. */
void mw_lanes_zoom (MwLanes *self, double factor);

G_END_DECLS
