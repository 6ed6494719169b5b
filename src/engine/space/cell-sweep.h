/* Goes column by column over the square cells that lie within reach of a segment. */
#pragma once

#include "engine/base/vector.h"

/* Meters */
#define MW_CELL_SIZE 4.0f

typedef struct MwCellSweep {
  MwVec2 from, to;
  float reach;
  int32_t x, last_x, y, last_y;
} MwCellSweep;

static inline int32_t
mw_cell_of (float coordinate)
{
  return mw_floor_to_int (coordinate / MW_CELL_SIZE);
}

static inline float
mw_sweep_estimate_cells (MwVec2 from, MwVec2 to, float reach)
{
  float length = fabsf (to.x - from.x) + fabsf (to.y - from.y);

  return ((length + 2 * reach) / MW_CELL_SIZE + 1) * (2 * reach / MW_CELL_SIZE + 1);
}

static inline MwCellSweep
mw_sweep_start (MwVec2 from, MwVec2 to, float reach)
{
  MwCellSweep sweep = { .from = from.x < to.x ? from : to, .to = from.x < to.x ? to : from };

  sweep.reach = reach + MW_COORDINATE_ERROR;
  sweep.x = mw_cell_of (sweep.from.x - sweep.reach) - 1;
  sweep.last_x = mw_cell_of (sweep.to.x + sweep.reach);
  return sweep;
}

static inline void
mw_sweep_enter_column (MwCellSweep *sweep)
{
  float width = sweep->to.x - sweep->from.x, rise = sweep->to.y - sweep->from.y;
  float left = (float) sweep->x * MW_CELL_SIZE - sweep->reach - sweep->from.x;
  float right = left + MW_CELL_SIZE + 2 * sweep->reach;
  float enters = left > 0 && left < width ? sweep->from.y + rise * (left / width) : sweep->from.y;
  float leaves = right > 0 && right < width ? sweep->from.y + rise * (right / width) : sweep->to.y;

  sweep->y = mw_cell_of (mw_min (enters, leaves) - sweep->reach);
  sweep->last_y = mw_cell_of (mw_max (enters, leaves) + sweep->reach);
}

/* Moves `x` and `y` on to the next cell; false if there is none. */
static inline bool
mw_sweep_next (MwCellSweep *sweep)
{
  if (sweep->y < sweep->last_y) {
    sweep->y++;
    return true;
  }
  if (sweep->x >= sweep->last_x)
    return false;
  sweep->x++;
  mw_sweep_enter_column (sweep);
  return true;
}
