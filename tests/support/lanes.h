/* The timeline that is showing, used in seconds. */
#pragma once

#include "editor/timeline/lanes.h"
#include "support/canvas.h"

G_BEGIN_DECLS

GtkWidget *mw_find_lanes (void);
/* Waits until it has been worked out. It lasts until the main loop next runs. */
const MwTimeline *mw_desktop_get_timeline (MwDesktop *desktop);

/* In the lanes' own pixels. */
double mw_locate_time (double time);
/* On the bars of the lane at this place; its marks are MW_TEST_MARK_RISE higher. */
double mw_locate_lane (guint place);

#define MW_TEST_MARK_RISE 10
#define MW_TEST_RULER_Y 6
#define MW_TEST_CUES_Y 21

G_END_DECLS
