/* Straight, any-angle paths for a disc of any radius. What a pathfinder remembers between calls
 * changes only how long they take. */
#pragma once

#include "engine/base/random.h"
#include "engine/base/simd.h"
#include "engine/space/space.h"

typedef struct MwPathfinder MwPathfinder;

/* Thinner discs count as this thick, so that none slips through the joint of two walls. */
#define MW_SMALLEST_RADIUS 0.02f

/* NULL if memory runs out. The space and the allocator must outlive it. */
MwPathfinder *mw_pathfinder_create (const MwAllocator *allocator, MwSpace *space, MwSimd simd);
void mw_pathfinder_destroy (MwPathfinder *finder);

typedef enum MwPathResult {
  MW_PATH_FOUND,
  MW_PATH_NO_WAY,
  MW_PATH_OUT_OF_MEMORY,
} MwPathResult;

typedef struct MwPathQuery {
  MwVec2 from; /* may be too near a wall */
  MwVec2 goal;
  float radius;
  float within;     /* how near the goal is near enough */
  float max_length; /* longer ways are not looked for; may be infinite */

  /* Circles to go round on this path only. Such a search cannot use what is remembered. */
  const MwObstacle *crowd;
  uint32_t crowd_count;
} MwPathQuery;

typedef struct MwPath {
  const MwVec2 *points; /* after the start, at least one; valid until the finder's next call */
  uint32_t count;
  float within;         /* the query's, or more if the disc does not fit that near the goal */
  uint64_t fingerprint; /* of the space that it holds in */
} MwPath;

MwPathResult mw_pathfinder_find (MwPathfinder *finder, const MwPathQuery *query, MwPath *out_path);

/* Whether a wall that blocks both sight and movement lies between the two. */
bool mw_space_divides (MwSpace *space, MwVec2 place, MwVec2 goal);

static inline bool
mw_space_is_at_goal (MwSpace *space, MwVec2 place, MwVec2 goal, float within)
{
  return mw_vec2_distance_squared (place, goal) <= within * within
         && !mw_space_divides (space, place, goal);
}

/* A random place within `distance` of `center` that a disc can walk to without a long detour. */
MwPathResult mw_pathfinder_random_place (MwPathfinder *finder, MwVec2 from, float radius,
                                         MwVec2 center, float distance, MwRandom *random,
                                         MwVec2 *out_place);

/* A place a little over `distance` from `threat` that a disc can walk to, as directly away from the
 * threat as can be. */
MwPathResult mw_pathfinder_refuge (MwPathfinder *finder, MwVec2 from, float radius, MwVec2 threat,
                                   float distance, MwVec2 *out_place);
