#include "engine/world/motion.h"

#include "engine/world/game-moves.h"
#include "engine/world/tickets.h"
#include "engine/world/zones.h"

/* Directions whose unit vectors are this close count as the same: about a twentieth of a degree. */
#define ALIGNED_SQUARED 1e-6f

/* Meters: a shorter walk would take one that stands aside back into the way, so it waits. */
#define STEP_BACK 3.0f

static bool
is_standing_aside (const MwMotion *motion)
{
  return motion->owner == 0 && motion->walk.yielding > 0;
}

void
mw_motion_stop (MwWorld *world, MwAgent *agent)
{
  MwMotion *motion = &agent->motion;

  if (!is_standing_aside (motion))
    mw_walk_stop (&motion->walk);
  mw_ticket_abandon (world, agent, &motion->errand);
  motion->owner = 0;
  motion->wants_walk = false;
  motion->progress = MW_WALK_UNDER_WAY;
}

/* The path is found at once, so that a walk with no way fails on the step that it begins. */
static MwWalkStatus
set_out (MwWorld *world, MwAgent *agent, MwVec2 goal, float within)
{
  MwPathQuery query = {
    .from = mw_ground (agent->position),
    .goal = goal,
    .radius = agent->traits->radius,
    .within = within,
    .max_length = INFINITY,
  };
  MwWalk walk = { 0 };
  MwPathResult result = mw_walk_plan (&walk, world->pathfinder, &query);

  if (result == MW_PATH_NO_WAY)
    return MW_WALK_NO_WAY;
  mw_world_got_memory (world, result != MW_PATH_OUT_OF_MEMORY);
  agent->motion.walk = walk;
  return MW_WALK_UNDER_WAY;
}

static MwWalkStatus
check_progress (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec2 goal, float within)
{
  const MwMotion *motion = &agent->motion;

  if (mw_space_is_at_goal (world->space, mw_ground (agent->position), goal, within))
    return MW_WALK_ARRIVED;
  if (motion->owner != owner)
    return set_out (world, agent, goal, within);
  /* What was found of a goal that has since leapt away no longer holds. */
  if (mw_vec2_distance (goal, motion->goal) > mw_max (within, agent->traits->radius))
    return MW_WALK_UNDER_WAY;
  return motion->progress;
}

MwNodeStatus
mw_motion_walk (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec3 place, float within,
                float pace)
{
  MwMotion *motion = &agent->motion;
  MwVec2 here = mw_ground (agent->position), goal = mw_ground (place);

  if (motion->steered)
    return mw_space_is_at_goal (world->space, here, goal, within) ? MW_NODE_STATUS_SUCCEEDED
                                                                  : MW_NODE_STATUS_RUNNING;
  if (mw_game_takes_walk (world, agent, owner))
    return mw_game_walk (world, agent, owner, place, within, pace);
  if ((motion->wants_walk && motion->owner != owner)
      || (is_standing_aside (motion) && mw_vec2_distance (here, goal) < STEP_BACK))
    return MW_NODE_STATUS_RUNNING;

  MwWalkStatus progress = check_progress (world, agent, owner, goal, within);
  if (progress != MW_WALK_UNDER_WAY && progress != MW_WALK_OUT_OF_MEMORY) {
    /* One that ends as it begins leaves another node's walk alone. */
    if (motion->owner == owner)
      mw_motion_stop (world, agent);
    motion->was_blocked = progress == MW_WALK_BLOCKED;
    return progress == MW_WALK_ARRIVED ? MW_NODE_STATUS_SUCCEEDED : MW_NODE_STATUS_FAILED;
  }

  motion->owner = owner;
  motion->goal = goal;
  motion->within = within;
  motion->pace = pace;
  motion->progress = MW_WALK_UNDER_WAY;
  motion->wants_walk = true;
  return MW_NODE_STATUS_RUNNING;
}

static bool
needs_turn (const MwAgent *agent, MwVec2 heading)
{
  return agent->traits->turn_rate > 0 && mw_vec2_length_squared (heading) > 0.5f
         && mw_vec2_distance_squared (agent->facing, heading) > ALIGNED_SQUARED;
}

/* Radians, signed. */
static float
angle_to (const MwAgent *agent, MwVec2 heading)
{
  return mw_atan2 (mw_vec2_cross (agent->facing, heading), mw_vec2_dot (agent->facing, heading));
}

static float
turn_in (const MwAgent *agent, float seconds)
{
  return mw_radians (agent->traits->turn_rate) * seconds;
}

