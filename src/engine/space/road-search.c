#include "engine/space/road-search.h"

#define START UINT32_MAX /* the parent of the first nodes */

/* Enough to cross a maze of 500 by 500 tiles, or kilometers of open ground. */
enum {
  MOST_SETTLED = 400000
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
} Run;

void
mw_road_search_release (MwRoadSearch *search, const MwAllocator *allocator)
{
  mw_array_release (allocator, &search->open);
  mw_array_release (allocator, &search->first_nodes);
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
  MwRoadNode *node = &run->roadmap->nodes.items[index];
  MwVec2 place = node->position;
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

static void
try_to_finish (Run *run, uint32_t node, MwVec2 place, float cost)
{
  MwVec2 end;

  if (distance_left (run, place) > run->roadmap->edge_length
      || !mw_goal_nearest_end (run->goal, run->roadmap->space, place, &end))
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
set_out (Run *run, MwVec2 from)
{
  MwNodeList *first_nodes = &run->search->first_nodes;

  try_to_finish (run, START, from, 0);
  first_nodes->count = 0;
  if (!mw_roadmap_link (run->roadmap, from, first_nodes))
    return false;
  for (uint32_t i = 0; i < first_nodes->count; i++)
    if (!reach_node (run, first_nodes->items[i], START, from, 0))
      return false;
  return true;
}

static bool
settle (Run *run, uint32_t index)
{
  if (!mw_roadmap_need_edges (run->roadmap, index))
    return false;

  MwRoadNode *node = &run->roadmap->nodes.items[index];
  node->settled = true;
  try_to_finish (run, index, node->position, node->cost);
  for (uint32_t i = 0; i < node->edge_count; i++)
    if (!reach_node (run, run->roadmap->edges.items[node->first_edge + i], index, node->position,
                     node->cost))
      return false;
  return true;
}

static bool
trace_back (const Run *run, MwVec2 from, MwPlaces *way)
{
  const MwRoadNode *nodes = run->roadmap->nodes.items;
  uint32_t count = 2;

  for (uint32_t node = run->last_node; node != START; node = nodes[node].parent)
    count++;
  if (!mw_array_resize (run->roadmap->allocator, way, count))
    return false;

  way->items[0] = from;
  way->items[--count] = run->end;
  for (uint32_t node = run->last_node; node != START; node = nodes[node].parent)
    way->items[--count] = nodes[node].position;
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
    if (next.estimate >= run.best)
      break;
    if (roadmap->nodes.items[next.node].settled)
      continue;
    if (!settle (&run, next.node))
      return MW_PATH_OUT_OF_MEMORY;
    settled++;
  }

  if (!run.found)
    return MW_PATH_NO_WAY;
  return trace_back (&run, from, way) ? MW_PATH_FOUND : MW_PATH_OUT_OF_MEMORY;
}
