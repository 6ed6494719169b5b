/* Looking for something to want, and a way to get it. */
#include <math.h>

#include "engine/society/criteria.h"
#include "engine/society/history.h"
#include "engine/society/holdings.h"
#include "engine/society/picks.h"
#include "engine/society/pursuit.h"
#include "engine/society/regard.h"

/* A goal that someone fits. */
typedef struct Want {
  MwRecordId goal;
  const MwAgent *objective;
  MwItemId item;
  int32_t importance; /* 0 if they do not fit */
} Want;

static bool
is_resting (const MwSocial *social, MwRecordId goal, MwStrategyId strategy, MwAgentId objective)
{
  for (uint32_t i = 0; i < social->rests.count; i++) {
    const MwRest *rest = &social->rests.items[i];

    if (rest->goal == goal && rest->strategy == strategy
        && mw_agent_id_equal (rest->objective, objective))
      return true;
  }
  return false;
}

static void
end_rests (const MwWorld *world, MwSocial *social)
{
  for (uint32_t i = social->rests.count; i-- > 0;) {
    if (social->rests.items[i].until <= world->step) {
      mw_array_remove (&social->rests, i);
      social->wants_scan = true;
    }
  }
}

static void
choose_item (MwMatch match, const MwGoalRecord *goal, Want *want)
{
  const MwAgent *agent = match.evaluator;
  const MwSocial *holder = want->objective->social;
  double best = 0;

  for (uint32_t i = 0; i < holder->holdings.count; i++) {
    const MwHolding *holding = &holder->holdings.items[i];
    double appeal = mw_holding_appeal (match.world, agent, holding);

    match.item = mw_library_item (match.world->library, holding->item);
    if (match.item == NULL || mw_is_below (appeal, agent->social->mindset->wants_items_from)
        || (want->item != 0 && !mw_is_below (best, appeal))
        || (!match.item->divisible && mw_holding_find (agent, holding->item) != NULL)
        || mw_history_holds (agent, mw_entry_gift (holding->item))
        || !mw_filter_fits (&match, &goal->filter))
      continue;

    best = appeal;
    want->item = holding->item;
    want->importance = mw_round_within (ceil ((appeal - MW_HAIR) / 10), 1, MW_MOST_IMPORTANCE);
  }
}

static Want
find_want (const MwWorld *world, const MwAgent *agent, const MwAgent *other, MwRecordId id)
{
  const MwGoalRecord *goal = mw_library_goal (world->library, id);
  MwMatch match = { .world = world, .evaluator = agent, .target = other, .objective = other };
  Want want = { .goal = id, .objective = other };

  if (goal == NULL || is_resting (agent->social, id, 0, other->id))
    return want;
  if (goal->filter.subject == MW_SUBJECT_ITEM)
    choose_item (match, goal, &want);
  else if (other->alive && mw_filter_fits (&match, &goal->filter))
    want.importance = goal->importance;
  return want;
}

/* The same for a strategy and an objective all through one span of the goal's cooldown, so that
 * scanning often gives no more chances, and asking why draws nothing. */
static void
draw_lots (const MwWorld *world, const MwAgent *agent, const Want *want, MwPursuit *plan)
{
  const MwLibrary *library = world->library;
  uint32_t span =
    mw_world_seconds_to_steps (world, mw_library_goal (library, want->goal)->cooldown);
  uint64_t hash =
    mw_hash_text (agent->identity, mw_library_strategy (library, plan->strategy)->heading.name);
  MwRandom lots = { mw_hash_number (mw_hash_number (hash, want->objective->identity),
                                    span > 0 ? world->step / span : world->step) };

  plan->waives_morals = (int32_t) mw_random_below (&lots, 100) < agent->traits->sudden_change
                        && library->project.settings.use_sudden_change;
  plan->may_lie = (int32_t) mw_random_below (&lots, 100) < agent->traits->lie_probability;
}

static bool
is_possible (MwWorld *world, const MwAgent *agent, MwPursuit *plan)
{
  const MwStrategyRecord *strategy = mw_library_strategy (world->library, plan->strategy);
  bool assumes = world->library->project.settings.solo_assumption;

  for (plan->step = 0; plan->step < strategy->steps.count; plan->step++) {
    const MwStepRecord *step = &strategy->steps.items[plan->step];
    MwTry attempt;

    if (assumes && mw_step_needs_others (step))
      continue;
    if (!mw_pick_step (world, agent, plan, step, &attempt)
        || mw_try_check (world, &attempt, mw_pursuit_get_rigor (plan, step)) != MW_ACTION_SUCCESS)
      return false;
  }
  plan->step = 0;
  return strategy->steps.count > 0;
}

