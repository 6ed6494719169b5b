/* Each task's pairs of agent and target are gathered into a batch, and the batch goes through each
 * consideration as arrays. An agent meets its candidates in the order that settles ties. */
#include "engine/decide/scoring.h"

#include "engine/decide/curve.h"
#include "engine/decide/inputs.h"
#include "engine/decide/screening.h"
#include "engine/decide/supposing.h"
#include "engine/decide/tasks.h"
#include "engine/decide/trace.h"
#include "engine/sense/memory.h"

#define BATCH_SIZE 64

typedef struct Entry {
  MwTally *tally;
  MwTarget target;
  bool is_eligible; /* one that is not is scored only for its trace */
  bool is_traced;
  uint32_t traced_candidate, traced_considerations; /* places in the trace */
} Entry;

typedef struct Batch {
  MwWorld *world;
  bool compensates;

  MwTaskId id;
  const MwTaskRecord *task;
  const MwTaskPlan *plan;
  const MwDynamicTask *given; /* NULL for a brain's task */
  float weight;

  uint32_t count;
  Entry entries[BATCH_SIZE];
  float raw[BATCH_SIZE], x[BATCH_SIZE], score[BATCH_SIZE], utility[BATCH_SIZE];
} Batch;

/* ---- Tallying ---- */

static bool
beats_winner (const MwTally *tally, const MwChoice *choice, bool is_forced)
{
  if (tally->winner_is_forced)
    return mw_choice_same_task (choice, &tally->winner) && choice->total > tally->winner.total;
  return is_forced || !mw_choice_exists (&tally->winner) || choice->total > tally->winner.total;
}

static MwVerdict
enter_in_tally (MwTally *tally, const MwChoice *choice, bool is_forced)
{
  const MwMind *mind = &tally->agent->mind;

  if (!is_forced && !(choice->total > tally->agent->brain->minimum_score))
    return MW_VERDICT_TOO_LOW;
  if (beats_winner (tally, choice, is_forced)) {
    tally->winner = *choice;
    tally->winner_is_forced = is_forced;
  }
  if (mw_choice_equal (choice, &mind->current)) {
    tally->current_is_candidate = true;
    tally->current_total = choice->total;
  }
  if (mw_choice_equal (choice, &mind->pending)) {
    tally->pending_is_candidate = true;
    tally->pending_total = choice->total;
  }
  return MW_VERDICT_CANDIDATE;
}

/* ---- Scoring a batch ---- */

static MwChoice
choice_of (const Batch *batch, const MwTarget *target)
{
  return (MwChoice){
    .task = batch->id,
    .handle = batch->given != NULL ? batch->given->handle : 0,
    .target = *target,
  };
}

static void
normalize (const float *restrict raw, float *restrict x, uint32_t count, float from, float to)
{
  if (from == to)
    for (uint32_t i = 0; i < count; i++)
      x[i] = raw[i] >= to;
  else
    for (uint32_t i = 0; i < count; i++)
      x[i] = mw_clamp ((raw[i] - from) / (to - from), 0, 1);
}

static void
trace_factor (const Batch *batch, uint32_t place)
{
  const MwConsiderationRecord *row = batch->plan->factors[place].row;
  uint32_t position = (uint32_t) (row - batch->task->considerations.items);

  for (uint32_t i = 0; i < batch->count; i++) {
    const Entry *entry = &batch->entries[i];

    if (entry->is_traced)
      entry->tally->trace->considerations.items[entry->traced_considerations + place] =
        (MwTracedConsideration){ position, row->source, batch->raw[i], batch->x[i],
                                 batch->score[i] };
  }
}

static float
get_make_up (const Batch *batch)
{
  return batch->compensates ? 1 - 1 / (float) batch->plan->factor_count : 0;
}

static inline float
compensate (float score, float make_up)
{
  return score + score * (1 - score) * make_up;
}

static float
get_total (const Batch *batch, float utility)
{
  return batch->weight * utility + batch->task->base_score + batch->task->priority / 100;
}

static void
apply_factor (Batch *batch, uint32_t place)
{
  const MwFactor *factor = &batch->plan->factors[place];
  const MwResponseRecord *response = factor->response;
  float make_up = get_make_up (batch);
  uint32_t count = batch->count;

  for (uint32_t i = 0; i < count; i++) {
    const Entry *entry = &batch->entries[i];
    MwViewpoint view = { batch->world, entry->tally->agent, batch->id, &entry->target };

    batch->raw[i] = mw_input_read (&view, &response->reading);
  }
  normalize (batch->raw, batch->x, count, response->from, response->to);
  mw_curve_evaluate_all (&factor->curve, batch->x, batch->score, count);
  for (uint32_t i = 0; i < count; i++)
    batch->utility[i] *= compensate (batch->score[i], make_up);
  trace_factor (batch, place);
}

