#include "engine/world/motion.h"

#include "engine/base/prefetch.h"
#include "engine/world/footsteps.h"
#include "engine/world/game-moves.h"
#include "engine/world/tickets.h"

/* Directions whose unit vectors are this close count as the same: about a twentieth of a degree. */
#define ALIGNED_SQUARED 1e-6f

/* Meters: a shorter walk would take one that stands aside back into the way, so it waits. */
#define STEP_BACK 3.0f

/* So many bodies move, and then their agents follow. A processor overlaps the turns of two short
 * loops better than those of a long one. */
#define SQUAD 32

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
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_ACTIVE);
}

void
mw_motion_coast (MwWorld *world, const MwAgent *agent)
{
  if (agent->motion.errand.ticket == MW_TICKET_NONE)
    mw_roster_unmark (&world->scratch.roster, agent, MW_MARK_ACTIVE);
}

void
mw_motion_keep_walking (MwWorld *world, MwAgent *agent)
{
  agent->motion.wants_walk = true;
  mw_roster_unmark (&world->scratch.roster, agent, MW_MARK_ADRIFT);
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_MOVING);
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
  mw_motion_keep_walking (world, agent);
  return MW_NODE_STATUS_RUNNING;
}

static inline bool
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
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_MOVING);
  agent->motion.turn_to = heading;
  return !needs_turn (agent, heading)
         || fabsf (angle_to (agent, heading))
              <= turn_in (agent, mw_world_steps_to_seconds (world, 1));
}

/* Most turns are slight, and an angle is less than its tangent, which is quicker to find. */
static inline bool
is_well_within (MwVec2 facing, MwVec2 heading, float radians)
{
  return fabsf (mw_vec2_cross (facing, heading)) < 0.99f * radians * mw_vec2_dot (facing, heading);
}

static void
turn_sharply (MwAgent *agent, MwVec2 heading, float most)
{
  float angle = angle_to (agent, heading);

  if (fabsf (angle) <= most)
    agent->facing = heading;
  else
    agent->facing = mw_vec2_normalize (
      mw_vec2_rotate (agent->facing, mw_vec2_from_angle (angle < 0 ? -most : most)));
}

/* Far from the origin, rounding makes a straight walk waver, so that whether a slight turn is
 * needed cannot be predicted. It takes no branch. */
