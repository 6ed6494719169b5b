#include "engine/space/point-grid.h"

#include "engine/base/prefetch.h"

/* The most: two cells a point or more, so that wrapping round seldom brings far points together. */
static uint32_t
side_bits_for (uint32_t count)
{
  uint32_t bits = 0;

  while (bits < 12 && (1u << (2 * bits)) / 2 < count)
    bits++;
  return bits;
}

static uint32_t
cell_of (const MwPointGrid *grid, float coordinate)
{
  return (uint32_t) mw_floor_to_int (coordinate * grid->cells_per_meter);
}

static uint32_t
cell_index (const MwPointGrid *grid, uint32_t column, uint32_t row)
{
  uint32_t mask = (1u << grid->side_bits) - 1;

  return (row & mask) << grid->side_bits | (column & mask);
}

void
mw_point_grid_release (MwPointGrid *grid, const MwAllocator *allocator)
{
  mw_array_release (allocator, &grid->added);
  mw_array_release (allocator, &grid->sorted);
  mw_array_release (allocator, &grid->anchors);
  mw_array_release (allocator, &grid->cell_starts);
}

bool
mw_point_grid_clear (MwPointGrid *grid, const MwAllocator *allocator, uint32_t capacity)
{
  uint32_t cells = 1u << (2 * side_bits_for (capacity));

  grid->added.count = grid->sorted.count = 0;
  return mw_array_reserve (allocator, &grid->added, capacity)
         && mw_array_reserve (allocator, &grid->sorted, capacity)
         && mw_array_reserve (allocator, &grid->anchors, capacity)
         && mw_array_reserve (allocator, &grid->cell_starts, cells + 1);
}

/* No more than it takes to keep the points from wrapping round at all. */
static uint32_t
choose_side_bits (const MwPointGrid *grid)
{
  MwVec2 low = grid->added.items[0].position, high = low;
  uint32_t bits = side_bits_for (grid->added.count);

  for (uint32_t i = 1; i < grid->added.count; i++) {
    low = mw_vec2_min (low, grid->added.items[i].position);
    high = mw_vec2_max (high, grid->added.items[i].position);
  }

  float cells = mw_max (high.x - low.x, high.y - low.y) * grid->cells_per_meter + 1;
  while (bits > 0 && (float) (1u << (bits - 1)) > cells)
    bits--;
  return bits;
}

/* A counting sort by cell. */
static void
anchor_points (MwPointGrid *grid)
{
  const MwGridPoint *points = grid->added.items;
  MwGridAnchor *anchors = grid->anchors.items;
  uint32_t count = grid->anchors.count = grid->added.count;

  grid->side_bits = choose_side_bits (grid);
  uint32_t cells = 1u << (2 * grid->side_bits), *starts = grid->cell_starts.items;
  memset (starts, 0, (cells + 1) * sizeof *starts);

  for (uint32_t i = 0; i < count; i++) {
    MwVec2 position = points[i].position;
    uint32_t cell = cell_index (grid, cell_of (grid, position.x), cell_of (grid, position.y));

    anchors[i] = (MwGridAnchor){ position, cell };
    starts[cell]++;
  }
  for (uint32_t cell = 1, sum = starts[0]; cell <= cells; cell++)
    starts[cell] = sum += starts[cell];
  for (uint32_t i = count; i-- > 0;)
    grid->sorted.items[--starts[anchors[i].cell]] = i;
  grid->drift = 0;
  grid->anchorings++;
}

/* False if a point has gone too far to stay in its cell. Squares are ordered as their bits are, and
 * a compiler can find the greatest of those with vectors. */
static bool
measure_drift (MwPointGrid *grid)
{
  const MwGridPoint *points = grid->added.items;
  const MwGridAnchor *anchors = grid->anchors.items;
  uint32_t farthest = 0;

  for (size_t i = 0, count = grid->added.count; i < count; i++) {
    uint32_t bits =
      mw_float_to_bits (mw_vec2_distance_squared (points[i].position, anchors[i].position));

    farthest = bits > farthest ? bits : farthest;
  }
  grid->drift = sqrtf (mw_float_from_bits (farthest));
  return grid->drift <= MW_POINT_GRID_SLACK;
}

