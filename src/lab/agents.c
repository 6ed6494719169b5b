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

MwActivity
mw_lab_name_choice (const MwWorld *world, MwAgentId agent, const MwChoice *choice)
{
  const MwLibrary *library = mw_world_get_library (world);

  if (choice->is_strategy)
    return (
      MwActivity){ .label = _ ("Strategy"), .target = choice->target.name, .is_strategy = TRUE };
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
  return mw_lab_name_choice (world, agent, &tasks.current);
}

const char *
mw_lab_name_strategy (const char *record_name)
{
  return record_name ? record_name : _ ("Promise");
}
