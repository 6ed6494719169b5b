#include "engine/world/ranking.h"

static inline bool
goes_before (const MwRanked *a, const MwRanked *b)
{
  return a->major != b->major ? a->major < b->major : a->minor < b->minor;
}

/* Shell's sort, which is quick on the short and nearly sorted lists that a step makes. */
void
mw_ranking_sort (MwRanking *ranking)
{
  MwRanked *items = ranking->items;
  uint32_t gap = 1;

  while (gap < ranking->count / 9)
    gap = gap * 3 + 1;
  for (; gap > 0; gap /= 3) {
    for (uint32_t i = gap; i < ranking->count; i++) {
      MwRanked moving = items[i];
      uint32_t place = i;

      for (; place >= gap && goes_before (&moving, &items[place - gap]); place -= gap)
        items[place] = items[place - gap];
      items[place] = moving;
    }
  }
}
