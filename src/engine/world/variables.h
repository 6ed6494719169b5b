/* The variables of agents, of factions and of the world. */
#pragma once

#include "engine/world/archive.h"

/* The value within the variable's range: stopped at its ends, or wrapped round. */
float mw_variable_fit (const MwVariableRecord *variable, float value);

/* An agent's values by id − 1, in a library that has any. They move when an agent is added. */
static inline float *
mw_variables_of (const MwWorld *world, const MwAgent *agent)
{
  return world->agent_variables.items + (size_t) agent->id.index * world->variables.count;
}

/* Where the value is. NULL if the variable is absent, or is an agent's and `agent` is NULL. */
static inline float *
mw_variable_find (const MwWorld *world, const MwAgent *agent, MwVariableId id)
{
  const MwVariableRecord *variable = mw_library_variable (world->library, id);

  if (variable == NULL)
    return NULL;
  if (variable->scope == MW_SCOPE_WORLD)
    return &world->variables.items[id - 1];
  if (agent == NULL || agent->id.generation == 0)
    return NULL;
  if (variable->scope == MW_SCOPE_FACTION && agent->faction != 0)
    return &world->faction_variables
              .items[(size_t) (agent->faction - 1) * world->variables.count + id - 1];
  return &mw_variables_of (world, agent)[id - 1];
}

/* Stores it within range, with no event. False if mw_variable_find would give NULL. */
bool mw_variable_store (MwWorld *world, MwAgent *agent, MwVariableId id, float value);
/* The event for a variable that exists. An agent that the value is fatal to joins the dying. */
void mw_variable_report (MwWorld *world, const MwAgent *agent, MwVariableId id);

/* Gives an agent, or with NULL the world, its starting values. False if memory runs out. */
bool mw_variables_start (MwWorld *world, MwAgent *agent);
/* Gives an agent a starting value of its own, which never touches a variable of the world. */
void mw_variable_start_at (const MwWorld *world, MwAgent *agent, const MwVariableValueRecord *own);

/* Kills the dying. No tree may be running. */
void mw_variables_reap (MwWorld *world);
/* The end of a step, after which nobody lives with a fatal value. */
void mw_variables_drift (MwWorld *world);

void mw_faction_variables_archive (MwArchive *archive);
