#include "engine/space/space.h"

#include "engine/base/array.h"
#include "engine/base/hash.h"
#include "engine/base/prefetch.h"

/* An obstacle that would fill more cells is kept in one extra cell, which every search visits. */
#define MOST_CELLS 512
#define EVERYWHERE INT32_MIN

/* A search reads so many cells together, so that it waits for their memory only once. */
#define CELLS_AT_ONCE 8
/* So many stay in the processor's cache anyway. */
#define FEW_CARDS 1024
#define CELL_ROOM 5

typedef struct Slot {
  MwObstacle obstacle; /* blocks nothing while the slot is free */
  union {
    uint32_t last_search;
    MwObstacleId next_free;
  };
  bool is_used;
} Slot;

/* Some of the obstacles that touch a cell. Each bucket is a card, and leads on to spare ones if its
 * cell has more obstacles or another cell shares it. */
typedef struct Card {
  int32_t x, y;
  MwObstacleId ids[CELL_ROOM]; /* up to the first 0 */
  uint32_t next;               /* the place of another card, or 0 */
} Card;

struct MwSpace {
  const MwAllocator *allocator;
  MW_ARRAY (Slot) slots;
  MW_ARRAY (Card) cards;         /* the buckets, and then spare ones */
  uint32_t bucket_count;         /* a power of two */
  MW_ARRAY (MwObstacleId) found; /* in the cells that the search read last, with repeats */
  MwObstacleId free_slot;
  uint32_t free_card;
  size_t promised_entries; /* on cards: enough for every circle wherever it moves */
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

static inline Card *
bucket_of (const MwSpace *space, int32_t x, int32_t y)
{
  return &space->cards.items[mw_hash_cell (x, y, space->bucket_count)];
}

static inline Card *
next_card (const MwSpace *space, const Card *card)
{
  return card->next != 0 ? &space->cards.items[card->next] : NULL;
}

static Card *
add_card (MwSpace *space, Card *bucket)
{
  uint32_t place = space->free_card != 0 ? space->free_card : space->cards.count++;
  Card *card = &space->cards.items[place];

  if (place == space->free_card)
    space->free_card = card->next;
  *card = (Card){ .next = bucket->next };
  bucket->next = place;
  return card;
}

static void
enter_cell (MwSpace *space, MwObstacleId id, int32_t x, int32_t y)
{
  Card *bucket = bucket_of (space, x, y), *card = bucket;

  while (card != NULL && card->ids[0] != 0
         && (card->x != x || card->y != y || card->ids[CELL_ROOM - 1] != 0))
    card = next_card (space, card);
  if (card == NULL)
    card = add_card (space, bucket);

  MwObstacleId *room = card->ids;
  while (*room != 0)
    room++;
  *room = id;
  card->x = x;
  card->y = y;
}

static bool
strike_off (Card *card, MwObstacleId id)
{
  for (int i = 0; i < CELL_ROOM; i++) {
    if (card->ids[i] != id)
      continue;
    memmove (&card->ids[i], &card->ids[i + 1], (size_t) (CELL_ROOM - 1 - i) * sizeof id);
    card->ids[CELL_ROOM - 1] = 0;
    return true;
  }
  return false;
}

static void
leave_cell (MwSpace *space, MwObstacleId id, int32_t x, int32_t y)
{
  Card *before = NULL, *card = bucket_of (space, x, y);

  while (card->x != x || card->y != y || !strike_off (card, id)) {
    before = card;
    card = &space->cards.items[card->next];
  }
  if (before == NULL || card->ids[0] != 0)
    return;

  uint32_t place = before->next;
  before->next = card->next;
  card->next = space->free_card;
  space->free_card = place;
}

static void
enter_cells (MwSpace *space, MwObstacleId id)
{
  for (MwCellSweep sweep = sweep_obstacle (mw_space_get (space, id)); mw_sweep_next (&sweep);)
    enter_cell (space, id, sweep.x, sweep.y);
}

/* At worst, each entry takes a spare card. */
static bool
promise_entries (MwSpace *space, size_t count)
{
  size_t buckets = space->bucket_count > 0 ? space->bucket_count : 16;

  while (buckets < count / 2)
    buckets *= 2;
  if (!mw_array_reserve (space->allocator, &space->cards, buckets + count)
      || !mw_array_reserve (space->allocator, &space->found, count + CELL_ROOM))
    return false;
  space->promised_entries = count;
  if (buckets == space->bucket_count)
    return true;

  memset (space->cards.items, 0, buckets * sizeof (Card));
  space->cards.count = space->bucket_count = (uint32_t) buckets;
  space->free_card = 0;
  for (MwObstacleId id = 1; id <= space->slots.count; id++)
    if (space->slots.items[id - 1].is_used)
      enter_cells (space, id);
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
  enter_cells (space, id);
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
  for (MwCellSweep sweep = sweep_obstacle (obstacle); mw_sweep_next (&sweep);)
    leave_cell (space, id, sweep.x, sweep.y);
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
  mw_array_release (space->allocator, &space->cards);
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

void
mw_space_prefetch (const MwSpace *space, const MwObstacleId *ids, uint32_t count)
{
  const Slot *slots = space->slots.items;

  /* Which are ids cannot be predicted, so that takes no branch. */
  for (uint32_t i = 0, last = space->slots.count; last > 0 && i < count; i++)
    mw_prefetch (&slots[ids[i] - 1 < last ? ids[i] - 1 : 0]);
}

void
mw_space_prefetch_along (const MwSpace *space, MwVec2 from, MwVec2 to, float reach)
{
  if (space->cards.count <= FEW_CARDS)
    return;

  MwCellSweep sweep = mw_sweep_start (from, to, reach);
  for (int i = 0; i < CELLS_AT_ONCE && mw_sweep_next (&sweep); i++)
    mw_prefetch (bucket_of (space, sweep.x, sweep.y));
}

static inline void
find_in_cell (MwSpace *space, int32_t x, int32_t y, const Card *card)
{
  uint32_t count = space->found.count;

  for (; card != NULL; card = next_card (space, card)) {
    uint32_t is_its = (card->x == x) & (card->y == y);

    /* How many there are cannot be predicted, so that takes no branch. */
    memcpy (&space->found.items[count], card->ids, sizeof card->ids);
    for (int i = 0; i < CELL_ROOM; i++)
      count += is_its & (card->ids[i] != 0);
  }
  space->found.count = count;
}

/* False if the sweep is over. */
static bool
find_in_next_cells (MwSpace *space, MwCellSweep *sweep)
{
  struct {
    int32_t x, y;
    const Card *bucket;
  } cells[CELLS_AT_ONCE];
  uint32_t count = 0;

  for (; count < CELLS_AT_ONCE && mw_sweep_next (sweep); count++) {
    cells[count].x = sweep->x;
    cells[count].y = sweep->y;
    cells[count].bucket = bucket_of (space, sweep->x, sweep->y);
    mw_prefetch (cells[count].bucket);
  }
  space->found.count = 0;
  for (uint32_t i = 0; i < count; i++)
    find_in_cell (space, cells[i].x, cells[i].y, cells[i].bucket);
  for (uint32_t i = 0; i < space->found.count; i++)
    mw_prefetch (&space->slots.items[space->found.items[i] - 1]);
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

  number_search (space);
  space->found.count = 0;
  /* On open ground, a search for what blocks sight starts at its end. */
  if (blocks == MW_BLOCKS_SIGHT && space->sight_blockers == 0)
    return search;

  if (mw_sweep_estimate_cells (from, to, reach) < (float) space->slots.count) {
    search.sweep = mw_sweep_start (from, to, reach);
    find_in_cell (space, EVERYWHERE, 0, bucket_of (space, EVERYWHERE, 0));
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
