#include "engine/decide/batch.h"

#include "engine/decide/supposing.h"
#include "engine/decide/weighing.h"

/* About as many agents as arrive from memory while a panel goes through a curve. */
#define FETCHED_A_CURVE 2

void
mw_batch_begin (MwBatch *batch, MwPanel *panel, MwTaskId task, const MwDynamicTask *given)
{
  MwWorld *world = panel->world;

  batch->world = world;
  batch->panel = panel;
  batch->id = task;
  batch->task = &world->library->project.tasks.items[task - 1];
  batch->plan = &world->library->task_plans[task];
  batch->given = given;
  batch->weight = mw_supposed_weight (world, task) * (given != NULL ? given->def.weight : 1);
  batch->count = 0;
  batch->has_ceilings = false;
}

static void
begin_weighing (const MwBatch *batch, MwWeighing *weighing, uint32_t count)
{
  mw_weighing_begin (weighing, batch->world->library, batch->id, batch->panel->brain, count);
}

static float
read_one (const MwBatch *batch, uint32_t seat, const MwTarget *target, const MwInputRecord *input)
{
  MwViewpoint view = { batch->world, batch->panel->tallies[seat].agent, batch->id, target };

  return mw_input_read (&view, input);
}

/* ---- A lane for each candidate ---- */

static void
read_candidates (const MwBatch *batch, const MwInputRecord *input, float *out_raw)
{
  const float *column = mw_panel_read (batch->panel, input);

  for (uint32_t i = 0; i < batch->count; i++) {
    const MwCandidate *candidate = &batch->candidates[i];

    out_raw[i] = column != NULL ? column[candidate->seat]
                                : read_one (batch, candidate->seat, &candidate->target, input);
  }
}

static MwTrace *
get_trace (const MwBatch *batch, const MwCandidate *candidate)
{
  return batch->panel->tallies[candidate->seat].trace;
}

static void
trace_factor (const MwBatch *batch, uint32_t place, const float *raw, const MwWeighing *weighing)
{
  const MwConsiderationRecord *row = batch->plan->factors[place].row;
  uint32_t position = (uint32_t) (row - batch->task->considerations.items);

  for (uint32_t i = 0; i < batch->count; i++) {
    const MwCandidate *candidate = &batch->candidates[i];

    if (candidate->is_traced)
      get_trace (batch, candidate)->considerations.items[candidate->traced_considerations + place] =
        (MwTracedConsideration){ position, row->source, raw[i], weighing->x[i],
                                 weighing->score[i] };
  }
}

static void
hold_total (const MwBatch *batch, const MwAgent *agent, MwChoice *choice, MwTracedCandidate *traced)
{
  float held = mw_task_get_held_total (batch->world, agent);

  if (!mw_choice_equal (choice, &agent->mind.current) || choice->total >= held)
    return;
  if (traced != NULL) {
    traced->is_held = true;
    traced->unheld_total = choice->total;
  }
  choice->total = held;
}

static void
enter_candidate (const MwBatch *batch, const MwCandidate *candidate, float utility, float total)
{
  MwPanel *panel = batch->panel;
  MwTracedCandidate *traced = NULL;

  if (candidate->is_traced) {
    traced = &get_trace (batch, candidate)->candidates.items[candidate->traced_candidate];
    traced->utility = utility;
  }
  if (!candidate->is_eligible)
    return;

  MwChoice choice = mw_batch_get_choice (batch, &candidate->target);
  choice.total = total;
  if (batch->task->hold_score)
    hold_total (batch, panel->tallies[candidate->seat].agent, &choice, traced);
  MwVerdict verdict =
    mw_standings_enter (&panel->standings, candidate->seat, &choice, batch->task->forced);
  if (traced != NULL) {
    traced->choice.total = choice.total;
    traced->verdict = verdict;
  }
}

void
mw_batch_flush (MwBatch *batch)
{
  MwWeighing weighing;
  float raw[MW_LANES], totals[MW_LANES];

  if (batch->count == 0)
    return;
  begin_weighing (batch, &weighing, batch->count);
  for (uint32_t place = 0; place < batch->plan->factor_count; place++) {
    const MwFactor *factor = &batch->plan->factors[place];

    read_candidates (batch, &factor->response->reading, raw);
    mw_weighing_apply (&weighing, factor, raw);
    if (batch->panel->is_traced)
      trace_factor (batch, place, raw, &weighing);
  }
  mw_weighing_get_totals (&weighing, batch->task, batch->weight, totals);
  for (uint32_t i = 0; i < batch->count; i++)
    enter_candidate (batch, &batch->candidates[i], weighing.utility[i], totals[i]);
  batch->count = 0;
}

/* ---- A lane for each seat ---- */

/* With `only_own`, a consideration that reads anything but an own variable counts as 1. */
static void
total_seats (const MwBatch *batch, bool only_own, float *out_totals)
{
  static const MwTarget nobody;
  MwWeighing weighing;
  float raw[MW_LANES];

  begin_weighing (batch, &weighing, batch->panel->count);
  for (uint32_t place = 0; place < batch->plan->factor_count; place++) {
    const MwFactor *factor = &batch->plan->factors[place];
    const float *column = mw_panel_read (batch->panel, &factor->response->reading);

    if (column == NULL && only_own)
      continue;
    for (uint32_t seat = 0; column == NULL && seat < batch->panel->count; seat++)
      raw[seat] = read_one (batch, seat, &nobody, &factor->response->reading);
    mw_panel_fetch_next (batch->panel, FETCHED_A_CURVE);
    mw_weighing_apply (&weighing, factor, column != NULL ? column : raw);
  }
  mw_weighing_get_totals (&weighing, batch->task, batch->weight, out_totals);
}

void
mw_batch_score_everyone (MwBatch *batch)
{
  float totals[MW_LANES];

  total_seats (batch, false, totals);
  mw_standings_enter_all (&batch->panel->standings, batch->world->library->simd, batch->id,
                          batch->task->forced, totals);
}

float
mw_batch_get_ceiling (MwBatch *batch, uint32_t seat)
{
  if (!batch->has_ceilings)
    total_seats (batch, true, batch->ceilings);
  batch->has_ceilings = true;
  return batch->ceilings[seat];
}
