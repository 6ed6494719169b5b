#include "engine/space/obstacle.h"

MwVec2
mw_segment_nearest_point (MwVec2 a, MwVec2 b, MwVec2 point)
{
  MwVec2 along = mw_vec2_subtract (b, a);
  float projection = mw_vec2_dot (mw_vec2_subtract (point, a), along);
  float length_squared = mw_vec2_length_squared (along);

  if (projection <= 0)
    return a;
  if (projection >= length_squared)
    return b;
  return mw_vec2_advance (a, along, projection / length_squared);
}

/* Its sign tells which side of the line `point` is on. Doubles hold the products without loss. */
static double
side_of (MwVec2 a, MwVec2 b, MwVec2 point)
{
  return ((double) b.x - a.x) * ((double) point.y - a.y)
         - ((double) b.y - a.y) * ((double) point.x - a.x);
}

static inline bool
crosses_core (const MwObstacle *obstacle, MwVec2 from, MwVec2 to)
{
  if ((side_of (from, to, obstacle->a) > 0) == (side_of (from, to, obstacle->b) > 0))
    return false;
  return side_of (obstacle->a, obstacle->b, from) * side_of (obstacle->a, obstacle->b, to) < 0;
}

bool
mw_obstacle_cuts_line (const MwObstacle *obstacle, MwVec2 from, MwVec2 to)
{
  bool in_order = mw_vec2_precedes (from, to);
  MwVec2 first = in_order ? from : to, last = in_order ? to : from;

  if (mw_obstacle_is_circle (obstacle))
    return mw_segment_distance_squared (first, last, obstacle->a)
           < obstacle->radius * obstacle->radius;
  return crosses_core (obstacle, first, last);
}

/* Whether both ends of the obstacle are more than `gap` to the same side of the line. */
static bool
is_aside (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float gap)
{
  double a = side_of (from, to, obstacle->a), b = side_of (from, to, obstacle->b);
  double limit = (double) gap * gap * mw_vec2_distance_squared (from, to);

  return a * b > 0 && a * a > limit && b * b > limit;
}

bool
mw_obstacle_stops_near_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 to, float radius)
{
  MwVec2 a = obstacle->a, b = obstacle->b;
  float gap = radius + obstacle->radius - MW_SKIN;

  if (is_aside (obstacle, from, to, gap))
    return false;

  if (crosses_core (obstacle, from, to))
    return true;

  float least = mw_min (gap * gap, mw_segment_distance_squared (a, b, from));
  return mw_segment_distance_squared (a, b, to) < least
         || mw_segment_distance_squared (from, to, a) < least
         || mw_segment_distance_squared (from, to, b) < least;
}

static float
cast_at_flank (MwVec2 a, MwVec2 b, float radius, MwVec2 from, MwVec2 direction)
{
  MwVec2 along = mw_vec2_direction (a, b), offset = mw_vec2_subtract (from, a);
  float height = mw_vec2_cross (along, offset), climb = mw_vec2_cross (along, direction);

  if (height * climb >= 0)
    return INFINITY;

  float distance = mw_max ((fabsf (height) - radius) / fabsf (climb), 0);
  float foot = mw_vec2_dot (mw_vec2_advance (offset, direction, distance), along);
  /* The skin keeps a ray from slipping through the joint of two walls. */
  float skin = MW_SKIN / 50;
  return foot >= -skin && foot <= mw_vec2_distance (a, b) + skin ? distance : INFINITY;
}

float
mw_obstacle_cast_disc (const MwObstacle *obstacle, MwVec2 from, MwVec2 direction, float radius)
{
  float reach = radius + obstacle->radius;
  float distance = mw_circle_cast (mw_vec2_subtract (obstacle->a, from), reach, direction);

  if (mw_obstacle_is_circle (obstacle))
    return distance;
  distance =
    mw_min (distance, mw_circle_cast (mw_vec2_subtract (obstacle->b, from), reach, direction));
  return mw_min (distance, cast_at_flank (obstacle->a, obstacle->b, reach, from, direction));
}
