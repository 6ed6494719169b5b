/* Finds the bodies of a crowd that are near the one being moved. */
#include "engine/base/prefetch.h"
#include "engine/space/crowd-private.h"

#define LEAD 16 /* bodies ahead, whose vicinities are fetched */

static void
sort_bodies (MwCrowd *crowd)
{
  uint64_t anchorings = crowd->grid.anchorings;

  mw_point_grid_sort (&crowd->grid, 2 * MW_SHORTEST_LOOKAHEAD);
  crowd->is_sorted = true;
  for (uint32_t i = 0; crowd->grid.anchorings != anchorings && i < crowd->bodies.count; i++)
    crowd->vicinities.items[i].reach = 0;
}

/* Lists enough to last until the grid anchors the bodies anew, unless this one speeds up. */
static void
survey (MwCrowd *crowd, uint32_t number, float reach)
{
  MwVicinity *vicinity = &crowd->vicinities.items[number];
  MwPointSearch search = mw_point_grid_search (
    &crowd->grid, crowd->grid.anchors.items[number].position, reach + crowd->grid.drift);

  vicinity->reach = reach;
  vicinity->count = 0;
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
    if (point->item == number)
      continue;
    if (vicinity->count++ == MW_VICINITY_ROOM)
      return;
    vicinity->others[vicinity->count - 1] = point->item;
  }
}

/* Keeps the neighbors in order of creation, however they were found. False if memory runs out. */
static inline bool
add_if_near (MwCrowd *crowd, uint32_t number, float reach)
{
  MwSurroundings *around = &crowd->around;
  const MwBody *other = &crowd->bodies.items[number];

  if (other == around->body
      || mw_vec2_distance_squared (other->position, around->body->position) >= reach * reach)
    return true;
  if (!mw_array_reserve (crowd->allocator, &around->neighbors, around->neighbors.count + 1))
    return false;

  mw_prefetch (&other->walk->velocity);
  mw_prefetch (&other->walk->rank);

  MwNeighbor *place = around->neighbors.items + around->neighbors.count++;
  for (; place > around->neighbors.items && place[-1].number > number; place--)
    *place = place[-1];
  *place = (MwNeighbor){
    .circle = mw_obstacle_circle (other->position, other->radius, MW_BLOCKS_MOVEMENT),
    .walk = other->walk,
    .number = number,
  };
  return true;
}

static bool
find_neighbors (MwCrowd *crowd, uint32_t number, float reach)
{
  const MwVicinity *vicinity = &crowd->vicinities.items[number];
  float start_reach =
    reach + crowd->farthest_moved + MW_COORDINATE_ERROR; /* between where two began */
  bool got_memory = true;

  if (vicinity->reach < start_reach + 2 * crowd->grid.drift)
    survey (crowd, number, start_reach + 2 * MW_POINT_GRID_SLACK + MW_COORDINATE_ERROR);
  if (vicinity->count <= MW_VICINITY_ROOM) {
    for (uint32_t i = 0; i < vicinity->count; i++)
      got_memory &= add_if_near (crowd, vicinity->others[i], reach);
    return got_memory;
  }

  MwPointSearch search =
    mw_point_grid_search (&crowd->grid, crowd->around.body->position, start_reach);
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
    got_memory &= add_if_near (crowd, point->item, reach);
  return got_memory;
}

MwSurroundings *
mw_crowd_look_around (MwCrowd *crowd, uint32_t number, float speed, float seconds)
{
  MwSurroundings *around = &crowd->around;
  MwBody *body = &crowd->bodies.items[number];
  float reach = body->radius + crowd->largest_radius + mw_lookahead_for (speed, seconds);

  if (number + LEAD < crowd->bodies.count)
    mw_prefetch (&crowd->vicinities.items[number + LEAD]);
  if (!crowd->is_sorted)
    sort_bodies (crowd);
  around->body = body;
  around->speed = mw_max (speed, 0);
  around->clearing = &crowd->vicinities.items[number].clearing;
  around->bearings = &crowd->bearings.items[number];
  around->searched.radius = 0;
  around->neighbors.count = 0;
  if (find_neighbors (crowd, number, reach))
    return around;
  around->is_short_of_memory = true;
  return NULL;
}
