/* The nodes that walk or turn. */
#include "engine/decide/tree.h"
#include "engine/world/motion.h"
#include "engine/world/places.h"
#include "engine/world/routes.h"

/* Meters: how near counts as being at a waypoint or any other exact place. */
#define AT_PLACE 0.05f
/* Seconds: a fleeing agent looks for a better refuge no more often. */
#define REFUGE_INTERVAL 0.5f

static MwVec2
position_of (const MwLeaf *leaf)
{
  return leaf->view->agent->body->position;
}

static bool
locate_target (const MwLeaf *leaf, MwVec3 *out_place)
{
  return mw_target_locate (leaf->view->world, leaf->view->agent, leaf->view->target, out_place);
}

static MwNodeStatus
walk (const MwLeaf *leaf, MwVec3 goal, float within)
{
  MwAgent *agent = leaf->view->agent;
  MwNodeStatus status =
    mw_motion_walk (leaf->view->world, agent, leaf->node, goal, within, leaf->row->pace);

  if (status != MW_NODE_STATUS_FAILED)
    return status;
  return mw_leaf_fail (leaf, agent->motion.was_blocked ? MW_FAILURE_BLOCKED : MW_FAILURE_NO_WAY);
}

MwNodeStatus
mw_leaf_move_to (const MwLeaf *leaf)
{
  const MwViewpoint *view = leaf->view;
  MwVec3 goal = view->agent->home;

  if (leaf->row->where == MW_WHERE_TARGET
      && !mw_target_locate_use (view->world, view->agent, view->target, &goal))
    return mw_leaf_fail (leaf, MW_FAILURE_NO_TARGET);
  return walk (leaf, goal, leaf->row->within);
}

/* `place` is its refuge, and `mark` the step on which it was chosen. */
MwNodeStatus
mw_leaf_flee (const MwLeaf *leaf)
{
  MwWorld *world = leaf->view->world;
  MwNodeState *state = leaf->state;
  float distance = leaf->row->distance;
  MwVec3 danger, refuge;

  if (!locate_target (leaf, &danger))
    return mw_leaf_fail (leaf, MW_FAILURE_NO_TARGET);
  MwVec2 threat = mw_ground (danger);
  if (mw_vec2_distance (position_of (leaf), threat) >= distance)
    return MW_NODE_STATUS_SUCCEEDED;

  if (leaf->is_beginning
      || (mw_vec2_distance (state->place, threat) < distance + AT_PLACE
          && mw_world_has_waited (world, state->mark, REFUGE_INTERVAL))) {
    state->mark = world->step;
    if (!mw_place_find_refuge (world, leaf->view->agent, danger, distance, &refuge))
      return mw_leaf_fail (leaf, MW_FAILURE_NO_WAY);
    mw_node_set_place (state, refuge);
  }

  /* Having come as near as it can to a refuge that is still safe, it is cornered. */
  MwNodeStatus status = walk (leaf, mw_node_get_place (state), AT_PLACE);
  if (status != MW_NODE_STATUS_SUCCEEDED)
    return status;
  if (mw_vec2_distance (state->place, threat) < distance + AT_PLACE)
    return MW_NODE_STATUS_RUNNING;
  return mw_leaf_fail (leaf, MW_FAILURE_BLOCKED);
}

static MwFailureCause
choose_somewhere (const MwLeaf *leaf)
{
  MwAgent *agent = leaf->view->agent;
  MwVec3 center = leaf->row->around == MW_AROUND_HOME ? agent->home : mw_agent_position (agent),
         place;

  if (leaf->row->around == MW_AROUND_TARGET && !locate_target (leaf, &center))
    return MW_FAILURE_NO_TARGET;
  if (!mw_place_find_random (leaf->view->world, agent, center, leaf->row->radius, &place))
    return MW_FAILURE_NO_WAY;
  mw_node_set_place (leaf->state, place);
  return MW_FAILURE_NONE;
}