static void
hold_total (const Batch *batch, const MwAgent *agent, MwChoice *choice, MwTracedCandidate *traced)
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
total_up (const Batch *batch, const Entry *entry, float utility)
{
  const MwTaskRecord *task = batch->task;
  MwTracedCandidate *traced =
    entry->is_traced ? &entry->tally->trace->candidates.items[entry->traced_candidate] : NULL;

  if (traced != NULL)
    traced->utility = utility;
  if (!entry->is_eligible)
    return;

  MwChoice choice = choice_of (batch, &entry->target);
  choice.total = get_total (batch, utility);
  if (task->hold_score)
    hold_total (batch, entry->tally->agent, &choice, traced);
  MwVerdict verdict = enter_in_tally (entry->tally, &choice, task->forced);
  if (traced != NULL) {
    traced->choice.total = choice.total;
    traced->verdict = verdict;
  }
}

static void
flush (Batch *batch)
{
  if (batch->count == 0)
    return;
  for (uint32_t i = 0; i < batch->count; i++)
    batch->utility[i] = 1;
  for (uint32_t place = 0; place < batch->plan->factor_count; place++)
    apply_factor (batch, place);
  for (uint32_t i = 0; i < batch->count; i++)
    total_up (batch, &batch->entries[i], batch->utility[i]);
  batch->count = 0;
}

/* ---- Filling a batch ---- */

/* One agent's turn at the batch's task. */
typedef struct Bid {
  Batch *batch;
  MwTally *tally;
  MwVerdict verdict; /* for reasons that hold on every target */
  uint32_t cooldown_left;
  uint32_t target_count;
} Bid;

static bool
has_given_target (const Batch *batch)
{
  const MwDynamicTask *given = batch->given;

  return given != NULL
         && (given->def.target_agent.generation || given->def.target_object.generation);
}

static MwTracedCandidate
describe (const Bid *bid, const MwTarget *target)
{
  return (MwTracedCandidate){
    .choice = choice_of (bid->batch, target),
    .verdict = bid->verdict,
    .forced = bid->batch->task->forced,
    .weight = bid->batch->weight,
    .cooldown_left = mw_world_steps_to_seconds (bid->batch->world, bid->cooldown_left),
    .last_failure = mw_task_get_failure (&bid->tally->agent->mind, bid->batch->id),
  };
}

static MwVerdict
screen (const Bid *bid, const MwTarget *target, MwTracedCandidate *traced)
{
  const Batch *batch = bid->batch;

  if (bid->verdict != MW_VERDICT_CANDIDATE || !batch->plan->screens_targets)
    return bid->verdict;
  MwChoice choice = choice_of (batch, target);
  return mw_target_screen (batch->world, bid->tally->agent, &choice, has_given_target (batch),
                           traced);
}

static void
trace_entry (const Bid *bid, Entry *entry, uint32_t failed_condition, float raw)
{
  const MwTaskRecord *task = bid->batch->task;
  MwTrace *trace = bid->tally->trace;
  MwTracedCandidate candidate = describe (bid, &entry->target);

  candidate.verdict = screen (bid, &entry->target, &candidate);
  if (failed_condition < task->conditions.count) {
    candidate.verdict = MW_VERDICT_CONDITION_FAILED;
    candidate.condition = failed_condition;
    candidate.condition_source = task->conditions.items[failed_condition].source;
    candidate.condition_raw = raw;
  }
  candidate.consideration_count = bid->batch->plan->factor_count;
  entry->traced_candidate = trace->candidates.count;
  entry->traced_considerations = trace->considerations.count;
  entry->is_traced = mw_trace_add (bid->batch->world, trace, &candidate);
}

static void
offer (Bid *bid, MwTarget target)
{
  Batch *batch = bid->batch;
  const MwTaskRecord *task = batch->task;
  MwViewpoint view = { batch->world, bid->tally->agent, batch->id, &target };
  uint32_t failed = task->conditions.count;
  float raw = 0;

  bool is_open = screen (bid, &target, NULL) == MW_VERDICT_CANDIDATE;
  bid->target_count++;
  if (is_open)
    failed = mw_conditions_test (&view, task->conditions.items, task->conditions.count, &raw);

  Entry entry = {
    .tally = bid->tally,
    .target = target,
    .is_eligible = is_open && failed == task->conditions.count,
  };
  if (bid->tally->trace != NULL)
    trace_entry (bid, &entry, failed, raw);
  if (!entry.is_eligible && !entry.is_traced)
    return;
  batch->entries[batch->count++] = entry;
  if (batch->count == BATCH_SIZE)
    flush (batch);
}

