/* Turning a facing toward a heading, by at most so many radians. Both are of length 1, but a
 * heading may be zero for none. */
#pragma once

#include "engine/base/vector.h"

/* Directions this close count as the same: about a twentieth of a degree. */
#define MW_ALIGNED_SQUARED 1e-6f

static inline bool
mw_needs_turn (MwVec2 facing, MwVec2 heading, float most)
{
  return most > 0 && mw_vec2_length_squared (heading) > 0.5f
         && mw_vec2_distance_squared (facing, heading) > MW_ALIGNED_SQUARED;
}

/* Signed. */
static inline float
mw_angle_between (MwVec2 facing, MwVec2 heading)
{
  return mw_atan2 (mw_vec2_cross (facing, heading), mw_vec2_dot (facing, heading));
}

/* Gives the new facing. Most turns are slight, and an angle is less than its tangent, which is
 * quicker to find. Far from the origin, rounding makes a straight walk waver, so that whether a
 * slight turn is needed cannot be predicted. That takes no branch. */
static inline MwVec2
mw_turn (MwVec2 facing, MwVec2 heading, float most)
{
  if (fabsf (mw_vec2_cross (facing, heading)) < 0.99f * most * mw_vec2_dot (facing, heading)) {
    const MwVec2 facings[] = { facing, heading };

    return facings[mw_needs_turn (facing, heading, most)];
  }
  if (!mw_needs_turn (facing, heading, most))
    return facing;

  float angle = mw_angle_between (facing, heading);
  return fabsf (angle) <= most ? heading
                               : mw_vec2_normalize (mw_vec2_rotate (
                                 facing, mw_vec2_from_angle (angle < 0 ? -most : most)));
}
