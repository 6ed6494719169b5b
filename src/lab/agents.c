#include "config.h"

#include "lab/agents.h"

#include <glib/gi18n.h>

MwAgentState
mw_lab_get_agent (const MwWorld *world, MwAgentId agent)
{
  MwAgentState state = { .size = sizeof state };
  return mw_agent_get_state (world, agent, &state) == MW_OK ? state : (MwAgentState){ 0 };
}

MwAgentId
mw_lab_find_agent (const MwWorld *world, guint32 source)
{
  for (guint i = 0; source != 0 && i < mw_world_count_agents (world); i++) {
    MwAgentId agent = mw_world_get_agent (world, i);
    if (mw_lab_get_agent (world, agent).source == source)
      return agent;
  }
  return (MwAgentId){ 0 };
}

const MwBrainRecord *
mw_lab_get_brain (const MwWorld *world, MwAgentId agent)
{
  const MwLibrary *library = mw_world_get_library (world);
  const MwBrainRecord *brain = mw_library_brain (library, mw_lab_get_agent (world, agent).brain);
  return brain ? brain : &library->default_brain;
}

const MwCharacterRecord *
mw_lab_get_character (const MwLibrary *library, MwCharacterId id)
{
  const MwCharacterRecord *character = mw_library_character (library, id);
  return character ? character : &library->default_character;
}

const MwSceneRecord *
mw_lab_get_scene (const MwWorld *world)
{
  return mw_library_scene (mw_world_get_library (world), mw_world_get_scene (world));
}

static MwActivity
name_strategy (const MwLibrary *library, MwStrategyId strategy, const char *objective)
{
  return (MwActivity){
    .label = mw_lab_name_strategy (mw_library_get_name (library, MW_RECORD_STRATEGY, strategy)),
    .target = objective,
    .source = mw_library_get_source (library, MW_RECORD_STRATEGY, strategy),
    .is_strategy = TRUE,
  };
}

MwActivity
mw_lab_get_strategy (const MwWorld *world, MwAgentId agent)
{
  MwStrategyState state = { .size = sizeof state };
  if (mw_agent_get_strategy (world, agent, &state) != MW_OK)
    return (MwActivity){ 0 };
  return name_strategy (mw_world_get_library (world), state.strategy, state.objective.name);
}

/* A choice does not say which strategy it was, and that may have ended later in the same step. */
static MwActivity
name_chosen_strategy (const MwWorld *world, MwAgentId agent)
{
  MwActivity current = mw_lab_get_strategy (world, agent);

  for (guint i = mw_world_count_events (world); !current.label && i-- > 0;) {
    const MwEvent *event = mw_world_get_event (world, i);
    if (event->kind == MW_EVENT_STRATEGY_ENDED && mw_agent_ids_equal (event->agent, agent))
      return name_strategy (mw_world_get_library (world), event->strategy, event->target.name);
  }
  return current.label ? current : (MwActivity){ .label = _ ("Strategy"), .is_strategy = TRUE };
}

MwActivity
mw_lab_name_choice (const MwWorld *world, MwAgentId agent, const MwChoice *choice)
{
  const MwLibrary *library = mw_world_get_library (world);

  if (choice->is_strategy)
    return name_chosen_strategy (world, agent);
  return (MwActivity){
    .label = mw_library_get_name (library, MW_RECORD_TASK, choice->task),
    .target = choice->target.name,
    .source = mw_library_get_source (library, MW_RECORD_TASK, choice->task),
  };
}

MwActivity
mw_lab_get_activity (const MwWorld *world, MwAgentId agent)
{
  MwAgentTasks tasks = { .size = sizeof tasks };
  if (mw_agent_get_tasks (world, agent, &tasks) != MW_OK)
    return (MwActivity){ 0 };
  if (tasks.current.is_strategy || mw_lab_get_scene (world)->mode == MW_SCENE_TURNS)
    return mw_lab_get_strategy (world, agent);
  return mw_lab_name_choice (world, agent, &tasks.current);
}

const char *
mw_lab_name_strategy (const char *record_name)
{
  return record_name ? record_name : _ ("Promise");
}
