/* Scores every task and target of many agents at once. It changes nothing that a snapshot holds. */
#pragma once

#include "engine/world/world.h"

/* How many agents, or candidates, go through a loop together. */
#define MW_LANES 128

/* What an agent needs to know of its candidates in order to choose. */
typedef struct MwTally {
  MwAgent *agent;
  MwTrace *trace; /* or NULL */

  MwChoice winner;
  bool winner_is_forced;
  bool current_is_candidate, pending_is_candidate;
  float current_total, pending_total;
} MwTally;

/* Scores as many of the agents, from the first, as fit on a panel, and gives their number. It fills
 * in all but `agent` and `trace` of their tallies, and writes those traces anew. There must be at
 * least one, and all must share a brain. */
uint32_t mw_score (MwWorld *world, MwTally *tallies, uint32_t count);
