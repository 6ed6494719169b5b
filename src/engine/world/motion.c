#include "engine/world/motion.h"

#include "engine/space/turning.h"
#include "engine/world/game-moves.h"
#include "engine/world/tickets.h"

/* Meters: a shorter walk would take one that stands aside back into the way, so it waits. */
#define STEP_BACK 3.0f

static bool
is_standing_aside (const MwAgent *agent)
{
  return agent->motion.owner == 0 && agent->body->walk.yielding > 0;
}

void
mw_motion_stop (MwWorld *world, MwAgent *agent)
{
  MwMotion *motion = &agent->motion;

  if (!is_standing_aside (agent))
    mw_walk_stop (&agent->body->walk);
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
    mw_roster_deactivate (&world->scratch.roster, agent);
}

void
mw_motion_doze (MwWorld *world, const MwAgent *agent, uint32_t until)
{
  const MwRoster *roster = &world->scratch.roster;

  if (!roster->is_current || agent->motion.owner != 0)
    return;
  roster->wakings.items[agent->id.index] = (uint8_t) until;
  mw_roster_mark (roster, agent, MW_MARK_DOZING);
  mw_roster_deactivate (roster, agent);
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
    .from = agent->body->position,
    .goal = goal,
    .radius = agent->traits->radius,
    .within = within,
    .max_length = INFINITY,
  };
  MwPathResult result = mw_walk_set_out (&agent->body->walk, world->pathfinder, &query);

  if (result == MW_PATH_NO_WAY)
    return MW_WALK_NO_WAY;
  mw_world_got_memory (world, result != MW_PATH_OUT_OF_MEMORY);
  return MW_WALK_UNDER_WAY;
}

static MwWalkStatus
check_progress (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec2 goal, float within)
{
  const MwMotion *motion = &agent->motion;

  if (mw_space_is_at_goal (world->space, agent->body->position, goal, within))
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
  MwVec2 here = agent->body->position, goal = mw_ground (place);

  if (motion->steered)
    return mw_space_is_at_goal (world->space, here, goal, within) ? MW_NODE_STATUS_SUCCEEDED
                                                                  : MW_NODE_STATUS_RUNNING;
  if (mw_game_takes_walk (world, agent, owner))
    return mw_game_walk (world, agent, owner, place, within, pace);
  if ((motion->wants_walk && motion->owner != owner)
      || (is_standing_aside (agent) && mw_vec2_distance (here, goal) < STEP_BACK))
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

bool
mw_motion_faces (const MwWorld *world, const MwAgent *agent, MwVec2 direction)
{
  return !agent->motion.wants_turn && !agent->motion.wants_walk && !agent->motion.steered
         && !mw_needs_turn (agent->body->facing, mw_vec2_normalize (direction),
                            mw_motion_get_most_turn (world, agent));
}

bool
mw_motion_turn (const MwWorld *world, MwAgent *agent, MwVec2 direction)
{
  MwVec2 heading = mw_vec2_normalize (direction), facing = agent->body->facing;
  float most = mw_motion_get_most_turn (world, agent);

  if (agent->motion.steered || mw_vec2_length_squared (heading) < 0.5f)
    return true;
  agent->motion.wants_turn = true;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_MOVING);
  agent->motion.turn_to = heading;
  return !mw_needs_turn (facing, heading, most)
         || fabsf (mw_angle_between (facing, heading)) <= most;
}
