/* A narrow strip of ground up to a corner, in which a body is known to meet no wall or object. One
 * search of the space so serves a whole leg, however closely that passes them. */
#pragma once

#include "engine/space/space.h"

#define MW_LANE_REACH 0.003f /* meters to each side */

/* It holds for one radius, and while the space stays the same. */
typedef struct MwLane {
  MwVec2 end, direction;
  float length; /* 0 until it is laid */
  bool is_open; /* if not, it only saves looking again */
} MwLane;

MwLane mw_lane_lay (MwSpace *space, MwVec2 start, MwVec2 end, float radius);

/* Whether it tells of a body at `place` that goes straight toward its end. */
static inline bool
mw_lane_covers (const MwLane *lane, MwVec2 place)
{
  MwVec2 way = mw_vec2_subtract (lane->end, place);
  float left = mw_vec2_dot (lane->direction, way);

  return lane->length > 0 && fabsf (mw_vec2_cross (lane->direction, way)) < MW_LANE_REACH
         && left > -MW_LANE_REACH && left < lane->length + MW_LANE_REACH;
}
