/* The flat ground and the obstacles on it, kept in a hashed grid. Lengths are meters, and
 * coordinates must be finite.
 *
 * Every answer about a space depends only on which obstacles are in it, and not on the order they
 * came in or what was asked before. So a snapshot need not hold it: add the same obstacles to a new
 * one. Even its queries use scratch memory, so a space belongs to one thread at a time. */
#pragma once

#include "engine/base/memory.h"
#include "engine/space/cell-sweep.h"
#include "engine/space/obstacle.h"

typedef struct MwSpace MwSpace;

/* 0 is none. The id of a removed obstacle is used again. */
typedef uint32_t MwObstacleId;

/* NULL if memory runs out. The allocator must outlive the space. */
MwSpace *mw_space_create (const MwAllocator *allocator);
void mw_space_destroy (MwSpace *space);

/* Gives 0, and changes nothing, if memory runs out. */
MwObstacleId mw_space_add (MwSpace *space, MwObstacle obstacle);

/* Moves or reshapes an obstacle, or changes what it blocks. Gives false, and changes nothing, if
 * memory runs out, which cannot happen to a circle that does not grow. */
bool mw_space_replace (MwSpace *space, MwObstacleId id, MwObstacle obstacle);

/* Does nothing for 0. */
void mw_space_remove (MwSpace *space, MwObstacleId id);

/* It lasts until the space changes. */
const MwObstacle *mw_space_get (const MwSpace *space, MwObstacleId id);

/* Whether anything in it does. */
bool mw_space_blocks_sight (const MwSpace *space);

/* A hash of all that blocks movement. While it stays the same, so do paths. */
uint64_t mw_space_fingerprint (const MwSpace *space);

/* The same, but it also tells under which ids they are kept. */
uint64_t mw_space_layout (const MwSpace *space);

/* The corners of the box round all that blocks movement; the origin if nothing does. */
void mw_space_bounds (MwSpace *space, MwVec2 *out_low, MwVec2 *out_high);

/* Any one thing that a disc would run into by going straight, or NULL. It lasts until the space
 * changes. */
const MwObstacle *mw_space_find_stop (MwSpace *space, MwVec2 from, MwVec2 to, float radius);

static inline bool
mw_space_is_passable (MwSpace *space, MwVec2 from, MwVec2 to, float radius)
{
  return mw_space_find_stop (space, from, to, radius) == NULL;
}

/* How deep a disc is in whatever blocks movement; 0 if it is clear. */
float mw_space_overlap (MwSpace *space, MwVec2 center, float radius);

/* Asks the processor for obstacles that will soon be visited. Any ids will do. */
void mw_space_prefetch (const MwSpace *space, const MwObstacleId *ids, uint32_t count);

/* The same for the first few cells that a search will read. */
void mw_space_prefetch_along (const MwSpace *space, MwVec2 from, MwVec2 to, float reach);

/* Visits, once each and in no dependable order, the obstacles that block any of `blocks` and lie
 * within `reach` of a segment, along with some that lie a little farther. Starting a search, as all
 * queries do, or changing the space ends the search before it.
 *
 *   MwObstacleSearch search = mw_space_search (space, from, to, 0, MW_BLOCKS_SIGHT);
 *   for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));)
 */
typedef struct MwObstacleSearch {
  MwObstacleId id; /* of the obstacle last visited; the rest is private */
  MwSpace *space;
  uint32_t blocks;
  MwCellSweep sweep; /* all zero is over */
  uint32_t visited;
} MwObstacleSearch;

MwObstacleSearch mw_space_search (MwSpace *space, MwVec2 from, MwVec2 to, float reach,
                                  uint32_t blocks);
const MwObstacle *mw_obstacle_search_next (MwObstacleSearch *search);
