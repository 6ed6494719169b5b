/* Creating and destroying a world, and what it was created with. */
#include "engine/base/prefetch.h"
#include "engine/decide/scoring.h"
#include "engine/decide/trace.h"
#include "engine/runes/runes.h"
#include "engine/society/scan.h"
#include "engine/world/extras.h"
#include "engine/world/host.h"
#include "engine/world/objects.h"
#include "engine/world/scene.h"
#include "engine/world/variables.h"
#include "engine/world/walls.h"
#include "engine/world/zones.h"

bool
mw_world_init (MwWorld *world, const MwLibrary *library, const MwAllocator *allocator)
{
  world->library = library;
  world->allocator = allocator;
  world->agents.item_size = mw_round_to_lines (sizeof (MwAgent));
  world->objects.item_size = sizeof (MwObject);
  world->walls.item_size = sizeof (MwWall);
  world->routes.item_size = sizeof (MwRoute);
  world->zones.item_size = sizeof (MwZone);
  mw_arena_init (&world->names.arena, allocator);
  world->sight = mw_world_keep (world, "sight");
  world->hearing = mw_world_keep (world, "hearing");
  world->space = mw_space_create (allocator);
  if (world->space != NULL)
    world->pathfinder = mw_pathfinder_create (allocator, world->space, library->simd);
  if (world->pathfinder != NULL)
    world->crowd = mw_crowd_create (allocator, world->space, world->pathfinder, library->simd);
  return world->sight && world->hearing && world->crowd && mw_runes_init (world)
         && mw_variables_start (world, NULL);
}

static void
release_things (MwWorld *world)
{
  for (uint32_t i = 0; i < world->agents.slot_count; i++)
    mw_agent_release (world, mw_pool_slot (&world->agents, i));
  mw_pool_release (&world->agents, world->allocator);
  mw_array_release (world->allocator, &world->extras);

  for (uint32_t i = 0; i < world->routes.slot_count; i++) {
    MwRoute *route = mw_pool_slot (&world->routes, i);

    mw_array_release (world->allocator, &route->waypoints);
  }
  mw_pool_release (&world->routes, world->allocator);

  mw_objects_release (world);
  mw_walls_release (world);
  mw_zones_release (world);
}

static void
release_scratch (MwScratch *scratch, const MwAllocator *allocator)
{
  for (uint32_t i = 0; i < scratch->object_grids.count; i++)
    mw_point_grid_release (&scratch->object_grids.items[i].grid, allocator);
  mw_array_release (allocator, &scratch->object_grids);
  mw_array_release (allocator, &scratch->object_changes);
  mw_roster_release (&scratch->roster, allocator);
  mw_array_release (allocator, &scratch->nearby);
  mw_array_release (allocator, &scratch->sights);
  mw_array_release (allocator, &scratch->hearings);
  mw_array_release (allocator, &scratch->game_signals);
  mw_array_release (allocator, &scratch->thinkers);
  mw_array_release (allocator, &scratch->sensing);
  mw_array_release (allocator, &scratch->acting);
  mw_array_release (allocator, &scratch->near);
  mw_array_release (allocator, &scratch->watchers);
  mw_array_release (allocator, &scratch->visible);
  mw_array_release (allocator, &scratch->watching_characters);
  mw_array_release (allocator, &scratch->character_marks);
  mw_array_release (allocator, &scratch->tallies);
  mw_array_release (allocator, &scratch->by_brain);
  mw_array_release (allocator, &scratch->brain_places);
  mw_array_release (allocator, &scratch->outline);
  mw_point_grid_release (&scratch->neighbor_grid, allocator);
  mw_array_release (allocator, &scratch->sight_pairs);
  mw_array_release (allocator, &scratch->sight_lines);
  mw_array_release (allocator, &scratch->claims);
  mw_array_release (allocator, &scratch->end_states);
  mw_array_release (allocator, &scratch->owed_endings);
  mw_array_release (allocator, &scratch->dying);
  mw_point_grid_release (&scratch->society_grid, allocator);
  mw_array_release (allocator, &scratch->noticed);
  mw_array_release (allocator, &scratch->members);
  mw_array_release (allocator, &scratch->wants);
  mw_array_release (allocator, &scratch->strategies);
  mw_array_release (allocator, &scratch->attitudes);
  mw_array_release (allocator, &scratch->casts);
}

