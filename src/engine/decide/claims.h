/* Who is at which target, among the running tasks that have a `max_per_target`. */
#pragma once

#include "engine/world/world.h"

/* The agent's current task has just started, or is about to end. */
void mw_claims_add (MwWorld *world, const MwAgent *agent);
void mw_claims_remove (MwWorld *world, const MwAgent *agent);

/* Whether the agent is not at this task and target, and as many others are as the task allows.
 * `traced`, which may be NULL, is told who they are. */
bool mw_claims_are_full (MwWorld *world, const MwAgent *agent, const MwChoice *choice,
                         MwTracedCandidate *traced);
