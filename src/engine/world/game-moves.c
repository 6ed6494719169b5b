#include "engine/world/game-moves.h"

#include "engine/world/motion.h"
#include "engine/world/tickets.h"

/* Meters: a goal may stray this far, or `within` if that is more, before its ticket is renewed. */
#define LEAST_DRIFT 0.5f

/* One that is a floor above or below is not there yet. */
static bool
is_at (const MwAgent *agent, MwVec3 goal, float within)
{
  return mw_vec2_distance (agent->body->position, mw_ground (goal)) <= within
         && fabsf (agent->height - goal.z) <= mw_max (within, agent->traits->eye_height);
}

static void
offer (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec3 goal, float within, float pace)
{
  MwMotion *motion = &agent->motion;

  mw_motion_stop (world, agent);
  mw_walk_stop (&agent->body->walk);
  motion->owner = owner;
  motion->goal = mw_ground (goal);
  motion->within = within;
  motion->pace = pace;
  mw_node_set_place (&motion->errand, goal);
  mw_ticket_offer (world, agent, &motion->errand);
}

MwNodeStatus
mw_game_walk (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec3 goal, float within, float pace)
{
  MwMotion *motion = &agent->motion;
  bool is_under_way = motion->owner == owner;

  if (is_under_way && !mw_ticket_is_open (&motion->errand)) {
    bool has_arrived = motion->errand.ticket == MW_TICKET_SUCCEEDED;

    mw_motion_stop (world, agent);
    motion->was_blocked = false;
    return has_arrived ? MW_NODE_STATUS_SUCCEEDED : MW_NODE_STATUS_FAILED;
  }
  if (!is_under_way && motion->wants_walk)
    return MW_NODE_STATUS_RUNNING;

  if (!is_under_way
      || mw_distance_between (goal, mw_node_get_place (&motion->errand))
           > mw_max (within, LEAST_DRIFT)) {
    if (is_at (agent, goal, within)) {
      if (is_under_way)
        mw_motion_stop (world, agent);
      return MW_NODE_STATUS_SUCCEEDED;
    }
    offer (world, agent, owner, goal, within, pace);
  }
  mw_motion_keep_walking (world, agent);
  return MW_NODE_STATUS_RUNNING;
}
