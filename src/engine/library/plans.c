/* Works out, once for each library, what every step would otherwise have to look up. */
#include "engine/base/hash.h"
#include "engine/base/vector.h"
#include "engine/library/loading.h"
#include "engine/library/node-traits.h"

/* Past these, a `subtree` node is not written out, and fails. They bound what a few tasks that use
 * each other many times can grow to. */
#define DEEPEST_SUBTREE 96
#define LARGEST_TREE 16384

/* ---- Curves and considerations ---- */

static bool
plan_curve (MwLibrary *library, const MwShapeRecord *shape, MwCurveDef *curve)
{
  uint32_t count = shape->shape == MW_SHAPE_KEYS ? shape->keys.count : 0;
  MwCurveKey *keys = mw_arena_allocate (&library->arena, count, sizeof *keys);

  if (keys == NULL)
    return false;
  for (uint32_t i = 0; i < count; i++) {
    const MwKeyRecord *row = &shape->keys.items[i];
    uint32_t place = i;

    for (; place > 0 && keys[place - 1].x > row->x; place--)
      keys[place] = keys[place - 1];
    keys[place] = (MwCurveKey){ row->x,          row->y,         row->mode,
                                row->arrive.set, row->leave.set, row->arrive.value,
                                row->leave.value };
  }
  *curve = (MwCurveDef){ sizeof *curve,  shape->shape,   shape->slope, shape->exponent,
                         shape->x_shift, shape->y_shift, keys,         count };
  return true;
}

static bool
plan_curves (MwLibrary *library)
{
  uint32_t count = library->project.curves.count;
  MwCurveDef *curves = mw_arena_allocate (&library->arena, count + 1, sizeof *curves);

  for (uint32_t i = 0; curves != NULL && i < count; i++)
    if (!plan_curve (library, &library->project.curves.items[i].form, &curves[i + 1]))
      return false;
  library->curves = curves;
  return curves != NULL;
}

static bool
plan_factors (MwLibrary *library, const MwTaskRecord *task, MwTaskPlan *plan)
{
  MwFactor *factors =
    mw_arena_allocate (&library->arena, task->considerations.count, sizeof *factors);

  for (uint32_t i = 0; factors != NULL && i < task->considerations.count; i++) {
    const MwConsiderationRecord *row = &task->considerations.items[i];
    const MwSharedConsiderationRecord *shared =
      mw_library_shared_consideration (library, row->shared);

    if (row->shared != 0 && shared == NULL)
      continue;
    MwFactor *factor = &factors[plan->factor_count++];
    factor->row = row;
    factor->response = shared != NULL ? &shared->response : &row->response;
    if (mw_library_curve (library, factor->response->shared_curve) != NULL)
      factor->curve = library->curves[factor->response->shared_curve];
    else if (!plan_curve (library, &factor->response->curve, &factor->curve))
      return false;
  }
  plan->factors = factors;
  return factors != NULL;
}

/* ---- Trees ---- */

static MwGate
find_gate (const MwLibrary *library, const MwConditionRecord *condition)
{
  const MwInputRecord *input = &condition->reading;
  const MwVariableRecord *variable = mw_library_variable (library, input->variable);

  if (input->input != MW_INPUT_VARIABLE || input->of != MW_OF_SELF || variable == NULL
      || variable->scope != MW_SCOPE_AGENT || condition->not || condition->low.name != NULL
      || condition->high.name != NULL)
    return (MwGate){ 0 };
  return (MwGate){ input->variable, condition->low.set ? condition->low.value : -INFINITY,
                   condition->high.set ? condition->high.value : INFINITY };
}

/* A tree is written twice: first with no nodes, to count them. */
typedef struct TreeWriter {
  const MwLibrary *library;
  MwTreeNode *nodes;
  uint32_t count;
  const MwTaskRecord *open_tasks[DEEPEST_SUBTREE + 1];
  uint32_t open_count;
  bool only_instant;
} TreeWriter;

static bool write_nodes (TreeWriter *writer, const MwNodeRecord *rows, uint32_t count,
                         uint8_t depth);

