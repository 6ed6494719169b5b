/* Why a task was ruled out on one target before its conditions were tested. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* The sentence for a candidate that is taken, not known, of the wrong relation, not owned, or
 * cooling down on its target alone. */
char *mw_target_reason_dup (const MwLibrary *library, const MwTracedCandidate *traced);
/* The key of the task's field behind one of the first four; NULL for any other verdict. */
const char *mw_target_reason_get_field (MwVerdict verdict);
