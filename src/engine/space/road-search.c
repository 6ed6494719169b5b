#include "engine/space/road-search.h"

#include "engine/base/prefetch.h"

#define START UINT32_MAX /* the parent of the first nodes */

/* Enough to cross a maze of 500 by 500 tiles, or kilometers of open ground. */
enum {
  MOST_SETTLED = 400000,
  FLOOD_AFTER = 128, /* settled nodes; most searches are over by then */
  SETTLED_PER_FLOODED = 8,
};

typedef struct Run {
  MwRoadSearch *search;
  MwRoadmap *roadmap;
  const MwGoal *goal;
  MwVec2 low, high; /* no shortest way leaves this box */
  float best;       /* the length to beat */
  bool found;
  uint32_t last_node;
  MwVec2 end;
  uint32_t flood_place; /* how many of the flooded nodes have passed it on */
  bool is_shut_out;
} Run;

void
mw_road_search_release (MwRoadSearch *search, const MwAllocator *allocator)
{
  mw_array_release (allocator, &search->open);
  mw_array_release (allocator, &search->first_nodes);
  mw_array_release (allocator, &search->flooded);
}

/* Ties go by place, because node numbers depend on earlier searches. */
static bool
comes_first (const MwOpenNode *a, const MwOpenNode *b)
{
  if (a->estimate != b->estimate)
    return a->estimate < b->estimate;
  return mw_vec2_precedes (a->position, b->position);
}

