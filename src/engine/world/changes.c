/* What all calls that change a world have in common. */
#include "engine/decide/tasks.h"
#include "engine/world/tickets.h"

/* As many as any one call raises. */
#define SPARE_EVENTS 4

MwResult
mw_world_begin_change (MwWorld *world)
{
  if (world == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  if (world->is_being_read)
    return MW_ERROR_STEPPING;
  if (!mw_array_reserve (world->allocator, &world->events, world->events.count + SPARE_EVENTS))
    return MW_ERROR_OUT_OF_MEMORY;
  return MW_OK;
}

MwResult
mw_world_begin_agent_change (MwWorld *world, MwAgentId id, MwAgent **out_agent)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  *out_agent = mw_world_agent (world, id);
  return *out_agent != NULL ? MW_OK : MW_ERROR_NOT_FOUND;
}

/* An ending may read one of the game's inputs, which may queue more. */
static void
settle (MwWorld *world)
{
  do {
    mw_queue_run (world);
    mw_tasks_settle (world);
  } while (world->queue.count > 0);
}

MwResult
mw_world_end_change (MwWorld *world)
{
  MwDelivery delivery = { 0 };

  if (world->is_stepping)
    return MW_OK;
  world->is_stepping = true;
  do
    settle (world);
  while (mw_tickets_deliver_next (world, &delivery));
  world->is_stepping = false;

  MwResult result = world->short_of_memory ? MW_ERROR_OUT_OF_MEMORY : MW_OK;
  world->short_of_memory = false;
  return result;
}
