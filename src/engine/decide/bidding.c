/* An agent meets its candidates in the order that settles ties. */
#include "engine/decide/bidding.h"

#include "engine/decide/inputs.h"
#include "engine/decide/screening.h"
#include "engine/decide/tasks.h"
#include "engine/decide/trace.h"
#include "engine/sense/memory.h"

/* One agent's turn at the batch's task. */
typedef struct Bid {
  MwBatch *batch;
  uint32_t seat;
  MwTally *tally;
  MwVerdict verdict; /* for reasons that hold on every target */
  uint32_t cooldown_left;
  uint32_t target_count;
} Bid;

static bool
has_given_target (const MwBatch *batch)
{
  const MwDynamicTask *given = batch->given;

  return given != NULL
         && (given->def.target_agent.generation || given->def.target_object.generation);
}

static MwTracedCandidate
describe (const Bid *bid, const MwTarget *target)
{
  return (MwTracedCandidate){
    .choice = mw_batch_get_choice (bid->batch, target),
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
  const MwBatch *batch = bid->batch;

  if (bid->verdict != MW_VERDICT_CANDIDATE || !batch->plan->screens_targets)
    return bid->verdict;
  MwChoice choice = mw_batch_get_choice (batch, target);
  return mw_target_screen (batch->world, bid->tally->agent, &choice, has_given_target (batch),
                           traced);
}

static void
trace_entry (const Bid *bid, MwCandidate *entry, uint32_t failed_condition, float raw)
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
  MwBatch *batch = bid->batch;
  const MwTaskRecord *task = batch->task;
  MwViewpoint view = { batch->world, bid->tally->agent, batch->id, &target };
  uint32_t failed = task->conditions.count;
  float raw = 0;

  bool is_open = screen (bid, &target, NULL) == MW_VERDICT_CANDIDATE;
  bid->target_count++;
  if (is_open)
    failed = mw_conditions_test (&view, task->conditions.items, task->conditions.count, &raw);

  MwCandidate entry = {
    .seat = bid->seat,
    .target = target,
    .is_eligible = is_open && failed == task->conditions.count,
  };
  if (bid->tally->trace != NULL)
    trace_entry (bid, &entry, failed, raw);
  if (entry.is_eligible || entry.is_traced)
    mw_batch_add (batch, &entry);
}

/* The target of this task if it is running, and otherwise none. */
static MwTarget
running_target (const Bid *bid)
{
  const MwChoice *current = &bid->tally->agent->mind.current;
  MwChoice own = mw_batch_get_choice (bid->batch, &current->target);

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
  uint32_t running = running_target (bid).signal;

  for (uint32_t i = 0; i < memory->signals.count; i++)
    offer_signal (bid, &memory->signals.items[i]);
  if (running != 0 && memory->forgotten.number == running)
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
  const MwBody *body = bid->tally->agent->body;

  if (has_given_target (bid->batch))
    offer_given_target (bid, &bid->batch->given->def);
  else if (task->target == MW_TARGET_NONE)
    offer (bid, (MwTarget){ 0 });
  else if (task->target == MW_TARGET_SIGNAL)
    offer_signals (bid);
  else if (task->target == MW_TARGET_AGENT)
    offer_nearby (bid, mw_world_agents_near (world, body->position, task->target_range),
                  &world->agents, mw_world_agent (world, running_target (bid).agent), offer_agent);
  else
    offer_nearby (
      bid, mw_world_objects_near (world, body->position, task->target_range, task->target_noun),
      &world->objects, mw_world_object (world, running_target (bid).object), offer_object);
}

/* Finding what is near costs more than scoring it, so that is left undone for a task that could
 * not change the decision. The totals of the running and the pending task are always needed. */
static bool
is_hopeless (const Bid *bid)
{
  MwBatch *batch = bid->batch;
  const MwTaskRecord *task = batch->task;
  const MwMind *mind = &bid->tally->agent->mind;
  float bar = mw_standings_get_bar (&batch->panel->standings, bid->seat);

  if ((task->target != MW_TARGET_AGENT && task->target != MW_TARGET_OBJECT) || task->forced
      || bar == -INFINITY || batch->id == mind->current.task || batch->id == mind->pending.task)
    return false;
  return mw_batch_get_ceiling (batch, bid->seat) <= bar;
}

void
mw_bid (MwBatch *batch, uint32_t seat)
{
  MwTally *tally = &batch->panel->tallies[seat];
  Bid bid = { .batch = batch, .seat = seat, .tally = tally };

  if (mw_panel_may_be_cooling (batch->panel, batch->id))
    bid.cooldown_left = mw_task_cooldown_left (batch->world, tally->agent, batch->id);
  if (!batch->task->heading.enabled || (batch->given != NULL && !batch->given->def.active))
    bid.verdict = MW_VERDICT_DISABLED;
  else if (bid.cooldown_left > 0)
    bid.verdict = MW_VERDICT_COOLING_DOWN;
  if (tally->trace == NULL && (bid.verdict != MW_VERDICT_CANDIDATE || is_hopeless (&bid)))
    return;

  offer_targets (&bid);
  if (bid.target_count == 0 && tally->trace != NULL) {
    MwTracedCandidate candidate = describe (&bid, &(MwTarget){ 0 });

    if (candidate.verdict == MW_VERDICT_CANDIDATE)
      candidate.verdict = MW_VERDICT_NO_TARGET;
    mw_trace_add (batch->world, tally->trace, &candidate);
  }
}
