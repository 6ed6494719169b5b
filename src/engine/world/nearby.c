/* Finds the agents and objects near a place, through grids that are filled when first needed. */
#include "engine/world/world.h"

/* Meters: about the reach of a cone or a noise, and of a task. */
#define AGENT_CELL_SIZE 10
#define OBJECT_CELL_SIZE 16

const MwPointGrid *
mw_world_agent_grid (MwWorld *world)
{
  MwPointGrid *grid = &world->scratch.roster.grid;

  if (world->scratch.agent_grid_is_current)
    return grid;
  if (!mw_world_get_roster (world)->is_current)
    return NULL;
  mw_point_grid_sort (grid, AGENT_CELL_SIZE);
  world->scratch.agent_grid_is_current = true;
  return grid;
}

static bool
fill_object_grid (MwWorld *world, MwPointGrid *grid, MwNounId noun)
{
  const MwPool *objects = &world->objects;
  uint32_t count = 0;

  for (uint32_t i = 0; i < objects->order.count; i++)
    count += noun == 0 || ((const MwObject *) mw_pool_at (objects, i))->noun == noun;
  if (!mw_point_grid_clear (grid, world->allocator, count))
    return false;
  for (uint32_t i = 0; i < objects->order.count; i++) {
    const MwObject *object = mw_pool_at (objects, i);

    if (noun == 0 || object->noun == noun)
      mw_point_grid_add (grid, mw_ground (object->position), object->id.index);
  }
  mw_point_grid_sort (grid, OBJECT_CELL_SIZE);
  return true;
}

/* Of the objects of a noun, or with 0 of all. NULL if there is no such noun, or no memory. */
static const MwPointGrid *
object_grid (MwWorld *world, MwNounId noun)
{
  MwScratch *scratch = &world->scratch;
  uint32_t count = world->library->project.nouns.count + 1;

  if (noun >= count
      || !mw_world_got_memory (world,
                               mw_array_resize (world->allocator, &scratch->object_grids, count)))
    return NULL;
  for (uint32_t i = 0; !scratch->object_grid_is_current && i < count; i++)
    scratch->object_grids.items[i].is_current = false;
  scratch->object_grid_is_current = true;

  MwNounGrid *kept = &scratch->object_grids.items[noun];
  if (!kept->is_current)
    kept->is_current = mw_world_got_memory (world, fill_object_grid (world, &kept->grid, noun));
  return kept->is_current ? &kept->grid : NULL;
}

static const MwRanking *
list_near (MwWorld *world, const MwPointGrid *grid, const MwPool *pool, MwVec2 center, float range)
{
  MwRanking *nearby = &world->scratch.nearby;
  MwSlots *slots = &world->scratch.near;

  nearby->count = 0;
  if (grid == NULL
      || !mw_world_got_memory (world,
                               mw_array_reserve (world->allocator, slots, grid->sorted.count)))
    return nearby;
  slots->count = mw_point_grid_list (grid, center, range, slots->items);
  if (!mw_world_got_memory (world, mw_array_reserve (world->allocator, nearby, slots->count)))
    return nearby;

  for (uint32_t i = 0; i < slots->count; i++) {
    const MwPoolId *id = mw_pool_slot (pool, slots->items[i]);

    nearby->items[nearby->count++] = (MwRanked){ .major = id->generation, .item = id->index };
  }
  mw_ranking_sort (nearby);
  return nearby;
}

const MwRanking *
mw_world_agents_near (MwWorld *world, MwVec2 center, float range)
{
  return list_near (world, mw_world_agent_grid (world), &world->agents, center, range);
}

const MwRanking *
mw_world_objects_near (MwWorld *world, MwVec2 center, float range, MwNounId noun)
{
  return list_near (world, object_grid (world, noun), &world->objects, center, range);
}
