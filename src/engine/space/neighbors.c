/* Finds the bodies of a crowd that are near the one being moved. */
#include "engine/space/crowd-private.h"

void
mw_crowd_take_stock (MwCrowd *crowd)
{
  uint64_t anchorings = crowd->grid.anchorings;
  const MwBody *bodies = crowd->bodies.items;
  const uint32_t *members = crowd->members, count = crowd->member_count;
  MwGridPoint *points = crowd->grid.added.items;

  for (uint32_t i = 0; i < count; i++)
    points[i] = (MwGridPoint){ bodies[members[i]].position, members[i] };
  crowd->grid.added.count = count;
  crowd->travel = 0;
  mw_point_grid_sort (&crowd->grid, 2 * MW_SHORTEST_LOOKAHEAD);
  for (uint32_t i = 0; crowd->grid.anchorings != anchorings && i < count; i++)
    crowd->vicinities.items[members[i]].reach = 0;
}

/* It lists enough to last until the grid anchors the bodies anew, unless this one speeds up. */
void
mw_crowd_survey (MwCrowd *crowd, uint32_t slot, float neighbor_reach)
{
  float reach =
    neighbor_reach + crowd->farthest_moved + 2 * (MW_POINT_GRID_SLACK + MW_COORDINATE_ERROR);
  MwVicinity *vicinity = &crowd->vicinities.items[slot];
  const MwGridAnchor *anchors = crowd->grid.anchors.items;
  MwVec2 anchor = anchors[crowd->bodies.items[slot].number].position;
  MwPointSearch search = mw_point_grid_search (&crowd->grid, anchor, reach + crowd->grid.drift);

  vicinity->reach = vicinity->solitude = reach;
  vicinity->count = 0;
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));) {
    if (point->item == slot)
      continue;
    if (vicinity->count++ == MW_VICINITY_ROOM) {
      vicinity->solitude = 0;
      return;
    }
    vicinity->others[vicinity->count - 1] = point->item;
    vicinity->solitude =
      mw_min (mw_vec2_distance (anchors[point - crowd->grid.added.items].position, anchor),
              vicinity->solitude);
  }
}

/* Keeps the neighbors in the order in which they move, however they were found. False if memory
 * runs out. */
static inline bool
add_if_near (MwCrowd *crowd, uint32_t slot, float reach)
{
  MwSurroundings *around = &crowd->around;
  const MwBody *other = &crowd->bodies.items[slot];

  if (other == around->body
      || mw_vec2_distance_squared (other->position, around->body->position) >= reach * reach)
    return true;
  if (!mw_array_reserve (crowd->allocator, &around->neighbors, around->neighbors.count + 1))
    return false;

  MwNeighbor *place = around->neighbors.items + around->neighbors.count++;
  for (; place > around->neighbors.items && place[-1].number > other->number; place--)
    *place = place[-1];
  *place = (MwNeighbor){
    .circle = mw_obstacle_circle (other->position, other->radius, MW_BLOCKS_MOVEMENT),
    .walk = &other->walk,
    .number = other->number,
  };
  return true;
}

static bool
find_neighbors (MwCrowd *crowd, uint32_t slot, float reach)
{
  const MwVicinity *vicinity = &crowd->vicinities.items[slot];
  bool got_memory = true;

  if (vicinity->count <= MW_VICINITY_ROOM) {
    for (uint32_t i = 0; i < vicinity->count; i++)
      got_memory &= add_if_near (crowd, vicinity->others[i], reach);
    return got_memory;
  }

  MwPointSearch search = mw_point_grid_search (&crowd->grid, crowd->around.body->position,
                                               mw_crowd_reach_in_grid (crowd, reach));
  for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
    got_memory &= add_if_near (crowd, point->item, reach);
  return got_memory;
}

MwSurroundings *
mw_crowd_look_around (MwCrowd *crowd, uint32_t slot, float speed, float seconds)
{
  MwSurroundings *around = &crowd->around;
  MwBody *body = &crowd->bodies.items[slot];
  float lookahead = mw_lookahead_for (speed, seconds);

  mw_crowd_need_vicinity (crowd, slot, lookahead);
  around->body = body;
  around->speed = mw_max (speed, 0);
  around->bearings = &crowd->kits.items[slot].bearings;
  around->searched.radius = 0;
  around->neighbors.count = 0;
  if (find_neighbors (crowd, slot, mw_crowd_reach_of (crowd, body, lookahead)))
    return around;
  around->is_short_of_memory = true;
  return NULL;
}
