/* The nodes that run other nodes. A node is named by its place in the tree, and its children are
 * found from the one after it by following each one's `end`. */
#include "engine/decide/tree.h"

#include "engine/world/motion.h"
#include "engine/world/tickets.h"
#include "engine/world/variables.h"

#define RUNNING MW_NODE_STATUS_RUNNING
#define SUCCEEDED MW_NODE_STATUS_SUCCEEDED
#define FAILED MW_NODE_STATUS_FAILED

typedef struct Tree {
  MwViewpoint view;
  const MwTreeNode *nodes;
  MwNodeState *states;
  bool is_ending;
} Tree;

static MwNodeStatus run_node (const Tree *tree, uint32_t node);

static Tree
tree_of (MwWorld *world, MwAgent *agent)
{
  const MwChoice *current = &agent->mind.current;

  return (Tree){
    .view = { world, agent, current->task, &current->target },
    .nodes = world->library->task_plans[current->task].nodes,
    .states = agent->mind.nodes.items,
  };
}

/* ---- Abandoning ---- */

static MwNodeEnd *
find_node_end (const Tree *tree, uint32_t node)
{
  const MwMind *mind = &tree->view.agent->mind;

  for (uint32_t i = 0; i < mind->node_ends.count; i++)
    if (mind->node_ends.items[i].task == tree->view.task && mind->node_ends.items[i].node == node)
      return &mind->node_ends.items[i];
  return NULL;
}

static void
start_cooldown (const Tree *tree, uint32_t node)
{
  MwWorld *world = tree->view.world;
  MwNodeEnd *known = find_node_end (tree, node), end = { tree->view.task, node, world->step };

  if (known != NULL)
    *known = end;
  else
    mw_world_push (world, &tree->view.agent->mind.node_ends, end);
}

/* Abandons whatever is running from `first` up to `end`. */
static void
abandon_range (const Tree *tree, uint32_t first, uint32_t end)
{
  for (uint32_t node = first; node < end;) {
    MwNodeState *state = &tree->states[node];

    if (state->status != RUNNING) {
      node = tree->nodes[node].end;
      continue;
    }
    state->status = MW_NODE_STATUS_IDLE;
    mw_ticket_abandon (tree->view.world, tree->view.agent, state);
    if (tree->nodes[node].kind == MW_NODE_COOLDOWN)
      start_cooldown (tree, node);
    if (tree->view.agent->motion.owner == node)
      mw_motion_stop (tree->view.world, tree->view.agent);
    node++;
  }
}

static MwNodeStatus
end_early (const Tree *tree, uint32_t node, MwNodeStatus status)
{
  abandon_range (tree, node + 1, tree->nodes[node].end);
  return status;
}

/* For a node whose children are one sequence, and so have nothing running unless it has a child. */
static MwNodeStatus
fail_early (const Tree *tree, uint32_t node, MwFailureCause cause)
{
  tree->states[node].cause = cause;
  return tree->states[node].child != 0 ? end_early (tree, node, FAILED) : FAILED;
}

/* ---- Nodes with many children ---- */

/* If the node is an `if` that is not running and whose gate is shut, fails it as run_if() would. */
static inline bool
fail_at_gate (const Tree *tree, uint32_t node)
{
  const MwGate *gate = &tree->nodes[node].gate;

  if (gate->variable == 0 || tree->states[node].status == RUNNING)
    return false;

  float value = mw_variables_of (tree->view.world, tree->view.agent)[gate->variable - 1];
  if (value >= gate->low && value <= gate->high)
    return false;
  tree->states[node] = (MwNodeState){ .status = FAILED,
                                      .cause = MW_FAILURE_CONDITION,
                                      .began_at = tree->view.world->step };
  return true;
}

/* Runs the children in turn, from where it left off, for as long as they end with `goes_on`. */
static MwNodeStatus
run_in_turn (const Tree *tree, uint32_t node, MwNodeStatus goes_on)
{
  MwNodeState *state = &tree->states[node];
  uint32_t child = state->child != 0 ? state->child : node + 1;
  MwNodeStatus status = goes_on;

  while (child < tree->nodes[node].end && (status = run_node (tree, child)) == goes_on)
    child = tree->nodes[child].end;
  state->child = status == RUNNING ? child : 0;
  return status;
}

static MwNodeStatus
run_children (const Tree *tree, uint32_t node)
{
  return run_in_turn (tree, node, SUCCEEDED);
}

static MwNodeStatus
run_sequence (const Tree *tree, uint32_t node)
{
  uint32_t running = tree->nodes[node].row->reactive ? tree->states[node].child : 0;

  for (uint32_t child = node + 1; child < running; child = tree->nodes[child].end)
    if (tree->nodes[child].is_check && run_node (tree, child) == FAILED)
      return end_early (tree, node, FAILED);
  return run_children (tree, node);
}

