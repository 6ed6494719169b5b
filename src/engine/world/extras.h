/* The state that only some designs need. It is kept beside the agents, so that the others do not
 * carry it. */
#pragma once

#include "engine/world/archive.h"

/* The last time that a task with `cooldown_per_target` ended on a target. */
typedef struct MwTargetEnd {
  MwTaskId task;
  MwSensedId target;
  uint32_t signal; /* only for a signal with no source */
  uint32_t step;
} MwTargetEnd;

/* Nothing that would be more of this signal is sensed before that step. */
typedef struct MwIgnored {
  MwSignal signal;
  uint32_t until;
} MwIgnored;

typedef struct MwExtras {
  float stride;        /* meters since its last footstep */
  float held_total;    /* that a task with `hold_score` started with */
  uint32_t held_since; /* one more than the step of that start; 0 for never */
  MW_ARRAY (MwTargetEnd) target_ends;
  MW_ARRAY (MwIgnored) ignored;
} MwExtras;

/* NULL stands for all zero. The agent may be a stand-in. */
static inline MwExtras *
mw_extras_peek (const MwWorld *world, const MwAgent *agent)
{
  return agent->id.index < world->extras.count && agent->id.generation != 0
           ? &world->extras.items[agent->id.index]
           : NULL;
}

/* NULL only if memory runs out, which it notes. It may move those of other agents. */
MwExtras *mw_extras_get (MwWorld *world, const MwAgent *agent);
void mw_extras_release (MwWorld *world, const MwAgent *agent);
void mw_extras_archive (MwArchive *archive, const MwAgent *agent);
