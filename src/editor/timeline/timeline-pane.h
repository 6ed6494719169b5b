/* The lanes, with the choosers of plots and pauses, and beside them the summary of an edit.
 *
 * Actions:
 *   timeline.plot ((kind, agent, record, other), on)
 *   timeline.watch ((kind, agent, record), on)
 *   timeline.zoom (factor)     0 shows the whole run
 */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TIMELINE_PANE (mw_timeline_pane_get_type ())
G_DECLARE_FINAL_TYPE (MwTimelinePane, mw_timeline_pane, MW, TIMELINE_PANE, AdwBin)

GtkWidget *mw_timeline_pane_new (MwWorkspace *workspace);

G_END_DECLS
