/* Why a task was ruled out on one target before its conditions were tested. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* The sentence for a candidate that is taken, not known, of the wrong relation, not owned, or
 * cooling down on its target alone. `out_key` gets the task's field that says so. */
char *mw_target_reason_dup (const MwLibrary *library, const MwTracedCandidate *traced,
                            const char **out_key);
