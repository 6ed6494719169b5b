/* Tasks that an agent is given beside those of its brain. */
#include "engine/decide/tasks.h"

MwDynamicTask *
mw_dynamic_task_find (const MwMind *mind, MwTaskHandle handle)
{
  for (uint32_t i = 0; i < mind->dynamic_tasks.count; i++)
    if (mind->dynamic_tasks.items[i].handle == handle)
      return &mind->dynamic_tasks.items[i];
  return NULL;
}

static MwDynamicTask *
find_same (const MwMind *mind, const MwDynamicTaskDef *def)
{
  for (uint32_t i = 0; i < mind->dynamic_tasks.count; i++) {
    MwDynamicTask *given = &mind->dynamic_tasks.items[i];

    if (given->def.task == def->task
        && given->def.target_agent.generation == def->target_agent.generation
        && given->def.target_object.generation == def->target_object.generation)
      return given;
  }
  return NULL;
}

static MwResult
check_def (const MwWorld *world, const MwDynamicTaskDef *def)
{
  if (def == NULL || !(def->weight >= 0 && def->weight <= MW_MAX_NUMBER))
    return MW_ERROR_INVALID_ARGUMENT;
  bool names_agent = def->target_agent.generation != 0;
  bool names_object = def->target_object.generation != 0;

  if (names_agent && names_object)
    return MW_ERROR_INVALID_ARGUMENT;
  if (mw_library_task (world->library, def->task) == NULL
      || (names_agent && mw_world_agent (world, def->target_agent) == NULL)
      || (names_object && mw_world_object (world, def->target_object) == NULL))
    return MW_ERROR_NOT_FOUND;
  return MW_OK;
}

MwResult
mw_agent_give_task (MwWorld *world, MwAgentId agent_id, const MwDynamicTaskDef *def,
                    MwTaskHandle *out_handle)
{
  if (mw_world_must_queue (world) && out_handle == NULL)
    return mw_queue_add (world, MW_CALL_GIVE_TASK, (MwCall){ .agent = agent_id, .given = def });

  def = mw_sized_read (def, &(MwDynamicTaskDef) MW_DYNAMIC_TASK_DEF_INIT);
  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result == MW_OK)
    result = check_def (world, def);
  if (result != MW_OK)
    return result;
  if (!agent->alive)
    return MW_ERROR_DEAD;

  MwMind *mind = &agent->mind;
  MwDynamicTask *given = find_same (mind, def);
  if (given == NULL) {
    if (!mw_array_push (world->allocator, &mind->dynamic_tasks, (MwDynamicTask){ 0 }))
      return MW_ERROR_OUT_OF_MEMORY;
    given = &mind->dynamic_tasks.items[mind->dynamic_tasks.count - 1];
    given->handle = ++mind->handles_made;
  }
  given->def = *def;
  if (out_handle != NULL)
    *out_handle = given->handle;
  return MW_OK;
}

MwResult
mw_agent_enable_task (MwWorld *world, MwAgentId agent_id, MwTaskHandle handle, bool active)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ENABLE_TASK,
                         (MwCall){ .agent = agent_id, .number = handle, .flag = active });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  MwDynamicTask *given = mw_dynamic_task_find (&agent->mind, handle);
  if (given == NULL)
    return MW_ERROR_NOT_FOUND;
  given->def.active = active;
  return MW_OK;
}

MwResult
mw_agent_remove_task (MwWorld *world, MwAgentId agent_id, MwTaskHandle handle)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_REMOVE_TASK,
                         (MwCall){ .agent = agent_id, .number = handle });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  MwMind *mind = &agent->mind;
  const MwDynamicTask *given = mw_dynamic_task_find (mind, handle);
  if (given == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_array_remove (&mind->dynamic_tasks, (uint32_t) (given - mind->dynamic_tasks.items));
  return MW_OK;
}

MwTaskHandle
mw_agent_get_dynamic_task (const MwWorld *world, MwAgentId agent_id, uint32_t position,
                           MwDynamicTaskDef *out_def)
{
  const MwAgent *agent = world != NULL ? mw_world_agent (world, agent_id) : NULL;

  if (agent == NULL || position >= agent->mind.dynamic_tasks.count)
    return 0;
  const MwDynamicTask *given = &agent->mind.dynamic_tasks.items[position];
  if (mw_is_whole (out_def))
    mw_sized_write (out_def, &given->def);
  return given->handle;
}
