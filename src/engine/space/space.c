#include "engine/space/space.h"

#include "engine/base/array.h"
#include "engine/base/hash.h"
#include "engine/base/prefetch.h"

/* An obstacle that would fill more cells is kept in one extra cell, which every search visits. */
#define MOST_CELLS 512
#define EVERYWHERE INT32_MIN

/* A search reads so many cells together, so that it waits for their memory only once. */
#define CELLS_AT_ONCE 8
/* So many are quick to read in any order. */
#define FEW_ENTRIES 256

typedef struct Slot {
  MwObstacle obstacle; /* blocks nothing while the slot is free */
  union {
    uint32_t last_search;
    MwObstacleId next_free;
  };
  bool is_used;
} Slot;

/* Says that an obstacle touches a cell. Entries are numbered from 1, like ids. */
typedef struct Entry {
  int32_t x, y;
  MwObstacleId id;
  uint32_t next; /* in its bucket, or among the free entries */
} Entry;

struct MwSpace {
  const MwAllocator *allocator;
  MW_ARRAY (Slot) slots;
  MW_ARRAY (Entry) entries;
  MW_ARRAY (uint32_t) buckets;   /* a power of two of them */
  MW_ARRAY (MwObstacleId) found; /* in the cells that the search read last, with repeats */
  MwObstacleId free_slot;
  uint32_t free_entry;
  size_t promised_entries; /* enough for every circle wherever it moves */
  size_t tidied_entries;   /* as many as were promised when they were last put in order */
  uint32_t searches;
  uint64_t fingerprint, layout;
  uint32_t sight_blockers;
  MwVec2 low, high;      /* the box round all that blocks movement */
  bool bounds_are_loose; /* something at its edge has gone */
};

static MwCellSweep
sweep_obstacle (const MwObstacle *obstacle)
{
  if (mw_sweep_estimate_cells (obstacle->a, obstacle->b, obstacle->radius) > MOST_CELLS)
    return (MwCellSweep){ .x = EVERYWHERE, .last_x = EVERYWHERE, .y = -1, .last_y = 0 };
  return mw_sweep_start (obstacle->a, obstacle->b, obstacle->radius);
}

static size_t
most_entries_for (const MwObstacle *obstacle)
{
  size_t count = 0;

  if (mw_obstacle_is_circle (obstacle)) {
    size_t side = (size_t) mw_cell_of (2 * (obstacle->radius + 2 * MW_COORDINATE_ERROR)) + 2;
    return side < MOST_CELLS / 8 ? side * side : 1;
  }
  for (MwCellSweep sweep = sweep_obstacle (obstacle); mw_sweep_next (&sweep);)
    count++;
  return count;
}

static uint32_t *
bucket_of (const MwSpace *space, int32_t x, int32_t y)
{
  return &space->buckets.items[mw_hash_cell (x, y, space->buckets.count)];
}

static void
link_entry (MwSpace *space, uint32_t number)
{
  Entry *entry = &space->entries.items[number - 1];
  uint32_t *bucket = bucket_of (space, entry->x, entry->y);

  entry->next = *bucket;
  *bucket = number;
}

static void
link_all_entries (MwSpace *space)
{
  memset (space->buckets.items, 0, space->buckets.count * sizeof (uint32_t));
  for (uint32_t number = space->entries.count; number > 0; number--)
    if (space->entries.items[number - 1].id != 0)
      link_entry (space, number);
}

static bool
promise_entries (MwSpace *space, size_t count)
{
  if (!mw_array_reserve (space->allocator, &space->entries, count)
      || !mw_array_reserve (space->allocator, &space->found, count))
    return false;

  size_t buckets = space->buckets.count > 0 ? space->buckets.count : 16;
  while (buckets < count)
    buckets *= 2;
  if (buckets > space->buckets.count) {
    if (!mw_array_resize (space->allocator, &space->buckets, buckets))
      return false;
    link_all_entries (space);
  }
  space->promised_entries = count;
  return true;
}