static bool
write_subtree (TreeWriter *writer, const MwTaskRecord *task, uint8_t depth)
{
  if (task == NULL || depth > DEEPEST_SUBTREE || writer->count > LARGEST_TREE)
    return false;
  for (uint32_t i = 0; i < writer->open_count; i++)
    if (writer->open_tasks[i] == task)
      return false;

  writer->open_tasks[writer->open_count++] = task;
  write_nodes (writer, task->tree.items, task->tree.count, depth);
  writer->open_count--;
  return true;
}

/* Returns whether they are all checks. */
static bool
write_nodes (TreeWriter *writer, const MwNodeRecord *rows, uint32_t count, uint8_t depth)
{
  bool all_checks = true;

  for (uint32_t i = 0; i < count; i++) {
    const MwNodeRecord *row = &rows[i];
    MwTreeNode node = { .row = row, .kind = row->node, .depth = depth };

    if (writer->only_instant && mw_node_kind_has (node.kind, MW_TAKES_TIME))
      continue;
    uint32_t place = writer->count++;
    if (node.kind == MW_NODE_SUBTREE)
      node.is_broken =
        !write_subtree (writer, mw_library_task (writer->library, row->task), depth + 1);
    else if (mw_node_kind_has (node.kind, MW_IS_PARENT))
      node.is_check = write_nodes (writer, row->children.items, row->children.count, depth + 1)
                      && mw_node_kind_has (node.kind, MW_ONLY_TESTS);
    if (node.kind == MW_NODE_IF && row->conditions.count > 0)
      node.gate = find_gate (writer->library, &row->conditions.items[0]);
    node.end = writer->count;
    if (writer->nodes != NULL)
      writer->nodes[place] = node;
    all_checks = all_checks && node.is_check;
  }
  return all_checks;
}

static void
find_lone_nodes (MwTreeNode *nodes, uint32_t count)
{
  for (uint32_t node = 1; node < count;) {
    MwNodeKind kind = nodes[node].kind;
    bool is_reactive =
      nodes[node].row->reactive && (kind == MW_NODE_SEQUENCE || kind == MW_NODE_SELECTOR);

    nodes[node].is_lone = true;
    nodes[node].is_lone_walk = mw_node_kind_has (kind, MW_ONLY_WALKS);
    node = mw_node_kind_has (kind, MW_IS_PATIENT) && !is_reactive ? node + 1 : nodes[node].end;
  }
}

static bool
plan_tree (MwLibrary *library, const MwTaskRecord *task, MwTaskPlan *plan)
{
  TreeWriter writer = { .library = library, .count = 1 };

  write_subtree (&writer, task, 0);
  writer.nodes = mw_arena_allocate (&library->arena, writer.count, sizeof *writer.nodes);
  if (writer.nodes == NULL)
    return false;
  writer.nodes[0] = (MwTreeNode){ .kind = MW_NODE_SUBTREE, .end = writer.count };
  writer.count = 1;
  write_subtree (&writer, task, 0);
  find_lone_nodes (writer.nodes, writer.count);

  plan->nodes = writer.nodes;
  plan->node_count = writer.count;
  for (uint32_t i = 0; i < plan->node_count; i++) {
    plan->shape =
      mw_hash_number (plan->shape, (uint64_t) plan->nodes[i].end << 8 | plan->nodes[i].kind);
    plan->takes_waypoints |= plan->nodes[i].kind == MW_NODE_NEXT_WAYPOINT;
  }
  return true;
}

static bool
plan_ending (MwLibrary *library, const MwTaskRecord *task, MwTaskPlan *plan)
{
  TreeWriter writer = { .library = library, .only_instant = true };

  write_nodes (&writer, task->on_end.items, task->on_end.count, 0);
  if (writer.count == 0)
    return true;
  writer.nodes = mw_arena_allocate (&library->arena, writer.count, sizeof *writer.nodes);
  if (writer.nodes == NULL)
    return false;
  writer.count = 0;
  write_nodes (&writer, task->on_end.items, task->on_end.count, 0);
  plan->end_nodes = writer.nodes;
  plan->end_node_count = writer.count;
  return true;
}

