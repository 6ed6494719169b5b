#include "engine/base/ranking.h"

#define SHORT_LIST 24

static inline uint64_t
key_of (const MwRanked *ranked)
{
  return (uint64_t) ranked->major << 32 | ranked->minor;
}

/* Counts what goes before each item, which takes no branch that a processor could mispredict. */
static void
sort_short_list (MwRanked *items, uint32_t count)
{
  MwRanked unsorted[SHORT_LIST];
  uint64_t keys[SHORT_LIST];
  uint32_t taken = 0; /* a bit for each place */

  for (uint32_t i = 0; i < count; i++) {
    unsorted[i] = items[i];
    keys[i] = key_of (&items[i]);
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t place = 0;

    for (uint32_t j = 0; j < count; j++)
      place += keys[j] < keys[i];
    while (taken >> place & 1) /* by an equal */
      place++;
    taken |= 1u << place;
    items[place] = unsorted[i];
  }
}

/* Shell's sort, which is quick on the nearly sorted lists that a step makes. */
static void
sort_long_list (MwRanked *items, uint32_t count)
{
  uint32_t gap = 1;

  while (gap < count / 9)
    gap = gap * 3 + 1;
  for (; gap > 0; gap /= 3) {
    for (uint32_t i = gap; i < count; i++) {
      MwRanked moving = items[i];
      uint32_t place = i;

      for (; place >= gap && key_of (&moving) < key_of (&items[place - gap]); place -= gap)
        items[place] = items[place - gap];
      items[place] = moving;
    }
  }
}

static bool
is_sorted (const MwRanking *ranking)
{
  for (uint32_t i = 1; i < ranking->count; i++)
    if (key_of (&ranking->items[i]) < key_of (&ranking->items[i - 1]))
      return false;
  return true;
}

void
mw_ranking_sort (MwRanking *ranking)
{
  if (ranking->count <= SHORT_LIST)
    sort_short_list (ranking->items, ranking->count);
  else if (!is_sorted (ranking))
    sort_long_list (ranking->items, ranking->count);
}