static bool
push_open (MwRoadSearch *search, const MwAllocator *allocator, MwOpenNode item)
{
  if (!mw_array_push (allocator, &search->open, item))
    return false;

  MwOpenNode *heap = search->open.items;
  uint32_t hole = search->open.count - 1;
  for (; hole > 0 && comes_first (&item, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
    heap[hole] = heap[(hole - 1) / 2];
  heap[hole] = item;
  return true;
}

static MwOpenNode
pop_open (MwRoadSearch *search)
{
  MwOpenNode *heap = search->open.items;
  uint32_t count = --search->open.count, hole = 0;
  MwOpenNode first = heap[0], moved = heap[count];

  for (uint32_t child = 1; child < count; child = 2 * hole + 1) {
    if (child + 1 < count && comes_first (&heap[child + 1], &heap[child]))
      child++;
    if (!comes_first (&heap[child], &moved))
      break;
    heap[hole] = heap[child];
    hole = child;
  }
  heap[hole] = moved;
  return first;
}

static float
distance_left (const Run *run, MwVec2 place)
{
  return mw_max (mw_vec2_distance (place, run->goal->center) - run->goal->within, 0);
}

static bool
reach_node (Run *run, uint32_t index, uint32_t parent, MwVec2 from, float cost_so_far)
{
  MwRoadNode *node = mw_roadmap_node (run->roadmap, index);
  MwVec2 place = mw_roadmap_place (run->roadmap, index);
  bool known = node->search == run->search->number;

  if (known && node->settled)
    return true;
  if (place.x < run->low.x || place.x > run->high.x || place.y < run->low.y
      || place.y > run->high.y)
    return true;

  float cost = cost_so_far + mw_vec2_distance (from, place);
  if (known && cost >= node->cost)
    return true;

  node->search = run->search->number;
  node->settled = false;
  node->cost = cost;
  node->parent = parent;
  return push_open (run->search, run->roadmap->allocator,
                    (MwOpenNode){ cost + distance_left (run, place), place, index });
}

static bool
can_finish (const Run *run, MwVec2 place, MwVec2 *out_end)
{
  return distance_left (run, place) <= run->roadmap->edge_length
         && mw_goal_nearest_end (run->goal, run->roadmap->space, place, out_end);
}

static void
try_to_finish (Run *run, uint32_t node, MwVec2 place, float cost)
{
  MwVec2 end;

  if (!can_finish (run, place, &end))
    return;

  float length = cost + mw_vec2_distance (place, end);
  if (length < run->best) {
    run->best = length;
    run->found = true;
    run->last_node = node;
    run->end = end;
  }
}

static bool
reach_nodes (Run *run, const uint32_t *nodes, uint32_t count, uint32_t parent, MwVec2 from,
             float cost_so_far)
{
  for (uint32_t i = 0; i < count; i++)
    mw_prefetch (&mw_roadmap_node (run->roadmap, nodes[i])->search);
  for (uint32_t i = 0; i < count; i++)
    if (!reach_node (run, nodes[i], parent, from, cost_so_far))
      return false;
  return true;
}

static bool
set_out (Run *run, MwVec2 from)
{
  MwNodeList *first_nodes = &run->search->first_nodes;

  try_to_finish (run, START, from, 0);
  return mw_roadmap_link (run->roadmap, from, first_nodes)
         && reach_nodes (run, first_nodes->items, first_nodes->count, START, from, 0);
}

static bool
settle (Run *run, uint32_t index)
{
  if (!mw_roadmap_need_edges (run->roadmap, index))
    return false;

  MwRoadNode *node = mw_roadmap_node (run->roadmap, index);
  MwVec2 place = mw_roadmap_place (run->roadmap, index);
  node->settled = true;
  mw_prefetch_bytes (node->edges, node->edge_count * sizeof *node->edges);
  try_to_finish (run, index, place, node->cost);
  return reach_nodes (run, node->edges, node->edge_count, index, place, node->cost);
}

/* ---- A slow flood from the goal, which finds out early that it lies in a closed room ---- */

static bool
flood_node (Run *run, uint32_t index)
{
  MwRoadNode *node = mw_roadmap_node (run->roadmap, index);

  if (node->flood == run->search->number)
    return true;
  node->flood = run->search->number;
  return mw_array_push (run->roadmap->allocator, &run->search->flooded, index);
}

static bool
flood_ends_in (Run *run, const MwRoadPatch *patch)
{
  MwVec2 end;

  for (uint32_t node = patch->first_node; node < patch->first_node + patch->node_count; node++)
    if (can_finish (run, mw_roadmap_place (run->roadmap, node), &end) && !flood_node (run, node))
      return false;
  return true;
}

/* The goal is no wider than a patch, so all that can finish are within two of them. */
static bool
begin_flood (Run *run)
{
  int32_t middle_x = mw_floor_to_int (run->goal->center.x / run->roadmap->edge_length);
  int32_t middle_y = mw_floor_to_int (run->goal->center.y / run->roadmap->edge_length);
  MwRoadPatch patch;

  run->search->flooded.count = 0;
  for (int32_t y = middle_y - 2; y <= middle_y + 2; y++)
    for (int32_t x = middle_x - 2; x <= middle_x + 2; x++)
      if (!mw_roadmap_patch (run->roadmap, x, y, &patch) || !flood_ends_in (run, &patch))
        return false;
  return true;
}

static bool
is_start_flooded (const Run *run)
{
  const MwNodeList *first_nodes = &run->search->first_nodes;

  for (uint32_t i = 0; i < first_nodes->count; i++)
    if (mw_roadmap_node (run->roadmap, first_nodes->items[i])->flood == run->search->number)
      return true;
  return false;
}

static bool
flood_on (Run *run, uint32_t settled)
{
  if (settled < FLOOD_AFTER || settled % SETTLED_PER_FLOODED != 0
      || run->goal->within > run->roadmap->edge_length)
    return true;
  if (settled == FLOOD_AFTER)
    return begin_flood (run);
  if (run->flood_place == run->search->flooded.count) {
    run->is_shut_out = !is_start_flooded (run);
    return true;
  }

  uint32_t index = run->search->flooded.items[run->flood_place++];
  if (!mw_roadmap_need_edges (run->roadmap, index))
    return false;
  const MwRoadNode *node = mw_roadmap_node (run->roadmap, index);
  for (uint32_t i = 0; i < node->edge_count; i++)
    if (!flood_node (run, node->edges[i]))
      return false;
  return true;
}

/* ---- The search ---- */

static bool
trace_back (const Run *run, MwVec2 from, MwPlaces *way)
{
  uint32_t count = 2;

  for (uint32_t node = run->last_node; node != START;
       node = mw_roadmap_node (run->roadmap, node)->parent)
    count++;
  if (!mw_array_resize (run->roadmap->allocator, way, count))
    return false;

  way->items[0] = from;
  way->items[--count] = run->end;
  for (uint32_t node = run->last_node; node != START;
       node = mw_roadmap_node (run->roadmap, node)->parent)
    way->items[--count] = mw_roadmap_place (run->roadmap, node);
  return true;
}

MwPathResult
mw_road_search_run (MwRoadSearch *search, MwRoadmap *roadmap, MwVec2 from, const MwGoal *goal,
                    float max_length, MwPlaces *way)
{
  MwVec2 margin = { roadmap->edge_length, roadmap->edge_length };
  Run run = {
    .search = search,
    .roadmap = roadmap,
    .goal = goal,
    .low = mw_vec2_subtract (mw_vec2_min (roadmap->low, mw_vec2_min (from, goal->center)), margin),
    .high = mw_vec2_add (mw_vec2_max (roadmap->high, mw_vec2_max (from, goal->center)), margin),
    .best = max_length,
  };

  search->number++;
  search->open.count = 0;
  if (!set_out (&run, from))
    return MW_PATH_OUT_OF_MEMORY;

  for (uint32_t settled = 0; search->open.count > 0 && settled < MOST_SETTLED;) {
    MwOpenNode next = pop_open (search);
    if (next.estimate >= run.best || run.is_shut_out)
      break;
    if (mw_roadmap_node (roadmap, next.node)->settled)
      continue;
    if (!settle (&run, next.node) || !flood_on (&run, ++settled))
      return MW_PATH_OUT_OF_MEMORY;
  }

  if (!run.found)
    return MW_PATH_NO_WAY;
  return trace_back (&run, from, way) ? MW_PATH_FOUND : MW_PATH_OUT_OF_MEMORY;
}
