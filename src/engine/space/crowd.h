/* Keeps and moves bodies, which are discs, so that they pass each other and never overlap or cross
 * a wall. A body is known by its slot. Besides the bodies, a crowd keeps nothing from step to step
 * that changes a result. On each step:
 *
 *   mw_crowd_enlist, if it has yet to be told who its members are;
 *   mw_crowd_begin_step;
 *   mw_crowd_walk, mw_crowd_steer or mw_crowd_stand, once for each member, in their order.
 *
 * Meanwhile, nothing that blocks movement may change in the space.
 */
#pragma once

#include "engine/space/body.h"

typedef struct MwCrowd MwCrowd;

/* NULL if memory runs out. What it is given must outlive it. */
MwCrowd *mw_crowd_create (const MwAllocator *allocator, MwSpace *space, MwPathfinder *finder,
                          MwSimd simd);
void mw_crowd_destroy (MwCrowd *crowd);

/* Gives a slot a body with no size, which stands at the origin. This may move all bodies in memory.
 * False if memory runs out. */
bool mw_crowd_renew_body (MwCrowd *crowd, uint32_t slot);
/* By slot. */
MwBody *mw_crowd_get_bodies (const MwCrowd *crowd);

/* Tells it which slots' bodies are to move and be in each other's way. Call it again when those
 * change, or one of their radii does. The list must last until then. False if memory runs out. */
bool mw_crowd_enlist (MwCrowd *crowd, const uint32_t *members, uint32_t count);

/* `were_moved` says that something other than the crowd has moved a body since the last step. */
void mw_crowd_begin_step (MwCrowd *crowd, bool were_moved);

/* Meters: the longest move of this step so far. */
float mw_crowd_get_longest_move (const MwCrowd *crowd);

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
MwWalkStatus mw_crowd_walk (MwCrowd *crowd, uint32_t slot, MwVec2 goal, float within, float speed,
                            float seconds);

/* For a body with nowhere to go: it steps out of one that it overlaps, and aside for one that it
 * holds up. False if it had no cause to. */
bool mw_crowd_stand (MwCrowd *crowd, uint32_t slot, float speed, float seconds);

/* Moves a body with no path, sliding along what it meets. */
void mw_crowd_steer (MwCrowd *crowd, uint32_t slot, MwVec2 velocity, float seconds);
