/* Moves bodies, which are discs, so that they pass each other and never overlap or cross a wall.
 * A crowd keeps nothing from step to step that changes a result. On each step:
 *
 *   mw_crowd_begin_step, and fill in every body, moving or not, in order of creation;
 *   mw_crowd_walk, mw_crowd_steer or mw_crowd_stand, once for each body, in that order.
 *
 * Meanwhile, nothing that blocks movement may change in the space.
 */
#pragma once

#include "engine/space/body.h"

typedef struct MwCrowd MwCrowd;

/* NULL if memory runs out. What it is given must outlive it. */
MwCrowd *mw_crowd_create (const MwAllocator *allocator, MwSpace *space, MwPathfinder *finder);
void mw_crowd_destroy (MwCrowd *crowd);

/* Gives `count` bodies to fill in, which are known by their places among them, and in which their
 * new positions are left. They and their walks must stay until the next step. NULL if memory runs
 * out. */
MwBody *mw_crowd_begin_step (MwCrowd *crowd, uint32_t count);

/* False if, on this step, a body has stayed where it was for want of memory. */
bool mw_crowd_got_memory (const MwCrowd *crowd);

typedef enum MwWalkStatus {
  MW_WALK_UNDER_WAY,
  MW_WALK_ARRIVED,
  MW_WALK_NO_WAY,        /* walls or objects shut the goal off */
  MW_WALK_BLOCKED,       /* other bodies have been in the way for several seconds */
  MW_WALK_OUT_OF_MEMORY, /* the body has stayed where it was */
} MwWalkStatus;

/* Takes a body `seconds` farther toward being `within` meters of `goal`, finding its path as
 * needed. The goal may move from step to step. Where the body does not fit that near, because of a
 * wall, an object or another body at the goal, it arrives as near as it fits. */
MwWalkStatus mw_crowd_walk (MwCrowd *crowd, uint32_t body, MwVec2 goal, float within, float speed,
                            float seconds);

/* For a body with nowhere to go: it steps out of one that it overlaps, and aside for one that it
 * holds up. False if it had no cause to. */
bool mw_crowd_stand (MwCrowd *crowd, uint32_t body, float speed, float seconds);

/* Moves a body with no path, sliding along what it meets. */
void mw_crowd_steer (MwCrowd *crowd, uint32_t body, MwVec2 velocity, float seconds);
