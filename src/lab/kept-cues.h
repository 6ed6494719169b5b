/* Turns what was played by hand into cues of the scene. */
#pragma once

#include "document/document.h"
#include "lab/frame.h"

/* Adds the frame's cues to its scene as one undo step, so that a new run goes as that one did.
 * Those about a row that is gone are left out, and an agent that has no name is given one. */
gboolean mw_keep_cues (MwDocument *document, const MwFrame *frame, GError **error);