void
mw_world_release (MwWorld *world)
{
  const MwAllocator *allocator = world->allocator;

  release_things (world);
  mw_runes_release (world);
  release_scratch (&world->scratch, allocator);
  mw_array_release (allocator, &world->variables);
  mw_array_release (allocator, &world->agent_variables);
  mw_array_release (allocator, &world->faction_variables);
  mw_array_release (allocator, &world->noises);
  mw_array_release (allocator, &world->game_signals);
  mw_array_release (allocator, &world->events);
  mw_array_release (allocator, &world->sounds);
  mw_array_release (allocator, &world->dropped);
  mw_array_release (allocator, &world->begun_tickets);
  mw_array_release (allocator, &world->abandoned_tickets);
  mw_queue_release (world);
  mw_trace_release (&world->trace, allocator);
  mw_trace_release (&world->preview, allocator);
  mw_scan_trace_release (&world->scan_trace, allocator);
  mw_scan_trace_release (&world->scan_preview, allocator);
  mw_crowd_destroy (world->crowd);
  mw_pathfinder_destroy (world->pathfinder);
  mw_space_destroy (world->space);
  mw_names_release (&world->names);
}

static MwResult
set_up (MwWorld *world, const MwLibrary *library, const MwWorldDef *def)
{
  const MwSceneRecord *scene = mw_library_scene (library, def->scene);

  world->attached.allocator.size = sizeof (MwAllocator);
  mw_sized_read (def->allocator, &world->attached.allocator);
  if (!mw_world_init (world, library, def->allocator ? &world->attached.allocator : NULL))
    return MW_ERROR_OUT_OF_MEMORY;

  world->scene = def->scene;
  world->seed = def->has_seed ? def->seed : scene != NULL ? (uint64_t) scene->seed : 1;
  if (scene == NULL) {
    world->tick_rate = def->tick_rate;
    return MW_OK;
  }
  world->in_turns = scene->mode == MW_SCENE_TURNS;
  world->tick_rate = world->in_turns ? 1 : (uint32_t) scene->tick_rate;
  return mw_scene_fill (world, scene);
}

MwResult
mw_world_create (const MwLibrary *library, const MwWorldDef *def, MwWorld **out_world)
{
  def = mw_sized_read (def, &(MwWorldDef) MW_WORLD_DEF_INIT);
  if (out_world != NULL)
    *out_world = NULL;
  if (library == NULL || def == NULL || out_world == NULL
      || !mw_allocator_is_usable (def->allocator))
    return MW_ERROR_INVALID_ARGUMENT;
  if (def->scene == 0 && (def->tick_rate < 1 || def->tick_rate > MW_MAX_TICK_RATE))
    return MW_ERROR_INVALID_ARGUMENT;
  if (def->scene != 0 && mw_library_scene (library, def->scene) == NULL)
    return MW_ERROR_NOT_FOUND;

  MwWorld *world = mw_allocate (def->allocator, 1, sizeof *world);
  if (world == NULL)
    return MW_ERROR_OUT_OF_MEMORY;
  MwResult result = set_up (world, library, def);
  if (result == MW_OK)
    *out_world = world;
  else
    mw_world_destroy (world);
  return result;
}

void
mw_world_destroy (MwWorld *world)
{
  if (world == NULL)
    return;
  MwAllocator allocator = world->attached.allocator; /* it lies in the world */

  mw_handlers_release (world);
  mw_world_release (world);
  mw_release (world->allocator != NULL ? &allocator : NULL, world, 1, sizeof *world);
}

const MwLibrary *
mw_world_get_library (const MwWorld *world)
{
  return world != NULL ? world->library : NULL;
}

MwSceneId
mw_world_get_scene (const MwWorld *world)
{
  return world != NULL ? world->scene : 0;
}

uint32_t
mw_world_get_tick_rate (const MwWorld *world)
{
  return world != NULL ? world->tick_rate : 0;
}

uint32_t
mw_world_get_step_count (const MwWorld *world)
{
  return world != NULL ? world->step : 0;
}

uint32_t
mw_world_seconds_to_steps (const MwWorld *world, float seconds)
{
  if (world == NULL || !(seconds > 0))
    return 0;
  /* The factor takes back what rounding to a float may have added, which late in a long run is
   * more than the thousandth of a step that is forgiven anyway. */
  double steps = mw_ceil ((double) seconds * world->tick_rate * (1 - 0x1p-24) - 0.001);
  return steps <= 0 ? 0 : steps < MW_LAST_STEP ? (uint32_t) steps : MW_LAST_STEP;
}