/* The target of this task if it is running, and otherwise none. */
static MwTarget
running_target (const Bid *bid)
{
  const MwChoice *current = &bid->tally->agent->mind.current;
  MwChoice own = choice_of (bid->batch, &current->target);

  return mw_choice_same_task (&own, current) ? current->target : (MwTarget){ 0 };
}

static bool
passes_filters (const MwTaskRecord *task, const MwAgent *other)
{
  return (task->target_faction == 0 || (other != NULL && other->faction == task->target_faction))
         && (task->target_noun == 0 || (other != NULL && other->noun == task->target_noun));
}

static void
offer_signal (Bid *bid, const MwSignal *signal)
{
  const MwTaskRecord *task = bid->batch->task;
  MwTarget target = mw_signal_as_target (signal);
  const MwObject *object = mw_world_object (bid->batch->world, target.object);

  if (passes_filters (task, mw_world_agent (bid->batch->world, target.agent))
      || (object != NULL && task->target_faction == 0 && object->noun == task->target_noun))
    offer (bid, target);
}

static void
offer_signals (Bid *bid)
{
  const MwMemory *memory = &bid->tally->agent->memory;

  for (uint32_t i = 0; i < memory->signals.count; i++)
    offer_signal (bid, &memory->signals.items[i]);
  if (memory->forgotten.number != 0 && memory->forgotten.number == running_target (bid).signal)
    offer_signal (bid, &memory->forgotten);
}

static void
offer_agent (Bid *bid, const void *thing)
{
  const MwAgent *other = thing;

  if (other->alive && other != bid->tally->agent && passes_filters (bid->batch->task, other))
    offer (bid, mw_agent_as_target (other));
}

static void
offer_object (Bid *bid, const void *thing)
{
  const MwObject *object = thing;
  MwNounId wanted = bid->batch->task->target_noun;

  if (wanted == 0
      || (object->noun == wanted && mw_library_noun (bid->batch->world->library, wanted)))
    offer (bid, (MwTarget){ .object = object->id, .name = object->name });
}

/* Offers what is near, and in its proper turn the running target, which may be out of range. */
static void
offer_nearby (Bid *bid, const MwRanking *nearby, const MwPool *pool, const void *kept,
              void (*offer_thing) (Bid *bid, const void *thing))
{
  for (uint32_t i = 0; i < nearby->count; i++) {
    const void *thing = mw_pool_slot (pool, nearby->items[i].item);

    if (kept != NULL && ((const MwPoolId *) kept)->generation <= nearby->items[i].major) {
      if (kept != thing)
        offer_thing (bid, kept);
      kept = NULL;
    }
    offer_thing (bid, thing);
  }
  if (kept != NULL)
    offer_thing (bid, kept);
}

static void
offer_given_target (Bid *bid, const MwDynamicTaskDef *def)
{
  const MwAgent *other = mw_world_agent (bid->batch->world, def->target_agent);
  const MwObject *object = mw_world_object (bid->batch->world, def->target_object);

  if (other != NULL && other->alive)
    offer (bid, mw_agent_as_target (other));
  else if (object != NULL)
    offer (bid, (MwTarget){ .object = object->id, .name = object->name });
}

static void
offer_targets (Bid *bid)
{
  MwWorld *world = bid->batch->world;
  const MwTaskRecord *task = bid->batch->task;
  MwVec2 here = mw_ground (bid->tally->agent->position);

  if (has_given_target (bid->batch))
    offer_given_target (bid, &bid->batch->given->def);
  else if (task->target == MW_TARGET_NONE)
    offer (bid, (MwTarget){ 0 });
  else if (task->target == MW_TARGET_SIGNAL)
    offer_signals (bid);
  else if (task->target == MW_TARGET_AGENT)
    offer_nearby (bid, mw_world_agents_near (world, here, task->target_range), &world->agents,
                  mw_world_agent (world, running_target (bid).agent), offer_agent);
  else
    offer_nearby (bid, mw_world_objects_near (world, here, task->target_range, task->target_noun),
                  &world->objects, mw_world_object (world, running_target (bid).object),
                  offer_object);
}

