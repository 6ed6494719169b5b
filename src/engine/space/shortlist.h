/* The obstacles that block movement round some stretch of ground. A body asks about nearly the same
 * stretch on step after step, and its shortlist saves searching the space for each. */
#pragma once

#include "engine/space/space.h"

#define MW_SHORTLIST_ROOM 7
#define MW_SHORTLIST_OVERFLOW UINT32_MAX

/* Start from all zero, and again whenever the space's layout changes. */
typedef struct MwShortlist {
  MwVec2 from, to; /* all that come within `reach` of this line are listed */
  float reach;
  /* Up to the first 0. If there are too many to keep, the first is MW_SHORTLIST_OVERFLOW. */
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

  if (list->ids[0] == MW_SHORTLIST_OVERFLOW)
    return mw_obstacle_search_next (&search->of_space);
  return search->visited < MW_SHORTLIST_ROOM && list->ids[search->visited] != 0
           ? mw_space_get (search->space, list->ids[search->visited++])
           : NULL;
}

static inline void
mw_shortlist_prefetch (const MwShortlist *list, const MwSpace *space)
{
  mw_space_prefetch (space, list->ids, MW_SHORTLIST_ROOM);
}
