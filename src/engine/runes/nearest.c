#include "engine/runes/nearest.h"

enum {
  FEW_THINGS = 24,     /* are quicker to go through than to look up */
  SEARCHES_A_GRID = 4, /* filling one costs about as much as so many searches without it */
  WIDEST_SEARCH = 16,  /* in cells */
};

typedef struct Search {
  const MwWorld *world;
  MwThingHandle self;
  MwVec2 from;
  MwThing nearest;
  float distance;
} Search;

static inline void
consider (Search *search, MwThing thing)
{
  float distance = mw_vec2_distance (search->from, mw_ground (mw_thing_position (thing)));

  if (thing.handle == search->self || (thing.agent != NULL && !thing.agent->alive))
    return;
  if (search->nearest.handle == 0 || distance < search->distance
      || (distance == search->distance && thing.nature->order < search->nearest.nature->order)) {
    search->nearest = thing;
    search->distance = distance;
  }
}

/* Gives how many there are. */
static uint32_t
consider_all (Search *search, MwNounId noun)
{
  uint32_t count = 0;

  for (MwThing thing = mw_things_of_noun (search->world, noun, MW_ROLL_NOW); thing.handle != 0;
       thing = mw_things_next (search->world, thing, MW_ROLL_NOW), count++)
    consider (search, thing);
  return count;
}

/* Looks ever farther. False if it gives up, as the nearest is a long way off. */
static bool
consider_near (Search *search, const MwPointGrid *grid)
{
  for (uint32_t cells = 1; cells <= WIDEST_SEARCH; cells *= 2) {
    float range = (float) cells / grid->cells_per_meter;
    MwPointSearch points = mw_point_grid_search (
      grid, search->from, range + search->world->runes.lull_slack + MW_DISTANCE_ERROR);

    for (const MwGridPoint *point; (point = mw_point_search_next (&points));)
      consider (search, mw_world_thing (search->world, point->item));
    if (search->distance <= range)
      return true;
  }
  return false;
}

/* A cell has about one thing, if they are spread evenly. */
static bool
fill_map (MwWorld *world, MwNounMap *map, MwNounId noun)
{
  MwVec2 low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };

  if (!mw_point_grid_clear (&map->grid, world->allocator, map->count))
    return false;
  for (MwThing thing = mw_things_of_noun (world, noun, MW_ROLL_NOW); thing.handle != 0;
       thing = mw_things_next (world, thing, MW_ROLL_NOW)) {
    MwVec2 position = mw_ground (mw_thing_position (thing));

    mw_point_grid_add (&map->grid, position, thing.handle);
    low = mw_vec2_min (low, position);
    high = mw_vec2_max (high, position);
  }
  mw_point_grid_sort (&map->grid,
                      mw_max (high.x - low.x, high.y - low.y) / sqrtf ((float) map->count));
  return true;
}

static bool
has_grid (MwWorld *world, MwNounMap *map, MwNounId noun)
{
  if (!world->runes.is_in_lull)
    return false;
  if (map->lull != world->runes.lulls) {
    map->lull = world->runes.lulls;
    map->searches = 0;
    map->is_filled = false;
  }
  if (map->searches++ == SEARCHES_A_GRID && map->count > FEW_THINGS)
    map->is_filled = mw_world_got_memory (world, fill_map (world, map, noun));
  return map->is_filled;
}

MwThing
mw_things_find_nearest (MwWorld *world, MwThing self, MwNounId noun, float *out_distance)
{
  Search search = { world, self.handle, mw_ground (mw_thing_position (self)), { 0 }, INFINITY };

  if (mw_library_noun (world->library, noun) != NULL) {
    MwNounMap *map = &world->runes.nouns.items[noun].map;

    if (!has_grid (world, map, noun) || !consider_near (&search, &map->grid))
      map->count = consider_all (&search, noun);
  }
  *out_distance = search.distance;
  return search.nearest;
}