/* The most that the task could total on any target: what the agent's own variables leave of it. */
static float
get_ceiling (const Batch *batch, MwAgent *agent)
{
  static const MwTarget nobody;
  MwViewpoint view = { batch->world, agent, batch->id, &nobody };
  float utility = 1;

  for (uint32_t place = 0; place < batch->plan->factor_count; place++) {
    const MwFactor *factor = &batch->plan->factors[place];
    const MwResponseRecord *response = factor->response;

    if (response->reading.input != MW_INPUT_VARIABLE || response->reading.of != MW_OF_SELF)
      continue;

    float raw = mw_input_read (&view, &response->reading), x, score;

    normalize (&raw, &x, 1, response->from, response->to);
    mw_curve_evaluate_all (&factor->curve, &x, &score, 1);
    utility *= compensate (score, get_make_up (batch));
  }
  return get_total (batch, utility);
}

/* Finding what is near costs more than scoring it, so that is left undone for a task that could
 * not change the decision. The totals of the running and the pending task are always needed. */
static bool
is_hopeless (const Batch *batch, const MwTally *tally)
{
  const MwTaskRecord *task = batch->task;
  const MwMind *mind = &tally->agent->mind;

  if ((task->target != MW_TARGET_AGENT && task->target != MW_TARGET_OBJECT) || task->forced
      || !mw_choice_exists (&tally->winner) || batch->id == mind->current.task
      || batch->id == mind->pending.task)
    return false;
  return tally->winner_is_forced || get_ceiling (batch, tally->agent) <= tally->winner.total;
}

static void
bid_for_task (Batch *batch, MwTally *tally)
{
  Bid bid = { batch, tally,
              .cooldown_left = mw_task_cooldown_left (batch->world, tally->agent, batch->id) };

  if (!batch->task->heading.enabled || (batch->given != NULL && !batch->given->def.active))
    bid.verdict = MW_VERDICT_DISABLED;
  else if (bid.cooldown_left > 0)
    bid.verdict = MW_VERDICT_COOLING_DOWN;
  if (tally->trace == NULL && (bid.verdict != MW_VERDICT_CANDIDATE || is_hopeless (batch, tally)))
    return;

  offer_targets (&bid);
  if (bid.target_count == 0 && tally->trace != NULL) {
    MwTracedCandidate candidate = describe (&bid, &(MwTarget){ 0 });

    if (candidate.verdict == MW_VERDICT_CANDIDATE)
      candidate.verdict = MW_VERDICT_NO_TARGET;
    mw_trace_add (batch->world, tally->trace, &candidate);
  }
}

static void
score_task (Batch *batch, MwTaskId id, const MwDynamicTask *given, MwTally *tallies, uint32_t count)
{
  if (id == 0)
    return;
  batch->id = id;
  batch->task = &batch->world->library->project.tasks.items[id - 1];
  batch->plan = &batch->world->library->task_plans[id];
  batch->given = given;
  batch->weight = mw_supposed_weight (batch->world, id) * (given != NULL ? given->def.weight : 1);
  for (uint32_t i = 0; i < count; i++)
    bid_for_task (batch, &tallies[i]);
  flush (batch);
}

static void
score_strategy (MwWorld *world, MwTally *tally)
{
  const MwStrategyBid *strategy = &tally->agent->mind.strategy;

  if (!strategy->is_open)
    return;
  MwChoice choice = { .is_strategy = true, .total = strategy->total };
  MwVerdict verdict = enter_in_tally (tally, &choice, false);
  if (tally->trace != NULL)
    mw_trace_add (world, tally->trace,
                  &(MwTracedCandidate){
                    .choice = choice, .verdict = verdict, .weight = choice.total, .utility = 1 });
}

/* Agents go through all of their tasks a few at a time, while their state is in the cache. */
static void
score_some (Batch *batch, MwTally *tallies, uint32_t count)
{
  const MwBrainRecord *brain = tallies[0].agent->brain;

  batch->compensates = brain->compensate;
  for (uint32_t i = 0; i < brain->tasks.count; i++)
    score_task (batch, brain->tasks.items[i].task, NULL, tallies, count);

  for (MwTally *tally = tallies; tally < tallies + count; tally++) {
    const MwMind *mind = &tally->agent->mind;

    for (uint32_t i = 0; i < mind->dynamic_tasks.count; i++)
      score_task (batch, mind->dynamic_tasks.items[i].def.task, &mind->dynamic_tasks.items[i],
                  tally, 1);
    score_strategy (batch->world, tally);
  }
}

void
mw_score (MwWorld *world, MwTally *tallies, uint32_t count)
{
  Batch batch;

  batch.world = world;
  batch.count = 0;
  for (uint32_t first = 0; first < count; first += BATCH_SIZE)
    score_some (&batch, tallies + first, count - first < BATCH_SIZE ? count - first : BATCH_SIZE);
}
