/* Plays a scene's cues. One that names something missing does nothing. */
#include "engine/world/scene.h"

#include "engine/runes/runes.h"

static MwResult
give_task (MwWorld *world, MwAgentId agent, const MwCueRecord *cue)
{
  MwDynamicTaskDef def = {
    .size = sizeof def,
    .task = cue->task,
    .target_agent = mw_world_find_agent (world, cue->target),
    .weight = cue->weight,
    .active = cue->active,
    .remove_when_finished = cue->remove_when_finished,
  };

  if (cue->target[0] != '\0' && def.target_agent.generation == 0) {
    def.target_object = mw_world_find_object (world, cue->target);
    if (def.target_object.generation == 0)
      return MW_ERROR_NOT_FOUND;
  }
  return mw_agent_give_task (world, agent, &def, NULL);
}

/* Enables, disables or removes each of the agent's dynamic tasks that is the cue's task. */
static MwResult
change_tasks (MwWorld *world, MwAgentId id, const MwCueRecord *cue)
{
  const MwAgent *agent = mw_world_agent (world, id);
  MwResult result = MW_OK;

  for (uint32_t i = agent ? agent->mind.dynamic_tasks.count : 0; result == MW_OK && i-- > 0;) {
    const MwDynamicTask *given = &agent->mind.dynamic_tasks.items[i];

    if (given->def.task != cue->task)
      continue;
    result = cue->cue == MW_CUE_REMOVE_TASK
               ? mw_agent_remove_task (world, id, given->handle)
               : mw_agent_enable_task (world, id, given->handle, cue->active);
  }
  return result;
}

static MwResult
spawn (MwWorld *world, const MwCueRecord *cue)
{
  MwPositionRecord at = { .x = cue->x, .y = cue->y };

  if (cue->character == 0) {
    MwObjectRecord object = {
      .source = cue->source,
      .name = cue->name,
      .noun = cue->noun,
      .at = at,
      .facing = cue->facing.value,
      .owner = cue->owner,
      .listens_as = { cue->listens_as.items, cue->listens_as.count },
      .variables = { cue->variables.items, cue->variables.count },
    };
    return mw_scene_add_object (world, &object);
  }
  MwAgentRecord agent = {
    .source = cue->source,
    .name = cue->name,
    .character = cue->character,
    .at = at,
    .facing = cue->facing.value,
    .variables = { cue->variables.items, cue->variables.count },
    .patrols = { cue->patrols.items, cue->patrols.count },
    .attitudes = { cue->attitudes.items, cue->attitudes.count },
  };
  return mw_scene_spawn_agent (world, &agent);
}

static MwResult
remove_named (MwWorld *world, const char *name)
{
  MwAgentId agent = mw_world_find_agent (world, name);

  if (agent.generation != 0)
    return mw_agent_destroy (world, agent);
  return mw_object_destroy (world, mw_world_find_object (world, name));
}

static MwResult
play (MwWorld *world, const MwCueRecord *cue)
{
  const MwAgentId nobody = { 0 };
  MwAgentId agent = mw_world_find_agent (world, cue->agent);
  MwVec3 place = { cue->x, cue->y, 0 };

  switch (cue->cue) {
  case MW_CUE_NOISE:
    return mw_world_make_noise (world, cue->noise, place, nobody);
  case MW_CUE_SET_VARIABLE:
    if (cue->agent[0] == '\0' && cue->object[0] != '\0')
      return mw_object_set_variable (world, mw_world_find_object (world, cue->object),
                                     cue->variable, cue->value);
    return mw_variable_set (world, agent, cue->variable, cue->value);
  case MW_CUE_SIGNAL:
    return mw_agent_add_signal (world, agent, cue->sense, cue->weight, place, nobody);
  case MW_CUE_GIVE_TASK:
    return give_task (world, agent, cue);
  case MW_CUE_ENABLE_TASK:
  case MW_CUE_REMOVE_TASK:
    return change_tasks (world, agent, cue);
  case MW_CUE_THINK:
    return mw_agent_ask_to_think (world, agent);
  case MW_CUE_SET_BUSY:
    return mw_agent_set_busy (world, agent, cue->busy);
  case MW_CUE_PLACE:
    return mw_agent_set_pose (world, agent, place,
                              cue->facing.set ? mw_facing_from_degrees (cue->facing.value)
                                              : (MwVec3){ 0 });
  case MW_CUE_STEER:
    return cue->let_go ? mw_agent_let_go (world, agent) : mw_agent_steer (world, agent, place);
  case MW_CUE_SPAWN:
    return spawn (world, cue);
  case MW_CUE_KILL:
    return mw_agent_kill (world, agent);
  case MW_CUE_REMOVE:
    return remove_named (world, cue->name);
  case MW_CUE_SET_WORDS:
    return mw_board_write (world, cue->board, cue->words.items, cue->words.count);
  case MW_CUE_SET_STAT:
    return mw_agent_set_stat (world, agent, cue->stat, cue->which, cue->value);
  case MW_CUE_SET_ATTITUDE:
    return mw_agent_set_attitude (world, agent, mw_world_find_agent (world, cue->to), cue->which,
                                  cue->value);
  }
  return MW_OK;
}

void
mw_scene_play_cues (MwWorld *world)
{
  const MwSceneRecord *scene = mw_library_scene (world->library, world->scene);

  if (scene == NULL || world->step < world->next_cue_step)
    return;
  world->next_cue_step = MW_NEVER;
  for (uint32_t i = 0; i < scene->cues.count; i++) {
    const MwCueRecord *cue = &scene->cues.items[i];
    uint32_t due = mw_world_seconds_to_steps (world, cue->time);

    if (due == world->step)
      mw_world_got_memory (world, play (world, cue) != MW_ERROR_OUT_OF_MEMORY);
    else if (due > world->step && due < world->next_cue_step)
      world->next_cue_step = due;
  }
}
