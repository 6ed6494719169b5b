#include "engine/world/game-moves.h"

#include "engine/world/motion.h"
#include "engine/world/tickets.h"

/* Meters: a goal may stray this far, or `within` if that is more, before its ticket is renewed. */
#define LEAST_DRIFT 0.5f
/* Meters beyond a safe distance, so that a game that stops a little short is safe too. */
#define REFUGE_MARGIN 1.0f
#define RANDOM_TRIES 4

/* ---- Walks ---- */

/* One that is a floor above or below is not there yet. */
static bool
is_at (const MwAgent *agent, MwVec3 goal, float within)
{
  return mw_vec2_distance (mw_ground (agent->position), mw_ground (goal)) <= within
         && fabsf (agent->position.z - goal.z) <= mw_max (within, agent->traits->eye_height);
}

static void
offer (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec3 goal, float within, float pace)
{
  MwMotion *motion = &agent->motion;

  mw_motion_stop (world, agent);
  mw_walk_stop (&motion->walk);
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

/* ---- Places ---- */

static bool
ask_for_place (MwWorld *world, const MwAgent *agent, MwVec3 wish, float radius, MwVec3 *out_place)
{
  const MwHost *host = &world->attached.host;
  MwPlaceQuery query = { agent->id, wish, radius };
  MwVec3 place = wish;

  world->is_being_read = true;
  bool is_found = host->find_place (world, &query, &place, host->user_data);
  world->is_being_read = false;
  if (!is_found || !mw_is_place (place))
    return false;
  *out_place = place;
  return true;
}

static MwVec3
step_from (MwVec3 origin, MwVec2 direction, float distance)
{
  return mw_raise (mw_vec2_add (mw_ground (origin), mw_vec2_scale (direction, distance)), origin.z);
}

static bool
is_found (MwWorld *world, MwPathResult result)
{
  mw_world_got_memory (world, result != MW_PATH_OUT_OF_MEMORY);
  return result == MW_PATH_FOUND;
}

bool
mw_place_find_random (MwWorld *world, MwAgent *agent, MwVec3 center, float distance,
                      MwVec3 *out_place)
{
  if (world->attached.host.find_place == NULL) {
    MwVec2 place = { 0 };
    MwPathResult result = mw_pathfinder_random_place (
      world->pathfinder, mw_ground (agent->position), agent->traits->radius, mw_ground (center),
      distance, &agent->random, &place);

    *out_place = mw_raise (place, center.z);
    return is_found (world, result);
  }

  for (int i = 0; i < RANDOM_TRIES; i++) {
    MwVec2 direction = mw_vec2_from_angle (mw_random_between (&agent->random, 0, MW_TAU));
    float reach = distance * sqrtf (mw_random_between (&agent->random, 0, 1));

    if (ask_for_place (world, agent, step_from (center, direction, reach), distance, out_place))
      return true;
  }
  return false;
}

bool
mw_place_find_refuge (MwWorld *world, const MwAgent *agent, MwVec3 threat, float distance,
                      MwVec3 *out_place)
{
  static const float turns[] = { 0, 45, -45, 90, -90, 135, -135, 180 };
  MwVec2 here = mw_ground (agent->position);

  if (world->attached.host.find_place == NULL) {
    MwVec2 place = { 0 };
    MwPathResult result = mw_pathfinder_refuge (world->pathfinder, here, agent->traits->radius,
                                                mw_ground (threat), distance, &place);

    *out_place = mw_raise (place, agent->position.z);
    return is_found (world, result);
  }

  MwVec2 away = mw_vec2_normalize (mw_vec2_subtract (here, mw_ground (threat)));
  MwVec3 origin = mw_raise (mw_ground (threat), agent->position.z);

  if (mw_vec2_length_squared (away) < 0.5f)
    away = agent->facing;
  for (size_t i = 0; i < sizeof turns / sizeof *turns; i++) {
    MwVec2 direction = mw_vec2_rotate (away, mw_vec2_from_angle (mw_radians (turns[i])));
    MwVec3 wish = step_from (origin, direction, distance + REFUGE_MARGIN);

    if (ask_for_place (world, agent, wish, distance / 2, out_place)
        && mw_vec2_distance (mw_ground (*out_place), mw_ground (threat))
             >= distance + REFUGE_MARGIN / 2)
      return true;
  }
  return false;
}
