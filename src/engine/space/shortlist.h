/* The obstacles that block movement round some stretch of ground. A body asks about nearly the same
 * stretch on step after step, and its shortlist saves searching the space for each. */
#pragma once

#include "engine/space/space.h"

#define MW_SHORTLIST_ROOM 7

/* Start from all zero. */
typedef struct MwShortlist {
  uint64_t layout;    /* of the space */
  MwObstacle stretch; /* all that reach into this are listed */
  uint32_t count;     /* above MW_SHORTLIST_ROOM, there are too many to keep */
  MwObstacleId ids[MW_SHORTLIST_ROOM];
} MwShortlist;

/* As mw_space_search() for what blocks movement. It draws the list up anew if that falls short. */
MwObstacleSearch mw_shortlist_search (MwShortlist *list, MwSpace *space, MwVec2 from, MwVec2 to,
                                      float reach);

static inline void
mw_shortlist_prefetch (const MwShortlist *list, const MwSpace *space)
{
  mw_space_prefetch (space, list->ids, list->count <= MW_SHORTLIST_ROOM ? list->count : 0);
}
