#include "engine/society/wants.h"

#include "engine/society/criteria.h"
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/picks.h"
#include "engine/society/pursuit.h"
#include "engine/society/regard.h"

/* In seconds; 0 if it is not resting. */
static float
get_rest_left (const MwWorld *world, const MwAgent *agent, MwGoalId goal, MwStrategyId strategy,
               MwAgentId objective)
{
  for (uint32_t i = 0; i < agent->social->rests.count; i++) {
    const MwRest *rest = &agent->social->rests.items[i];

    if (rest->goal == goal && rest->strategy == strategy && rest->until > world->step
        && mw_agent_id_equal (rest->objective, objective))
      return mw_world_steps_to_seconds (world, rest->until - world->step);
  }
  return 0;
}

/* ---- Goals ---- */

static MwFit
judge_holding (MwMatch match, const MwGoalRecord *goal, MwItemId item, double appeal)
{
  const MwAgent *agent = match.evaluator;
  MwFit fit = { .item = item, .appeal = (float) appeal };

  match.fit = &fit;
  if (mw_is_below (appeal, agent->social->mindset->wants_items_from))
    fit.verdict = MW_FIT_LOW_APPEAL;
  else if (!match.item->divisible && mw_holding_find (agent, item) != NULL)
    fit.verdict = MW_FIT_HAS_ONE;
  else if (mw_history_holds (agent, mw_entry_gift (item)))
    fit.verdict = MW_FIT_GAVE_ONE;
  else
    mw_filter_fits (&match, &goal->filter);
  return fit;
}

/* Any holding that fits goes before those that do not, and otherwise the more appealing. */
static void
choose_item (MwMatch match, const MwGoalRecord *goal, MwTracedGoal *want)
{
  const MwSocial *holder = match.target->social;
  double best = -INFINITY;

  want->fit.verdict = MW_FIT_HOLDS_NOTHING;
  for (uint32_t i = 0; i < holder->holdings.count; i++) {
    const MwHolding *holding = &holder->holdings.items[i];

    match.item = mw_library_item (match.world->library, holding->item);
    if (match.item == NULL)
      continue;

    double appeal = mw_holding_appeal (match.world, match.evaluator, holding);
    MwFit fit = judge_holding (match, goal, holding->item, appeal);
    bool fits = fit.verdict == MW_FIT_YES, has_found = want->fit.verdict == MW_FIT_YES;

    if (fits == has_found ? mw_is_below (best, appeal) : fits) {
      best = appeal;
      want->fit = fit;
    }
  }
  if (want->fit.verdict == MW_FIT_YES)
    want->importance = mw_round_within (mw_ceil ((best - MW_HAIR) / 10), 1, MW_MOST_IMPORTANCE);
}

MwTracedGoal
mw_want_judge (const MwWorld *world, const MwAgent *agent, const MwAgent *other, MwGoalId goal)
{
  const MwGoalRecord *record = mw_library_goal (world->library, goal);
  MwTracedGoal want = { .goal = goal, .objective = other->id };
  MwMatch match = {
    .world = world, .evaluator = agent, .target = other, .objective = other, .fit = &want.fit
  };

  if (record->filter.subject == MW_SUBJECT_ITEM)
    choose_item (match, record, &want);
  else if (!other->alive)
    want.fit.verdict = MW_FIT_DEAD;
  else if (mw_filter_fits (&match, &record->filter))
    want.importance = record->importance;

  if (want.importance > 0)
    want.rest_left = get_rest_left (world, agent, goal, 0, other->id);
  return want;
}

