/* A narrow strip of ground up to a corner, in which a body is known to meet no wall or object. One
 * search of the space so serves a whole leg, however closely that passes them. */
#pragma once

#include "engine/space/space.h"

#define MW_LANE_REACH 0.003f /* meters to each side */

/* All zero is none. */
typedef struct MwLane {
  uint64_t fingerprint; /* of the space */
  MwVec2 end, direction;
  float length;
  float radius; /* of the body */
  bool is_open; /* if not, it only saves looking again */
} MwLane;

MwLane mw_lane_lay (MwSpace *space, MwVec2 start, MwVec2 end, float radius);

/* Whether it tells of a body at `place` that goes straight toward `end`. */
static inline bool
mw_lane_covers (const MwLane *lane, uint64_t fingerprint, MwVec2 place, MwVec2 end, float radius)
{
  MwVec2 way = mw_vec2_subtract (end, place);
  float left = mw_vec2_dot (lane->direction, way);

  return lane->length > 0 && lane->fingerprint == fingerprint && mw_vec2_is_copy (lane->end, end)
         && lane->radius == radius && fabsf (mw_vec2_cross (lane->direction, way)) < MW_LANE_REACH
         && left > -MW_LANE_REACH && left < lane->length + MW_LANE_REACH;
}
