/* Sight, hearing, and the memory of signals that they feed. */
#pragma once

#include "engine/world/world.h"

/* The whole phase. */
void mw_senses_update (MwWorld *world);
/* In its place where there is no space: what was to be sensed is not. */
void mw_senses_discard (MwWorld *world);

/* Each fills its list in the world's scratch. In both, `major` is the generation of the agent that
 * senses. A sight's `item` is the slot of who is seen, and its `value` the strength; a hearing's
 * `item` is a place in the world's `sounds`, and its `value` the weight. */
void mw_sight_gather (MwWorld *world);
void mw_hearing_gather (MwWorld *world);

bool mw_agent_sees (const MwAgent *agent, MwAgentId other);

/* What is left of a strength at a distance. Within a meter, nothing is lost. */
static inline float
mw_fall_off (float strength, float distance, float falloff)
{
  return falloff == 0 || distance <= 1 ? strength : strength / mw_pow (distance, falloff);
}
