/* Deciding as if some things were otherwise, and letting a tool do so in the middle of a step. */
#pragma once

#include "engine/decide/inputs.h"
#include "engine/decide/scoring.h"

/* What the input is supposed to read, or NULL. Only while the world is `supposing`. */
const float *mw_supposed_input (const MwViewpoint *view, const MwInputRecord *input);
/* The same for something about a task. */
const float *mw_supposed_of_task (const MwWorld *world, MwSuppositionKind kind, MwTaskId task);

static inline float
mw_supposed_weight (const MwWorld *world, MwTaskId task)
{
  const float *weight =
    world->supposing ? mw_supposed_of_task (world, MW_SUPPOSE_WEIGHT, task) : NULL;

  return weight != NULL ? *weight : world->library->project.tasks.items[task - 1].weight;
}

static inline bool
mw_is_supposed_rested (const MwWorld *world, MwTaskId task)
{
  return world->supposing != NULL && mw_supposed_of_task (world, MW_SUPPOSE_RESTED, task) != NULL;
}

/* Tells the observer, of which there must be one, that the agent is about to decide. */
void mw_observer_tell (MwWorld *world, const MwAgent *agent);
