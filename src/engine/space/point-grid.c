#include "engine/space/point-grid.h"

/* Two cells a point or more, so that wrapping round seldom brings far points together. */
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
  mw_array_release (allocator, &grid->cell_starts);
}

bool
mw_point_grid_clear (MwPointGrid *grid, const MwAllocator *allocator, uint32_t capacity)
{
  uint32_t cells = 1u << (2 * side_bits_for (capacity));

  grid->added.count = grid->sorted.count = 0;
  return mw_array_reserve (allocator, &grid->added, capacity)
         && mw_array_reserve (allocator, &grid->sorted, capacity)
         && mw_array_reserve (allocator, &grid->cell_starts, cells + 1);
}

void
mw_point_grid_add (MwPointGrid *grid, MwVec2 position, uint32_t item)
{
  grid->added.items[grid->added.count++] = (MwGridPoint){ .position = position, .item = item };
}

/* A counting sort by cell, which keeps each cell's points in the order added. */
void
mw_point_grid_sort (MwPointGrid *grid, float cell_size)
{
  grid->sorted.count = grid->added.count;
  if (grid->added.count == 0)
    return;

  grid->cells_per_meter = 1 / mw_max (cell_size, 0.01f);
  grid->side_bits = side_bits_for (grid->added.count);
  uint32_t cells = 1u << (2 * grid->side_bits), *starts = grid->cell_starts.items;
  memset (starts, 0, (cells + 1) * sizeof *starts);

  for (uint32_t i = 0; i < grid->added.count; i++) {
    MwGridPoint *point = &grid->added.items[i];
    point->cell =
      cell_index (grid, cell_of (grid, point->position.x), cell_of (grid, point->position.y));
    starts[point->cell]++;
  }
  for (uint32_t cell = 1; cell <= cells; cell++)
    starts[cell] += starts[cell - 1];
  for (uint32_t i = grid->added.count; i-- > 0;)
    grid->sorted.items[--starts[grid->added.items[i].cell]] = grid->added.items[i];
}

/* The cells that a search covers along one axis, which is never more than once round. */
static uint32_t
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
  float reach = radius * 1.001f + 0.01f; /* beyond any rounding error */

  if (grid->sorted.count > 0 && radius >= 0) {
    search.first_column = cell_of (grid, center.x - reach);
    search.columns = span_of (grid, center.x, reach);
    search.row = cell_of (grid, center.y - reach) - 1;
    search.rows_left = span_of (grid, center.y, reach);
  }
  return search;
}

/* A row's cells lie together in memory, in one run or, where the grid wraps round, two. */
static bool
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
  const MwGridPoint *points = search->grid->sorted.items;
  uint32_t count = 0;

  while (count < MW_POINT_SEARCH_ROOM && (search->next < search->end || next_run (search))) {
    uint32_t place = search->next, end = place + MW_POINT_SEARCH_ROOM - count;

    for (end = end < search->end ? end : search->end; place < end; place++) {
      search->found[count] = place;
      count +=
        mw_vec2_distance_squared (points[place].position, search->center) <= search->radius_squared;
    }
    search->next = place;
  }
  search->found_count = count;
  search->visited_count = 0;
  return count > 0;
}