static bool
plan_tasks (MwLibrary *library)
{
  uint32_t count = library->project.tasks.count;
  MwTaskPlan *plans = mw_arena_allocate (&library->arena, count + 1, sizeof *plans);

  for (uint32_t i = 0; plans != NULL && i < count; i++) {
    const MwTaskRecord *task = &library->project.tasks.items[i];

    plans[i + 1].name_hash = mw_hash_text (0, task->heading.name);
    plans[i + 1].screens_targets = task->target_relation != MW_RELATION_ANY || task->target_known
                                   || task->target_owned || task->max_per_target.set
                                   || task->cooldown_per_target;
    plans[i + 1].is_unconditional = task->heading.enabled && task->target == MW_TARGET_NONE
                                    && task->conditions.count == 0 && !plans[i + 1].screens_targets;
    if (!plan_factors (library, task, &plans[i + 1]) || !plan_tree (library, task, &plans[i + 1])
        || !plan_ending (library, task, &plans[i + 1]))
      return false;
  }
  library->task_plans = plans;
  return plans != NULL;
}

/* ---- Brains ---- */

static bool
plan_brain (MwLibrary *library, const MwBrainRecord *brain, MwBrainPlan *plan)
{
  MwConePlan *cones = mw_arena_allocate (&library->arena, brain->cones.count, sizeof *cones);

  for (uint32_t i = 0; cones != NULL && i < brain->cones.count; i++) {
    MwConeId id = brain->cones.items[i].cone;
    const MwConeRecord *cone = mw_library_cone (library, id);

    if (cone == NULL)
      continue;
    MwVec2 offset = mw_vec2_from_angle (mw_radians (cone->offset));
    cones[plan->cone_count++] =
      (MwConePlan){ cone, id, offset.x, offset.y, mw_cos (mw_radians (cone->angle / 2)) };
    plan->reach = mw_max (plan->reach, cone->range + cone->lose_margin);
  }
  for (uint32_t i = 0; i < brain->tasks.count; i++) {
    uint32_t size = library->task_plans[brain->tasks.items[i].task].node_count;

    if (size > plan->largest_tree)
      plan->largest_tree = size;
  }
  plan->cones = cones;
  return cones != NULL;
}

static bool
plan_brains (MwLibrary *library)
{
  uint32_t count = library->project.brains.count;
  MwBrainPlan *plans = mw_arena_allocate (&library->arena, count + 1, sizeof *plans);

  for (uint32_t i = 0; plans != NULL && i < count; i++)
    if (!plan_brain (library, &library->project.brains.items[i], &plans[i + 1]))
      return false;
  library->brain_plans = plans;
  return plans != NULL;
}

static bool
plan_needs (MwLibrary *library)
{
  const MwProjectRecord *project = &library->project;
  bool *watched = mw_arena_allocate (&library->arena, project->nouns.count + 1, sizeof *watched);

  for (uint32_t i = 0; watched != NULL && i < project->brains.count; i++) {
    const MwBrainRecord *brain = &project->brains.items[i];

    library->watches_the_dead |= brain->dead_interest > 0;
    for (uint32_t j = 0; j < brain->interests.count; j++)
      if (mw_library_noun (library, brain->interests.items[j].noun) != NULL)
        watched[brain->interests.items[j].noun] = library->watches_nouns = true;
  }
  for (uint32_t i = 0; i < project->characters.count; i++)
    library->has_step_noises |= project->characters.items[i].step_noise != 0;
  for (uint32_t i = 0; i < project->nouns.count; i++)
    library->has_noun_variables |= project->nouns.items[i].variables.count > 0;
  library->watched_nouns = watched;
  return watched != NULL;
}

static void
plan_defaults (MwLibrary *library)
{
  static const MwSeverityRecord severities[] = {
    { .name = "Weak", .from = 0.1f },
    { .name = "Medium", .from = 0.3f },
    { .name = "Strong", .from = 0.6f },
  };

  mw_record_set_defaults (MW_ROW_CHARACTER, &library->default_character);
  mw_record_set_defaults (MW_ROW_MINDSET, &library->default_mindset);
  mw_record_set_defaults (MW_ROW_BRAIN, &library->default_brain);
  library->default_brain.severities.items = severities;
  library->default_brain.severities.count = sizeof severities / sizeof *severities;
}

bool
mw_library_make_plans (MwLibrary *library)
{
  library->simd = mw_simd_detect ();
  plan_defaults (library);
  return plan_curves (library) && plan_tasks (library) && plan_brains (library)
         && plan_needs (library);
}
