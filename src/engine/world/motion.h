/* Walking and turning: asked for while acting, on every step that they last, and then done. */
#pragma once

#include "engine/world/world.h"

/* The owner of a walk that is not a tree's. */
#define MW_STRATEGY_WALK UINT32_MAX

/* Walks on toward being `within` meters of the goal: running, succeeded, or failed if there is no
 * way. `owner` tells one walk from another and is not 0. The first to ask on a step has the legs.
 */
MwNodeStatus mw_motion_walk (MwWorld *world, MwAgent *agent, uint32_t owner, MwVec3 place,
                             float within, float pace);
/* Asks for the walk that it has to go on for this step. */
void mw_motion_keep_walking (MwWorld *world, MwAgent *agent);
void mw_motion_stop (MwWorld *world, MwAgent *agent);

/* An agent whose tree is empty, or would only ask for the same walk again, coasts: it goes on
 * wanting that walk, and its tree is not run until it is marked MW_MARK_ACTIVE, as the end of the
 * walk or of the task does. */
void mw_motion_coast (MwWorld *world, const MwAgent *agent);

/* One whose tree only waits dozes: the tree is not run before that step, unless it is marked. */
void mw_motion_doze (MwWorld *world, const MwAgent *agent, uint32_t until);

/* To be called before its tree runs. */
static inline void
mw_motion_stop_coasting (MwWorld *world, MwAgent *agent)
{
  if (!agent->motion.wants_walk)
    return;
  agent->motion.wants_walk = false;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_ADRIFT);
}

/* Turns on toward a direction of any length. True if this step's turning will get it there,
 * or if it is steered and so cannot. */
bool mw_motion_turn (const MwWorld *world, MwAgent *agent, MwVec2 direction);

/* Whether asking it to turn that way would change nothing. */
bool mw_motion_faces (const MwWorld *world, const MwAgent *agent, MwVec2 direction);

/* Radians a step. */
static inline float
mw_motion_get_most_turn (const MwWorld *world, const MwAgent *agent)
{
  return mw_radians (agent->traits->turn_rate) * mw_world_steps_to_seconds (world, 1);
}

/* The phase that carries out what has been asked for. */
void mw_motion_move_all (MwWorld *world);
