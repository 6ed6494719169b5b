/* What moving a crowd's bodies and finding their neighbors have in common. */
#pragma once

#include "engine/space/crowd.h"
#include "engine/space/point-grid.h"
#include "engine/space/surroundings.h"

#define MW_SHORTEST_LOOKAHEAD 2.0f /* meters */
#define MW_VICINITY_ROOM 6

/* What was found round a body on earlier steps, which saves most searches. It goes by where the
 * body is and not by who it is, so it changes no result. */
typedef struct MwVicinity {
  MwClearing clearing;
  float reach;    /* `others` has all whose anchors in the grid are this near to the body's */
  uint32_t count; /* above MW_VICINITY_ROOM, there are too many to keep */
  uint32_t others[MW_VICINITY_ROOM];
} MwVicinity;

struct MwCrowd {
  const MwAllocator *allocator;
  MwPathfinder *finder;
  MW_ARRAY (MwBody) bodies;
  MW_ARRAY (MwVicinity) vicinities;
  MW_ARRAY (MwBearings) bearings;
  MwPointGrid grid; /* of where the bodies began the step */
  bool is_sorted;
  float largest_radius, farthest_moved;
  MwSurroundings around; /* the body being moved */
  MwObstacles standing;
};

static inline float
mw_lookahead_for (float speed, float seconds)
{
  return mw_max (speed * mw_max (seconds, 1), MW_SHORTEST_LOOKAHEAD);
}

/* Makes `around` that of this body. NULL if memory runs out. */
MwSurroundings *mw_crowd_look_around (MwCrowd *crowd, uint32_t number, float speed, float seconds);