static uint32_t
get_difficulty (const MwLibrary *library, const MwStrategyRecord *strategy)
{
  uint32_t sum = 0;

  for (uint32_t i = 0; i < strategy->steps.count; i++) {
    const MwActionRecord *action = mw_library_action (library, strategy->steps.items[i].action);

    sum += action != NULL ? (uint32_t) action->difficulty : 0;
  }
  return sum;
}

static const MwRanking *
rank_strategies (MwWorld *world, MwRecordId goal)
{
  MwRanking *ranking = &world->scratch.strategies;

  ranking->count = 0;
  for (MwStrategyId id = 1; id <= world->library->project.strategies.count; id++) {
    const MwStrategyRecord *strategy = mw_library_strategy (world->library, id);

    if (strategy != NULL && strategy->goal == goal)
      mw_world_push (
        world, ranking,
        (MwRanked){ .major = get_difficulty (world->library, strategy), .minor = id, .item = id });
  }
  mw_ranking_sort (ranking);
  return ranking;
}

static bool
adopt_a_strategy (MwWorld *world, MwAgent *agent, const Want *want)
{
  const MwRanking *ranking = rank_strategies (world, want->goal);

  for (uint32_t i = 0; i < ranking->count; i++) {
    MwPursuit plan = {
      .strategy = ranking->items[i].item,
      .objective = want->objective->id,
      .objective_name = want->objective->name,
      .item = want->item,
      .importance = want->importance,
    };

    if (is_resting (agent->social, 0, plan.strategy, plan.objective)
        || mw_history_holds (agent, mw_entry_failed_strategy (&plan)))
      continue;
    draw_lots (world, agent, want, &plan);

    plan.casts = world->scratch.casts;
    plan.casts.count = 0;
    bool is_chosen = is_possible (world, agent, &plan);
    world->scratch.casts = plan.casts;

    if (is_chosen) {
      mw_pursuit_adopt (world, agent, &plan);
      return true;
    }
  }
  return false;
}

/* The oldest of its most important promises; NULL if it has none. Drops those made moot. */
static const MwPromise *
choose_promise (const MwWorld *world, MwSocial *social)
{
  const MwPromise *chosen = NULL;

  for (uint32_t i = 0; i < social->promises.count;) {
    const MwPromise *promise = &social->promises.items[i];
    const MwAgent *target = mw_world_social_agent (world, promise->deed.target);

    if (target == NULL || !target->alive) {
      mw_array_remove (&social->promises, i);
      continue;
    }
    if (chosen == NULL || promise->importance > chosen->importance)
      chosen = promise;
    i++;
  }
  return chosen;
}

/* The wants more important than `least`, the most important first, and otherwise by objective and
 * then by goal. Each `item` is a goal, and each `value` a place among those noticed. */
static const MwRanking *
rank_wants (MwWorld *world, const MwAgent *agent, int32_t least)
{
  const MwAgentIds *noticed = &agent->social->noticed;
  MwRanking *ranking = &world->scratch.wants;

  ranking->count = 0;
  for (uint32_t i = 0; i < noticed->count; i++) {
    const MwAgent *other = mw_world_social_agent (world, noticed->items[i]);

    for (MwRecordId goal = 1; other != NULL && goal <= world->library->project.goals.count;
         goal++) {
      int32_t importance = find_want (world, agent, other, goal).importance;

      if (importance > least)
        mw_world_push (world, ranking,
                       (MwRanked){ .major = (uint32_t) (MW_MOST_IMPORTANCE - importance),
                                   .minor = ranking->count,
                                   .item = goal,
                                   .value = (float) i });
    }
  }
  mw_ranking_sort (ranking);
  return ranking;
}

void
mw_agent_scan (MwWorld *world, MwAgent *agent)
{
  MwSocial *social = agent->social;

  end_rests (world, social);
  if (!social->wants_scan)
    return;

  mw_pursuit_end_if_irrelevant (world, agent);

  /* A promise is always possible, and goes before a want of the same importance. */
  const MwPromise *promise = choose_promise (world, social);
  int32_t least = social->pursuit.importance;

  if (promise != NULL && promise->importance <= least)
    promise = NULL;

  const MwRanking *wants = rank_wants (world, agent, promise != NULL ? promise->importance : least);
  bool has_adopted = false;

  for (uint32_t i = 0; i < wants->count && !has_adopted; i++) {
    MwAgentId other = social->noticed.items[(uint32_t) wants->items[i].value];
    Want want = find_want (world, agent, mw_world_known_agent (world, other), wants->items[i].item);

    has_adopted = adopt_a_strategy (world, agent, &want);
  }

  if (!has_adopted && promise != NULL)
    mw_pursuit_adopt (
      world, agent,
      &(MwPursuit){ .promise = promise->number,
                    .objective = promise->deed.target,
                    .objective_name = mw_world_known_agent (world, promise->deed.target)->name,
                    .item = promise->deed.item,
                    .importance = promise->importance });
  social->wants_scan = false;
}
