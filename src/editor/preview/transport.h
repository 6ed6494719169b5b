/* The strip along the bottom of the window: the preview's controls, and the timeline.
 *
 * Its shortcuts work anywhere in its window: F5 plays or pauses, Shift+F5 restarts, F6 steps, F7
 * selects the next agent, F8 goes to its next decision, and with Shift those three go back. Ctrl+[
 * and Ctrl+] change the speed.
 *
 * Properties: show-lanes.
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TRANSPORT (mw_transport_get_type ())
G_DECLARE_FINAL_TYPE (MwTransport, mw_transport, MW, TRANSPORT, GtkWidget)

GtkWidget *mw_transport_new (MwWorkspace *workspace);

G_END_DECLS
