/* The strip along the bottom of the window: the preview's controls, and a lane for each agent.
 *
 * It asks for the height that it needs. Its shortcuts work anywhere in its window: F5 plays or
 * pauses, Shift+F5 restarts, F6 steps, Ctrl+[ and Ctrl+] change the speed, and F7 and Shift+F7
 * select the next and the previous agent.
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