bool
mw_motion_turn (const MwWorld *world, MwAgent *agent, MwVec2 direction)
{
  MwVec2 heading = mw_vec2_normalize (direction);

  if (agent->motion.steered || mw_vec2_length_squared (heading) < 0.5f)
    return true;
  agent->motion.wants_turn = true;
  agent->motion.turn_to = heading;
  return !needs_turn (agent, heading)
         || fabsf (angle_to (agent, heading))
              <= turn_in (agent, mw_world_steps_to_seconds (world, 1));
}

static void
turn (MwAgent *agent, MwVec2 heading, float seconds)
{
  if (!needs_turn (agent, heading))
    return;
  float angle = angle_to (agent, heading), most = turn_in (agent, seconds);

  if (fabsf (angle) <= most)
    agent->facing = heading;
  else
    agent->facing = mw_vec2_normalize (
      mw_vec2_rotate (agent->facing, mw_vec2_from_angle (angle < 0 ? -most : most)));
}

static void
move_body (MwWorld *world, MwAgent *agent, uint32_t body, float seconds)
{
  MwMotion *motion = &agent->motion;
  float speed = agent->traits->speed;

  if (motion->steered) {
    MwVec2 velocity = mw_vec2_scale (motion->steering, speed);

    mw_crowd_steer (world->crowd, body, velocity, seconds);
  } else if (mw_game_has_body (world, agent)) {
    mw_walk_stop (&motion->walk);
    return;
  } else if (motion->wants_walk) {
    motion->progress = mw_crowd_walk (world->crowd, body, motion->goal, motion->within,
                                      speed * motion->pace, seconds);
    mw_world_got_memory (world, motion->progress != MW_WALK_OUT_OF_MEMORY);
  } else if (!mw_crowd_stand (world->crowd, body, speed, seconds)) {
    return;
  }
  world->scratch.crowd_is_at_rest = false;
}

static void
take_position (MwWorld *world, MwAgent *agent, MwVec2 position)
{
  const MwMotion *motion = &agent->motion;
  MwVec2 before = mw_ground (agent->position);

  if (mw_vec2_equal (position, before))
    return;
  position.x = mw_clamp (position.x, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  position.y = mw_clamp (position.y, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  mw_agent_place (world, agent, mw_raise (position, agent->position.z));
  if (mw_footsteps_matter (world) && (motion->steered || motion->wants_walk))
    mw_footsteps_take (world, agent, mw_vec2_distance (before, position),
                       motion->steered ? mw_vec2_length (motion->steering) : motion->pace);
}

/* The living are the crowd's bodies, in the same order. */
static void
move_crowd (MwWorld *world, float seconds)
{
  MwAgent *agent;

  if (!mw_world_got_memory (world, mw_crowd_clear (world->crowd, world->agents.order.count)))
    return;
  world->scratch.crowd_is_at_rest = true;
  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));)
    mw_crowd_add (world->crowd, mw_ground (agent->position), agent->traits->radius,
                  &agent->motion.walk);
  for (uint32_t i = 0, body = 0; (agent = mw_world_next_living (world, &i)); body++)
    move_body (world, agent, body, seconds);
  mw_world_got_memory (world, mw_crowd_got_memory (world->crowd));
  for (uint32_t i = 0, body = 0; (agent = mw_world_next_living (world, &i)); body++)
    take_position (world, agent, mw_crowd_position (world->crowd, body));
}

/* Stops the walks that were not asked for again. Returns whether anyone is to move. */
static bool
gather_walkers (MwWorld *world)
{
  bool any = false;
  MwAgent *agent;

  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    if (agent->motion.owner != 0 && !agent->motion.wants_walk)
      mw_motion_stop (world, agent);
    any |= (agent->motion.wants_walk && !mw_game_has_body (world, agent)) || agent->motion.steered;
  }
  return any;
}

void
mw_motion_move_all (MwWorld *world)
{
  float seconds = mw_world_steps_to_seconds (world, 1);
  MwAgent *agent;

  if (gather_walkers (world) || !(world->scratch.crowd_is_at_rest || mw_game_has_moves (world)))
    move_crowd (world, seconds);

  for (uint32_t i = 0; (agent = mw_world_next_living (world, &i));) {
    MwMotion *motion = &agent->motion;

    if (motion->steered)
      turn (agent, mw_vec2_normalize (motion->steering), seconds);
    else if (motion->wants_turn)
      turn (agent, motion->turn_to, seconds);
    else if (motion->wants_walk)
      turn (agent, mw_vec2_normalize (motion->walk.velocity), seconds);
    motion->wants_walk = motion->wants_turn = false;
  }
}
