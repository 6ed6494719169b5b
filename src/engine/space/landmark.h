/* The places where a disc's path may bend: round the ends of walls, round circles, and at intervals
 * along walls. They lie just clear of their own obstacle, but perhaps not of others. */
#pragma once

#include "engine/base/array.h"
#include "engine/space/space.h"

typedef MW_ARRAY (MwVec2) MwPlaces;

/* A landmark is this much farther from its obstacle than it must be, in meters. */
#define MW_LANDMARK_MARGIN 0.01f

/* The greatest distance between neighboring landmarks of one obstacle. */
static inline float
mw_landmark_spacing (float radius)
{
  return mw_max (3, 3 * radius);
}

/* Appends the landmarks in the box from `low` up to `high` where the disc fits, in no dependable
 * order and without repeats. False if memory runs out. */
bool mw_landmarks_collect (MwSpace *space, float radius, MwVec2 low, MwVec2 high,
                           const MwAllocator *allocator, MwPlaces *places);