int32_t
mw_want_weigh (const MwWorld *world, const MwAgent *agent, const MwAgent *other, MwGoalId goal,
               int32_t attitude, int32_t least)
{
  const MwGoalRecord *record = mw_library_goal (world->library, goal);
  MwMatch match = {
    .world = world, .evaluator = agent, .target = other, .objective = other, .attitude = &attitude
  };
  int32_t importance = 0;

  if (record->filter.subject == MW_SUBJECT_ITEM)
    importance =
      other->social->holdings.count > 0 ? mw_want_judge (world, agent, other, goal).importance : 0;
  else if (record->importance > least && other->alive && mw_filter_fits (&match, &record->filter))
    importance = record->importance;
  return importance > least && get_rest_left (world, agent, goal, 0, other->id) == 0 ? importance
                                                                                     : 0;
}

/* ---- Strategies ---- */

/* The draws are the same for a strategy and an objective all through one span of the goal's
 * cooldown, so that scanning often gives no more chances, and asking why draws nothing. */
MwPursuit
mw_plan_make (const MwWorld *world, const MwAgent *agent, MwStrategyId strategy,
              const MwAgent *objective, MwItemId item, int32_t importance)
{
  const MwLibrary *library = world->library;
  const MwStrategyRecord *record = mw_library_strategy (library, strategy);
  uint32_t span =
    mw_world_seconds_to_steps (world, mw_library_goal (library, record->goal)->cooldown);
  uint64_t hash = mw_hash_text (agent->identity, record->heading.name);
  MwRandom lots = { mw_hash_number (mw_hash_number (hash, objective->identity),
                                    span > 0 ? world->step / span : world->step) };
  MwPursuit plan = {
    .strategy = strategy,
    .objective = objective->id,
    .objective_name = objective->name,
    .item = item,
    .importance = importance,
  };

  plan.waives_morals = (int32_t) mw_random_below (&lots, 100) < agent->traits->sudden_change
                       && library->project.settings.use_sudden_change;
  plan.may_lie = (int32_t) mw_random_below (&lots, 100) < agent->traits->lie_probability;
  return plan;
}

static MwTracedStep
judge_step (MwWorld *world, const MwAgent *agent, MwPursuit *plan, const MwStepRecord *step)
{
  if (world->library->project.settings.solo_assumption
      && mw_step_needs_others (world->library, step))
    return (MwTracedStep){ .is_assumed = true };

  MwTracedStep judged = mw_pick_step (world, agent, plan, step);

  if (judged.check.result == MW_ACTION_SUCCESS)
    judged.check = mw_try_check (world, &judged.attempt, mw_pursuit_get_rigor (world, plan));
  return judged;
}

static bool
is_possible (MwWorld *world, const MwAgent *agent, MwPursuit *plan, MwScanTrace *trace)
{
  const MwStrategyRecord *strategy = mw_library_strategy (world->library, plan->strategy);

  for (plan->step = 0; plan->step < strategy->steps.count; plan->step++) {
    MwTracedStep judged = judge_step (world, agent, plan, &strategy->steps.items[plan->step]);

    if (trace != NULL)
      mw_world_push (world, &trace->steps, judged);
    if (judged.check.result != MW_ACTION_SUCCESS)
      return false;
  }
  return strategy->steps.count > 0;
}

MwTracedStrategy
mw_plan_judge (MwWorld *world, const MwAgent *agent, MwPursuit plan, MwScanTrace *trace)
{
  MwTracedStrategy judged = {
    .strategy = plan.strategy,
    .rest_left = get_rest_left (world, agent, 0, plan.strategy, plan.objective),
    .waives_morals = plan.waives_morals,
    .first_step = trace != NULL ? trace->steps.count : 0,
  };

  plan.casts = world->scratch.casts;
  plan.casts.count = 0;
  if (mw_history_holds (agent, mw_entry_failed_strategy (&plan)))
    judged.verdict = MW_STRATEGY_FAILED_BEFORE;
  else if (judged.rest_left > 0)
    judged.verdict = MW_STRATEGY_RESTING;
  else if (!is_possible (world, agent, &plan, trace))
    judged.verdict = MW_STRATEGY_IMPOSSIBLE;
  world->scratch.casts = plan.casts;

  if (trace != NULL)
    judged.step_count = trace->steps.count - judged.first_step;
  return judged;
}
