/* The noise of walking, which is made once a meter. */
#pragma once

#include "engine/world/world.h"

/* Whether anybody's steps could make a noise. */
static inline bool
mw_footsteps_matter (const MwWorld *world)
{
  return world->library->has_step_noises || world->zones.order.count > 0;
}

/* The agent has just walked so far, to where it is now. */
void mw_footsteps_take (MwWorld *world, const MwAgent *agent, float meters, float pace);
