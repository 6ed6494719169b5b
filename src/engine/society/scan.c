#include "engine/society/scan.h"

#include "engine/society/calls.h"
#include "engine/society/pursuit.h"
#include "engine/society/regard.h"
#include "engine/society/wants.h"
#include "engine/world/fetching.h"

/* One scan. Choosing changes no state, so a preview is the same code with nothing adopted after. */
typedef struct Scanner {
  MwWorld *world;
  const MwAgent *agent;
  const MwAgentId *group;
  uint32_t group_size;
  int32_t least;      /* the importance to beat */
  MwScanTrace *trace; /* may be NULL */
  MwPursuit choice;
} Scanner;

/* ---- The trace ---- */

void
mw_scan_trace_release (MwScanTrace *trace, const MwAllocator *allocator)
{
  mw_array_release (allocator, &trace->promises);
  mw_array_release (allocator, &trace->goals);
  mw_array_release (allocator, &trace->strategies);
  mw_array_release (allocator, &trace->steps);
}

static void
begin_trace (const Scanner *scanner)
{
  MwScanTrace *trace = scanner->trace;

  trace->promises.count = trace->goals.count = trace->strategies.count = trace->steps.count = 0;
  trace->is_ready = false;
  trace->scan = (MwScan){
    .step = scanner->world->step,
    .agent = scanner->agent->id,
    .importance = scanner->least,
    .chosen_promise = -1,
    .chosen_goal = -1,
    .chosen_strategy = -1,
  };
}

static void
finish_trace (MwScanTrace *trace)
{
  trace->scan.promises = trace->promises.items;
  trace->scan.promise_count = trace->promises.count;
  trace->scan.goals = trace->goals.items;
  trace->scan.goal_count = trace->goals.count;
  trace->scan.strategies = trace->strategies.items;
  trace->scan.steps = trace->steps.items;
  trace->is_ready = true;
}

/* Adds to one of the trace's arrays. If memory runs out, the scan goes on untraced. */
#define note(scanner, array, item)                                                                 \
  do {                                                                                             \
    if ((scanner)->trace != NULL                                                                   \
        && !mw_world_push ((scanner)->world, &(scanner)->trace->array, (item)))                    \
      (scanner)->trace = NULL;                                                                     \
  } while (false)

/* ---- Choosing ---- */

static bool
is_moot (const MwWorld *world, const MwPromise *promise)
{
  const MwAgent *target = mw_world_social_agent (world, promise->deed.target);

  return target == NULL || !target->alive;
}

/* A promise is always possible, and goes before a want of the same importance. */
static void
choose_promise (Scanner *scanner)
{
  const MwSocial *social = scanner->agent->social;

  for (uint32_t i = 0; i < social->promises.count; i++) {
    const MwPromise *promise = &social->promises.items[i];

    if (is_moot (scanner->world, promise))
      continue;
    note (scanner, promises, *promise);
    if (promise->importance <= scanner->least)
      continue;

    scanner->least = promise->importance;
    scanner->choice = mw_pursuit_of_promise (scanner->world, promise);
    if (scanner->trace != NULL)
      scanner->trace->scan.chosen_promise = (int32_t) scanner->trace->promises.count - 1;
  }
}

/* 0 if it is not worth trying for. A trace also shows what could not have been chosen. */
static int32_t
weigh_want (Scanner *scanner, const MwAgent *other, MwGoalId goal, int32_t attitude)
{
  if (scanner->trace == NULL)
    return mw_want_weigh (scanner->world, scanner->agent, other, goal, attitude, scanner->least);

  MwTracedGoal want = mw_want_judge (scanner->world, scanner->agent, other, goal);

  note (scanner, goals, want);
  return want.rest_left == 0 ? want.importance : 0;
}

/* The wants, the most important first, and otherwise by objective and then by goal. Each `item` is
 * a goal, each `value` a place in the group, and each `minor` a place in the trace. */
