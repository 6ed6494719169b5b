/* Up to MW_LANES agents that share a brain and decide together. Each is known by its seat. What
 * many tasks ask about them is looked up once. */
#pragma once

#include "engine/decide/standings.h"
#include "engine/decide/tasks.h"

/* How many variables it keeps at once. */
#define MW_PANEL_COLUMNS 32

typedef struct MwPanel {
  MwStandings standings;
  float columns[MW_PANEL_COLUMNS][MW_LANES];
  MwVariableId column_variables[MW_PANEL_COLUMNS]; /* 0 for one not in use */
  uint32_t slots[MW_LANES];

  MwWorld *world;
  const MwBrainRecord *brain;
  MwTally *tallies; /* by seat */
  uint32_t count;
  uint32_t next_count, fetched; /* of the agents whose tallies follow, for the next panel */
  MwTaskFilter cooling;
  bool is_traced;       /* someone is */
  bool has_given_tasks; /* someone has a dynamic task or a strategy */
} MwPanel;

/* Seats as many of those waiting as there is room for. */
void mw_panel_begin (MwPanel *panel, MwWorld *world, MwTally *tallies, uint32_t waiting);

/* Asks the processor for so many more of the next panel's agents. It can fetch only a few at once
 * while it works. */
void mw_panel_fetch_next (MwPanel *panel, uint32_t count);

/* What an input reads for each seat, if it is one of the agent's own variables, and otherwise NULL.
 * It lasts until the next call. */
const float *mw_panel_read (MwPanel *panel, const MwInputRecord *input);

/* False if the task is cooling down for nobody. */
static inline bool
mw_panel_may_be_cooling (const MwPanel *panel, MwTaskId task)
{
  return (panel->cooling & mw_task_filter_of (task)) != 0;
}
