/* The two questions of a scan: whether a goal fits someone, and whether a strategy is possible.
 * Asking changes no state. */
#pragma once

#include "engine/society/social.h"

/* The goal must be there. */
MwTracedGoal mw_want_judge (const MwWorld *world, const MwAgent *agent, const MwAgent *other,
                            MwGoalId goal);

/* The same goal's importance if it fits, beats `least` and is not resting, and otherwise 0. It is
 * quicker, as it does not say why. `attitude` is the agent's true one to the other. */
int32_t mw_want_weigh (const MwWorld *world, const MwAgent *agent, const MwAgent *other,
                       MwGoalId goal, int32_t attitude, int32_t least);

/* A plan with its draws made. The strategy and its goal must be there. */
MwPursuit mw_plan_make (const MwWorld *world, const MwAgent *agent, MwStrategyId strategy,
                        const MwAgent *objective, MwItemId item, int32_t importance);

/* Leaves the difficulty to the caller. Adds the steps to `trace`, which may be NULL. */
MwTracedStrategy mw_plan_judge (MwWorld *world, const MwAgent *agent, MwPursuit plan,
                                MwScanTrace *trace);
