#include "engine/society/pursuit.h"

#include "engine/decide/tasks.h"
#include "engine/society/criteria.h"
#include "engine/society/deeds.h"
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/picks.h"
#include "engine/world/tickets.h"

void
mw_pursuit_release (MwWorld *world, MwPursuit *pursuit)
{
  mw_array_release (world->allocator, &pursuit->casts);
  mw_array_release (world->allocator, &pursuit->spurned);
}

/* Copies all but the arrays, which are emptied and keep their memory. */
static void
replace_pursuit (MwPursuit *pursuit, MwPursuit plan)
{
  plan.casts = pursuit->casts;
  plan.spurned = pursuit->spurned;
  plan.casts.count = plan.spurned.count = 0;
  *pursuit = plan;
}

const MwPromise *
mw_pursuit_find_promise (const MwSocial *social)
{
  for (uint32_t i = 0; i < social->promises.count; i++) {
    if (social->promises.items[i].number == social->pursuit.promise)
      return &social->promises.items[i];
  }
  return NULL;
}

static void
report (MwWorld *world, const MwAgent *agent, MwEventKind kind, MwEnding how, const char *name)
{
  const MwPursuit *pursuit = &agent->social->pursuit;
  const MwPromise *promise = mw_pursuit_find_promise (agent->social);

  mw_world_emit (
    world, agent,
    (MwEvent){ .kind = kind,
               .strategy = pursuit->strategy,
               .target = { .agent = pursuit->objective, .name = pursuit->objective_name },
               .action = promise != NULL ? promise->deed.action : 0,
               .item = pursuit->item,
               .how = how,
               .text = name });
}

static void
bid (const MwWorld *world, MwAgent *agent)
{
  float total = (float) agent->social->pursuit.importance / MW_MOST_IMPORTANCE;

  agent->mind.strategy = (MwStrategyBid){ .is_open = true, .total = total };
  mw_agent_stir (world, agent);
}

void
mw_pursuit_adopt (MwWorld *world, MwAgent *agent, const MwPursuit *plan)
{
  mw_pursuit_end (world, agent, MW_ENDING_REPLACED);
  replace_pursuit (&agent->social->pursuit, *plan);
  report (world, agent, MW_EVENT_STRATEGY_ADOPTED, MW_ENDING_FINISHED, NULL);
  agent->social->pursuit.adopted_at = world->step;
  bid (world, agent);
}

MwPursuit
mw_pursuit_of_promise (const MwWorld *world, const MwPromise *promise)
{
  return (MwPursuit){
    .promise = promise->number,
    .objective = promise->deed.target,
    .objective_name = mw_world_known_agent (world, promise->deed.target)->name,
    .item = promise->deed.item,
    .importance = promise->importance,
  };
}

static const MwGoalRecord *
get_goal (const MwWorld *world, const MwPursuit *pursuit)
{
  const MwStrategyRecord *strategy = mw_library_strategy (world->library, pursuit->strategy);

  return strategy != NULL ? mw_library_goal (world->library, strategy->goal) : NULL;
}

void
mw_pursuit_follow_goal (const MwWorld *world, MwAgent *agent)
{
  MwPursuit *pursuit = &agent->social->pursuit;
  const MwGoalRecord *goal = get_goal (world, pursuit);

  if (goal != NULL && goal->filter.subject == MW_SUBJECT_AGENT && !pursuit->is_settled
      && goal->importance != pursuit->importance) {
    pursuit->importance = goal->importance;
    bid (world, agent);
  }
}

static void
take_rest (MwWorld *world, MwSocial *social, MwEnding how)
{
  const MwPursuit *pursuit = &social->pursuit;
  const MwGoalRecord *goal = get_goal (world, pursuit);

  if (goal == NULL)
    return;

  MwRest rest = { .objective = pursuit->objective,
                  .until = world->step + mw_world_seconds_to_steps (world, goal->cooldown) };

  if (how == MW_ENDING_FINISHED)
    rest.goal = mw_library_strategy (world->library, pursuit->strategy)->goal;
  else
    rest.strategy = pursuit->strategy;
  mw_world_push (world, &social->rests, rest);
}

