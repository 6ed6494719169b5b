/* Points and directions on the ground. Angles are radians: 0 faces +x and π/2 faces +y. */
#pragma once

#include "engine/base/maths.h"

/* Meters: more than rounding can put a coordinate off by, and a distance between two places. */
#define MW_COORDINATE_ERROR 0.02f
#define MW_DISTANCE_ERROR 0.05f

typedef struct MwVec2 {
  float x, y;
} MwVec2;

static inline MwVec2
mw_vec2 (float x, float y)
{
  return (MwVec2){ x, y };
}

static inline bool
mw_vec2_equal (MwVec2 a, MwVec2 b)
{
  return a.x == b.x && a.y == b.y;
}

/* Bit for bit, which is quicker to tell. */
static inline bool
mw_vec2_is_copy (MwVec2 a, MwVec2 b)
{
  return ((mw_float_to_bits (a.x) ^ mw_float_to_bits (b.x))
          | (mw_float_to_bits (a.y) ^ mw_float_to_bits (b.y)))
         == 0;
}

static inline MwVec2
mw_vec2_add (MwVec2 a, MwVec2 b)
{
  return mw_vec2 (a.x + b.x, a.y + b.y);
}

static inline MwVec2
mw_vec2_subtract (MwVec2 a, MwVec2 b)
{
  return mw_vec2 (a.x - b.x, a.y - b.y);
}

static inline MwVec2
mw_vec2_scale (MwVec2 v, float factor)
{
  return mw_vec2 (v.x * factor, v.y * factor);
}

static inline MwVec2
mw_vec2_min (MwVec2 a, MwVec2 b)
{
  return mw_vec2 (mw_min (a.x, b.x), mw_min (a.y, b.y));
}

static inline MwVec2
mw_vec2_max (MwVec2 a, MwVec2 b)
{
  return mw_vec2 (mw_max (a.x, b.x), mw_max (a.y, b.y));
}

/* More than a few roundings can put a point with coordinates this large off by. */
static inline float
mw_vec2_rounding (MwVec2 v)
{
  return (fabsf (v.x) + fabsf (v.y)) * 0x1p-22f;
}

/* An order for breaking ties by place. */
static inline bool
mw_vec2_precedes (MwVec2 a, MwVec2 b)
{
  return a.x < b.x || (a.x == b.x && a.y < b.y);
}

/* from + direction × amount */
static inline MwVec2
mw_vec2_advance (MwVec2 from, MwVec2 direction, float amount)
{
  return mw_vec2_add (from, mw_vec2_scale (direction, amount));
}

static inline MwVec2
mw_vec2_mix (MwVec2 from, MwVec2 to, float fraction)
{
  return mw_vec2_advance (from, mw_vec2_subtract (to, from), fraction);
}

static inline float
mw_vec2_dot (MwVec2 a, MwVec2 b)
{
  return a.x * b.x + a.y * b.y;
}

/* Positive when `b` is at a greater angle than `a`. */
static inline float
mw_vec2_cross (MwVec2 a, MwVec2 b)
{
  return a.x * b.y - a.y * b.x;
}

static inline float
mw_vec2_length_squared (MwVec2 v)
{
  return mw_vec2_dot (v, v);
}

static inline float
mw_vec2_length (MwVec2 v)
{
  return sqrtf (mw_vec2_length_squared (v));
}

static inline float
mw_vec2_distance_squared (MwVec2 a, MwVec2 b)
{
  return mw_vec2_length_squared (mw_vec2_subtract (a, b));
}

static inline float
mw_vec2_distance (MwVec2 a, MwVec2 b)
{
  return sqrtf (mw_vec2_distance_squared (a, b));
}

/* Of length 1; the zero vector stays as it is. */
static inline MwVec2
mw_vec2_normalize (MwVec2 v)
{
  float length = mw_vec2_length (v);

  return length > 0 ? mw_vec2 (v.x / length, v.y / length) : mw_vec2 (0, 0);
}

static inline MwVec2
mw_vec2_direction (MwVec2 from, MwVec2 to)
{
  return mw_vec2_normalize (mw_vec2_subtract (to, from));
}

/* Turned by +90°. */
static inline MwVec2
mw_vec2_perpendicular (MwVec2 v)
{
  return mw_vec2 (-v.y, v.x);
}

/* Turned by the angle of the unit vector `turn`. */
static inline MwVec2
mw_vec2_rotate (MwVec2 v, MwVec2 turn)
{
  return mw_vec2 (v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static inline MwVec2
mw_vec2_from_angle (float radians)
{
  return mw_vec2 (mw_cos (radians), mw_sin (radians));
}

static inline float
mw_vec2_angle (MwVec2 v)
{
  return mw_atan2 (v.y, v.x);
}
