/* Reading an agent, for games and for the editor. */
#include "engine/decide/inputs.h"
#include "engine/sense/memory.h"
#include "engine/sense/senses.h"

static const MwAgent *
find (const MwWorld *world, MwAgentId id)
{
  return world != NULL ? mw_world_agent (world, id) : NULL;
}

MwResult
mw_agent_get_state (const MwWorld *world, MwAgentId agent_id, MwAgentState *out_state)
{
  const MwAgent *agent = find (world, agent_id);

  if (world == NULL || !mw_is_whole (out_state))
    return MW_ERROR_INVALID_ARGUMENT;
  if (agent == NULL)
    return MW_ERROR_NOT_FOUND;
  const MwSignal *top = mw_memory_top (world->library, &agent->memory);
  MwAgentState whole = {
    .source = agent->source,
    .key = agent->key,
    .name = agent->name,
    .character = agent->character,
    .brain = agent->brain_id,
    .position = mw_agent_position (agent),
    .facing = mw_raise (agent->body->facing, 0),
    .home = agent->home,
    .radius = agent->traits->radius,
    .alive = agent->alive,
    .busy = agent->mind.busy,
    .steered = agent->motion.steered,
    .severity = agent->memory.severity,
    .alertness = agent->memory.alertness,
    .top_weight = top != NULL ? top->weight : 0,
    .decided_at = agent->mind.decided_at,
  };
  mw_sized_write (out_state, &whole);
  return MW_OK;
}

MwResult
mw_agent_get_tasks (const MwWorld *world, MwAgentId agent_id, MwAgentTasks *out_tasks)
{
  const MwAgent *agent = find (world, agent_id);

  if (world == NULL || !mw_is_whole (out_tasks))
    return MW_ERROR_INVALID_ARGUMENT;
  if (agent == NULL)
    return MW_ERROR_NOT_FOUND;
  const MwMind *mind = &agent->mind;
  MwAgentTasks whole = {
    .current = mind->current,
    .pending = mind->pending,
    .best = mind->best,
    .started_at = mind->started_at,
    .target_position = mw_agent_position (agent),
  };
  mw_target_locate (world, agent, &mind->current.target, &whole.target_position);
  mw_sized_write (out_tasks, &whole);
  return MW_OK;
}

uint32_t
mw_agent_count_signals (const MwWorld *world, MwAgentId agent_id)
{
  const MwAgent *agent = find (world, agent_id);

  return agent != NULL ? agent->memory.signals.count : 0;
}

MwResult
mw_agent_get_signal (const MwWorld *world, MwAgentId agent_id, uint32_t position,
                     MwSignalState *out_signal)
{
  const MwAgent *agent = find (world, agent_id);

  if (world == NULL || !mw_is_whole (out_signal))
    return MW_ERROR_INVALID_ARGUMENT;
  if (agent == NULL || position >= agent->memory.signals.count)
    return MW_ERROR_NOT_FOUND;
  const MwSignal *signal = &agent->memory.signals.items[position];
  uint32_t last_step = world->step - !world->is_being_read;
  MwSignalState whole = {
    .target = mw_signal_as_target (signal),
    .sense = signal->sense,
    .noise = signal->noise,
    .position = signal->position,
    .weight = signal->weight,
    .age = mw_world_steps_to_seconds (world, last_step - signal->fed_at),
    .in_sight = signal->origin == MW_SIGNAL_SIGHT && mw_agent_sees (agent, signal->source),
    .is_top = signal == mw_memory_top (world->library, &agent->memory),
  };
  mw_sized_write (out_signal, &whole);
  return MW_OK;
}

const char *
mw_agent_get_severity_name (const MwWorld *world, MwAgentId agent_id, uint32_t level)
{
  const MwAgent *agent = find (world, agent_id);

  if (agent == NULL || level == 0 || level > agent->brain->severities.count)
    return NULL;
  return agent->brain->severities.items[level - 1].name;
}

uint32_t
mw_agent_get_path (const MwWorld *world, MwAgentId agent_id, MwVec3 *points, uint32_t capacity)
{
  const MwAgent *agent = find (world, agent_id);

  if (agent == NULL || agent->motion.owner == 0)
    return 0;
  const MwTrail *trail = agent->body->walk.trail;
  for (uint32_t i = 0; points != NULL && i < capacity && i < trail->corner_count; i++)
    points[i] = mw_raise (trail->corners[i], agent->height);
  return trail->corner_count;
}

uint32_t
mw_agent_get_nodes (const MwWorld *world, MwAgentId agent_id, MwNodeReport *nodes,
                    uint32_t capacity)
{
  const MwAgent *agent = find (world, agent_id);

  if (agent == NULL || agent->mind.nodes.count == 0)
    return 0;
  /* The first node only holds the others. */
  const MwTreeNode *tree = world->library->task_plans[agent->mind.current.task].nodes + 1;
  const MwNodeState *states = agent->mind.nodes.items + 1;
  uint32_t count = agent->mind.nodes.count - 1;

  for (uint32_t i = 0; nodes != NULL && i < capacity && i < count; i++)
    nodes[i] = (MwNodeReport){ tree[i].row->source, tree[i].depth, states[i].status };
  return count;
}

uint32_t
mw_agent_get_cones (const MwWorld *world, MwAgentId agent_id, MwConeId *cones, uint32_t capacity)
{
  const MwAgent *agent = find (world, agent_id);

  if (agent == NULL || !agent->alive)
    return 0;
  const MwBrainPlan *plan = &world->library->brain_plans[agent->brain_id];
  for (uint32_t i = 0; cones != NULL && i < capacity && i < plan->cone_count; i++)
    cones[i] = plan->cones[i].id;
  return plan->cone_count;
}

uint32_t
mw_agent_get_cone_outline (MwWorld *world, MwAgentId agent_id, MwConeId cone_id, MwVec3 *points,
                           uint32_t capacity)
{
  const MwAgent *agent = find (world, agent_id);
  const MwConeRecord *cone = agent != NULL ? mw_library_cone (world->library, cone_id) : NULL;

  if (cone == NULL)
    return 0;
  MwOutline *outline = &world->scratch.outline;
  MwSector sector = {
    .apex = agent->body->position,
    .direction = mw_vec2_angle (agent->body->facing) + mw_radians (cone->offset),
    .half_angle = mw_radians (cone->angle / 2),
    .range = cone->range,
    .watcher = agent->obstacle,
  };

  if (!mw_space_clip_sector (world->space, &sector, world->allocator, outline))
    return 0;
  for (uint32_t i = 0; points != NULL && i < capacity && i < outline->count; i++)
    points[i] = mw_raise (outline->items[i], agent->height);
  return outline->count;
}
