#include "engine/decide/choosing.h"

#include "engine/decide/claims.h"
#include "engine/decide/scoring.h"
#include "engine/decide/supposing.h"
#include "engine/decide/tasks.h"
#include "engine/decide/trace.h"
#include "engine/runes/nearest.h"
#include "engine/world/fetching.h"

/* A lead that equals the margin but for rounding does not beat it. */
#define ROUNDING 1e-6f

/* How many thinkers ahead their state is fetched. */
#define LEAD 16

/* ---- One decision ---- */

static MwDecisionOutcome
judge_when_idle (const MwTally *tally)
{
  if (tally->pending_is_candidate && !tally->winner_is_forced
      && !mw_choice_equal (&tally->winner, &tally->agent->mind.pending))
    return MW_DECISION_STARTED_PENDING;
  return mw_choice_exists (&tally->winner) ? MW_DECISION_STARTED : MW_DECISION_IDLE;
}

static MwDecisionOutcome
judge (const MwWorld *world, const MwTally *tally)
{
  const MwAgent *agent = tally->agent;
  const MwChoice *current = &agent->mind.current;
  const MwTaskRecord *task = mw_library_task (world->library, current->task);
  bool is_urgent = tally->winner_is_forced && !mw_choice_same_task (&tally->winner, current);

  if (!mw_choice_exists (current))
    return judge_when_idle (tally);
  if (mw_choice_equal (&tally->winner, current))
    return MW_DECISION_CONTINUED;
  if (task != NULL && !task->interruptible)
    return MW_DECISION_NOT_INTERRUPTIBLE;
  if (is_urgent)
    return MW_DECISION_FORCED;
  if (mw_task_min_duration_left (world, agent) > 0)
    return MW_DECISION_MIN_DURATION;
  if (!tally->current_is_candidate)
    return MW_DECISION_NO_LONGER_CANDIDATE;
  if (tally->winner.total - tally->current_total > agent->brain->switch_margin + ROUNDING)
    return MW_DECISION_BEATEN;
  return MW_DECISION_WITHIN_MARGIN;
}

static bool
makes_winner_wait (MwDecisionOutcome outcome)
{
  return outcome == MW_DECISION_NOT_INTERRUPTIBLE || outcome == MW_DECISION_MIN_DURATION;
}

static bool
keeps_current (MwDecisionOutcome outcome)
{
  return outcome == MW_DECISION_CONTINUED || outcome == MW_DECISION_WITHIN_MARGIN
         || makes_winner_wait (outcome);
}

static MwChoice
running_after (const MwTally *tally, MwDecisionOutcome outcome)
{
  MwChoice after = tally->winner;

  if (keeps_current (outcome)) {
    after = tally->agent->mind.current;
    after.total = tally->current_total;
  } else if (outcome == MW_DECISION_STARTED_PENDING) {
    after = tally->agent->mind.pending;
    after.total = tally->pending_total;
  }
  return after;
}

static inline void
note_decision (const MwWorld *world, const MwTally *tally, MwDecisionOutcome outcome)
{
  MwMind *mind = &tally->agent->mind;

  mind->decided_at = world->step;
  mind->best = tally->winner;
  mind->pending = makes_winner_wait (outcome) ? tally->winner : (MwChoice){ 0 };
}

static void
react (MwWorld *world, const MwTally *tally)
{
  MwAgent *agent = tally->agent;
  MwMind *mind = &agent->mind;
  MwDecisionOutcome outcome = judge (world, tally);
  MwChoice after = running_after (tally, outcome);

  if (tally->trace != NULL)
    mw_trace_finish (world, tally, outcome, &after);
  note_decision (world, tally, outcome);
  if (keeps_current (outcome)) {
    mind->current.total = after.total;
    return;
  }
  mw_task_end (world, agent, MW_ENDING_INTERRUPTED);
  if (mw_choice_exists (&after))
    mw_task_start (world, agent, &after);
}

static void
begin_tally (MwWorld *world, MwTally *tally, MwAgent *agent)
{
  MwAgentId traced = world->attached.traced_agent;
  bool is_traced = traced.generation != 0 && mw_agent_id_equal (agent->id, traced);

  tally->agent = agent;
  tally->trace = is_traced ? &world->trace : NULL;
}

/* ---- The phase ---- */

static bool
waits_to_start (const MwMind *mind)
{
  return mw_choice_exists (&mind->pending) && !mw_choice_exists (&mind->current);
}