void
mw_pursuit_drop_try (MwWorld *world, MwAgent *agent)
{
  MwPursuit *pursuit = &agent->social->pursuit;

  mw_ticket_abandon (world, agent, &pursuit->doing);
  pursuit->is_under_way = false;
}

static void
let_go (MwWorld *world, MwAgent *agent)
{
  mw_pursuit_drop_try (world, agent);
  replace_pursuit (&agent->social->pursuit, (MwPursuit){ 0 });
  agent->social->wants_scan = true;
  agent->mind.strategy = (MwStrategyBid){ 0 };
  if (agent->mind.current.is_strategy)
    mw_task_end (world, agent, MW_ENDING_FINISHED);
}

void
mw_pursuit_end (MwWorld *world, MwAgent *agent, MwEnding how)
{
  MwSocial *social = agent->social;
  const MwPromise *promise = mw_pursuit_find_promise (social);

  if (!mw_pursuit_exists (&social->pursuit))
    return;

  report (world, agent, MW_EVENT_STRATEGY_ENDED, how, NULL);
  if (promise != NULL && how != MW_ENDING_REPLACED)
    mw_array_remove (&social->promises, (uint32_t) (promise - social->promises.items));
  if (how == MW_ENDING_FINISHED || how == MW_ENDING_FAILED)
    take_rest (world, social, how);
  let_go (world, agent);
}

void
mw_pursuit_abandon (MwWorld *world, MwAgent *agent, const char *name)
{
  report (world, agent, MW_EVENT_STRATEGY_ENDED, MW_ENDING_IRRELEVANT, name);
  let_go (world, agent);
}

static bool
is_relevant (const MwWorld *world, const MwAgent *agent)
{
  const MwPursuit *pursuit = &agent->social->pursuit;
  const MwAgent *objective = mw_world_social_agent (world, pursuit->objective);
  const MwGoalRecord *goal = get_goal (world, pursuit);

  if (pursuit->promise != 0)
    return objective != NULL && objective->alive && mw_pursuit_find_promise (agent->social) != NULL;
  if (goal == NULL
      || pursuit->step >= mw_library_strategy (world->library, pursuit->strategy)->steps.count)
    return false;
  if (pursuit->is_settled)
    return true;
  if (objective == NULL)
    return false;
  if (goal->filter.subject == MW_SUBJECT_ITEM)
    return mw_holding_find (objective, pursuit->item) != NULL;

  MwMatch match = {
    .world = world, .evaluator = agent, .target = objective, .objective = objective
  };

  return objective->alive && mw_filter_fits (&match, &goal->filter);
}

void
mw_pursuit_end_if_irrelevant (MwWorld *world, MwAgent *agent)
{
  if (mw_pursuit_exists (&agent->social->pursuit) && !is_relevant (world, agent))
    mw_pursuit_end (world, agent, MW_ENDING_IRRELEVANT);
}

/* A promise is one step with nothing special about it. */
static const MwStepRecord *
get_step (const MwWorld *world, const MwPursuit *pursuit)
{
  static const MwStepRecord plain_step = { 0 };
  const MwStrategyRecord *strategy = mw_library_strategy (world->library, pursuit->strategy);

  if (strategy == NULL || pursuit->step >= strategy->steps.count)
    return &plain_step;
  return &strategy->steps.items[pursuit->step];
}

static bool
is_at_last_step (const MwWorld *world, const MwPursuit *pursuit)
{
  const MwStrategyRecord *strategy = mw_library_strategy (world->library, pursuit->strategy);

  return strategy == NULL || pursuit->step + 1 >= strategy->steps.count;
}

void
mw_pursuit_prepare (MwWorld *world, MwAgent *agent)
{
  MwPursuit *pursuit = &agent->social->pursuit;
  const MwPromise *promise = mw_pursuit_find_promise (agent->social);

  if (pursuit->is_under_way)
    return;
  pursuit->is_under_way = true;
  pursuit->doing = (MwNodeState){ .mark = MW_NEVER };
  if (promise != NULL)
    pursuit->attempt = (MwTry){ .deed = promise->deed };
  else
    pursuit->attempt = mw_pick_step (world, agent, pursuit, get_step (world, pursuit)).attempt;
}

