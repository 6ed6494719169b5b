/* Sets a waypoint's wait. Enter or a click elsewhere keeps the number, and Escape drops it. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_WAIT_POPOVER (mw_wait_popover_get_type ())
G_DECLARE_FINAL_TYPE (MwWaitPopover, mw_wait_popover, MW, WAIT_POPOVER, GtkPopover)

GtkWidget *mw_wait_popover_new (MwWorkspace *workspace);

void mw_wait_popover_open (MwWaitPopover *self, MwRowId waypoint);

G_END_DECLS
