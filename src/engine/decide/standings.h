/* Who leads so far, for each of some agents that decide together. It is their tallies laid out as
 * arrays, so that one task's totals can be entered for all of them at once. */
#pragma once

#include "engine/decide/scoring.h"

/* What is known of a choice that an agent already has: its current one, or its pending one. */
typedef struct MwIncumbents {
  MwTaskId task[MW_LANES]; /* 0 unless it is one of the brain's, with no target */
  uint32_t is_candidate[MW_LANES];
  float total[MW_LANES];
} MwIncumbents;

/* The arrays go by seat. Truths are 0 or 1, and as wide as the totals, which suits vectors. */
typedef struct MwStandings {
  _Alignas(64) float total[MW_LANES]; /* -INFINITY while nothing leads */
  MwTaskId task[MW_LANES];            /* 0 for the strategy too */
  MwTaskHandle handle[MW_LANES];
  uint32_t is_forced[MW_LANES];
  uint32_t has_target[MW_LANES]; /* which is kept in the tally */
  MwIncumbents current, pending;

  MwTally *tallies;
  uint32_t count;
  float minimum_score;
} MwStandings;

void mw_standings_begin (MwStandings *standings, MwTally *tallies, uint32_t count);
/* Completes the tallies. */
void mw_standings_finish (const MwStandings *standings);

/* A tie goes to the one that was entered first. */
MwVerdict mw_standings_enter (MwStandings *standings, uint32_t seat, const MwChoice *choice,
                              bool is_forced);
/* The same for every seat, for one of the brain's tasks with no target. */
void mw_standings_enter_all (MwStandings *standings, MwSimd simd, MwTaskId task, bool is_forced,
                             const float *totals);

/* What a task that is not forced must exceed to take the lead; -INFINITY if nothing has it. */
static inline float
mw_standings_get_bar (const MwStandings *standings, uint32_t seat)
{
  return standings->is_forced[seat] ? INFINITY : standings->total[seat];
}