static inline void
turn (MwAgent *agent, MwVec2 heading, float seconds)
{
  float most = turn_in (agent, seconds);

  if (is_well_within (agent->facing, heading, most)) {
    const MwVec2 facings[] = { agent->facing, heading };

    agent->facing = facings[needs_turn (agent, heading)];
  } else if (needs_turn (agent, heading)) {
    turn_sharply (agent, heading, most);
  }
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
  if (!(fabsf (position.x) <= MW_MAX_COORDINATE && fabsf (position.y) <= MW_MAX_COORDINATE)) {
    position.x = mw_clamp (position.x, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
    position.y = mw_clamp (position.y, -MW_MAX_COORDINATE, MW_MAX_COORDINATE);
  }
  mw_agent_slide (world, agent, position);
  if (mw_footsteps_matter (world) && (motion->steered || motion->wants_walk))
    mw_footsteps_take (world, agent, mw_vec2_distance (before, position),
                       motion->steered ? mw_vec2_length (motion->steering) : motion->pace);
}

static bool
may_be_over (const MwAgent *agent)
{
  const MwMotion *motion = &agent->motion;

  return motion->progress != MW_WALK_UNDER_WAY
         || mw_vec2_distance_squared (mw_ground (agent->position), motion->goal)
              <= motion->within * motion->within;
}

static inline MwVec2
get_wanted_heading (const MwMotion *motion)
{
  if (motion->wants_turn && !motion->steered)
    return motion->turn_to;
  return mw_vec2_normalize (motion->steered ? motion->steering : motion->walk.velocity);
}

/* The last of an agent's step. */
static inline void
finish_turning (MwAgent *agent, uint8_t *marks, float seconds)
{
  MwMotion *motion = &agent->motion;

  if (motion->steered || motion->wants_turn || motion->wants_walk)
    turn (agent, get_wanted_heading (motion), seconds);
  motion->wants_turn = false;

  if (motion->wants_walk) {
    if (!(*marks & MW_MARK_ACTIVE) && !may_be_over (agent))
      return;
    motion->wants_walk = false;
    *marks |= MW_MARK_ACTIVE;
  }
  *marks &= (uint8_t) ~(MW_MARK_ADRIFT | MW_MARK_MOVING);
  *marks |= (motion->owner != 0 ? MW_MARK_ADRIFT : 0) | (motion->steered ? MW_MARK_MOVING : 0);
}

/* Of the roster's living from `first` up to `end`. Meanwhile it fetches those of the next squad. */
static void
move_squad (MwWorld *world, const MwRoster *roster, const MwBody *bodies, uint32_t first,
            uint32_t end, float seconds)
{
  const uint32_t *slots = roster->living.items;
  uint32_t next_end = end + SQUAD < roster->living.count ? end + SQUAD : roster->living.count;
  uint8_t *marks = roster->marks.items;
  MwAgent *agents = (MwAgent *) world->agents.items;

  /* Asked for together, their pages are looked up together. */
  for (uint32_t i = end; i < next_end; i++)
    mw_prefetch (&agents[slots[i]]);
  for (uint32_t i = first; i < end; i++) {
    if (i + SQUAD < next_end)
      mw_prefetch_bytes ((const char *) &agents[slots[i + SQUAD]] + MW_CACHE_LINE,
                         offsetof (MwAgent, motion.walk.corners[3]) - MW_CACHE_LINE);
    move_body (world, &agents[slots[i]], i, seconds);
  }
  for (uint32_t i = first; i < end; i++) {
    take_position (world, &agents[slots[i]], bodies[i].position);
    finish_turning (&agents[slots[i]], &marks[slots[i]], seconds);
  }
}

/* The living are the crowd's bodies, in the same order. False if memory runs out. */
static bool
move_crowd (MwWorld *world, const MwRoster *roster, float seconds)
{
  const uint32_t *slots = roster->living.items, count = roster->living.count;
  const MwRosterEntry *entries = roster->entries.items;
  const MwGridPoint *places = roster->grid.added.items;
  MwAgent *agents = (MwAgent *) world->agents.items;
  MwBody *bodies = mw_crowd_begin_step (world->crowd, count);

  if (!mw_world_got_memory (world, bodies != NULL))
    return false;
  for (uint32_t i = 0; i < count; i++)
    bodies[i] =
      (MwBody){ places[i].position, entries[slots[i]].radius, &agents[slots[i]].motion.walk };

  world->scratch.crowd_is_at_rest = roster->is_current;
  for (uint32_t first = 0; first < count; first += SQUAD)
    move_squad (world, roster, bodies, first, first + SQUAD < count ? first + SQUAD : count,
                seconds);
  mw_world_got_memory (world, mw_crowd_got_memory (world->crowd));
  return true;
}

/* Stops the walks that were not asked for again. Returns whether anyone is to move. */
static bool
gather_walkers (MwWorld *world, const MwRoster *roster)
{
  const uint32_t *living = roster->living.items;
  const uint8_t *marks = roster->marks.items;
  bool any = false;

  for (uint32_t i = 0, count = roster->living.count; i < count; i++) {
    if (!(marks[living[i]] & (any ? MW_MARK_ADRIFT : MW_MARK_ADRIFT | MW_MARK_MOVING)))
      continue;

    MwAgent *agent = mw_pool_slot (&world->agents, living[i]);
    const MwMotion *motion = &agent->motion;
    if (motion->owner != 0 && !motion->wants_walk)
      mw_motion_stop (world, agent);
    any |= (motion->wants_walk && !mw_game_has_body (world, agent)) || motion->steered;
  }
  return any;
}

void
mw_motion_move_all (MwWorld *world)
{
  const MwRoster *roster = mw_world_get_roster (world);
  float seconds = mw_world_steps_to_seconds (world, 1);
  bool is_astir = gather_walkers (world, roster)
                  || !(world->scratch.crowd_is_at_rest || mw_game_has_moves (world));

  if (is_astir && move_crowd (world, roster, seconds))
    return;
  for (uint32_t i = 0; i < roster->living.count; i++) {
    uint32_t slot = roster->living.items[i];

    if (roster->marks.items[slot] & (MW_MARK_ADRIFT | MW_MARK_MOVING))
      finish_turning (mw_pool_slot (&world->agents, slot), &roster->marks.items[slot], seconds);
  }
}
