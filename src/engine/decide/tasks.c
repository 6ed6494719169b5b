#include "engine/decide/tasks.h"

#include "engine/decide/claims.h"
#include "engine/decide/supposing.h"
#include "engine/decide/tree.h"
#include "engine/runes/nearest.h"
#include "engine/society/society.h"
#include "engine/world/extras.h"
#include "engine/world/fetching.h"
#include "engine/world/motion.h"
#include "engine/world/variables.h"

/* Seconds that a task sits out after failing on the step it started. */
#define FAILURE_COOLDOWN 1

MwTaskEnd *
mw_task_find_end (const MwMind *mind, MwTaskId task)
{
  for (uint32_t i = 0; i < mind->task_ends.count; i++)
    if (mind->task_ends.items[i].task == task)
      return &mind->task_ends.items[i];
  return NULL;
}

MwFailure
mw_task_get_failure (const MwMind *mind, MwTaskId task)
{
  const MwTaskEnd *end = mw_task_find_end (mind, task);

  return end ? (MwFailure){ end->cause, end->node, end->condition, end->target } : (MwFailure){ 0 };
}

static uint32_t
steps_left (const MwWorld *world, uint32_t since, float seconds)
{
  uint32_t steps = mw_world_seconds_to_steps (world, seconds), passed = world->step - since;

  return passed < steps ? steps - passed : 0;
}

uint32_t
mw_task_min_duration_left (const MwWorld *world, const MwAgent *agent)
{
  const MwTaskRecord *task = mw_library_task (world->library, agent->mind.current.task);

  return task != NULL ? steps_left (world, agent->mind.started_at, task->min_duration) : 0;
}

static bool
cools_per_target (const MwTaskRecord *task)
{
  return task->cooldown_per_target && task->target != MW_TARGET_NONE;
}

static uint32_t
rest_left (const MwWorld *world, const MwTaskEnd *end)
{
  const MwTaskRecord *task = &world->library->project.tasks.items[end->task - 1];
  float seconds = mw_max (cools_per_target (task) ? 0 : task->cooldown,
                          end->failed_at_once ? FAILURE_COOLDOWN : 0);

  return seconds > 0 ? steps_left (world, end->step, seconds) : 0;
}

uint32_t
mw_task_cooldown_left (const MwWorld *world, const MwAgent *agent, MwTaskId task)
{
  const MwTaskEnd *end = agent->mind.is_rested ? NULL : mw_task_find_end (&agent->mind, task);

  if (end == NULL || agent->mind.current.task == task || mw_is_supposed_rested (world, task))
    return 0;
  return rest_left (world, end);
}

MwTaskFilter
mw_tasks_find_cooling (const MwWorld *world, MwMind *mind)
{
  MwTaskFilter cooling = 0;

  for (uint32_t i = 0; i < mind->task_ends.count; i++)
    if (rest_left (world, &mind->task_ends.items[i]) > 0)
      cooling |= mw_task_filter_of (mind->task_ends.items[i].task);
  mind->is_rested = cooling == 0;
  return cooling;
}

/* ---- Cooling down on one target ---- */

/* A signal goes by its source, so that the cooldown outlasts the memory of it. */
static MwTargetEnd
target_end_of (const MwChoice *choice, uint32_t step)
{
  MwSensedId target = mw_target_get_sensed (&choice->target);

  return (MwTargetEnd){ choice->task, target, target.generation ? 0 : choice->target.signal, step };
}

static bool
is_same_target (const MwTargetEnd *a, const MwTargetEnd *b)
{
  return a->task == b->task && a->target.generation == b->target.generation
         && a->signal == b->signal;
}

static uint32_t
target_steps_left (const MwWorld *world, const MwTargetEnd *end)
{
  const MwTaskRecord *task = &world->library->project.tasks.items[end->task - 1];

  return cools_per_target (task) ? steps_left (world, end->step, task->cooldown) : 0;
}

