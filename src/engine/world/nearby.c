/* Finds the agents and objects near a place, through grids that are filled when first needed. */
#include "engine/runes/things.h"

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

/* ---- Objects ----
 *
 * A grid of objects is not filled anew when some change. Its searches set those right, from a list
 * of the changes, until that has cost as much as filling it. So what stands still costs nothing. */

static uint64_t
count_changes (const MwScratch *scratch)
{
  return scratch->earlier_changes + scratch->object_changes.count;
}

void
mw_world_note_object (MwWorld *world, MwObject *object)
{
  MwScratch *scratch = &world->scratch;
  MwSlots *changes = &scratch->object_changes;

  if (object->last_change > scratch->last_filling)
    return;
  scratch->object_grid_is_current &= changes->count < changes->capacity;
  if (!scratch->object_grid_is_current)
    return;
  changes->items[changes->count++] = object->id.index;
  object->last_change = count_changes (scratch);
}

/* Empties the list of changes, which outdates every grid. */
static bool
start_afresh (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;
  uint32_t grids = world->library->project.nouns.count + 1;

  scratch->earlier_changes = count_changes (scratch);
  scratch->object_changes.count = 0;
  for (uint32_t i = 0; i < scratch->object_grids.count; i++)
    scratch->object_grids.items[i].is_current = false;
  return mw_array_resize (world->allocator, &scratch->object_grids, grids)
         && mw_array_reserve (world->allocator, &scratch->object_changes,
                              world->objects.order.count);
}

/* Adds the objects of a noun, or with 0 all of them, to `grid` unless it is NULL. Gives how many.
 */
static uint32_t
add_objects (const MwWorld *world, MwPointGrid *grid, MwNounId noun)
{
  uint32_t count = noun == 0 ? world->objects.order.count : 0;

  for (uint32_t i = 0; grid != NULL && i < count; i++) {
    const MwObject *object = mw_pool_at (&world->objects, i);

    mw_point_grid_add (grid, mw_ground (object->position), object->id.index);
  }
  for (MwThing thing = mw_things_of_noun (world, noun, MW_ROLL_NOW); thing.handle != 0;
       thing = mw_things_next (world, thing, MW_ROLL_NOW)) {
    count += thing.object != NULL;
    if (grid != NULL && thing.object != NULL)
      mw_point_grid_add (grid, mw_ground (thing.object->position), thing.object->id.index);
  }
  return count;
}

static bool
fill_object_grid (MwWorld *world, MwNounGrid *kept, MwNounId noun)
{
  if (!mw_point_grid_clear (&kept->grid, world->allocator, add_objects (world, NULL, noun)))
    return false;
  add_objects (world, &kept->grid, noun);
  mw_point_grid_sort (&kept->grid, OBJECT_CELL_SIZE);
  kept->filled_at = world->scratch.last_filling = count_changes (&world->scratch);
  kept->detours = 0;
  return true;
}

/* Of the objects of a noun, or with 0 of all. NULL if there is no such noun, or no memory. */
static MwNounGrid *
object_grid (MwWorld *world, MwNounId noun)
{
  MwScratch *scratch = &world->scratch;

  if (!scratch->object_grid_is_current)
    scratch->object_grid_is_current = mw_world_got_memory (world, start_afresh (world));
  if (!scratch->object_grid_is_current || noun >= scratch->object_grids.count)
    return NULL;

  MwNounGrid *kept = &scratch->object_grids.items[noun];
  if (kept->is_current)
    kept->detours += count_changes (scratch) - kept->filled_at;
  if (!kept->is_current || kept->detours > kept->grid.sorted.count)
    kept->is_current = mw_world_got_memory (world, fill_object_grid (world, kept, noun));
  return kept->is_current ? kept : NULL;
}

/* Corrects what a search of the grid has left in `near`. */
static void
allow_for_changes (MwWorld *world, MwNounGrid *kept, MwVec2 center, float range, MwNounId noun)
{
  const MwScratch *scratch = &world->scratch;
  MwSlots *slots = &world->scratch.near;
  uint32_t count = 0;

  for (uint32_t i = 0; i < slots->count; i++) {
    const MwObject *object = mw_pool_slot (&world->objects, slots->items[i]);

    if (object->id.generation != 0 && object->last_change <= kept->filled_at)
      slots->items[count++] = slots->items[i];
  }
  kept->detours += slots->count - count;
  for (uint64_t number = kept->filled_at; number < count_changes (scratch); number++) {
    uint32_t slot = scratch->object_changes.items[number - scratch->earlier_changes];
    const MwObject *object = mw_pool_slot (&world->objects, slot);

    if (object->last_change == number + 1 && (noun == 0 || object->noun == noun)
        && mw_vec2_distance_squared (mw_ground (object->position), center) <= range * range)
      slots->items[count++] = slot;
  }
  slots->count = count;
}

/* ---- Searching ---- */

/* Lists slots in `near`, with room for `spare` more. False, with none, if memory runs out. */
static bool
search (MwWorld *world, const MwPointGrid *grid, MwVec2 center, float range, uint32_t spare)
{
  MwSlots *slots = &world->scratch.near;

  slots->count = 0;
  if (grid == NULL
      || !mw_world_got_memory (
        world, mw_array_reserve (world->allocator, slots, (size_t) grid->sorted.count + spare)))
    return false;
  slots->count = mw_point_grid_list (grid, center, range, slots->items);
  return true;
}

static const MwRanking *
rank_near (MwWorld *world, const MwPool *pool)
{
  MwRanking *nearby = &world->scratch.nearby;
  const MwSlots *slots = &world->scratch.near;

  nearby->count = 0;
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
  search (world, mw_world_agent_grid (world), center, range, 0);
  return rank_near (world, &world->agents);
}

const MwRanking *
mw_world_objects_near (MwWorld *world, MwVec2 center, float range, MwNounId noun)
{
  MwNounGrid *kept = object_grid (world, noun);

  world->scratch.near.count = 0;
  if (kept != NULL
      && search (world, &kept->grid, center, range, world->scratch.object_changes.capacity))
    allow_for_changes (world, kept, center, range, noun);
  return rank_near (world, &world->objects);
}