static bool
is_due (const MwAgent *agent, bool has_turn)
{
  const MwMind *mind = &agent->mind;

  if (mind->busy)
    return false;
  if (!agent->has_brain && mind->dynamic_tasks.count == 0 && !mw_choice_exists (&mind->current))
    return false;
  return has_turn || mind->asked
         || (agent->think_steps > 0 ? mind->stirred : waits_to_start (mind));
}

/* Tells whether it is to think, and forgets what prompted it. */
static bool
answer_prompts (const MwRoster *roster, MwAgent *agent, bool has_turn)
{
  MwMind *mind = &agent->mind;
  bool thinks = is_due (agent, has_turn);

  mind->asked = mind->stirred = false;
  if (!mind->busy && !(agent->think_steps == 0 && waits_to_start (mind)))
    mw_roster_unmark (roster, agent, MW_MARK_PROMPTED);
  return thinks;
}

/* Lists those who are due, oldest first. Each has its brain as `major` and its slot as `item`.
 * For most agents, the roster alone tells. */
static void
list_thinkers (MwWorld *world, MwRanking *thinkers)
{
  const MwRoster *roster = mw_world_get_roster (world);
  uint32_t interval = 0, phase = 0; /* mostly the same as the last agent's, which saves dividing */

  thinkers->count = 0;
  for (uint32_t i = 0; i < roster->living.count; i++) {
    uint32_t slot = roster->living.items[i];
    const MwRosterEntry *entry = &roster->entries.items[slot];

    if (entry->think_steps != interval) {
      interval = entry->think_steps;
      phase = interval > 0 ? world->step % interval : 0;
    }
    bool thinks = interval > 0 && entry->think_phase == phase;
    if ((entry->marks & MW_MARK_PROMPTED) || (thinks && entry->brain == 0))
      thinks = answer_prompts (roster, mw_pool_slot (&world->agents, slot), thinks);
    if (thinks)
      mw_world_push (world, thinkers, (MwRanked){ .major = entry->brain, .item = slot });
  }
}

/* Thinkers mostly come in long runs with one brain. */
static inline uint32_t
find_run_end (const MwRanking *thinkers, uint32_t first)
{
  uint32_t end = first + 1;

  while (end < thinkers->count && thinkers->items[end].major == thinkers->items[first].major)
    end++;
  return end;
}

/* Gives each thinker a tally, whose place is its `minor`. They go by brain, and then by age. After
 * this, each brain's entry in `brain_places` is where its tallies end. */
static bool
begin_tallies (MwWorld *world, MwRanking *thinkers)
{
  MwScratch *scratch = &world->scratch;
  uint32_t brain_count = world->library->project.brains.count + 1;

  scratch->brain_places.count = 0;
  if (!mw_array_resize (world->allocator, &scratch->brain_places, brain_count + 1)
      || !mw_array_reserve (world->allocator, &scratch->tallies, thinkers->count))
    return false;

  uint32_t *places = scratch->brain_places.items;
  for (uint32_t first = 0, end; first < thinkers->count; first = end) {
    end = find_run_end (thinkers, first);
    places[thinkers->items[first].major + 1] += end - first;
  }
  for (uint32_t brain = 1; brain <= brain_count; brain++)
    places[brain] += places[brain - 1];
  for (uint32_t i = 0; i < thinkers->count;) {
    MwBrainId brain = thinkers->items[i].major;
    uint32_t place = places[brain];

    for (uint32_t end = find_run_end (thinkers, i); i < end; i++, place++) {
      thinkers->items[i].minor = place;
      begin_tally (world, &scratch->tallies.items[place],
                   mw_pool_slot (&world->agents, thinkers->items[i].item));
    }
    places[brain] = place;
  }
  return true;
}

/* Most decisions only confirm the running task. With no target, that neither depends on what others
 * decide nor bears on it, so it is done while the agent is still in the processor's cache. The game
 * could tell from the totals, so not if it is being asked for inputs. */
static void
settle_if_plain (MwWorld *world, MwTally *tally)
{
  MwMind *mind = &tally->agent->mind;

  tally->is_settled = tally->trace == NULL && !tally->pending_is_candidate
                      && world->attached.host.read_input == NULL && tally->winner.task != 0
                      && mw_choice_equal (&tally->winner, &mind->current)
                      && mw_target_equal (&tally->winner.target, &(MwTarget){ 0 });
  if (!tally->is_settled)
    return;
  note_decision (world, tally, MW_DECISION_CONTINUED);
  mind->current.total = tally->current_total;
}