MwRigor
mw_pursuit_get_rigor (const MwWorld *world, const MwPursuit *pursuit)
{
  if (get_step (world, pursuit)->skip_checks)
    return MW_RIGOR_NONE;
  return pursuit->waives_morals ? MW_RIGOR_NO_MORALS : MW_RIGOR_FULL;
}

void
mw_pursuit_go_to_step (MwWorld *world, MwAgent *agent, uint32_t step)
{
  mw_pursuit_drop_try (world, agent);
  agent->social->pursuit.step = step;
  agent->social->pursuit.retries = 0;
}

static void
fail (MwWorld *world, MwAgent *agent)
{
  if (agent->social->pursuit.strategy != 0)
    mw_history_add (world, agent, mw_entry_failed_strategy (&agent->social->pursuit));
  mw_pursuit_end (world, agent, MW_ENDING_FAILED);
}

void
mw_pursuit_move_on (MwWorld *world, MwAgent *agent, bool has_succeeded)
{
  MwPursuit *pursuit = &agent->social->pursuit;
  const MwStepRecord *step = get_step (world, pursuit);
  uint32_t most = (uint32_t) world->library->project.settings.max_failures;
  bool is_last = is_at_last_step (world, pursuit);

  if (has_succeeded && (step->end_on_success || is_last)) {
    mw_pursuit_end (world, agent, MW_ENDING_FINISHED);
  } else if (has_succeeded || (step->on_failure == 0 && step->end_on_success && !is_last)) {
    mw_pursuit_go_to_step (world, agent, pursuit->step + 1);
  } else if (step->on_failure != 0 && pursuit->jumps < most) {
    pursuit->jumps++;
    mw_pursuit_go_to_step (world, agent, step->on_failure - 1);
  } else {
    fail (world, agent);
  }
}

static void
cope_with (MwWorld *world, MwAgent *agent, const MwTry *attempt, MwActionResult result)
{
  MwPursuit *pursuit = &agent->social->pursuit;
  const MwStepRecord *step = get_step (world, pursuit);
  uint32_t most = (uint32_t) world->library->project.settings.max_failures;
  /* There is no use in asking the same listener again. */
  bool is_refused = result == MW_ACTION_FAILURE && step->on.criterion == 0
                    && mw_library_action (world->library, attempt->deed.action)->speech.set;
  bool goes_on = step->end_on_success && !is_at_last_step (world, pursuit);

  if (attempt->deed.target.generation != 0)
    mw_world_push (world, &pursuit->spurned, attempt->deed.target);

  if (step->on_failure == 0 && !goes_on && !is_refused && pursuit->retries < most) {
    pursuit->retries++;
    return;
  }

  if (result == MW_ACTION_FAILURE)
    mw_history_add (world, agent, mw_entry_failure (attempt));
  mw_pursuit_move_on (world, agent, false);
}

/* What it takes for the pursuit to matter: the objective's holding of its item, or else its life.
 */
static int64_t
measure_stake (const MwWorld *world, const MwPursuit *pursuit)
{
  const MwAgent *objective = mw_world_social_agent (world, pursuit->objective);
  int64_t amount = 0;

  if (objective == NULL || pursuit->item == 0)
    return objective != NULL && objective->alive;

  for (uint32_t i = 0; i < objective->social->holdings.count; i++) {
    if (objective->social->holdings.items[i].item == pursuit->item)
      amount += objective->social->holdings.items[i].amount;
  }
  return amount;
}

void
mw_pursuit_try (MwWorld *world, MwAgent *agent)
{
  MwPursuit *pursuit = &agent->social->pursuit;
  MwTry attempt = pursuit->attempt;
  int64_t stake = measure_stake (world, pursuit);
  MwActionResult result =
    mw_try_perform (world, agent, &attempt, mw_pursuit_get_rigor (world, pursuit),
                    pursuit->importance, pursuit->doing.ticket);

  if (!mw_pursuit_exists (pursuit))
    return; /* it died of its own deed */

  mw_pursuit_drop_try (world, agent);
  if (measure_stake (world, pursuit) < stake)
    pursuit->is_settled = true;

  if (result == MW_ACTION_SUCCESS)
    mw_pursuit_move_on (world, agent, true);
  else
    cope_with (world, agent, &attempt, result);
}
