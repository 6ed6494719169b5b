/* Finds the agents and objects near a place, through grids that are filled when first needed. */
#include "engine/world/world.h"

/* Meters: about the reach of a noise or a task. */
#define CELL_SIZE 10

const MwPointGrid *
mw_world_agent_grid (MwWorld *world)
{
  MwPointGrid *grid = &world->scratch.agent_grid;

  if (world->scratch.agent_grid_is_current)
    return grid;

  const MwRoster *roster = mw_world_get_roster (world);
  if (!roster->is_current
      || !mw_world_got_memory (world,
                               mw_point_grid_clear (grid, world->allocator, roster->living.count)))
    return NULL;

  MwGridPoint *points = mw_point_grid_add_many (grid, roster->living.count);
  for (uint32_t i = 0, count = roster->living.count; i < count; i++) {
    uint32_t slot = roster->living.items[i];

    points[i] = (MwGridPoint){ roster->entries.items[slot].position, slot };
  }
  mw_point_grid_sort (grid, CELL_SIZE);
  world->scratch.agent_grid_is_current = true;
  return grid;
}

static const MwPointGrid *
object_grid (MwWorld *world)
{
  MwPointGrid *grid = &world->scratch.object_grid;
  uint32_t count = world->objects.order.count;

  if (world->scratch.object_grid_is_current)
    return grid;
  if (!mw_world_got_memory (world, mw_point_grid_clear (grid, world->allocator, count)))
    return NULL;
  for (uint32_t i = 0; i < count; i++) {
    const MwObject *object = mw_pool_at (&world->objects, i);

    mw_point_grid_add (grid, mw_ground (object->position), object->id.index);
  }
  mw_point_grid_sort (grid, CELL_SIZE);
  world->scratch.object_grid_is_current = true;
  return grid;
}

/* Only a pool of objects may be given a noun. */
static const MwRanking *
list_near (MwWorld *world, const MwPointGrid *grid, const MwPool *pool, MwVec2 center, float range,
           MwNounId noun)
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

    nearby->items[nearby->count] = (MwRanked){ .major = id->generation, .item = id->index };
    nearby->count += noun == 0 || ((const MwObject *) id)->noun == noun;
  }
  mw_ranking_sort (nearby);
  return nearby;
}

const MwRanking *
mw_world_agents_near (MwWorld *world, MwVec2 center, float range)
{
  return list_near (world, mw_world_agent_grid (world), &world->agents, center, range, 0);
}

const MwRanking *
mw_world_objects_near (MwWorld *world, MwVec2 center, float range, MwNounId noun)
{
  return list_near (world, object_grid (world), &world->objects, center, range, noun);
}
