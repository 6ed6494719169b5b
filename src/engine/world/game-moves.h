/* Walks that the game carries out, and places that it finds. */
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

/* Somewhere that the agent can walk to: at random within `distance` of `center`, or more than that
 * from `threat`. The game is asked if it finds places, and otherwise the pathfinder. */
bool mw_place_find_random (MwWorld *world, MwAgent *agent, MwVec3 center, float distance,
                           MwVec3 *out_place);
bool mw_place_find_refuge (MwWorld *world, const MwAgent *agent, MwVec3 threat, float distance,
                           MwVec3 *out_place);
