/* Candidates for one task, which go through each of its considerations together, and then into
 * their agents' standings. */
#pragma once

#include "engine/decide/panel.h"

/* The task, for one agent and on one target. */
typedef struct MwCandidate {
  MwTarget target;
  uint32_t seat;
  bool is_eligible; /* one that is not is scored only for its trace */
  bool is_traced;
  uint32_t traced_candidate, traced_considerations; /* places in the trace */
} MwCandidate;

typedef struct MwBatch {
  MwWorld *world;
  MwPanel *panel;

  MwTaskId id;
  const MwTaskRecord *task;
  const MwTaskPlan *plan;
  const MwDynamicTask *given; /* NULL for a brain's task */
  float weight;

  uint32_t count;
  MwCandidate candidates[MW_LANES];
  bool has_ceilings;
  float ceilings[MW_LANES]; /* by seat */
} MwBatch;

void mw_batch_begin (MwBatch *batch, MwPanel *panel, MwTaskId task, const MwDynamicTask *given);

/* Scores the candidates that have been added, and empties the batch. */
void mw_batch_flush (MwBatch *batch);

static inline void
mw_batch_add (MwBatch *batch, const MwCandidate *candidate)
{
  batch->candidates[batch->count++] = *candidate;
  if (batch->count == MW_LANES)
    mw_batch_flush (batch);
}

/* In place of adding and flushing, where each seat would add just the task with no target. That
 * needs no list. The task must be the brain's and not hold its score, and nobody may be traced. */
void mw_batch_score_everyone (MwBatch *batch);

/* The most that the task could total on any target: what the agent's own variables leave of it. */
float mw_batch_get_ceiling (MwBatch *batch, uint32_t seat);

static inline MwChoice
mw_batch_get_choice (const MwBatch *batch, const MwTarget *target)
{
  return (MwChoice){
    .task = batch->id,
    .handle = batch->given != NULL ? batch->given->handle : 0,
    .target = *target,
  };
}
