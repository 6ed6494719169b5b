/* Where a path to a goal may end. */
#pragma once

#include "engine/space/space.h"

enum {
  MW_GOAL_RING = 32
};

typedef struct MwGoal {
  MwVec2 center;
  float within;
  float radius; /* of the disc that goes there */

  /* Places where the disc fits, for when it cannot come straight at the center. */
  MwVec2 spots[MW_GOAL_RING + 1];
  uint32_t spot_count;
} MwGoal;

/* Where a disc that comes straight from `from` is near enough. False if it cannot get there. */
bool mw_goal_approach (const MwGoal *goal, MwSpace *space, MwVec2 from, MwVec2 *out_end);

/* Finds the spots, and raises `within` if the disc does not fit that near. */
void mw_goal_find_spots (MwGoal *goal, MwSpace *space);

/* The nearest end that has a straight way from `from`. False if there is none. */
bool mw_goal_nearest_end (const MwGoal *goal, MwSpace *space, MwVec2 from, MwVec2 *out_end);
