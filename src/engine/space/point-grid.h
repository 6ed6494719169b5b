/* Finds the points near a place. It is filled anew whenever they have moved: clear, add, sort. */
#pragma once

#include "engine/base/array.h"
#include "engine/base/vector.h"

typedef struct MwGridPoint {
  MwVec2 position;
  uint32_t item; /* the caller's own number */
  uint32_t cell; /* private */
} MwGridPoint;

/* Start from all zero. */
typedef struct MwPointGrid {
  MW_ARRAY (MwGridPoint) added, sorted;
  MW_ARRAY (uint32_t) cell_starts;
  float cells_per_meter;
  uint32_t side_bits; /* the grid wraps round after 2^side_bits cells each way */
} MwPointGrid;

void mw_point_grid_release (MwPointGrid *grid, const MwAllocator *allocator);

/* Empties the grid and makes room for `capacity` points; false if memory runs out. */
bool mw_point_grid_clear (MwPointGrid *grid, const MwAllocator *allocator, uint32_t capacity);
void mw_point_grid_add (MwPointGrid *grid, MwVec2 position, uint32_t item);

/* Makes the points searchable. Cells as wide as a usual search's radius do best. */
void mw_point_grid_sort (MwPointGrid *grid, float cell_size);

#define MW_POINT_SEARCH_ROOM 8

/* Visits each point within `radius`, the edge included. The order is not that of adding, but is the
 * same whenever the same points were added. Searches may be nested.
 *
 *   MwPointSearch search = mw_point_grid_search (grid, center, radius);
 *   for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
 */
typedef struct MwPointSearch {
  const MwPointGrid *grid;
  MwVec2 center;
  float radius_squared;
  uint32_t first_column, columns, columns_left, row, rows_left;
  uint32_t next, end;
  uint32_t found_count, visited_count;
  uint32_t found[MW_POINT_SEARCH_ROOM]; /* places among the sorted points */
} MwPointSearch;

MwPointSearch mw_point_grid_search (const MwPointGrid *grid, MwVec2 center, float radius);
/* Finds the next few points; false if there are no more. */
bool mw_point_search_refill (MwPointSearch *search);

static inline const MwGridPoint *
mw_point_search_next (MwPointSearch *search)
{
  if (search->visited_count == search->found_count && !mw_point_search_refill (search))
    return NULL;
  return &search->grid->sorted.items[search->found[search->visited_count++]];
}
