#include "engine/world/variables.h"

static float
keep_in_range (const MwVariableRecord *variable, float value)
{
  return mw_clamp (value, variable->min, variable->max);
}

bool
mw_variable_store (MwWorld *world, MwAgent *agent, MwVariableId id, float value)
{
  float *stored = mw_variable_find (world, agent, id);

  if (stored != NULL)
    *stored = keep_in_range (&world->library->project.variables.items[id - 1], value);
  return stored != NULL;
}

void
mw_variable_report (MwWorld *world, const MwAgent *agent, MwVariableId id)
{
  bool is_the_worlds = world->library->project.variables.items[id - 1].scope == MW_SCOPE_WORLD;
  const float *value = mw_variable_find (world, agent, id);

  if (value != NULL)
    mw_world_emit (world, is_the_worlds ? NULL : agent,
                   (MwEvent){ .kind = MW_EVENT_VARIABLE_CHANGED, .variable = id, .value = *value });
}

void
mw_variable_start_at (const MwWorld *world, MwAgent *agent, const MwVariableValueRecord *own)
{
  const MwVariableRecord *variable = mw_library_variable (world->library, own->variable);

  if (variable != NULL)
    agent->variables.items[own->variable - 1] = keep_in_range (variable, own->value);
}

bool
mw_variables_start (MwWorld *world, MwAgent *agent)
{
  const MwVariableRecord *variables = world->library->project.variables.items;
  uint32_t count = world->library->project.variables.count;
  MwValues *values = agent != NULL ? &agent->variables : &world->variables;

  if (!mw_array_resize (world->allocator, values, count))
    return false;
  for (uint32_t i = 0; i < count; i++)
    values->items[i] = keep_in_range (&variables[i], variables[i].initial);

  for (uint32_t i = 0; agent != NULL && i < agent->traits->variables.count; i++)
    mw_variable_start_at (world, agent, &agent->traits->variables.items[i]);
  return true;
}

void
mw_variables_drift (MwWorld *world)
{
  for (uint32_t i = 0; i < world->variables.count; i++) {
    const MwVariableRecord *variable = &world->library->project.variables.items[i];
    float change = variable->drift / (float) world->tick_rate;
    MwAgent *agent;

    if (change == 0 || !variable->heading.enabled)
      continue;
    if (variable->scope == MW_SCOPE_WORLD) {
      world->variables.items[i] = keep_in_range (variable, world->variables.items[i] + change);
      continue;
    }
    for (uint32_t position = 0; (agent = mw_world_next_living (world, &position));)
      agent->variables.items[i] = keep_in_range (variable, agent->variables.items[i] + change);
  }
}

MwResult
mw_variable_initialize (MwWorld *world, MwAgentId agent, MwVariableId variable, float value)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_VARIABLE_INITIALIZE,
                         (MwCall){ .other = agent, .number = variable, .value = value });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (!isfinite (value))
    return MW_ERROR_INVALID_ARGUMENT;
  if (!mw_variable_store (world, mw_world_agent (world, agent), variable, value))
    return MW_ERROR_NOT_FOUND;
  return MW_OK;
}

MwResult
mw_variable_set (MwWorld *world, MwAgentId agent, MwVariableId variable, float value)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_VARIABLE_SET,
                         (MwCall){ .other = agent, .number = variable, .value = value });

  MwResult result = mw_variable_initialize (world, agent, variable, value);

  if (result == MW_OK)
    mw_variable_report (world, mw_world_agent (world, agent), variable);
  return result;
}

MwResult
mw_variable_get (const MwWorld *world, MwAgentId agent, MwVariableId variable, float *out_value)
{
  if (world == NULL || out_value == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  const float *value = mw_variable_find (world, mw_world_agent (world, agent), variable);
  if (value == NULL)
    return MW_ERROR_NOT_FOUND;
  *out_value = *value;
  return MW_OK;
}