/* `place` is where it is going. */
MwNodeStatus
mw_leaf_wander (const MwLeaf *leaf)
{
  MwFailureCause cause = leaf->is_beginning ? choose_somewhere (leaf) : MW_FAILURE_NONE;

  if (cause != MW_FAILURE_NONE)
    return mw_leaf_fail (leaf, cause);
  return walk (leaf, mw_node_get_place (leaf->state), AT_PLACE);
}

/* A route of one waypoint is a post, and to stay at it is not to reach it again. */
static void
report_waypoint (const MwLeaf *leaf, const MwLeg *leg)
{
  if (leaf->is_beginning && !leg->is_first && leg->route->waypoints.count == 1)
    return;
  mw_world_emit (leaf->view->world, leaf->view->agent,
                 (MwEvent){ .kind = MW_EVENT_WAYPOINT_REACHED,
                            .route = leg->route->id,
                            .text = leg->route->name,
                            .waypoint = leg->state->waypoint + 1 });
}

static MwNodeStatus
walk_to_waypoint (const MwLeaf *leaf)
{
  MwWorld *world = leaf->view->world;
  MwLeg leg;

  if (!mw_patrol_find_leg (world, leaf->view->agent, &leg))
    return mw_leaf_fail (leaf, MW_FAILURE_NO_WAYPOINT);
  MwNodeStatus status = walk (leaf, leg.waypoint->position, AT_PLACE);
  if (status == MW_NODE_STATUS_RUNNING)
    return status;

  if (status == MW_NODE_STATUS_SUCCEEDED) {
    report_waypoint (leaf, &leg);
    leaf->state->mark = true;
    leaf->state->count = world->step + mw_world_seconds_to_steps (world, leg.waypoint->wait);
    leaf->state->place = mw_ground (leg.waypoint->facing);
  }
  /* One that cannot be reached is passed over too, or the patrol would be stuck on it for good. */
  mw_patrol_advance (&leg);
  return status;
}

/* `mark` says that it has arrived. Then `place` is the way to face and `count` the step to leave.
 */
MwNodeStatus
mw_leaf_next_waypoint (const MwLeaf *leaf)
{
  const MwNodeState *state = leaf->state;
  MwNodeStatus status = state->mark ? MW_NODE_STATUS_SUCCEEDED : walk_to_waypoint (leaf);

  if (status != MW_NODE_STATUS_SUCCEEDED)
    return status;
  /* Beside another node, asking to turn keeps that from turning it. */
  if (leaf->is_lone && leaf->view->world->step < state->count
      && mw_motion_faces (leaf->view->world, leaf->view->agent, state->place))
    return mw_leaf_idle_until (leaf, state->count);

  bool has_turned = mw_motion_turn (leaf->view->world, leaf->view->agent, state->place);
  return mw_run_until (has_turned && leaf->view->world->step >= state->count);
}

MwNodeStatus
mw_leaf_face (const MwLeaf *leaf)
{
  MwVec3 place;

  if (!locate_target (leaf, &place))
    return mw_leaf_fail (leaf, MW_FAILURE_NO_TARGET);
  MwVec2 direction = mw_vec2_subtract (mw_ground (place), position_of (leaf));
  return mw_run_until (mw_motion_turn (leaf->view->world, leaf->view->agent, direction));
}

/* One sweep to each side and back. `place` is the way it faced at first. */
MwNodeStatus
mw_leaf_look_around (const MwLeaf *leaf)
{
  uint32_t steps = mw_world_seconds_to_steps (leaf->view->world, leaf->row->seconds);

  if (leaf->is_beginning)
    leaf->state->place = leaf->view->agent->body->facing;
  if (mw_leaf_age (leaf) >= steps)
    return MW_NODE_STATUS_SUCCEEDED;

  float swing = mw_sin (MW_TAU * (float) (mw_leaf_age (leaf) + 1) / (float) steps);
  MwVec2 turn = mw_vec2_from_angle (mw_radians (leaf->row->angle / 2) * swing);
  mw_motion_turn (leaf->view->world, leaf->view->agent, mw_vec2_rotate (leaf->state->place, turn));
  return MW_NODE_STATUS_RUNNING;
}
