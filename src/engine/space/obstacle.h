/* One thing in the way, a wall segment or a circle, and its geometry. Lengths are meters. */
#pragma once

#include <float.h>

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

/* Which part of the segment is nearest cannot be predicted, so this takes no branch. It measures
 * from the point, where floats are at their finest. */
static inline float
mw_segment_distance_squared (MwVec2 a, MwVec2 b, MwVec2 point)
{
  MwVec2 from = mw_vec2_subtract (a, point), to = mw_vec2_subtract (b, point);
  MwVec2 along = mw_vec2_subtract (to, from);
  float projection = -mw_vec2_dot (from, along), length_squared = mw_vec2_length_squared (along);
  float fraction = mw_max (projection, 0) / mw_max (length_squared, FLT_MIN);

  return mw_select (projection < length_squared,
                    mw_vec2_length_squared (mw_vec2_advance (from, along, fraction)),
                    mw_vec2_length_squared (to));
}

/* From the obstacle's surface to `point`; negative inside it. */
static inline float
mw_obstacle_distance (const MwObstacle *obstacle, MwVec2 point)
{
  return sqrtf (mw_segment_distance_squared (obstacle->a, obstacle->b, point)) - obstacle->radius;
}

/* Whether the line crosses the wall or enters the circle; the same in both directions. A line that
 * ends on a wall does not cross it, and one through the joint of two walls crosses one of them. */
bool mw_obstacle_cuts_line (const MwObstacle *obstacle, MwVec2 from, MwVec2 to);

/* Between two intervals, each given by its ends in either order; negative if they overlap. */
static inline float
mw_gap_between (float a, float b, float c, float d)
{
  return mw_max (mw_min (a, b) - mw_max (c, d), mw_min (c, d) - mw_max (a, b));
}

/* Between the box round its core and that round a segment, along x or y, whichever is more. */
static inline float
mw_obstacle_box_gap (const MwObstacle *obstacle, MwVec2 from, MwVec2 to)
{
  return mw_max (mw_gap_between (obstacle->a.x, obstacle->b.x, from.x, to.x),
                 mw_gap_between (obstacle->a.y, obstacle->b.y, from.y, to.y));
}

/* The slow part of the next. */
bool mw_obstacle_stops_near_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float radius);

/* Whether a disc that goes straight would run into the obstacle. One that overlaps it already may
 * go anywhere but deeper. */
static inline bool
mw_obstacle_stops_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float radius)
{
  return mw_obstacle_box_gap (obstacle, from, to) <= radius + obstacle->radius - MW_SKIN
         && mw_obstacle_stops_near_disc (obstacle, from, to, radius);
}

/* How far a point goes along a unit vector before it touches a circle that is `offset` from it;
 * infinite if it never does. */
static inline float
mw_circle_cast (MwVec2 offset, float radius, MwVec2 direction)
{
  float ahead = mw_vec2_dot (offset, direction), aside = mw_vec2_cross (offset, direction);
  float half_chord_squared = radius * radius - aside * aside;
  float distance = ahead - sqrtf (fabsf (half_chord_squared));

  return mw_select ((ahead > 0) & (half_chord_squared > 0), mw_select (distance > 0, distance, 0),
                    INFINITY);
}

/* How far a disc goes along the unit vector `direction` before it touches; infinite if it never
 * does. The radius may be 0. */
float mw_obstacle_cast_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 direction,
                             float radius);
