/* What conditions and considerations read. Reading changes nothing. */
#pragma once

#include "engine/world/world.h"

/* Who is asking, and about what. */
typedef struct MwViewpoint {
  MwWorld *world;
  MwAgent *agent;
  MwTaskId task;
  const MwTarget *target; /* all zero for none */
} MwViewpoint;

float mw_input_read (const MwViewpoint *view, const MwInputRecord *input);

/* The place of the first condition that fails, with what it read; `count` if all hold. */
uint32_t mw_conditions_test (const MwViewpoint *view, const MwConditionRecord *conditions,
                             uint32_t count, float *out_raw);

/* The agent itself, or its target agent or signal's source; NULL if there is none. */
static inline MwAgent *
mw_viewpoint_agent (const MwViewpoint *view, MwOf of)
{
  return of == MW_OF_SELF ? view->agent : mw_world_agent (view->world, view->target->agent);
}

/* A variable of the agent, or of its target agent, object or signal's source. False if there is no
 * such value. Storing keeps it in range, and reporting is its event. */
bool mw_viewpoint_read_variable (const MwViewpoint *view, MwOf of, MwVariableId id,
                                 float *out_value);
bool mw_viewpoint_store_variable (const MwViewpoint *view, MwOf of, MwVariableId id, float value);
void mw_viewpoint_report_variable (const MwViewpoint *view, MwOf of, MwVariableId id);

/* Where the agent takes its target to be. False if there is no such target. */
bool mw_target_locate (const MwWorld *world, const MwAgent *agent, const MwTarget *target,
                       MwVec3 *out_position);
/* The same, but for an object where it is used from. */
bool mw_target_locate_use (const MwWorld *world, const MwAgent *agent, const MwTarget *target,
                           MwVec3 *out_position);
