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

typedef struct MwShortSearch {
  const MwShortlist *list;
  MwSpace *space;
  uint32_t visited;
  MwObstacleSearch of_space; /* if there were too many to keep */
} MwShortSearch;

/* As mw_space_search() for what blocks movement. It draws the list up anew if that falls short. */
void mw_short_search_begin (MwShortSearch *search, MwShortlist *list, MwSpace *space, MwVec2 from,
                            MwVec2 to, float reach);

static inline const MwObstacle *
mw_short_search_next (MwShortSearch *search)
{
  const MwShortlist *list = search->list;

  if (list->count > MW_SHORTLIST_ROOM)
    return mw_obstacle_search_next (&search->of_space);
  return search->visited < list->count ? mw_space_get (search->space, list->ids[search->visited++])
                                       : NULL;
}

static inline void
mw_shortlist_prefetch (const MwShortlist *list, const MwSpace *space)
{
  mw_space_prefetch (space, list->ids, list->count <= MW_SHORTLIST_ROOM ? list->count : 0);
}
