/* Thousands of agents do not fit in the processor's cache. So a phase that goes through them asks
 * for the state of those a few places ahead, which arrives while it works on the present one. */
#pragma once

#include "engine/world/world.h"

/* For the phase that is at `position` in a list of agents' slots. */
void mw_fetch_for_sensing (const MwWorld *world, const uint32_t *slots, uint32_t count,
                           uint32_t position);
void mw_fetch_for_acting (const MwWorld *world, const uint32_t *slots, uint32_t count,
                          uint32_t position);
void mw_fetch_for_moving (const MwWorld *world, const uint32_t *slots, uint32_t count,
                          uint32_t position);
