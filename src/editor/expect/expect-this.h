/* "Expect This", for whatever shows events. */
#pragma once

#include "editor/workspace.h"
#include "lab/events.h"

G_BEGIN_DECLS

/* Adds an expectation that this event of the playing scene happens at about its time, as one undo
 * step, and says so. Returns its id, or 0. */
MwRowId mw_workspace_expect (MwWorkspace *workspace, const MwRunEvent *event);

G_END_DECLS