static uint64_t
fingerprint_of (const MwObstacle *obstacle)
{
  const float numbers[] = { obstacle->a.x, obstacle->a.y, obstacle->b.x, obstacle->b.y,
                            obstacle->radius };
  /* Whether a wall blocks sight decides what is at a goal, but to paths all circles are alike. */
  uint64_t hash = mw_obstacle_is_circle (obstacle) ? MW_BLOCKS_MOVEMENT : obstacle->blocks;

  if (!(obstacle->blocks & MW_BLOCKS_MOVEMENT))
    return 0;
  for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
    hash = mw_hash_number (hash, mw_float_to_bits (numbers[i]));
  return hash;
}

static MwVec2
lowest_of (const MwObstacle *obstacle)
{
  MwVec2 margin = { obstacle->radius, obstacle->radius };

  return mw_vec2_subtract (mw_vec2_min (obstacle->a, obstacle->b), margin);
}

static MwVec2
highest_of (const MwObstacle *obstacle)
{
  MwVec2 margin = { obstacle->radius, obstacle->radius };

  return mw_vec2_add (mw_vec2_max (obstacle->a, obstacle->b), margin);
}

static void
widen_bounds (MwSpace *space, const MwObstacle *obstacle)
{
  if (!(obstacle->blocks & MW_BLOCKS_MOVEMENT))
    return;
  space->low = mw_vec2_min (space->low, lowest_of (obstacle));
  space->high = mw_vec2_max (space->high, highest_of (obstacle));
}

static bool
is_at_bounds (const MwSpace *space, const MwObstacle *obstacle)
{
  MwVec2 low = lowest_of (obstacle), high = highest_of (obstacle);

  return (obstacle->blocks & MW_BLOCKS_MOVEMENT)
         && (low.x == space->low.x || low.y == space->low.y || high.x == space->high.x
             || high.y == space->high.y);
}

static void
enter_grid (MwSpace *space, MwObstacleId id, MwObstacle obstacle)
{
  uint64_t fingerprint = fingerprint_of (&obstacle);

  space->slots.items[id - 1] = (Slot){ .obstacle = obstacle, .is_used = true };
  space->fingerprint += fingerprint;
  space->layout += fingerprint != 0 ? mw_hash_number (fingerprint, id) : 0;
  widen_bounds (space, &obstacle);
  space->sight_blockers += (obstacle.blocks & MW_BLOCKS_SIGHT) != 0;
  for (MwCellSweep sweep = sweep_obstacle (&obstacle); mw_sweep_next (&sweep);) {
    uint32_t number = space->free_entry;
    if (number != 0)
      space->free_entry = space->entries.items[number - 1].next;
    else
      number = ++space->entries.count;
    space->entries.items[number - 1] = (Entry){ .x = sweep.x, .y = sweep.y, .id = id };
    link_entry (space, number);
  }
}

static void
leave_grid (MwSpace *space, MwObstacleId id)
{
  MwObstacle *obstacle = &space->slots.items[id - 1].obstacle;
  uint64_t fingerprint = fingerprint_of (obstacle);

  space->fingerprint -= fingerprint;
  space->layout -= fingerprint != 0 ? mw_hash_number (fingerprint, id) : 0;
  space->bounds_are_loose |= is_at_bounds (space, obstacle);
  space->sight_blockers -= (obstacle->blocks & MW_BLOCKS_SIGHT) != 0;
  for (MwCellSweep sweep = sweep_obstacle (obstacle); mw_sweep_next (&sweep);) {
    uint32_t *link = bucket_of (space, sweep.x, sweep.y);
    while (space->entries.items[*link - 1].id != id)
      link = &space->entries.items[*link - 1].next;

    uint32_t number = *link;
    *link = space->entries.items[number - 1].next;
    space->entries.items[number - 1] = (Entry){ .next = space->free_entry };
    space->free_entry = number;
  }
  obstacle->blocks = 0;
}

MwSpace *
mw_space_create (const MwAllocator *allocator)
{
  MwSpace *space = mw_allocate (allocator, 1, sizeof *space);

  if (space)
    *space = (MwSpace){ .allocator = allocator, .bounds_are_loose = true };
  return space;
}

