/* Starting and ending an agent's tasks, and what is remembered of them. */
#pragma once

#include "engine/world/world.h"

static inline bool
mw_choice_exists (const MwChoice *choice)
{
  return choice->task != 0 || choice->is_strategy;
}

/* The same task of the brain's, the same dynamic task, or both the strategy. */
static inline bool
mw_choice_same_task (const MwChoice *a, const MwChoice *b)
{
  return a->task == b->task && a->handle == b->handle && a->is_strategy == b->is_strategy;
}

static inline bool
mw_target_equal (const MwTarget *a, const MwTarget *b)
{
  if (a->signal != 0 || b->signal != 0)
    return a->signal == b->signal;
  return a->agent.generation == b->agent.generation && a->object.generation == b->object.generation;
}

static inline bool
mw_choice_equal (const MwChoice *a, const MwChoice *b)
{
  return mw_choice_same_task (a, b) && mw_target_equal (&a->target, &b->target);
}

/* A set of tasks in little room. It may seem to hold more than were put in, but never fewer. */
typedef uint64_t MwTaskFilter;

static inline MwTaskFilter
mw_task_filter_of (MwTaskId task)
{
  return (MwTaskFilter) 1 << task % 64;
}

/* Nothing may be running. */
void mw_task_start (MwWorld *world, MwAgent *agent, const MwChoice *choice);
/* Ends what is running, if anything is. */
void mw_task_end (MwWorld *world, MwAgent *agent, MwEnding how);
/* The last part of that: it is no longer running, with no event and no cooldown. */
void mw_task_let_go (MwWorld *world, MwAgent *agent);

/* NULL if the agent has no such dynamic task. */
MwDynamicTask *mw_dynamic_task_find (const MwMind *mind, MwTaskHandle handle);

/* NULL if the agent has never ended it. */
MwTaskEnd *mw_task_find_end (const MwMind *mind, MwTaskId task);
/* All zero unless that end was a failure. */
MwFailure mw_task_get_failure (const MwMind *mind, MwTaskId task);
/* Steps until it can be chosen again. */
uint32_t mw_task_cooldown_left (const MwWorld *world, const MwAgent *agent, MwTaskId task);
/* The same for a task with `cooldown_per_target`, on one target. */
uint32_t mw_task_target_cooldown_left (const MwWorld *world, const MwAgent *agent,
                                       const MwChoice *choice);
/* The tasks that are cooling down on every target. It brings `is_rested` up to date. */
MwTaskFilter mw_tasks_find_cooling (const MwWorld *world, MwMind *mind);
/* The least that the running task's total can be, which is -INFINITY unless it holds its score. */
float mw_task_get_held_total (const MwWorld *world, const MwAgent *agent);
/* Steps until the running task is as old as its `min_duration`. */
uint32_t mw_task_min_duration_left (const MwWorld *world, const MwAgent *agent);

/* Runs every agent's tree for a step. */
void mw_tasks_run (MwWorld *world);
/* Runs the owed endings and kills the dying. No tree may be running. */
void mw_tasks_settle (MwWorld *world);