void
mw_point_grid_sort (MwPointGrid *grid, float cell_size)
{
  float cells_per_meter = 1 / mw_max (cell_size, 0.01f);
  bool is_alike =
    grid->added.count == grid->anchors.count && cells_per_meter == grid->cells_per_meter;

  grid->sorted.count = grid->added.count;
  grid->cells_per_meter = cells_per_meter;
  if (grid->added.count == 0)
    grid->anchors.count = 0;
  else if (!is_alike || !measure_drift (grid))
    anchor_points (grid);
}

/* The cells that a search covers along one axis, which is never more than once round. */
static inline uint32_t
span_of (const MwPointGrid *grid, float center, float reach)
{
  uint32_t span = cell_of (grid, center + reach) - cell_of (grid, center - reach) + 1;
  uint32_t side = 1u << grid->side_bits;

  return span < side ? span : side;
}

MwPointSearch
mw_point_grid_search (const MwPointGrid *grid, MwVec2 center, float radius)
{
  MwPointSearch search = { .grid = grid, .center = center, .radius_squared = radius * radius };
  float reach = (radius + grid->drift) * 1.001f + 0.01f; /* beyond any rounding error */

  if (grid->sorted.count > 0 && radius >= 0) {
    search.first_column = cell_of (grid, center.x - reach);
    search.columns = span_of (grid, center.x, reach);
    search.row = cell_of (grid, center.y - reach) - 1;
    search.rows_left = span_of (grid, center.y, reach);
  }
  return search;
}

/* A row's cells lie together in memory, in one run or, where the grid wraps round, two. */
static inline bool
next_run (MwPointSearch *search)
{
  const MwPointGrid *grid = search->grid;

  if (search->columns_left == 0) {
    if (search->rows_left == 0)
      return false;
    search->rows_left--;
    search->row++;
    search->columns_left = search->columns;
  }

  uint32_t side = 1u << grid->side_bits;
  uint32_t column = (search->first_column + search->columns - search->columns_left) & (side - 1);
  uint32_t length = search->columns_left < side - column ? search->columns_left : side - column;
  uint32_t cell = cell_index (grid, column, search->row);
  search->next = grid->cell_starts.items[cell];
  search->end = grid->cell_starts.items[cell + length];
  search->columns_left -= length;
  return true;
}

/* Whether a point is near enough cannot be predicted, so it moves a count and takes no branch. */
bool
mw_point_search_refill (MwPointSearch *search)
{
  const MwGridPoint *points = search->grid->added.items;
  const uint32_t *sorted = search->grid->sorted.items;
  uint32_t count = 0;

  while (count < MW_POINT_SEARCH_ROOM && (search->next < search->end || next_run (search))) {
    uint32_t place = search->next, end = place + MW_POINT_SEARCH_ROOM - count;

    for (end = end < search->end ? end : search->end; place < end; place++) {
      uint32_t point = sorted[place];

      search->found[count] = point;
      count +=
        mw_vec2_distance_squared (points[point].position, search->center) <= search->radius_squared;
    }
    search->next = place;
  }
  search->found_count = count;
  search->visited_count = 0;
  return count > 0;
}

void
mw_point_grid_prefetch (const MwPointGrid *grid, MwVec2 center, float radius)
{
  MwPointSearch search = mw_point_grid_search (grid, center, radius);

  for (uint32_t i = 1; i <= search.rows_left; i++)
    mw_prefetch (&grid->cell_starts.items[cell_index (grid, search.first_column, search.row + i)]);
}

uint32_t
mw_point_grid_list (const MwPointGrid *grid, MwVec2 center, float radius, uint32_t *out_items)
{
  const MwGridPoint *points = grid->added.items;
  const uint32_t *sorted = grid->sorted.items;
  MwPointSearch search = mw_point_grid_search (grid, center, radius);
  uint32_t count = 0;

  while (next_run (&search)) {
    for (uint32_t place = search.next, end = search.end; place < end; place++) {
      MwGridPoint point = points[sorted[place]];

      out_items[count] = point.item;
      count += mw_vec2_distance_squared (point.position, center) <= radius * radius;
    }
  }
  return count;
}