static void
score_by_brain (MwWorld *world, MwTally *tallies, const MwSlots *ends)
{
  mw_lull_begin (world, 0);
  for (uint32_t brain = 0, next = 0; brain < ends->count; brain++) {
    while (next < ends->items[brain]) {
      uint32_t end = next + mw_score (world, tallies + next, ends->items[brain] - next);

      while (next < end)
        settle_if_plain (world, &tallies[next++]);
    }
  }
  mw_lull_end (world);
}

static void
drop_the_settled (MwRanking *thinkers, const MwTally *tallies)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < thinkers->count; i++)
    if (!tallies[thinkers->items[i].minor].is_settled)
      thinkers->items[kept++] = thinkers->items[i];
  thinkers->count = kept;
}

/* A place at a target goes to the first who asks. One who finds it taken since it was scored
 * thinks again, and so gets the next best on the same step. */
static void
check_claim (MwWorld *world, MwTally *tally)
{
  const MwChoice *pending = &tally->agent->mind.pending;

  if (world->scratch.claims.count == 0
      || !(mw_claims_are_full (world, tally->agent, &tally->winner, NULL)
           || (tally->pending_is_candidate
               && mw_claims_are_full (world, tally->agent, pending, NULL))))
    return;
  mw_score (world, tally, 1);
}

/* Everyone is scored before anyone reacts, and they react in order of creation. */
void
mw_agents_think (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  MwRanking *thinkers = &scratch->thinkers;

  list_thinkers (world, thinkers);
  if (!mw_world_got_memory (world, begin_tallies (world, thinkers)) || thinkers->count == 0)
    return;
  mw_observer_tell (world, scratch->tallies.items, thinkers->count);
  score_by_brain (world, scratch->tallies.items, &scratch->brain_places);
  drop_the_settled (thinkers, scratch->tallies.items);
  for (uint32_t i = 0; i < thinkers->count; i++) {
    MwTally *tally = &scratch->tallies.items[thinkers->items[i].minor];

    if (i + LEAD < thinkers->count)
      mw_fetch_for_deciding (world, mw_pool_slot (&world->agents, thinkers->items[i + LEAD].item));
    check_claim (world, tally);
    react (world, tally);
  }
}

/* ---- At the game's request ---- */

static MwResult
begin_with_living (MwWorld *world, MwAgentId id, MwAgent **out_agent)
{
  MwResult result = mw_world_begin_agent_change (world, id, out_agent);

  return result == MW_OK && !(*out_agent)->alive ? MW_ERROR_DEAD : result;
}

MwResult
mw_agent_ask_to_think (MwWorld *world, MwAgentId agent_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ASK_TO_THINK, (MwCall){ .agent = agent_id });

  MwAgent *agent;
  MwResult result = begin_with_living (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  agent->mind.asked = true;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_PROMPTED);
  return MW_OK;
}

MwResult
mw_agent_set_busy (MwWorld *world, MwAgentId agent_id, bool busy)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SET_BUSY, (MwCall){ .agent = agent_id, .flag = busy });

  MwAgent *agent;
  MwResult result = begin_with_living (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  agent->mind.busy = busy;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_PROMPTED);
  return MW_OK;
}

MwResult
mw_agent_think (MwWorld *world, MwAgentId agent_id)
{
  MwTally tally = { 0 };
  MwResult result = begin_with_living (world, agent_id, &tally.agent);

  if (result != MW_OK)
    return result;
  mw_score (world, &tally, 1);
  tally.agent->mind.best = tally.winner;
  return mw_world_end_change (world);
}

MwResult
mw_agent_think_and_react (MwWorld *world, MwAgentId agent_id)
{
  MwAgent *agent;
  MwResult result = begin_with_living (world, agent_id, &agent);

  if (result != MW_OK || agent->mind.busy || world->in_turns)
    return result;
  MwTally tally;
  begin_tally (world, &tally, agent);
  mw_score (world, &tally, 1);
  react (world, &tally);
  return mw_world_end_change (world);
}

MwResult
mw_agent_preview_decision (MwWorld *world, MwAgentId agent_id, const MwDecision **out_decision)
{
  MwTally tally = { 0 };
  MwResult result = begin_with_living (world, agent_id, &tally.agent);

  if (result != MW_OK)
    return result;
  if (out_decision == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  tally.trace = &world->preview;
  mw_score (world, &tally, 1);

  MwDecisionOutcome outcome = judge (world, &tally);
  MwChoice after = running_after (&tally, outcome);
  mw_trace_finish (world, &tally, outcome, &after);
  *out_decision = &world->preview.decision;
  return mw_world_end_change (world);
}
