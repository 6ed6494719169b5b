/* Bringing records into a window's project. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

/* Brings `records` (MwRowId) of `from` with all that they need, says what came of it, and goes to
 * one of them, a scene if there is one. */
gboolean mw_workspace_bring (MwWorkspace *workspace, MwDocument *from, const GArray *records,
                             GError **error);

G_END_DECLS
