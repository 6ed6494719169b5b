#include "engine/space/goal.h"

#include "engine/space/path.h"

/* Paths end this much nearer than they need to, so that rounding cannot leave them short. */
#define SURPLUS 0.001f

bool
mw_space_divides (MwSpace *space, MwVec2 place, MwVec2 goal)
{
  MwObstacleSearch search = mw_space_search (space, place, goal, 0, MW_BLOCKS_MOVEMENT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));)
    if ((obstacle->blocks & MW_BLOCKS_SIGHT) && !mw_obstacle_is_circle (obstacle)
        && mw_obstacle_cuts_line (obstacle, place, goal))
      return true;
  return false;
}

static MwVec2
edge_toward (const MwGoal *goal, MwVec2 direction)
{
  float rounding = (fabsf (goal->center.x) + fabsf (goal->center.y) + goal->within) * 0x1p-22f;

  return mw_vec2_advance (goal->center, direction, mw_max (goal->within - SURPLUS - rounding, 0));
}

bool
mw_goal_approach (const MwGoal *goal, MwSpace *space, MwVec2 from, MwVec2 *out_end)
{
  bool inside = mw_vec2_distance (from, goal->center) <= goal->within;

  *out_end = inside ? from : edge_toward (goal, mw_vec2_direction (goal->center, from));
  return mw_space_is_passable (space, from, *out_end, goal->radius)
         && mw_space_is_at_goal (space, *out_end, goal->center, goal->within);
}

/* In the open, nothing that blocks movement is near any spot. */
static void
offer_spot (MwGoal *goal, MwSpace *space, MwVec2 spot, bool is_in_the_open)
{
  if (is_in_the_open ? mw_vec2_distance_squared (spot, goal->center) <= goal->within * goal->within
                     : mw_space_overlap (space, spot, goal->radius) == 0
                         && mw_space_is_at_goal (space, spot, goal->center, goal->within))
    goal->spots[goal->spot_count++] = spot;
}

static void
offer_ring (MwGoal *goal, MwSpace *space, bool is_in_the_open)
{
  for (int i = 0; i < MW_GOAL_RING; i++)
    offer_spot (goal, space,
                edge_toward (goal, mw_vec2_from_angle ((float) i * (MW_TAU / MW_GOAL_RING))),
                is_in_the_open);
}

void
mw_goal_find_spots (MwGoal *goal, MwSpace *space)
{
  bool is_in_the_open =
    mw_space_overlap (space, goal->center, goal->within + goal->radius + MW_DISTANCE_ERROR) == 0;
  float depth = is_in_the_open ? 0 : mw_space_overlap (space, goal->center, goal->radius);

  goal->spot_count = 0;
  offer_spot (goal, space, goal->center, is_in_the_open);
  offer_ring (goal, space, is_in_the_open);

  /* Backing out of a corner takes farther than backing off one wall. */
  for (int tries = 0; goal->spot_count == 0 && tries < 6; tries++) {
    goal->within = mw_max (goal->within, depth + 0.02f);
    offer_ring (goal, space, false);
    depth = depth * 1.2f + 0.02f;
  }
}

/* Whether the obstacle surely bars the way to every spot, as it would even to a disc that is
 * thinner by as much as they lie from the center. */
static bool
hides_spots (const MwGoal *goal, const MwObstacle *obstacle, MwVec2 from)
{
  float radius = goal->radius - goal->within - MW_DISTANCE_ERROR;

  return radius > MW_SKIN && mw_obstacle_distance (obstacle, from) >= goal->radius
         && mw_obstacle_stops_disc (obstacle, from, goal->center, radius);
}

bool
mw_goal_nearest_end (const MwGoal *goal, MwSpace *space, MwVec2 from, MwVec2 *out_end)
{
  float least = INFINITY;
  const MwObstacle *stop = NULL; /* what was in the way of one spot is often in the next one's */

  if (mw_goal_approach (goal, space, from, out_end))
    return true;

  for (uint32_t i = 0; i < goal->spot_count; i++) {
    float distance = mw_vec2_distance (from, goal->spots[i]);

    if (distance >= least
        || (stop != NULL && mw_obstacle_stops_disc (stop, from, goal->spots[i], goal->radius)))
      continue;
    stop = mw_space_find_stop (space, from, goal->spots[i], goal->radius);
    if (stop == NULL) {
      least = distance;
      *out_end = goal->spots[i];
    } else if (hides_spots (goal, stop, from)) {
      return false;
    }
  }
  return least < INFINITY;
}
