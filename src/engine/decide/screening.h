/* What rules a task out on one target, before its conditions are tested. */
#pragma once

#include "engine/world/world.h"

/* MW_VERDICT_CANDIDATE if nothing does. A target that was given with the task is taken to be of
 * the right kind. `traced`, which may be NULL, gets the particulars. */
MwVerdict mw_target_screen (MwWorld *world, const MwAgent *agent, const MwChoice *choice,
                            bool is_given, MwTracedCandidate *traced);
