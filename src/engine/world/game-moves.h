/* Walks that the game carries out. */
#pragma once

#include "engine/world/world.h"

static inline bool
mw_game_has_moves (const MwWorld *world)
{
  return world->attached.host.begin_move != NULL;
}

/* Whether only the game moves this agent, as it does unless it has declined the present walk. */
static inline bool
mw_game_has_body (const MwWorld *world, const MwAgent *agent)
{
  return agent->motion.errand.ticket != MW_TICKET_NONE
         || (mw_game_has_moves (world) && agent->motion.owner == 0);
}

/* Whether this walk is the game's: it has one under way, or is to be offered a new one. */
static inline bool
mw_game_takes_walk (const MwWorld *world, const MwAgent *agent, uint32_t owner)
{
  return agent->motion.errand.ticket != MW_TICKET_NONE
         || (mw_game_has_moves (world) && agent->motion.owner != owner);
}

/* As mw_motion_walk(), by ticket. */
MwNodeStatus mw_game_walk (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec3 goal,
                           float within, float pace);
