/* The variables of agents and of the world. */
#pragma once

#include "engine/world/world.h"

/* Where the value is. NULL if the variable is absent, or is an agent's and `agent` is NULL. */
static inline float *
mw_variable_find (const MwWorld *world, const MwAgent *agent, MwVariableId id)
{
  const MwVariableRecord *variable = mw_library_variable (world->library, id);

  if (variable == NULL)
    return NULL;
  if (variable->scope == MW_SCOPE_WORLD)
    return &world->variables.items[id - 1];
  return agent != NULL ? &agent->variables.items[id - 1] : NULL;
}

/* Stores it within range, with no event. False if mw_variable_find would give NULL. */
bool mw_variable_store (MwWorld *world, MwAgent *agent, MwVariableId id, float value);
/* The event for a variable that exists. */
void mw_variable_report (MwWorld *world, const MwAgent *agent, MwVariableId id);

/* Gives an agent, or with NULL the world, its starting values. False if memory runs out. */
bool mw_variables_start (MwWorld *world, MwAgent *agent);
/* Gives an agent a starting value of its own, which never touches a variable of the world. */
void mw_variable_start_at (const MwWorld *world, MwAgent *agent, const MwVariableValueRecord *own);

void mw_variables_drift (MwWorld *world);
