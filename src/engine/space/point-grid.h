/* Finds the points near a place. Whenever they have moved it is filled anew, or its added points
 * are changed, and it is sorted again.
 * While as many points come back to about where they were, they stay in their cells and searches
 * look a little farther, so that most sorts only measure how far the points have gone. */
#pragma once

#include "engine/base/array.h"
#include "engine/base/vector.h"

typedef struct MwGridPoint {
  MwVec2 position;
  uint32_t item; /* the caller's own number */
} MwGridPoint;

/* Where a point was when it was put in its cell. */
typedef struct MwGridAnchor {
  MwVec2 position;
  uint32_t cell;
} MwGridAnchor;

/* Start from all zero. */
typedef struct MwPointGrid {
  MW_ARRAY (MwGridPoint) added;
  MW_ARRAY (uint32_t) sorted;      /* places among the added, by cell */
  MW_ARRAY (MwGridAnchor) anchors; /* in the order added */
  MW_ARRAY (uint32_t) cell_starts;
  float cells_per_meter;
  uint32_t side_bits;  /* the grid wraps round after 2^side_bits cells each way */
  float drift;         /* meters: no point is farther from its anchor */
  uint64_t anchorings; /* how often the points have been put in their cells */
} MwPointGrid;

/* Meters: the most that `drift` can be. */
#define MW_POINT_GRID_SLACK 0.5f

void mw_point_grid_release (MwPointGrid *grid, const MwAllocator *allocator);

/* Empties the grid and makes room for `capacity` points; false if memory runs out. */
bool mw_point_grid_clear (MwPointGrid *grid, const MwAllocator *allocator, uint32_t capacity);

static inline void
mw_point_grid_add (MwPointGrid *grid, MwVec2 position, uint32_t item)
{
  grid->added.items[grid->added.count++] = (MwGridPoint){ position, item };
}

/* Makes the points searchable. Cells as wide as a usual search's radius do best. */
void mw_point_grid_sort (MwPointGrid *grid, float cell_size);

/* Has the next sort put the points in their cells anew, however little they have moved. */
static inline void
mw_point_grid_unanchor (MwPointGrid *grid)
{
  grid->anchors.count = 0;
}

/* Tells whether the grid is still searchable though each added point has moved, by at most so many
 * meters. If not, it must be sorted. */
static inline bool
mw_point_grid_allow_for (MwPointGrid *grid, float meters)
{
  grid->drift += meters;
  if (grid->drift > MW_POINT_GRID_SLACK)
    mw_point_grid_unanchor (grid);
  return grid->drift <= MW_POINT_GRID_SLACK;
}

/* Writes the item of each point that a search, as below, would visit, and gives their number. There
 * must be room for all of the grid's. */
uint32_t mw_point_grid_list (const MwPointGrid *grid, MwVec2 center, float radius,
                             uint32_t *out_items);

/* Asks the processor for the cells that such a search will read. */
void mw_point_grid_prefetch (const MwPointGrid *grid, MwVec2 center, float radius);

#define MW_POINT_SEARCH_ROOM 8

/* Visits each point within `radius`, the edge included. The order depends on the grid's past, so no
 * result may depend on it. Searches may be nested.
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
  uint32_t found[MW_POINT_SEARCH_ROOM]; /* places among the added points */
} MwPointSearch;

MwPointSearch mw_point_grid_search (const MwPointGrid *grid, MwVec2 center, float radius);
/* Finds the next few points; false if there are no more. */
bool mw_point_search_refill (MwPointSearch *search);

static inline const MwGridPoint *
mw_point_search_next (MwPointSearch *search)
{
  if (search->visited_count == search->found_count && !mw_point_search_refill (search))
    return NULL;
  return &search->grid->added.items[search->found[search->visited_count++]];
}
