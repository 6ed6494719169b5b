#include "engine/world/footsteps.h"

#include "engine/sense/senses.h"
#include "engine/world/extras.h"
#include "engine/world/zones.h"

/* Meters between footsteps, and what rounding may take from one. */
#define STRIDE 1.0f
#define ROUNDING 1e-4f

static MwNoiseId
get_step_noise (const MwWorld *world, const MwAgent *agent)
{
  MwNoiseId of_ground = mw_zones_get_step_noise (world, agent->body->position);
  MwNoiseId own = agent->traits->step_noise;

  return of_ground != 0 ? of_ground : mw_library_noise (world->library, own) != NULL ? own : 0;
}

void
mw_footsteps_take (MwWorld *world, const MwAgent *agent, float meters, float pace)
{
  MwExtras *extras = mw_footsteps_matter (world) ? mw_extras_get (world, agent) : NULL;

  if (extras == NULL)
    return;
  extras->stride += meters;
  if (extras->stride < STRIDE - ROUNDING)
    return;
  extras->stride = mw_max (extras->stride - (float) mw_floor (extras->stride + ROUNDING), 0);

  MwNoiseId noise = get_step_noise (world, agent);
  if (noise == 0)
    return;
  MwSound sound = mw_sound_make (world, noise, mw_agent_position (agent), agent);
  sound.radius_factor = pace;
  mw_world_push (world, &world->noises, sound);
}
