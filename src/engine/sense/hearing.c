/* Noises, and who hears them. */
#include "engine/sense/senses.h"

static void
try_to_hear (MwWorld *world, const MwAgent *listener, uint32_t place, const MwNoiseRecord *noise)
{
  const MwSound *sound = &world->sounds.items[place];
  MwVec2 from = mw_ground (sound->position), to = mw_ground (listener->position);
  float distance = mw_vec2_distance (from, to), hearing = listener->brain->hearing;

  if (!listener->has_brain || hearing == 0 || distance > noise->radius * hearing
      || mw_agent_id_equal (listener->id, sound->maker))
    return;

  float weight = mw_fall_off (noise->intensity, distance, noise->falloff);
  if (noise->muffling > 0)
    weight *= mw_pow (1 - noise->muffling, (float) mw_space_count_walls (world->space, from, to));
  if (weight > listener->brain->forget_below)
    mw_world_push (world, &world->scratch.hearings,
                   (MwRanked){ listener->id.generation, place, place, mw_min (weight, 1) });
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
    MwPointSearch search =
      mw_point_grid_search (grid, mw_ground (sound->position), noise->radius * reach);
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
  if (!mw_array_push (world->allocator, &world->noises, (MwSound){ noise, maker, position }))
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
