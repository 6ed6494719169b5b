#include "engine/space/roadmap.h"

#include "engine/base/hash.h"
#include "engine/base/prefetch.h"

enum {
  LATTICE_SIDE = 2, /* points along a patch */
  FEWEST_BUCKETS = 64,
  EDGES_A_PAGE = 2048,
};

void
mw_roadmap_release (MwRoadmap *roadmap)
{
  for (uint32_t i = 0; i < roadmap->node_pages.count; i++)
    mw_release (roadmap->allocator, roadmap->node_pages.items[i], 1, sizeof (MwNodePage));
  mw_array_release (roadmap->allocator, &roadmap->node_pages);
  for (uint32_t i = 0; i < roadmap->edge_pages.count; i++)
    mw_array_release (roadmap->allocator, &roadmap->edge_pages.items[i]);
  mw_array_release (roadmap->allocator, &roadmap->edge_pages);
  mw_array_release (roadmap->allocator, &roadmap->linked);
  mw_array_release (roadmap->allocator, &roadmap->patches);
  mw_array_release (roadmap->allocator, &roadmap->buckets);
  mw_array_release (roadmap->allocator, &roadmap->scratch);
  mw_fan_release (&roadmap->fan, roadmap->allocator);
}

void
mw_roadmap_prepare (MwRoadmap *roadmap, float radius)
{
  uint64_t fingerprint = mw_space_fingerprint (roadmap->space);

  if (roadmap->radius == radius && roadmap->fingerprint == fingerprint)
    return;
  roadmap->radius = radius;
  roadmap->fingerprint = fingerprint;
  roadmap->edge_length = LATTICE_SIDE * mw_landmark_spacing (radius);
  mw_space_bounds (roadmap->space, &roadmap->low, &roadmap->high);
  for (uint32_t i = 0; i < roadmap->edge_pages.count; i++)
    roadmap->edge_pages.items[i].count = 0;
  roadmap->node_count = roadmap->full_pages = 0;
  roadmap->patches.count = roadmap->buckets.count = 0;
}

static uint32_t *
bucket_of (const MwRoadmap *roadmap, int32_t x, int32_t y)
{
  return &roadmap->buckets.items[mw_hash_cell (x, y, roadmap->buckets.count)];
}

static void
link_patch (MwRoadmap *roadmap, uint32_t index)
{
  MwRoadPatch *patch = &roadmap->patches.items[index];
  uint32_t *bucket = bucket_of (roadmap, patch->x, patch->y);

  patch->next = *bucket;
  *bucket = index + 1;
}

static bool
make_room_for_patch (MwRoadmap *roadmap)
{
  uint32_t count = roadmap->patches.count;

  if (count < roadmap->buckets.count)
    return true;

  uint32_t buckets = count > 0 ? 2 * count : FEWEST_BUCKETS;
  if (!mw_array_reserve (roadmap->allocator, &roadmap->patches, buckets)
      || !mw_array_resize (roadmap->allocator, &roadmap->buckets, buckets))
    return false;
  memset (roadmap->buckets.items, 0, buckets * sizeof (uint32_t));
  for (uint32_t i = 0; i < count; i++)
    link_patch (roadmap, i);
  return true;
}

static bool
make_room_for_nodes (MwRoadmap *roadmap, uint32_t count)
{
  while (roadmap->node_pages.count * MW_NODES_A_PAGE < count) {
    MwNodePage *page = mw_allocate (roadmap->allocator, 1, sizeof *page);

    if (page == NULL || !mw_array_push (roadmap->allocator, &roadmap->node_pages, page)) {
      mw_release (roadmap->allocator, page, 1, sizeof *page);
      return false;
    }
  }
  return true;
}

static bool
collect_places (MwRoadmap *roadmap, MwRoadPatch *patch)
{
  int32_t x = patch->x, y = patch->y;
  float width = roadmap->edge_length, spacing = width / LATTICE_SIDE;
  MwVec2 low = { (float) x * width, (float) y * width };
  MwVec2 high = { (float) (x + 1) * width, (float) (y + 1) * width };

  roadmap->scratch.count = 0;
  for (int row = 0; row < LATTICE_SIDE; row++) {
    for (int column = 0; column < LATTICE_SIDE; column++) {
      MwVec2 cell = { (float) column + 0.5f, (float) row + 0.5f };
      MwVec2 place = mw_vec2_advance (low, cell, spacing);
      /* Near an obstacle, its own landmarks serve. */
      if (mw_space_overlap (roadmap->space, place, roadmap->radius + spacing / 8) == 0
          && !mw_array_push (roadmap->allocator, &roadmap->scratch, place))
        return false;
    }
  }
  patch->lattice_count = roadmap->scratch.count;
  return mw_landmarks_collect (roadmap->space, roadmap->radius, low, high, roadmap->allocator,
                               &roadmap->scratch);
}

