/* Straight ways from one place to many near it. The obstacles round the place are looked up once,
 * and laid out so that a way is tried against several at a time. */
#pragma once

#include "engine/base/array.h"
#include "engine/base/simd.h"
#include "engine/space/space.h"

typedef struct MwFanObstacle {
  float gap; /* between it and the disc */
  const MwObstacle *obstacle;
} MwFanObstacle;

/* Start from all zero but for `simd`. It holds until the space changes. */
typedef struct MwFan {
  MwSimd simd;
  MwVec2 place;
  float radius;
  MW_ARRAY (MwFanObstacle) near; /* the nearest first */
  MW_ARRAY (struct MwFanGroup) groups;
} MwFan;

void mw_fan_release (MwFan *fan, const MwAllocator *allocator);

/* For a disc at `place`, and ways up to `reach` long. False if memory runs out. */
bool mw_fan_spread (MwFan *fan, const MwAllocator *allocator, MwSpace *space, MwVec2 place,
                    float radius, float reach);

/* Whether the disc can go straight to a place within reach. */
bool mw_fan_reaches (const MwFan *fan, MwVec2 to);
