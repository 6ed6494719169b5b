/* What the parts of a crowd have in common. */
#pragma once

#include "engine/space/crowd.h"
#include "engine/space/dodge.h"
#include "engine/space/point-grid.h"
#include "engine/space/surroundings.h"

#define MW_SHORTEST_LOOKAHEAD 2.0f /* meters */
#define MW_VICINITY_ROOM 5

/* What one call of mw_crowd_walk asks for. */
typedef struct MwErrand {
  MwVec2 goal;
  float within, speed, seconds, lookahead;
} MwErrand;

/* Who was found round a body on an earlier step, which saves most searches. */
typedef struct MwVicinity {
  float reach;    /* `others` has all whose anchors in the grid are this near to the body's */
  float solitude; /* and none of those anchors is nearer than this */
  uint32_t count; /* above MW_VICINITY_ROOM, there are too many to keep */
  uint32_t others[MW_VICINITY_ROOM];
} MwVicinity;

/* What a body needs only when its step is no cruise. */
typedef struct MwKit {
  MwTrail trail;
  MwBearings bearings;
} MwKit;

typedef MW_ARRAY (uint32_t) MwBodySlots;

struct MwCrowd {
  const MwAllocator *allocator;
  MwPathfinder *finder;
  MW_ARRAY (MwBody) bodies; /* these three by slot */
  MW_ARRAY (MwVicinity) vicinities;
  MW_ARRAY (MwKit) kits;
  const uint32_t *members;
  uint32_t member_count;

  MwPointGrid grid; /* of where the members were on some step; its items are their slots */
  float travel;     /* meters: none began this step farther from there */
  /* Those who are likely to need their kits on this step, and those on the next. */
  MwBodySlots troubled, troubled_next;
  uint32_t troubled_passed; /* how many of the first have had their turn */
  float largest_radius, farthest_moved;
  MwSurroundings around; /* the body being moved */
  MwDodges dodges;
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

/* How near to a body another must be in the grid, to be within `reach` of it now. */
static inline float
mw_crowd_reach_in_grid (const MwCrowd *crowd, float reach)
{
  return reach + crowd->farthest_moved + MW_COORDINATE_ERROR + crowd->travel;
}

/* How near their anchors must be, if that body has yet to move. */
static inline float
mw_crowd_reach_between_anchors (const MwCrowd *crowd, float reach)
{
  return mw_crowd_reach_in_grid (crowd, reach) + crowd->travel + 2 * crowd->grid.drift;
}

/* Puts the members in the grid where they now are. */
void mw_crowd_take_stock (MwCrowd *crowd);
void mw_crowd_survey (MwCrowd *crowd, uint32_t slot, float reach);

/* Makes sure that the body's vicinity has all who may be its neighbors. */
static inline void
mw_crowd_need_vicinity (MwCrowd *crowd, uint32_t slot, float lookahead)
{
  float reach = mw_crowd_reach_of (crowd, &crowd->bodies.items[slot], lookahead);

  if (crowd->vicinities.items[slot].reach < mw_crowd_reach_between_anchors (crowd, reach))
    mw_crowd_survey (crowd, slot, reach);
}

/* Makes `around` that of this body. NULL if memory runs out. */
MwSurroundings *mw_crowd_look_around (MwCrowd *crowd, uint32_t slot, float speed, float seconds);

/* For a body that may have to find a path, arrive, dodge, slide or make way. */
MwWalkStatus mw_crowd_walk_with_care (MwCrowd *crowd, uint32_t slot, const MwErrand *errand);

/* At most once a step, in its turn. */
static inline void
mw_crowd_expect_trouble (MwCrowd *crowd, uint32_t slot)
{
  crowd->troubled_next.items[crowd->troubled_next.count++] = slot;
}

static inline void
mw_crowd_finish_move (MwCrowd *crowd, MwBody *body, MwVec2 start, float seconds)
{
  MwVec2 moved = mw_vec2_subtract (body->position, start);

  if (mw_vec2_length_squared (moved) > crowd->farthest_moved * crowd->farthest_moved)
    crowd->farthest_moved = mw_vec2_length (moved);
  body->walk.velocity = mw_vec2_scale (moved, seconds > 0 ? 1 / seconds : 0);
}