static MwNodeStatus
run_selector (const Tree *tree, uint32_t node)
{
  MwNodeState *state = &tree->states[node];
  uint32_t running = tree->nodes[node].row->reactive ? state->child : 0;

  for (uint32_t child = node + 1; child < running; child = tree->nodes[child].end) {
    MwNodeStatus status = fail_at_gate (tree, child) ? FAILED : run_node (tree, child);

    if (status != FAILED) {
      abandon_range (tree, running, tree->nodes[running].end);
      state->child = status == RUNNING ? child : 0;
      return status;
    }
  }
  return run_in_turn (tree, node, FAILED);
}

static uint32_t
draw_child (const Tree *tree, uint32_t node)
{
  uint32_t count = 0, child;

  for (child = node + 1; child < tree->nodes[node].end; child = tree->nodes[child].end)
    count++;
  child = node + 1;
  for (uint32_t skipped = mw_random_below (&tree->view.agent->random, count); skipped > 0;
       skipped--)
    child = tree->nodes[child].end;
  return count > 0 ? child : 0;
}

static MwNodeStatus
run_random (const Tree *tree, uint32_t node)
{
  MwNodeState *state = &tree->states[node];

  if (state->child == 0)
    state->child = draw_child (tree, node);
  return state->child != 0 ? run_node (tree, state->child) : FAILED;
}

static MwNodeStatus
run_parallel (const Tree *tree, uint32_t node, bool is_beginning)
{
  bool needs_all = tree->nodes[node].row->until == MW_UNTIL_ALL;
  MwNodeStatus decisive = needs_all ? FAILED : SUCCEEDED;
  bool is_decided = false, any_running = false;

  for (uint32_t child = node + 1; child < tree->nodes[node].end; child = tree->nodes[child].end) {
    if (!is_beginning && tree->states[child].status != RUNNING)
      continue;
    MwNodeStatus status = run_node (tree, child);
    is_decided |= status == decisive;
    any_running |= status == RUNNING;
  }
  if (is_decided)
    return end_early (tree, node, decisive);
  return any_running ? RUNNING : mw_succeed_if (needs_all);
}

/* ---- Nodes whose children are one sequence ---- */

/* `count` is the conditions that hold before the first that does not. */
static MwNodeStatus
run_if (const Tree *tree, uint32_t node)
{
  const MwNodeRecord *row = tree->nodes[node].row;
  uint32_t count = row->conditions.count;
  float raw;

  tree->states[node].count = mw_conditions_test (&tree->view, row->conditions.items, count, &raw);
  if (tree->states[node].count < count)
    return fail_early (tree, node, MW_FAILURE_CONDITION);
  return run_children (tree, node);
}

/* `count` is the laps done, and `mark` the first step on which another may begin. */
static MwNodeStatus
run_repeat (const Tree *tree, uint32_t node)
{
  const MwOptionalInteger *times = &tree->nodes[node].row->times;
  MwNodeState *state = &tree->states[node];
  uint32_t step = tree->view.world->step;

  while (!times->set || state->count < (uint32_t) times->value) {
    if (state->child == 0) {
      if (step < state->mark)
        return RUNNING;
      state->mark = step + 1;
    }
    MwNodeStatus status = run_children (tree, node);
    if (status != SUCCEEDED)
      return status;
    state->count++;
  }
  return end_early (tree, node, SUCCEEDED);
}

static MwNodeStatus
run_invert (const Tree *tree, uint32_t node)
{
  MwNodeStatus status = run_children (tree, node);

  return status == RUNNING ? RUNNING : mw_succeed_if (status == FAILED);
}

static MwNodeStatus
run_timeout (const Tree *tree, uint32_t node)
{
  MwNodeStatus status = run_children (tree, node);

  if (status == RUNNING
      && mw_world_has_waited (tree->view.world, tree->states[node].began_at,
                              tree->nodes[node].row->seconds))
    return fail_early (tree, node, MW_FAILURE_TIMEOUT);
  return status;
}

static MwNodeStatus
run_cooldown (const Tree *tree, uint32_t node, bool is_beginning)
{
  const MwNodeEnd *end = is_beginning ? find_node_end (tree, node) : NULL;

  if (end && !mw_world_has_waited (tree->view.world, end->step, tree->nodes[node].row->seconds))
    return fail_early (tree, node, MW_FAILURE_COOLDOWN);
  MwNodeStatus status = run_children (tree, node);
  if (status == SUCCEEDED || (status == FAILED && !is_beginning))
    start_cooldown (tree, node);
  return status;
}

static MwNodeStatus
run_subtree (const Tree *tree, uint32_t node)
{
  if (tree->nodes[node].is_broken)
    return FAILED;
  return tree->nodes[node].end == node + 1 && !tree->is_ending ? RUNNING
                                                               : run_children (tree, node);
}

/* ---- Any node ---- */

