#include "engine/world/variables.h"

#include "engine/world/fittings.h"

static float
wrap (const MwVariableRecord *variable, float value)
{
  double span = (double) variable->max - variable->min;
  float wrapped = (float) (value - span * mw_floor (((double) value - variable->min) / span));

  return wrapped >= variable->min && wrapped < variable->max ? wrapped : variable->min;
}

static inline float
keep_in_range (const MwVariableRecord *variable, float value)
{
  if (variable->wraps && variable->min < variable->max)
    return wrap (variable, value);
  return mw_min (mw_max (value, variable->min), variable->max);
}

float
mw_variable_fit (const MwVariableRecord *variable, float value)
{
  return keep_in_range (variable, value);
}

static bool
is_fatal (const MwVariableRecord *variable, float value)
{
  float limit = variable->dies_at.value;
  bool falls = limit <= variable->min || (limit < variable->max && limit <= variable->initial);

  return variable->dies_at.set && variable->scope == MW_SCOPE_AGENT
         && (falls ? value <= limit : value >= limit);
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
  const MwVariableRecord *variable = &world->library->project.variables.items[id - 1];
  const float *value = mw_variable_find (world, agent, id);

  if (value == NULL)
    return;
  MwEvent event = { .kind = MW_EVENT_VARIABLE_CHANGED, .variable = id, .value = *value };
  if (variable->scope == MW_SCOPE_FACTION)
    event.faction = agent->faction;
  if (is_fatal (variable, *value))
    mw_world_push (world, &world->scratch.dying, agent->id);
  mw_world_emit (world, variable->scope == MW_SCOPE_WORLD || event.faction ? NULL : agent, event);
}

/* One that dies may doom others, by the `on_end` of its task. */
void
mw_variables_reap (MwWorld *world)
{
  for (uint32_t i = 0; i < world->scratch.dying.count; i++) {
    MwAgent *agent = mw_world_agent (world, world->scratch.dying.items[i]);

    if (agent != NULL && agent->alive)
      mw_agent_die (world, agent);
  }
  world->scratch.dying.count = 0;
}

/* ---- Starting ---- */

void
mw_variable_start_at (const MwWorld *world, MwAgent *agent, const MwVariableValueRecord *own)
{
  const MwVariableRecord *variable = mw_library_variable (world->library, own->variable);

  if (variable != NULL)
    mw_variables_of (world, agent)[own->variable - 1] = keep_in_range (variable, own->value);
}

/* Each faction starts as the world does. */
static bool
start_factions (MwWorld *world)
{
  const MwProjectRecord *project = &world->library->project;
  uint32_t width = project->variables.count;
  uint64_t count = 0;

  for (uint32_t i = 0; i < width; i++)
    if (project->variables.items[i].scope == MW_SCOPE_FACTION)
      count = (uint64_t) width * project->factions.count;
  if (count > INT32_MAX
      || !mw_array_resize (world->allocator, &world->faction_variables, (uint32_t) count))
    return false;
  for (uint32_t i = 0; i < count; i++)
    world->faction_variables.items[i] = world->variables.items[i % width];
  return true;
}

bool
mw_variables_start (MwWorld *world, MwAgent *agent)
{
  const MwVariableRecord *variables = world->library->project.variables.items;
  uint32_t count = world->library->project.variables.count;
  MwValues *table = agent != NULL ? &world->agent_variables : &world->variables;
  uint64_t size = (uint64_t) count * (agent != NULL ? world->agents.slot_count : 1);

  if (size > INT32_MAX || !mw_array_resize (world->allocator, table, (uint32_t) size))
    return false;
  for (uint32_t i = 0; i < count; i++) {
    float *values = agent != NULL ? mw_variables_of (world, agent) : table->items;

    values[i] = keep_in_range (&variables[i], variables[i].initial);
  }

  for (uint32_t i = 0; agent != NULL && i < agent->traits->variables.count; i++)
    mw_variable_start_at (world, agent, &agent->traits->variables.items[i]);
  return agent != NULL || start_factions (world);
}

