/* Turns what was played by hand into cues of the scene. */
#pragma once

#include "document/document.h"
#include "lab/frame.h"

/* Adds the frame's cues to its scene as one undo step, so that a new run goes as that one did.
 * Those about a row that is gone are left out, and an agent that has no name is given one. */
gboolean mw_keep_cues (MwDocument *document, const MwFrame *frame, GError **error);

/* A draft of the row that one of the frame's cues would be kept as. */
MwRow *mw_describe_played_cue (MwDocument *document, const MwFrame *frame, guint number);
/* The time to give a cue of the scene for it to happen on that step. */
double mw_cue_time_for_step (guint32 step, guint tick_rate);