bool
mw_roadmap_patch (MwRoadmap *roadmap, int32_t x, int32_t y, MwRoadPatch *out_patch)
{
  if (!make_room_for_patch (roadmap))
    return false;

  for (uint32_t number = *bucket_of (roadmap, x, y); number != 0; number = out_patch->next) {
    *out_patch = roadmap->patches.items[number - 1];
    if (out_patch->x == x && out_patch->y == y)
      return true;
  }

  uint32_t first = roadmap->node_count;
  *out_patch = (MwRoadPatch){ .x = x, .y = y, .first_node = first };
  if (!collect_places (roadmap, out_patch)
      || !make_room_for_nodes (roadmap, first + roadmap->scratch.count))
    return false;
  for (uint32_t i = 0; i < roadmap->scratch.count; i++, roadmap->node_count++) {
    MwNodePage *page = roadmap->node_pages.items[roadmap->node_count / MW_NODES_A_PAGE];

    page->places[roadmap->node_count % MW_NODES_A_PAGE] = roadmap->scratch.items[i];
    page->nodes[roadmap->node_count % MW_NODES_A_PAGE] = (MwRoadNode){ 0 };
  }

  out_patch->node_count = roadmap->scratch.count;
  roadmap->patches.items[roadmap->patches.count] = *out_patch;
  link_patch (roadmap, roadmap->patches.count++);
  return true;
}

/* Neither this test nor the next can be predicted, so each moves a count and takes no branch. */
static bool
add_those_in_reach (MwRoadmap *roadmap, MwVec2 place, const MwRoadPatch *patch, MwNodeList *nodes)
{
  const uint32_t end = patch->first_node + patch->node_count;
  const float reach = roadmap->edge_length;
  uint32_t count = nodes->count;

  if (!mw_array_reserve (roadmap->allocator, nodes, count + patch->node_count))
    return false;
  for (uint32_t node = patch->first_node; node < end; node++) {
    nodes->items[count] = node;
    count += mw_vec2_distance (place, mw_roadmap_place (roadmap, node)) <= reach;
  }
  nodes->count = count;
  return true;
}

static void
keep_those_reached (const MwRoadmap *roadmap, MwNodeList *nodes)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < nodes->count; i++) {
    uint32_t node = nodes->items[i];

    nodes->items[kept] = node;
    kept += mw_fan_reaches (&roadmap->fan, mw_roadmap_place (roadmap, node));
  }
  nodes->count = kept;
}

static inline void
fetch_places (const MwRoadmap *roadmap, const MwRoadPatch *patch)
{
  uint32_t first = patch->first_node % MW_NODES_A_PAGE, room = MW_NODES_A_PAGE - first;

  if (patch->node_count > 0)
    mw_prefetch_bytes (
      &roadmap->node_pages.items[patch->first_node / MW_NODES_A_PAGE]->places[first],
      (patch->node_count < room ? patch->node_count : room) * sizeof (MwVec2));
}

bool
mw_roadmap_link (MwRoadmap *roadmap, MwVec2 place, MwNodeList *nodes)
{
  int32_t middle_x = mw_floor_to_int (place.x / roadmap->edge_length);
  int32_t middle_y = mw_floor_to_int (place.y / roadmap->edge_length);
  MwRoadPatch patches[9];

  /* The patches' places arrive from memory while the fan is spread. */
  for (int32_t i = 0; i < 9; i++)
    if (!mw_roadmap_patch (roadmap, middle_x + i % 3 - 1, middle_y + i / 3 - 1, &patches[i]))
      return false;
  for (int32_t i = 0; i < 9; i++)
    fetch_places (roadmap, &patches[i]);
  if (!mw_fan_spread (&roadmap->fan, roadmap->allocator, roadmap->space, place, roadmap->radius,
                      roadmap->edge_length))
    return false;

  nodes->count = 0;
  for (int32_t i = 0; i < 9; i++)
    if (!add_those_in_reach (roadmap, place, &patches[i], nodes))
      return false;
  keep_those_reached (roadmap, nodes);
  return true;
}

/* A page with room for so many more edges; NULL if memory runs out. */
static MwNodeList *
find_page (MwRoadmap *roadmap, uint32_t count)
{
  for (;; roadmap->full_pages++) {
    if (roadmap->full_pages == roadmap->edge_pages.count
        && !mw_array_push (roadmap->allocator, &roadmap->edge_pages, (MwNodeList){ 0 }))
      return NULL;

    MwNodeList *page = &roadmap->edge_pages.items[roadmap->full_pages];
    if (page->count == 0
        && !mw_array_reserve (roadmap->allocator, page,
                              count > EDGES_A_PAGE ? count : EDGES_A_PAGE))
      return NULL;
    if (count <= page->capacity - page->count)
      return page;
  }
}

bool
mw_roadmap_need_edges (MwRoadmap *roadmap, uint32_t index)
{
  MwNodeList *linked = &roadmap->linked;

  if (mw_roadmap_node (roadmap, index)->has_edges)
    return true;
  if (!mw_roadmap_link (roadmap, mw_roadmap_place (roadmap, index), linked))
    return false;

  MwNodeList *page = find_page (roadmap, linked->count);
  if (page == NULL)
    return false;

  MwRoadNode *node = mw_roadmap_node (roadmap, index);
  node->edges = page->items + page->count;
  node->edge_count = linked->count;
  node->has_edges = true;
  for (uint32_t i = 0; i < linked->count; i++)
    page->items[page->count++] = linked->items[i];
  return true;
}