static MwNodeStatus
run_by_kind (const Tree *tree, uint32_t node, bool is_beginning)
{
  switch (tree->nodes[node].kind) {
  case MW_NODE_SEQUENCE:
    return run_sequence (tree, node);
  case MW_NODE_SELECTOR:
    return run_selector (tree, node);
  case MW_NODE_RANDOM:
    return run_random (tree, node);
  case MW_NODE_PARALLEL:
    return run_parallel (tree, node, is_beginning);
  case MW_NODE_IF:
    return run_if (tree, node);
  case MW_NODE_REPEAT:
    return run_repeat (tree, node);
  case MW_NODE_INVERT:
    return run_invert (tree, node);
  case MW_NODE_SUCCEED:
    return mw_run_until (run_children (tree, node) != RUNNING);
  case MW_NODE_TIMEOUT:
    return run_timeout (tree, node);
  case MW_NODE_COOLDOWN:
    return run_cooldown (tree, node, is_beginning);
  case MW_NODE_SUBTREE:
    return run_subtree (tree, node);
  default:
    return mw_leaf_run (&(MwLeaf){ &tree->view, tree->nodes[node].row, &tree->states[node], node,
                                   is_beginning, tree->is_ending, tree->nodes[node].is_lone });
  }
}

static MwNodeStatus
run_node (const Tree *tree, uint32_t node)
{
  MwNodeState *state = &tree->states[node];
  bool is_beginning = state->status != RUNNING;

  if (is_beginning)
    *state = (MwNodeState){ .began_at = tree->view.world->step };
  MwNodeStatus status = run_by_kind (tree, node, is_beginning);
  state->status = status;
  return status;
}

MwNodeStatus
mw_tree_run (MwWorld *world, MwAgent *agent)
{
  Tree tree = tree_of (world, agent);

  return run_node (&tree, 0);
}

void
mw_tree_abandon (MwWorld *world, MwAgent *agent)
{
  Tree tree = tree_of (world, agent);

  abandon_range (&tree, 0, agent->mind.nodes.count);
}

/* Each of its nodes runs whatever became of the one before, since they are there to tidy up. */
void
mw_tree_run_ending (MwWorld *world, MwAgent *agent, const MwChoice *choice)
{
  const MwTaskPlan *plan = &world->library->task_plans[choice->task];

  world->scratch.end_states.count = 0;
  if (!mw_world_got_memory (world, mw_array_resize (world->allocator, &world->scratch.end_states,
                                                    plan->end_node_count)))
    return;

  Tree tree = {
    .view = { world, agent, choice->task, &choice->target },
    .nodes = plan->end_nodes,
    .states = world->scratch.end_states.items,
    .is_ending = true,
  };
  bool was_stepping = world->is_stepping;

  /* The game hears of nothing until the call that ended the task is over. */
  world->is_stepping = true;
  for (uint32_t node = 0; node < plan->end_node_count; node = tree.nodes[node].end)
    run_node (&tree, node);
  world->is_stepping = was_stepping;
}

/* The child that a failed node failed with; 0 if the failure is its own. Children that did not run
 * this time still show how they ended before, but come after the one that failed. */
static uint32_t
find_failed_child (const Tree *tree, uint32_t node)
{
  MwNodeKind kind = tree->nodes[node].kind;
  uint32_t found = 0;

  if (tree->states[node].cause != MW_FAILURE_NONE)
    return 0;
  if (kind == MW_NODE_RANDOM)
    return tree->states[node].child;
  for (uint32_t child = node + 1; child < tree->nodes[node].end; child = tree->nodes[child].end)
    if (tree->states[child].status == FAILED && (found == 0 || kind == MW_NODE_SELECTOR))
      found = child;
  return found;
}

MwFailure
mw_tree_find_failure (MwWorld *world, MwAgent *agent)
{
  Tree tree = tree_of (world, agent);
  uint32_t node = 0;

  for (uint32_t child; (child = find_failed_child (&tree, node)) != 0;)
    node = child;

  const MwNodeState *state = &tree.states[node];
  return (MwFailure){
    .cause = state->cause != MW_FAILURE_NONE ? state->cause : MW_FAILURE_OTHER,
    .node = node,
    .condition = state->cause == MW_FAILURE_CONDITION ? state->count : 0,
    .target = agent->mind.current.target.name,
  };
}

static bool
is_child (const MwTreeNode *nodes, uint32_t node, uint32_t other)
{
  for (uint32_t child = node + 1; child < nodes[node].end; child = nodes[child].end)
    if (child == other)
      return true;
  return false;
}

bool
mw_tree_is_sound (const MwWorld *world, const MwAgent *agent)
{
  const MwTaskPlan *plan = &world->library->task_plans[agent->mind.current.task];

  if (agent->mind.nodes.count != plan->node_count)
    return false;
  for (uint32_t node = 0; node < plan->node_count; node++) {
    const MwNodeState *state = &agent->mind.nodes.items[node];

    if (state->child != 0 && !is_child (plan->nodes, node, state->child))
      return false;
    if (state->ticket != MW_TICKET_NONE && plan->nodes[node].kind != MW_NODE_HOST
        && plan->nodes[node].kind != MW_NODE_PERFORM)
      return false;
  }
  return true;
}
