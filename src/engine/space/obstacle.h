/* One thing in the way, a wall segment or a circle, and its geometry. Lengths are meters. */
#pragma once

#include "engine/base/vector.h"

/* A disc may sink this far into an obstacle, so that rounding never stops one that just touches. */
#define MW_SKIN 0.0005f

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

/* Between two intervals, each given by its ends in either order; negative if they overlap. */
static inline float
mw_gap_between (float a, float b, float c, float d)
{
  return mw_max (mw_min (a, b) - mw_max (c, d), mw_min (c, d) - mw_max (a, b));
}

/* The slow part of the next. */
bool mw_obstacle_stops_near_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float radius);

/* Whether a disc that goes straight would run into the obstacle. One that overlaps it already may
 * go anywhere but deeper. */
static inline bool
mw_obstacle_stops_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float radius)
{
  float apart = mw_max (mw_gap_between (obstacle->a.x, obstacle->b.x, from.x, to.x),
                        mw_gap_between (obstacle->a.y, obstacle->b.y, from.y, to.y));

  return apart <= radius + obstacle->radius - MW_SKIN
         && mw_obstacle_stops_near_disc (obstacle, from, to, radius);
}

/* How far a disc goes along the unit vector `direction` before it touches; infinite if it never
 * does. The radius may be 0. */
float mw_obstacle_cast_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 direction,
                             float radius);
