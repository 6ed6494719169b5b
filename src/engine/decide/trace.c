#include "engine/decide/trace.h"

#include "engine/decide/tasks.h"

void
mw_trace_release (MwTrace *trace, const MwAllocator *allocator)
{
  mw_array_release (allocator, &trace->candidates);
  mw_array_release (allocator, &trace->considerations);
}

void
mw_trace_begin (MwTrace *trace)
{
  trace->candidates.count = trace->considerations.count = 0;
  trace->is_ready = false;
}

bool
mw_trace_add (MwWorld *world, MwTrace *trace, const MwTracedCandidate *candidate)
{
  uint32_t wanted = trace->considerations.count + candidate->consideration_count;

  return mw_world_got_memory (world,
                              mw_array_reserve (world->allocator, &trace->considerations, wanted))
         && mw_world_push (world, &trace->candidates, *candidate)
         && mw_array_resize (world->allocator, &trace->considerations, wanted);
}

static int32_t
place_of (const MwTrace *trace, const MwChoice *choice)
{
  for (uint32_t i = 0; i < trace->candidates.count; i++)
    if (mw_choice_equal (&trace->candidates.items[i].choice, choice))
      return (int32_t) i;
  return -1;
}

void
mw_trace_finish (const MwWorld *world, const MwTally *tally, MwDecisionOutcome outcome,
                 const MwChoice *after)
{
  MwTrace *trace = tally->trace;
  const MwAgent *agent = tally->agent;

  for (uint32_t i = 0, first = 0; i < trace->candidates.count; i++) {
    MwTracedCandidate *candidate = &trace->candidates.items[i];

    if (candidate->consideration_count > 0)
      candidate->considerations = &trace->considerations.items[first];
    first += candidate->consideration_count;
  }
  trace->decision = (MwDecision){
    .step = world->step,
    .agent = agent->id,
    .outcome = outcome,
    .candidates = trace->candidates.items,
    .candidate_count = trace->candidates.count,
    .winner = place_of (trace, &tally->winner),
    .previous = place_of (trace, &agent->mind.current),
    .chosen = place_of (trace, after),
    .running = *after,
    .switch_margin = agent->brain->switch_margin,
    .minimum_score = agent->brain->minimum_score,
    .min_duration_left =
      mw_world_steps_to_seconds (world, mw_task_min_duration_left (world, agent)),
  };
  trace->is_ready = true;
}

MwResult
mw_world_trace_agent (MwWorld *world, MwAgentId agent)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_TRACE_AGENT, (MwCall){ .other = agent });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (!mw_agent_id_equal (agent, world->attached.traced_agent))
    world->trace.is_ready = world->scan_trace.is_ready = false;
  world->attached.traced_agent = agent;
  return MW_OK;
}

const MwDecision *
mw_world_get_traced_decision (const MwWorld *world)
{
  return world != NULL && world->trace.is_ready ? &world->trace.decision : NULL;
}