uint32_t
mw_task_target_cooldown_left (const MwWorld *world, const MwAgent *agent, const MwChoice *choice)
{
  const MwExtras *extras = mw_extras_peek (world, agent);
  MwTargetEnd wanted = target_end_of (choice, 0), running = target_end_of (&agent->mind.current, 0);

  if (extras == NULL || is_same_target (&wanted, &running)
      || mw_is_supposed_rested (world, choice->task))
    return 0;
  for (uint32_t i = 0; i < extras->target_ends.count; i++)
    if (is_same_target (&extras->target_ends.items[i], &wanted))
      return target_steps_left (world, &extras->target_ends.items[i]);
  return 0;
}

static void
note_target_end (MwWorld *world, const MwAgent *agent)
{
  MwExtras *extras = mw_extras_get (world, agent);
  MwTargetEnd end = target_end_of (&agent->mind.current, world->step);

  if (extras == NULL)
    return;
  for (uint32_t i = extras->target_ends.count; i-- > 0;)
    if (is_same_target (&extras->target_ends.items[i], &end)
        || target_steps_left (world, &extras->target_ends.items[i]) == 0)
      mw_array_remove (&extras->target_ends, i);
  mw_world_push (world, &extras->target_ends, end);
}

/* ---- Starting and ending ---- */

float
mw_task_get_held_total (const MwWorld *world, const MwAgent *agent)
{
  const MwExtras *extras = mw_extras_peek (world, agent);

  return extras != NULL && extras->held_since == agent->mind.started_at + 1 ? extras->held_total
                                                                            : -INFINITY;
}

static void
hold_total (MwWorld *world, const MwAgent *agent)
{
  MwExtras *extras = mw_extras_get (world, agent);

  if (extras == NULL)
    return;
  extras->held_total = agent->mind.current.total;
  extras->held_since = world->step + 1;
}

void
mw_task_start (MwWorld *world, MwAgent *agent, const MwChoice *choice)
{
  MwMind *mind = &agent->mind;
  uint32_t node_count = world->library->task_plans[choice->task].node_count;

  if (!mw_world_got_memory (world, mw_array_resize (world->allocator, &mind->nodes, node_count)))
    return;
  mind->current = *choice;
  mind->started_at = world->step;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_ACTIVE);
  if (choice->is_strategy)
    return;
  mw_claims_add (world, agent);
  if (world->library->project.tasks.items[choice->task - 1].hold_score)
    hold_total (world, agent);
  mw_world_emit (
    world, agent,
    (MwEvent){ .kind = MW_EVENT_TASK_STARTED, .task = choice->task, .target = choice->target });
}

static void
note_end (MwWorld *world, MwAgent *agent, MwEnding how)
{
  MwMind *mind = &agent->mind;
  MwFailure failure =
    how == MW_ENDING_FAILED ? mw_tree_find_failure (world, agent) : (MwFailure){ 0 };
  MwTaskEnd *known = mw_task_find_end (mind, mind->current.task);
  MwTaskEnd end = {
    .task = mind->current.task,
    .step = world->step,
    .failed_at_once = how == MW_ENDING_FAILED && mind->started_at == world->step,
    .cause = failure.cause,
    .condition = failure.condition,
    .node = failure.node,
    .target = failure.target,
  };

  if (rest_left (world, &end) > 0)
    mind->is_rested = false;
  if (known != NULL)
    *known = end;
  else
    mw_world_push (world, &mind->task_ends, end);
  if (cools_per_target (&world->library->project.tasks.items[end.task - 1]))
    note_target_end (world, agent);
}

static void
retire_dynamic_task (MwMind *mind)
{
  const MwDynamicTask *given = mw_dynamic_task_find (mind, mind->current.handle);

  if (given != NULL && given->def.remove_when_finished)
    mw_array_remove (&mind->dynamic_tasks, (uint32_t) (given - mind->dynamic_tasks.items));
}

void
mw_task_end (MwWorld *world, MwAgent *agent, MwEnding how)
{
  MwMind *mind = &agent->mind;

  if (!mw_choice_exists (&mind->current))
    return;
  if (!mind->current.is_strategy) {
    mw_tree_abandon (world, agent);
    note_end (world, agent, how);
    mw_claims_remove (world, agent);
    mw_world_emit (world, agent,
                   (MwEvent){ .kind = MW_EVENT_TASK_ENDED,
                              .task = mind->current.task,
                              .target = mind->current.target,
                              .how = how });
  }
  if (mind->current.is_strategy)
    mw_society_pause (world, agent);
  if (how != MW_ENDING_INTERRUPTED) {
    retire_dynamic_task (mind);
    mw_agent_stir (world, agent);
  }
  /* Last, so that it can give the same task again. */
  if (world->library->task_plans[mind->current.task].end_node_count > 0)
    mw_tree_run_ending (world, agent, &mind->current);
  mw_task_let_go (world, agent);
}

