/* Runs the tree of an agent's current task. */
#pragma once

#include "engine/decide/inputs.h"

MwNodeStatus mw_tree_run (MwWorld *world, MwAgent *agent);
/* Tells whatever is running that it will not be run again. */
void mw_tree_abandon (MwWorld *world, MwAgent *agent);
/* Runs the `on_end` of a task that the agent has stopped running. */
void mw_tree_run_ending (MwWorld *world, MwAgent *agent, const MwChoice *choice);
/* Follows the failure of a tree that has just failed down to the node where it began. */
MwFailure mw_tree_find_failure (MwWorld *world, MwAgent *agent);
/* Whether restored node states can be run on the current task's tree. */
bool mw_tree_is_sound (const MwWorld *world, const MwAgent *agent);

/* One step of a node that has no children. */
typedef struct MwLeaf {
  const MwViewpoint *view;
  const MwNodeRecord *row;
  MwNodeState *state;
  uint32_t node; /* its place in the tree */
  bool is_beginning;
  bool is_ending; /* it is in `on_end`, and may take no time */
  bool is_lone;   /* while it runs, the rest of the tree does nothing */
} MwLeaf;

MwNodeStatus mw_leaf_run (const MwLeaf *leaf);

/* Steps since it began. */
static inline uint32_t
mw_leaf_age (const MwLeaf *leaf)
{
  return leaf->view->world->step - leaf->state->began_at;
}

/* For one that is running, and has nothing to do before that step. */
MwNodeStatus mw_leaf_idle_until (const MwLeaf *leaf, uint32_t step);

static inline MwNodeStatus
mw_leaf_fail (const MwLeaf *leaf, MwFailureCause cause)
{
  leaf->state->cause = cause;
  return MW_NODE_STATUS_FAILED;
}

static inline MwNodeStatus
mw_succeed_if (bool succeeded)
{
  return succeeded ? MW_NODE_STATUS_SUCCEEDED : MW_NODE_STATUS_FAILED;
}

static inline MwNodeStatus
mw_run_until (bool done)
{
  return done ? MW_NODE_STATUS_SUCCEEDED : MW_NODE_STATUS_RUNNING;
}

/* The leaves that walk or turn. */
MwNodeStatus mw_leaf_move_to (const MwLeaf *leaf);
MwNodeStatus mw_leaf_flee (const MwLeaf *leaf);
MwNodeStatus mw_leaf_wander (const MwLeaf *leaf);
MwNodeStatus mw_leaf_next_waypoint (const MwLeaf *leaf);
MwNodeStatus mw_leaf_face (const MwLeaf *leaf);
MwNodeStatus mw_leaf_look_around (const MwLeaf *leaf);