static const MwRanking *
rank_wants (Scanner *scanner)
{
  MwWorld *world = scanner->world;
  MwRanking *ranking = &world->scratch.wants;
  uint32_t judged = 0;

  ranking->count = 0;
  if (!mw_world_got_memory (
        world, mw_array_reserve (world->allocator, &world->scratch.attitudes, scanner->group_size)))
    return ranking;

  int32_t *attitudes = world->scratch.attitudes.items;
  mw_attitudes_list (world, scanner->agent, scanner->group, scanner->group_size, attitudes);
  for (uint32_t i = 0; i < scanner->group_size; i++) {
    const MwAgent *other = mw_world_social_agent (world, scanner->group[i]);

    if (other == NULL || other == scanner->agent)
      continue;
    for (MwGoalId goal = 1; goal <= world->library->project.goals.count; goal++) {
      if (mw_library_goal (world->library, goal) == NULL)
        continue;

      int32_t importance = weigh_want (scanner, other, goal, attitudes[i]);

      if (importance > 0)
        mw_world_push (world, ranking,
                       (MwRanked){ .major = (uint32_t) (MW_MOST_IMPORTANCE - importance),
                                   .minor = judged,
                                   .item = goal,
                                   .value = (float) i });
      judged++;
    }
  }
  mw_ranking_sort (ranking);
  return ranking;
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
rank_strategies (MwWorld *world, MwGoalId goal)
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

static void
note_strategy (Scanner *scanner, uint32_t want, MwTracedStrategy strategy, bool is_chosen)
{
  note (scanner, strategies, strategy);
  if (scanner->trace == NULL)
    return;

  MwScanTrace *trace = scanner->trace;
  MwTracedGoal *goal = &trace->goals.items[want];

  if (goal->strategy_count++ == 0)
    goal->first_strategy = trace->strategies.count - 1;
  if (is_chosen) {
    trace->scan.chosen_promise = -1;
    trace->scan.chosen_goal = (int32_t) want;
    trace->scan.chosen_strategy = (int32_t) trace->strategies.count - 1;
  }
}

/* A trace also shows what could not have been chosen. */
static bool
is_worth_trying (const Scanner *scanner, const MwRanked *want)
{
  return MW_MOST_IMPORTANCE - (int32_t) want->major > scanner->least || scanner->trace != NULL;
}

static void
try_strategies (Scanner *scanner, const MwRanked *ranked)
{
  MwWorld *world = scanner->world;
  const MwAgent *other = mw_world_known_agent (world, scanner->group[(uint32_t) ranked->value]);
  MwTracedGoal want = mw_want_judge (world, scanner->agent, other, ranked->item);
  const MwRanking *ranking = rank_strategies (world, want.goal);

  for (uint32_t i = 0; i < ranking->count && is_worth_trying (scanner, ranked); i++) {
    MwPursuit plan = mw_plan_make (world, scanner->agent, ranking->items[i].item, other,
                                   want.fit.item, want.importance);
    MwTracedStrategy judged = mw_plan_judge (world, scanner->agent, plan, scanner->trace);
    bool is_chosen = judged.verdict == MW_STRATEGY_POSSIBLE && want.importance > scanner->least;

    judged.difficulty = ranking->items[i].major;
    note_strategy (scanner, ranked->minor, judged, is_chosen);
    if (is_chosen) {
      scanner->choice = plan;
      scanner->least = want.importance;
    }
  }
}

static void
choose (Scanner *scanner)
{
  if (scanner->trace != NULL)
    begin_trace (scanner);
  mw_fetch_group (scanner->world, scanner->agent, scanner->group, scanner->group_size);
  choose_promise (scanner);

  const MwRanking *wants = rank_wants (scanner);

  for (uint32_t i = 0; i < wants->count && is_worth_trying (scanner, &wants->items[i]); i++)
    try_strategies (scanner, &wants->items[i]);
  if (scanner->trace != NULL)
    finish_trace (scanner->trace);
}

/* ---- Scanning ---- */

static void
scan (MwWorld *world, MwAgent *agent, const MwAgentId *group, uint32_t group_size)
{
  MwSocial *social = agent->social;

  mw_pursuit_end_if_irrelevant (world, agent);
  for (uint32_t i = social->promises.count; i-- > 0;) {
    if (is_moot (world, &social->promises.items[i]))
      mw_array_remove (&social->promises, i);
  }

  Scanner scanner = {
    .world = world,
    .agent = agent,
    .group = group,
    .group_size = group_size,
    .least = social->pursuit.importance,
    .trace =
      mw_agent_id_equal (agent->id, world->attached.traced_agent) ? &world->scan_trace : NULL,
  };

  choose (&scanner);
  if (mw_pursuit_exists (&scanner.choice))
    mw_pursuit_adopt (world, agent, &scanner.choice);
  social->scanned_at = world->step;
}

void
mw_agent_scan (MwWorld *world, MwAgent *agent)
{
  MwSocial *social = agent->social;

  for (uint32_t i = social->rests.count; i-- > 0;) {
    if (social->rests.items[i].until <= world->step) {
      mw_array_remove (&social->rests, i);
      social->wants_scan = true;
    }
  }
  if (social->wants_scan)
    scan (world, agent, social->noticed.items, social->noticed.count);
  social->wants_scan = false;
}

static MwResult
begin_scan (MwWorld *world, MwAgentId id, const MwAgentId *group, uint32_t count,
            MwAgent **out_agent)
{
  MwResult result = mw_social_begin_change (world, id, out_agent);

  if (result != MW_OK)
    return result;
  if (group == NULL && count > 0)
    return MW_ERROR_INVALID_ARGUMENT;
  for (uint32_t i = 0; i < count; i++)
    if (mw_world_agent (world, group[i]) == NULL)
      return MW_ERROR_NOT_FOUND;
  return (*out_agent)->alive ? MW_OK : MW_ERROR_DEAD;
}

MwResult
mw_agent_scan_group (MwWorld *world, MwAgentId agent, const MwAgentId *group, uint32_t count)
{
  MwAgent *found = NULL;
  MwResult result = begin_scan (world, agent, group, count, &found);

  if (result != MW_OK)
    return result;
  for (uint32_t i = 0; i < count; i++) {
    const MwAgent *other = mw_world_social_agent (world, group[i]);

    if (other != NULL && other != found)
      mw_acquaintance_make (world, found, other);
  }
  scan (world, found, group, count);
  return mw_world_end_change (world);
}

MwResult
mw_agent_preview_scan (MwWorld *world, MwAgentId agent, const MwAgentId *group, uint32_t count,
                       const MwScan **out_scan)
{
  MwAgent *found = NULL;
  MwResult result = world != NULL && out_scan != NULL
                      ? begin_scan (world, agent, group, count, &found)
                      : MW_ERROR_INVALID_ARGUMENT;

  if (result != MW_OK)
    return result;

  choose (&(Scanner){
    .world = world,
    .agent = found,
    .group = group != NULL ? group : found->social->noticed.items,
    .group_size = group != NULL ? count : found->social->noticed.count,
    .trace = &world->scan_preview,
  });
  *out_scan = &world->scan_preview.scan;
  return mw_world_end_change (world);
}

const MwScan *
mw_world_get_traced_scan (const MwWorld *world)
{
  return world != NULL && world->scan_trace.is_ready ? &world->scan_trace.scan : NULL;
}
