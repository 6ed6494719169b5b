/* Finds the bodies of a crowd that are near the one being moved. */
#include "engine/base/prefetch.h"
#include "engine/space/crowd-private.h"

void
mw_crowd_sort (MwCrowd *crowd)
{
  uint64_t anchorings = crowd->grid.anchorings;
  MwBody *bodies = crowd->bodies.items;
  MwPointGrid grid = crowd->grid; /* a copy, which the compiler can keep in registers */
  float largest = 0;

  for (uint32_t i = 0, count = crowd->bodies.count; i < count; i++) {
    if (!(bodies[i].radius >= MW_SMALLEST_RADIUS))
      bodies[i].radius = MW_SMALLEST_RADIUS;
    largest = mw_max (bodies[i].radius, largest);
    mw_point_grid_add (&grid, bodies[i].position, i);
  }
  crowd->grid = grid;
  crowd->largest_radius = largest;
  mw_point_grid_sort (&crowd->grid, 2 * MW_SHORTEST_LOOKAHEAD);
  crowd->is_sorted = true;
  for (uint32_t i = 0; crowd->grid.anchorings != anchorings && i < crowd->bodies.count; i++)
    crowd->vicinities.items[i].reach = 0;
}

/* It lists enough to last until the grid anchors the bodies anew, unless this one speeds up. */
void
mw_crowd_survey (MwCrowd *crowd, uint32_t number, float neighbor_reach)
{
  float reach = mw_crowd_reach_between_starts (crowd, neighbor_reach) + 2 * MW_POINT_GRID_SLACK
                + MW_COORDINATE_ERROR;
  MwVicinity *vicinity = &crowd->vicinities.items[number];
  const MwGridAnchor *anchors = crowd->grid.anchors.items;
  MwPointSearch search =
    mw_point_grid_search (&crowd->grid, anchors[number].position, reach + crowd->grid.drift);

  vicinity->reach = vicinity->solitude = reach;
  vicinity->count = 0;
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
    if (point->item == number)
      continue;
    if (vicinity->count++ == MW_VICINITY_ROOM) {
      vicinity->solitude = 0;
      return;
    }
    vicinity->others[vicinity->count - 1] = point->item;
    vicinity->solitude =
      mw_min (mw_vec2_distance (anchors[point->item].position, anchors[number].position),
              vicinity->solitude);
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
  bool got_memory = true;

  if (vicinity->count <= MW_VICINITY_ROOM) {
    for (uint32_t i = 0; i < vicinity->count; i++)
      got_memory &= add_if_near (crowd, vicinity->others[i], reach);
    return got_memory;
  }

  MwPointSearch search = mw_point_grid_search (&crowd->grid, crowd->around.body->position,
                                               mw_crowd_reach_between_starts (crowd, reach));
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
    got_memory &= add_if_near (crowd, point->item, reach);
  return got_memory;
}

MwSurroundings *
mw_crowd_look_around (MwCrowd *crowd, uint32_t number, float speed, float seconds)
{
  MwSurroundings *around = &crowd->around;
  MwBody *body = &crowd->bodies.items[number];
  float lookahead = mw_lookahead_for (speed, seconds);

  mw_crowd_need_vicinity (crowd, number, lookahead);
  around->body = body;
  around->speed = mw_max (speed, 0);
  around->bearings = &crowd->bearings.items[number];
  around->searched.radius = 0;
  around->neighbors.count = 0;
  if (find_neighbors (crowd, number, mw_crowd_reach_of (crowd, body, lookahead)))
    return around;
  around->is_short_of_memory = true;
  return NULL;
}
