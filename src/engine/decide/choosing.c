#include "engine/decide/choosing.h"

#include "engine/base/prefetch.h"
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

/* Steps until the agent's next turn, which is 0 if it is now. It must have turns. */
static uint32_t
count_steps_to_turn (const MwRosterEntry *entry, uint32_t step)
{
  uint32_t interval = entry->think_steps, phase = interval > 1 ? step % interval : 0;

  return entry->think_phase - phase + (entry->think_phase < phase ? interval : 0);
}

/* Tells whether it is now, and sets when to ask again. */
static bool
take_turn (const MwRosterEntry *entry, uint32_t step, uint32_t *next_turn)
{
  if (entry->think_steps == 0) {
    *next_turn = MW_NEVER;
    return false;
  }

  uint32_t wait = count_steps_to_turn (entry, step);
  *next_turn = step + (wait > 0 ? wait : entry->think_steps);
  return wait == 0;
}

/* Lists those who are due, oldest first. Each has its brain as `major` and its slot as `item`.
 * For most agents, the roster alone tells. */
static void
list_thinkers (MwWorld *world, MwRanking *thinkers)
{
  const MwRoster *roster = mw_world_get_roster (world);
  const uint32_t *living = roster->living.items, step = world->step;
  const uint8_t *marks = roster->marks.items;
  uint32_t *next_turns = roster->next_turns.items;
  MwSlots *places = &world->scratch.near;

  thinkers->count = places->count = 0;
  if (!mw_world_got_memory (world,
                            mw_array_reserve (world->allocator, places, roster->living.count)))
    return;

  /* Whose turn it is cannot be predicted, so that takes no branch. */
  uint32_t *listed = places->items, count = 0;
  for (uint32_t i = 0, total = roster->living.count; i < total; i++) {
    listed[count] = i;
    count += (next_turns[i] <= step) | ((marks[living[i]] & MW_MARK_PROMPTED) != 0);
  }
  for (uint32_t i = 0; i < count; i++) {
    uint32_t slot = living[listed[i]];
    const MwRosterEntry *entry = &roster->entries.items[slot];
    bool thinks = take_turn (entry, step, &next_turns[listed[i]]);

    if (i + LEAD < count)
      mw_prefetch (&roster->entries.items[living[listed[i + LEAD]]]);
    if ((marks[slot] & MW_MARK_PROMPTED) || (thinks && entry->brain == 0))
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

/* Lists the thinkers' places in `by_brain`, by brain and then by age. After this, each brain's
 * entry in `brain_places` is where its thinkers end. */
static bool
sort_by_brain (MwWorld *world, const MwRanking *thinkers)
{
  MwScratch *scratch = &world->scratch;
  uint32_t brain_count = world->library->project.brains.count + 1;

  scratch->brain_places.count = 0;
  if (!mw_array_resize (world->allocator, &scratch->brain_places, brain_count + 1)
      || !mw_array_reserve (world->allocator, &scratch->by_brain, thinkers->count))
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

    for (uint32_t end = find_run_end (thinkers, i); i < end; i++)
      scratch->by_brain.items[place++] = i;
    places[brain] = place;
  }
  return true;
}

static MwAgent *
get_thinker (const MwWorld *world, uint32_t place_by_brain)
{
  const MwScratch *scratch = &world->scratch;

  return mw_pool_slot (&world->agents,
                       scratch->thinkers.items[scratch->by_brain.items[place_by_brain]].item);
}

/* Most decisions only confirm the running task. With no target, that neither depends on what others
 * decide nor bears on it, so it is done while the agent is still in the processor's cache. The game
 * could tell from the totals, so not if it is being asked for inputs. */
static bool
settle_if_plain (MwWorld *world, const MwTally *tally)
{
  MwMind *mind = &tally->agent->mind;

  if (tally->trace != NULL || tally->pending_is_candidate || world->attached.host.read_input != NULL
      || tally->winner.task == 0 || !mw_choice_equal (&tally->winner, &mind->current)
      || !mw_target_equal (&tally->winner.target, &(MwTarget){ 0 }))
    return false;
  note_decision (world, tally, MW_DECISION_CONTINUED);
  mind->current.total = tally->current_total;
  return true;
}

/* Scores a panel of the thinkers from `first` up to `end`, and gives its size. Only those who have
 * yet to react keep their tallies, whose numbers, from 1, become their `minor`. */
static uint32_t
score_panel (MwWorld *world, uint32_t first, uint32_t end)
{
  MwScratch *scratch = &world->scratch;
  MwTally *tallies = scratch->tallies.items + scratch->tallies.count;
  /* The next panel's agents are fetched meanwhile. */
  uint32_t waiting = end - first < 2 * MW_LANES ? end - first : 2 * MW_LANES;

  for (uint32_t i = 0; i < waiting; i++)
    begin_tally (world, &tallies[i], get_thinker (world, first + i));

  uint32_t count = mw_score (world, tallies, waiting);
  for (uint32_t i = 0; i < count; i++) {
    if (settle_if_plain (world, &tallies[i]))
      continue;
    scratch->tallies.items[scratch->tallies.count++] = tallies[i];
    scratch->thinkers.items[scratch->by_brain.items[first + i]].minor = scratch->tallies.count;
  }
  return count;
}

static void
score_by_brain (MwWorld *world, const MwSlots *ends)
{
  world->scratch.tallies.count = 0;
  mw_lull_begin (world, 0);
  for (uint32_t brain = 0, next = 0; brain < ends->count; brain++)
    while (next < ends->items[brain])
      next += score_panel (world, next, ends->items[brain]);
  mw_lull_end (world);
}

static void
drop_the_settled (MwRanking *thinkers)
{
  uint32_t kept = 0;

  for (uint32_t i = 0; i < thinkers->count; i++)
    if (thinkers->items[i].minor != 0)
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
  if (thinkers->count == 0
      || !mw_world_got_memory (
        world, sort_by_brain (world, thinkers)
                 && mw_array_reserve (world->allocator, &scratch->tallies, thinkers->count)))
    return;
  for (uint32_t i = 0; world->attached.observer != NULL && i < thinkers->count; i++)
    mw_observer_tell (world, get_thinker (world, i));
  score_by_brain (world, &scratch->brain_places);
  drop_the_settled (thinkers);
  for (uint32_t i = 0; i < thinkers->count; i++) {
    MwTally *tally = &scratch->tallies.items[thinkers->items[i].minor - 1];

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
