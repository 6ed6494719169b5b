/* A step. */
#include "engine/world/world.h"

#include "engine/decide/choosing.h"
#include "engine/decide/tasks.h"
#include "engine/runes/runes.h"
#include "engine/sense/senses.h"
#include "engine/society/society.h"
#include "engine/world/motion.h"
#include "engine/world/scene.h"
#include "engine/world/variables.h"

static void
run_phases (MwWorld *world)
{
  mw_scene_play_cues (world);
  mw_runes_apply (world);
  if (world->in_turns) {
    mw_senses_discard (world);
    mw_society_take_turns (world);
  } else {
    mw_senses_update (world);
    mw_society_scan (world);
    mw_queue_run (world);
    mw_agents_think (world);
    mw_queue_run (world);
    mw_tasks_run (world);
    mw_queue_run (world);
    mw_runes_move_things (world);
    mw_motion_move_all (world);
  }
  mw_runes_change_variables (world);
  mw_variables_drift (world);
}

MwResult
mw_world_step (MwWorld *world)
{
  if (world == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  if (world->is_stepping || world->is_being_read)
    return MW_ERROR_STEPPING;
  if (world->step == MW_LAST_STEP)
    return MW_ERROR_LIMIT;

  mw_world_drop_reported_events (world);
  world->is_stepping = true;
  run_phases (world);
  world->is_stepping = false;
  world->reported_events = world->events.count;
  world->step++;
  return mw_world_end_change (world);
}