void
mw_space_destroy (MwSpace *space)
{
  if (!space)
    return;
  mw_array_release (space->allocator, &space->slots);
  mw_array_release (space->allocator, &space->entries);
  mw_array_release (space->allocator, &space->buckets);
  mw_array_release (space->allocator, &space->found);
  mw_release (space->allocator, space, 1, sizeof *space);
}

MwObstacleId
mw_space_add (MwSpace *space, MwObstacle obstacle)
{
  MwObstacleId id = space->free_slot;

  if (id == 0 && !mw_array_reserve (space->allocator, &space->slots, space->slots.count + 1))
    return 0;
  if (!promise_entries (space, space->promised_entries + most_entries_for (&obstacle)))
    return 0;

  if (id != 0)
    space->free_slot = space->slots.items[id - 1].next_free;
  else
    id = ++space->slots.count;
  enter_grid (space, id, obstacle);
  return id;
}

bool
mw_space_replace (MwSpace *space, MwObstacleId id, MwObstacle obstacle)
{
  size_t others = space->promised_entries - most_entries_for (&space->slots.items[id - 1].obstacle);

  if (!promise_entries (space, others + most_entries_for (&obstacle)))
    return false;
  leave_grid (space, id);
  enter_grid (space, id, obstacle);
  return true;
}

void
mw_space_remove (MwSpace *space, MwObstacleId id)
{
  if (id == 0)
    return;

  Slot *slot = &space->slots.items[id - 1];
  space->promised_entries -= most_entries_for (&slot->obstacle);
  leave_grid (space, id);
  slot->is_used = false;
  slot->next_free = space->free_slot;
  space->free_slot = id;
}

const MwObstacle *
mw_space_get (const MwSpace *space, MwObstacleId id)
{
  return &space->slots.items[id - 1].obstacle;
}

bool
mw_space_blocks_sight (const MwSpace *space)
{
  return space->sight_blockers > 0;
}

uint64_t
mw_space_fingerprint (const MwSpace *space)
{
  return space->fingerprint;
}

uint64_t
mw_space_layout (const MwSpace *space)
{
  return space->layout;
}

void
mw_space_bounds (MwSpace *space, MwVec2 *out_low, MwVec2 *out_high)
{
  if (space->bounds_are_loose) {
    space->low = mw_vec2 (INFINITY, INFINITY);
    space->high = mw_vec2 (-INFINITY, -INFINITY);
    for (uint32_t i = 0; i < space->slots.count; i++)
      widen_bounds (space, &space->slots.items[i].obstacle);
    space->bounds_are_loose = false;
  }
  *out_low = space->low.x <= space->high.x ? space->low : mw_vec2 (0, 0);
  *out_high = space->low.x <= space->high.x ? space->high : mw_vec2 (0, 0);
}

/* Enters every obstacle anew, so that each bucket's entries lie together, in the buckets' order. */
static void
tidy (MwSpace *space)
{
  uint32_t *buckets = space->buckets.items, total = 0;

  memset (buckets, 0, space->buckets.count * sizeof *buckets);
  for (uint32_t i = 0; i < space->entries.count; i++)
    if (space->entries.items[i].id != 0)
      ++*bucket_of (space, space->entries.items[i].x, space->entries.items[i].y);
  for (uint32_t i = 0; i < space->buckets.count; i++)
    buckets[i] = total += buckets[i];

  /* Each bucket counts down from its last entry's number, and is then made again as a list. */
  for (MwObstacleId id = 1; id <= space->slots.count; id++) {
    const Slot *slot = &space->slots.items[id - 1];

    for (MwCellSweep sweep = sweep_obstacle (&slot->obstacle);
         slot->is_used && mw_sweep_next (&sweep);)
      space->entries.items[--*bucket_of (space, sweep.x, sweep.y)] =
        (Entry){ .x = sweep.x, .y = sweep.y, .id = id };
  }
  space->entries.count = total;
  space->free_entry = 0;
  space->tidied_entries = space->promised_entries;
  link_all_entries (space);
}

void
mw_space_prefetch (const MwSpace *space, const MwObstacleId *ids, uint32_t count)
{
  for (uint32_t i = 0; i < count; i++)
    if (ids[i] - 1 < space->slots.count)
      mw_prefetch (&space->slots.items[ids[i] - 1]);
}