/* Only values of faction scope are described, each with its faction and its variable. */
void
mw_faction_variables_archive (MwArchive *archive)
{
  MwWorld *world = archive->world;
  const MwVariableRecord *variables = world->library->project.variables.items;
  MwValues *values = &world->faction_variables;
  uint32_t width = world->variables.count, count = 0, place = 0;

  for (uint32_t i = 0; i < values->count; i++)
    count += variables[i % width].scope == MW_SCOPE_FACTION;
  if (!mw_archive_section (archive, count > 0))
    return;

  for (count = mw_archive_count (archive, count); count > 0; count--, place++) {
    MwFactionId faction = 0;
    MwVariableId id = 0;
    float value = 0;

    if (!mw_archive_is_reading (archive)) {
      while (variables[place % width].scope != MW_SCOPE_FACTION)
        place++;
      faction = place / width + 1;
      id = place % width + 1;
      value = values->items[place];
    }
    mw_archive_record (archive, MW_RECORD_FACTION, &faction);
    mw_archive_record (archive, MW_RECORD_VARIABLE, &id);
    mw_archive_float (archive, &value);
    if (mw_archive_is_reading (archive) && faction != 0 && id != 0 && values->count > 0)
      values->items[(size_t) (faction - 1) * width + id - 1] =
        keep_in_range (&variables[id - 1], value);
  }
}

/* ---- Drifting ---- */

/* With its own copy of the variable, the loop need not read the limits anew after each store. */
static void
drift_living (MwWorld *world, MwVariableRecord variable, uint32_t place, float change)
{
  const MwSlots *living = &mw_world_get_roster (world)->living;
  size_t width = world->variables.count;

  for (uint32_t i = 0; i < living->count; i++) {
    float *value = &world->agent_variables.items[living->items[i] * width + place];

    *value = keep_in_range (&variable, *value + change);
  }
}

static void
drift (MwWorld *world, uint32_t place, float change)
{
  const MwVariableRecord *variable = &world->library->project.variables.items[place];
  MwValues *shared = &world->faction_variables;

  if (variable->scope == MW_SCOPE_WORLD) {
    world->variables.items[place] =
      keep_in_range (variable, world->variables.items[place] + change);
    return;
  }
  drift_living (world, *variable, place, change);
  if (variable->scope == MW_SCOPE_AGENT)
    mw_objects_drift (world, place + 1, change);
  else
    for (uint32_t i = place; i < shared->count; i += world->variables.count)
      shared->items[i] = keep_in_range (variable, shared->items[i] + change);
}

static void
find_dying (MwWorld *world, uint32_t place)
{
  const MwVariableRecord *variable = &world->library->project.variables.items[place];
  const MwSlots *living = &mw_world_get_roster (world)->living;
  size_t width = world->variables.count;

  for (uint32_t i = 0; i < living->count; i++) {
    const MwAgent *agent = mw_pool_slot (&world->agents, living->items[i]);

    if (is_fatal (variable, world->agent_variables.items[living->items[i] * width + place]))
      mw_world_push (world, &world->scratch.dying, agent->id);
  }
}

void
mw_variables_drift (MwWorld *world)
{
  for (uint32_t i = 0; i < world->variables.count; i++) {
    const MwVariableRecord *variable = &world->library->project.variables.items[i];
    float change = variable->drift / (float) world->tick_rate;

    if (!variable->heading.enabled)
      continue;
    /* Before as well as after, or a drift back to health would save them. */
    if (variable->dies_at.set)
      find_dying (world, i);
    if (change != 0)
      drift (world, i, change);
    if (variable->dies_at.set && change != 0)
      find_dying (world, i);
  }
  mw_variables_reap (world);
}

/* ---- At the game's request ---- */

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

  if (result != MW_OK)
    return result;
  mw_variable_report (world, mw_world_agent (world, agent), variable);
  if (world->scratch.dying.count == 0)
    return MW_OK;
  mw_variables_reap (world);
  return mw_world_end_change (world);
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
