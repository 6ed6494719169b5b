/* One thing in the way, a wall segment or a circle, and its geometry. Lengths are meters. */
#pragma once

#include "engine/base/vector.h"

enum {
  MW_BLOCKS_SIGHT = 1 << 0,
  MW_BLOCKS_MOVEMENT = 1 << 1,
};

/* Everything within `radius` of the segment from `a` to `b`, which is its core. A wall has no
 * radius, and a circle's two ends are the same. */
typedef struct MwObstacle {
  MwVec2 a, b;
  float radius;
  uint32_t blocks; /* MW_BLOCKS_… */
} MwObstacle;

static inline MwObstacle
mw_obstacle_wall (MwVec2 a, MwVec2 b, uint32_t blocks)
{
  return (MwObstacle){ .a = a, .b = b, .blocks = blocks };
}

static inline MwObstacle
mw_obstacle_circle (MwVec2 center, float radius, uint32_t blocks)
{
  return (MwObstacle){ .a = center, .b = center, .radius = radius, .blocks = blocks };
}

static inline bool
mw_obstacle_is_circle (const MwObstacle *obstacle)
{
  return mw_vec2_equal (obstacle->a, obstacle->b);
}

MwVec2 mw_segment_nearest_point (MwVec2 a, MwVec2 b, MwVec2 point);

/* From the obstacle's surface to `point`; negative inside it. */
float mw_obstacle_distance (const MwObstacle *obstacle, MwVec2 point);

/* Whether the line crosses the wall or enters the circle; the same in both directions. A line that
 * ends on a wall does not cross it, and one through the joint of two walls crosses one of them. */
bool mw_obstacle_cuts_line (const MwObstacle *obstacle, MwVec2 from, MwVec2 to);

/* Whether a disc that goes straight would run into the obstacle. One that overlaps it already may
 * go anywhere but deeper. */
bool mw_obstacle_stops_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float radius);

/* How far a disc goes along the unit vector `direction` before it touches; infinite if it never
 * does. The radius may be 0. */
float mw_obstacle_cast_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 direction,
                             float radius);