static inline void
find_in_cell (MwSpace *space, int32_t x, int32_t y, uint32_t first_entry)
{
  uint32_t count = space->found.count;

  for (uint32_t number = first_entry; number != 0;) {
    const Entry *entry = &space->entries.items[number - 1];

    if (entry->x == x && entry->y == y) {
      space->found.items[count++] = entry->id;
      mw_prefetch (&space->slots.items[entry->id - 1]);
    }
    number = entry->next;
  }
  space->found.count = count;
}

/* False if the sweep is over. */
static bool
find_in_next_cells (MwSpace *space, MwCellSweep *sweep)
{
  Entry cells[CELLS_AT_ONCE]; /* `next` is the first entry of each one's bucket */
  uint32_t count = 0;

  while (count < CELLS_AT_ONCE && mw_sweep_next (sweep)) {
    uint32_t first = *bucket_of (space, sweep->x, sweep->y);

    cells[count] = (Entry){ .x = sweep->x, .y = sweep->y, .next = first };
    mw_prefetch (&space->entries.items[first - (first != 0)]);
    count += first != 0;
  }
  space->found.count = 0;
  for (uint32_t i = 0; i < count; i++)
    find_in_cell (space, cells[i].x, cells[i].y, cells[i].next);
  return count > 0;
}

static void
number_search (MwSpace *space)
{
  if (++space->searches != 0)
    return;
  for (uint32_t i = 0; i < space->slots.count; i++)
    if (space->slots.items[i].is_used)
      space->slots.items[i].last_search = 0;
  space->searches = 1;
}

MwObstacleSearch
mw_space_search (MwSpace *space, MwVec2 from, MwVec2 to, float reach, uint32_t blocks)
{
  MwObstacleSearch search = { .space = space, .blocks = blocks };

  if (space->promised_entries > space->tidied_entries + space->tidied_entries / 4 + FEW_ENTRIES)
    tidy (space);
  number_search (space);
  space->found.count = 0;
  /* On open ground, a search for what blocks sight starts at its end. */
  if (blocks == MW_BLOCKS_SIGHT && space->sight_blockers == 0)
    return search;

  if (mw_sweep_estimate_cells (from, to, reach) < (float) space->slots.count) {
    search.sweep = mw_sweep_start (from, to, reach);
    find_in_cell (space, EVERYWHERE, 0, *bucket_of (space, EVERYWHERE, 0));
  } else {
    for (MwObstacleId id = 1; id <= space->slots.count; id++)
      if (space->slots.items[id - 1].obstacle.blocks & blocks)
        space->found.items[space->found.count++] = id;
  }
  return search;
}

static inline const MwObstacle *
visit_next (MwObstacleSearch *search)
{
  MwSpace *space = search->space;

  for (;; search->visited = 0) {
    while (search->visited < space->found.count) {
      search->id = space->found.items[search->visited++];

      Slot *slot = &space->slots.items[search->id - 1];
      if ((slot->obstacle.blocks & search->blocks) && slot->last_search != space->searches) {
        slot->last_search = space->searches;
        return &slot->obstacle;
      }
    }
    if (!find_in_next_cells (space, &search->sweep))
      return NULL;
  }
}

const MwObstacle *
mw_obstacle_search_next (MwObstacleSearch *search)
{
  return visit_next (search);
}

const MwObstacle *
mw_space_find_stop (MwSpace *space, MwVec2 from, MwVec2 to, float radius)
{
  MwObstacleSearch search = mw_space_search (space, from, to, radius, MW_BLOCKS_MOVEMENT);

  for (const MwObstacle *obstacle; (obstacle = visit_next (&search));)
    if (mw_obstacle_stops_disc (obstacle, from, to, radius))
      return obstacle;
  return NULL;
}

float
mw_space_overlap (MwSpace *space, MwVec2 center, float radius)
{
  MwObstacleSearch search = mw_space_search (space, center, center, radius, MW_BLOCKS_MOVEMENT);
  float deepest = 0;

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));)
    deepest = mw_max (radius - mw_obstacle_distance (obstacle, center), deepest);
  return deepest;
}
