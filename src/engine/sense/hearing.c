/* Noises, and who hears them. */
#include "engine/sense/memory.h"
#include "engine/sense/senses.h"
#include "engine/world/relations.h"

MwSound
mw_sound_make (const MwWorld *world, MwNoiseId noise, MwVec3 position, const MwAgent *maker)
{
  MwSound sound = { .noise = noise, .position = position, .radius_factor = 1 };

  if (maker == NULL)
    return sound;
  sound.maker = maker->id;
  if (mw_library_noise (world->library, noise)->heard_by == MW_HEARD_BY_TARGET)
    sound.target = maker->mind.current.target.agent;
  return sound;
}

static bool
is_meant_for (const MwWorld *world, const MwSound *sound, MwHeardBy audience,
              const MwAgent *listener)
{
  if (audience == MW_HEARD_BY_TARGET)
    return mw_agent_id_equal (listener->id, sound->target);

  const MwAgent *maker = mw_world_agent (world, sound->maker);
  bool is_ally =
    maker != NULL && mw_relation_between (world->library, maker, listener) == MW_RELATION_ALLY;
  return is_ally == (audience == MW_HEARD_BY_ALLIES);
}

static bool
is_ignored (const MwWorld *world, const MwSound *sound, const MwAgent *listener)
{
  MwSignal signal = {
    .origin = MW_SIGNAL_NOISE,
    .source = mw_sound_get_source (sound),
    .sense = world->hearing,
    .noise = sound->noise,
    .position = sound->position,
  };

  return mw_memory_ignores (world, listener, &signal);
}

static void
try_to_hear (MwWorld *world, const MwAgent *listener, uint32_t place, const MwNoiseRecord *noise)
{
  const MwSound *sound = &world->sounds.items[place];
  MwVec2 from = mw_ground (sound->position), to = listener->body->position;
  float distance = mw_vec2_distance (from, to), hearing = listener->brain->hearing;

  if (!listener->has_brain || hearing == 0
      || distance > noise->radius * sound->radius_factor * hearing
      || mw_agent_id_equal (listener->id, sound->maker))
    return;
  if ((noise->heard_by != MW_HEARD_BY_ALL
       && !is_meant_for (world, sound, noise->heard_by, listener))
      || (world->extras.count > 0 && is_ignored (world, sound, listener)))
    return;

  float weight = mw_fall_off (noise->intensity, distance, noise->falloff);
  if (noise->muffling > 0)
    weight *= mw_pow (1 - noise->muffling, (float) mw_space_count_walls (world->space, from, to));
  if (weight > listener->brain->forget_below)
    mw_senses_note (world, &world->scratch.hearings, listener, place, place, mw_min (weight, 1));
}

static float
keenest_hearing (const MwLibrary *library)
{
  float keenest = library->default_brain.hearing;

  for (uint32_t i = 0; i < library->project.brains.count; i++)
    keenest = mw_max (keenest, library->project.brains.items[i].hearing);
  return keenest;
}

void
mw_hearing_gather (MwWorld *world)
{
  const MwPointGrid *grid = world->sounds.count > 0 ? mw_world_agent_grid (world) : NULL;

  world->scratch.hearings.count = 0;
  if (grid == NULL)
    return;
  /* A little over, so that rounding in the grid leaves the edge to `try_to_hear`. */
  float reach = keenest_hearing (world->library) * 1.001f;

  for (uint32_t i = 0; i < world->sounds.count; i++) {
    const MwSound *sound = &world->sounds.items[i];
    const MwNoiseRecord *noise = mw_library_noise (world->library, sound->noise);

    if (noise == NULL)
      continue;
    MwPointSearch search = mw_point_grid_search (grid, mw_ground (sound->position),
                                                 noise->radius * sound->radius_factor * reach);
    for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
      try_to_hear (world, mw_pool_slot (&world->agents, point->item), i, noise);
  }
  mw_ranking_sort (&world->scratch.hearings);
}

MwResult
mw_world_make_noise (MwWorld *world, MwNoiseId noise, MwVec3 position, MwAgentId maker)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_MAKE_NOISE,
                         (MwCall){ .agent = maker, .number = noise, .position = position });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (!mw_is_place (position))
    return MW_ERROR_INVALID_ARGUMENT;
  if (mw_library_noise (world->library, noise) == NULL
      || (maker.generation != 0 && mw_world_agent (world, maker) == NULL))
    return MW_ERROR_NOT_FOUND;
  if (!mw_array_push (world->allocator, &world->noises,
                      mw_sound_make (world, noise, position, mw_world_agent (world, maker))))
    return MW_ERROR_OUT_OF_MEMORY;
  return MW_OK;
}

uint32_t
mw_world_count_sounds (const MwWorld *world)
{
  return world != NULL ? world->sounds.count : 0;
}

const MwSound *
mw_world_get_sound (const MwWorld *world, uint32_t index)
{
  return index < mw_world_count_sounds (world) ? &world->sounds.items[index] : NULL;
}
