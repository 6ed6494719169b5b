/* What the parts of a crowd have in common. */
#pragma once

#include "engine/space/crowd.h"
#include "engine/space/lane.h"
#include "engine/space/point-grid.h"
#include "engine/space/surroundings.h"

#define MW_SHORTEST_LOOKAHEAD 2.0f /* meters */
#define MW_VICINITY_ROOM 6

/* What one call of mw_crowd_walk asks for. */
typedef struct MwErrand {
  MwVec2 goal;
  float within, speed, seconds, lookahead;
} MwErrand;

/* What was found round a body on earlier steps, which saves most searches. It goes by where the
 * body is and not by who it is, so it changes no result. */
typedef struct MwVicinity {
  MwLane lane;
  float reach;    /* `others` has all whose anchors in the grid are this near to the body's */
  float solitude; /* and none of those anchors is nearer than this */
  uint32_t count; /* above MW_VICINITY_ROOM, there are too many to keep */
  uint32_t others[MW_VICINITY_ROOM];
} MwVicinity;

typedef MW_ARRAY (uint32_t) MwBodyNumbers;

struct MwCrowd {
  const MwAllocator *allocator;
  MwPathfinder *finder;
  MW_ARRAY (MwBody) bodies;
  MW_ARRAY (MwVicinity) vicinities;
  MW_ARRAY (MwBearings) bearings;
  MwPointGrid grid; /* of where the bodies began the step */
  bool is_sorted;
  /* Those whose walk was no cruise on the last step and on this one. Most are so for many steps. */
  MwBodyNumbers troubled[2];
  uint32_t next_troubled; /* the place in the first list of one who is yet to move */
  float largest_radius, farthest_moved;
  MwSurroundings around; /* the body being moved */
  MwObstacles standing;
};

static inline float
mw_lookahead_for (float speed, float seconds)
{
  return mw_max (speed * mw_max (seconds, 1), MW_SHORTEST_LOOKAHEAD);
}

/* How near another must be to count as a neighbor. */
static inline float
mw_crowd_reach_of (const MwCrowd *crowd, const MwBody *body, float lookahead)
{
  return body->radius + crowd->largest_radius + lookahead;
}

/* How near two must have begun the step, to be within `reach` before the later one moves. */
static inline float
mw_crowd_reach_between_starts (const MwCrowd *crowd, float reach)
{
  return reach + crowd->farthest_moved + MW_COORDINATE_ERROR;
}

/* The same for their anchors. */
static inline float
mw_crowd_reach_between_anchors (const MwCrowd *crowd, float reach)
{
  return mw_crowd_reach_between_starts (crowd, reach) + 2 * crowd->grid.drift;
}

/* Takes stock of the bodies, before the first of them moves. */
void mw_crowd_sort (MwCrowd *crowd);
void mw_crowd_survey (MwCrowd *crowd, uint32_t number, float reach);

/* Makes sure that the body's vicinity has all who may be its neighbors. */
static inline void
mw_crowd_need_vicinity (MwCrowd *crowd, uint32_t number, float lookahead)
{
  if (!crowd->is_sorted)
    mw_crowd_sort (crowd);

  float reach = mw_crowd_reach_of (crowd, &crowd->bodies.items[number], lookahead);
  if (crowd->vicinities.items[number].reach < mw_crowd_reach_between_anchors (crowd, reach))
    mw_crowd_survey (crowd, number, reach);
}

/* Makes `around` that of this body. NULL if memory runs out. */
MwSurroundings *mw_crowd_look_around (MwCrowd *crowd, uint32_t number, float speed, float seconds);

/* For a body that may have to find a path, arrive, dodge, slide or make way. */
MwWalkStatus mw_crowd_walk_with_care (MwCrowd *crowd, uint32_t number, const MwErrand *errand);

static inline void
mw_crowd_finish_move (MwCrowd *crowd, const MwBody *body, MwVec2 start, float seconds)
{
  MwVec2 moved = mw_vec2_subtract (body->position, start);

  if (mw_vec2_length_squared (moved) > crowd->farthest_moved * crowd->farthest_moved)
    crowd->farthest_moved = mw_vec2_length (moved);
  body->walk->velocity = mw_vec2_scale (moved, seconds > 0 ? 1 / seconds : 0);
}
