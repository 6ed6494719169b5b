/* Thousands of agents do not fit in the processor's cache. So a phase that goes through them asks
 * for the state of those a few places ahead, which arrives while it works on the present one. */
#pragma once

#include "engine/world/world.h"

/* Each is for a phase that has come to `position` in a list of agents' slots. */
void mw_fetch_for_sensing (const MwWorld *world, const MwSlots *slots, uint32_t position);
void mw_fetch_for_noticing (const MwWorld *world, const MwSlots *slots, uint32_t position);
void mw_fetch_for_scanning (const MwWorld *world, const MwSlots *slots, uint32_t position);
void mw_fetch_for_acting (const MwWorld *world, const MwSlots *slots, uint32_t position);

/* What a scan reads of the agent's past and of each of its group. */
void mw_fetch_group (const MwWorld *world, const MwAgent *agent, const MwAgentId *group,
                     uint32_t count);

/* All that a decision reads of one agent. */
void mw_fetch_for_deciding (const MwWorld *world, const MwAgent *agent);
