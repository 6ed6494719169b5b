/* What society's public calls have in common. */
#pragma once

#include "engine/society/social.h"

/* As mw_world_begin_agent_change(), for an agent that must be social. */
MwResult mw_social_begin_change (MwWorld *world, MwAgentId id, MwAgent **out_agent);
/* As mw_world_end_change(), after a change that gives the agent and its watchers cause to scan. */
MwResult mw_social_end_change (MwWorld *world, MwAgent *agent);

/* For those that only read. NULL if there is no world or no such social agent. */
const MwAgent *mw_social_find (const MwWorld *world, MwAgentId id);

/* Whether a try from the game is there, and each record that it names is in the library. */
bool mw_try_is_sound (const MwWorld *world, const MwTry *attempt);