void
mw_task_let_go (MwWorld *world, MwAgent *agent)
{
  agent->mind.current = (MwChoice){ 0 };
  agent->mind.nodes.count = 0;
  agent->memory.forgotten = (MwSignal){ 0 };
  mw_motion_stop (world, agent);
  if (mw_choice_exists (&agent->mind.pending))
    mw_roster_mark (&world->scratch.roster, agent, MW_MARK_PROMPTED);
}

void
mw_tasks_settle (MwWorld *world)
{
  for (uint32_t i = 0; i < world->scratch.owed_endings.count; i++) {
    const MwOwedEnding *owed = &world->scratch.owed_endings.items[i];
    MwAgent *agent = mw_world_agent (world, owed->agent);

    if (agent != NULL)
      mw_tree_run_ending (world, agent, &owed->choice);
  }
  world->scratch.owed_endings.count = 0;
  mw_variables_reap (world);
}

/* ---- The phase ---- */

static void
run_task (MwWorld *world, MwAgent *agent)
{
  const MwTaskPlan *plan = &world->library->task_plans[agent->mind.current.task];

  mw_motion_stop_coasting (world, agent);
  MwNodeStatus status = mw_tree_run (world, agent);
  if (status != MW_NODE_STATUS_RUNNING)
    mw_task_end (world, agent,
                 status == MW_NODE_STATUS_SUCCEEDED ? MW_ENDING_FINISHED : MW_ENDING_FAILED);
  else if (plan->node_count == 1
           || (agent->motion.wants_walk && plan->nodes[agent->motion.owner].is_lone_walk))
    mw_motion_coast (world, agent);
}

static bool
has_task (const MwAgent *agent)
{
  return agent->alive && agent->mind.current.task != 0;
}

/* Whether it had a task. */
static bool
act (MwWorld *world, MwAgent *agent)
{
  if (agent->alive && agent->mind.current.is_strategy)
    mw_society_act (world, agent);
  if (has_task (agent)) {
    run_task (world, agent);
    return true;
  }
  if (!agent->mind.current.is_strategy)
    mw_roster_deactivate (&world->scratch.roster, agent);
  return false;
}

/* The first from `position` on, in order of creation, that is neither idle nor coasting. */
static uint32_t
find_active (const MwWorld *world, uint32_t position)
{
  const MwSlots *everyone = &world->agents.order;

  while (
    position < everyone->count
    && !mw_roster_is_marked (&world->scratch.roster, everyone->items[position], MW_MARK_ACTIVE))
    position++;
  return position;
}

/* The dying are reaped after each agent that has a task, even if it coasts. */
void
mw_tasks_run (MwWorld *world)
{
  const MwSlots *everyone = &world->agents.order;
  MwSlots *active = &world->scratch.acting; /* to be fetched ahead; others may join them */

  mw_variables_reap (world);
  mw_roster_wake_due (&world->scratch.roster, world->step);
  mw_roster_list_marked (world, MW_MARK_ACTIVE, active);
  mw_lull_begin (world, 0);
  for (uint32_t i = 0, next = 0; i < everyone->count; i++) {
    if (world->scratch.dying.count == 0 && (i = find_active (world, i)) == everyone->count)
      break;

    uint32_t slot = everyone->items[i];
    MwAgent *agent = mw_pool_slot (&world->agents, slot);
    bool is_active = mw_roster_is_marked (&world->scratch.roster, slot, MW_MARK_ACTIVE);

    if (next < active->count && active->items[next] == slot)
      mw_fetch_for_acting (world, active, next++);
    if ((is_active ? act (world, agent) : has_task (agent)) && world->scratch.dying.count > 0)
      mw_variables_reap (world);
  }
  mw_lull_end (world);
}
