/* Agents are seated on a panel, a few at a time, and go through all of their tasks together. For
 * each task they bid their candidates into a batch, which is weighed as arrays, and whose totals
 * are entered in the standings. A single decision is a panel of one. */
#include "engine/decide/scoring.h"

#include "engine/decide/bidding.h"
#include "engine/decide/trace.h"

/* Whether bidding would treat every seat alike. */
static bool
is_same_for_everyone (const MwBatch *batch)
{
  return batch->plan->is_unconditional && !batch->task->hold_score && !batch->panel->is_traced
         && !mw_panel_may_be_cooling (batch->panel, batch->id);
}

static void
score_brain_task (MwPanel *panel, MwTaskId task)
{
  MwBatch batch;

  mw_batch_begin (&batch, panel, task, NULL);
  if (is_same_for_everyone (&batch)) {
    mw_batch_score_everyone (&batch);
    return;
  }
  for (uint32_t seat = 0; seat < panel->count; seat++) {
    mw_panel_fetch_next (panel, seat % 2);
    mw_bid (&batch, seat);
  }
  mw_batch_flush (&batch);
}

static void
score_dynamic_task (MwPanel *panel, uint32_t seat, const MwDynamicTask *given)
{
  MwBatch batch;

  mw_batch_begin (&batch, panel, given->def.task, given);
  mw_bid (&batch, seat);
  mw_batch_flush (&batch);
}

static void
score_strategy (MwPanel *panel, uint32_t seat, float total)
{
  MwTrace *trace = panel->tallies[seat].trace;
  MwChoice choice = { .is_strategy = true, .total = total };
  MwVerdict verdict = mw_standings_enter (&panel->standings, seat, &choice, false);

  if (trace != NULL)
    mw_trace_add (
      panel->world, trace,
      &(MwTracedCandidate){ .choice = choice, .verdict = verdict, .weight = total, .utility = 1 });
}

/* The agents who come next are fetched meanwhile, at least a share with each task. */
static void
score_brain_tasks (MwPanel *panel)
{
  uint32_t task_count = panel->brain->tasks.count;

  for (uint32_t i = 0; i < task_count; i++) {
    if (panel->brain->tasks.items[i].task != 0)
      score_brain_task (panel, panel->brain->tasks.items[i].task);
    while (panel->fetched * task_count < panel->next_count * (i + 1))
      mw_panel_fetch_next (panel, 1);
  }
}

static void
score_given_tasks (MwPanel *panel)
{
  for (uint32_t seat = 0; panel->has_given_tasks && seat < panel->count; seat++) {
    const MwMind *mind = &panel->tallies[seat].agent->mind;

    for (uint32_t i = 0; i < mind->dynamic_tasks.count; i++)
      if (mind->dynamic_tasks.items[i].def.task != 0)
        score_dynamic_task (panel, seat, &mind->dynamic_tasks.items[i]);
    if (mind->strategy.is_open)
      score_strategy (panel, seat, mind->strategy.total);
  }
}

uint32_t
mw_score (MwWorld *world, MwTally *tallies, uint32_t count)
{
  MwPanel panel;

  mw_panel_begin (&panel, world, tallies, count);
  score_brain_tasks (&panel);
  score_given_tasks (&panel);
  mw_standings_finish (&panel.standings);
  return panel.count;
}
