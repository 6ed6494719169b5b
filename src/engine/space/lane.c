#include "engine/space/lane.h"

static bool
is_beside_way (const MwObstacle *obstacle, MwVec2 start, MwVec2 end, float radius)
{
  float rounding = mw_vec2_rounding (start) + mw_vec2_rounding (end)
                   + mw_vec2_rounding (mw_vec2_subtract (obstacle->a, obstacle->b));
  float reach = radius + 1.5f * MW_LANE_REACH + rounding;

  return mw_obstacle_distance (obstacle, start) > reach
         && !mw_obstacle_stops_disc (obstacle, start, end, reach);
}

MwLane
mw_lane_lay (MwSpace *space, MwVec2 start, MwVec2 end, float radius)
{
  MwObstacleSearch search =
    mw_space_search (space, start, end, radius + MW_DISTANCE_ERROR, MW_BLOCKS_MOVEMENT);
  const MwObstacle *obstacle;

  do
    obstacle = mw_obstacle_search_next (&search);
  while (obstacle != NULL && is_beside_way (obstacle, start, end, radius));
  return (MwLane){
    .end = end,
    .direction = mw_vec2_direction (start, end),
    .length = mw_vec2_distance (start, end),
    .is_open = obstacle == NULL,
  };
}
