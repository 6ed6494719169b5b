/* The list of what happened. */
#include "engine/world/world.h"

/* Room for so many events is not worth giving back. */
#define FEW_EVENTS 256

const char *
mw_world_keep (MwWorld *world, const char *text)
{
  return mw_names_keep (&world->names, text ? text : "", text ? strlen (text) : 0);
}

void
mw_world_emit (MwWorld *world, const MwAgent *agent, MwEvent event)
{
  event.step = world->step;
  if (agent != NULL) {
    event.agent = agent->id;
    event.agent_name = agent->name;
  }
  mw_world_push (world, &world->events, event);
}

/* A host of new agents all start their tasks on one step, which no later step comes near. If there
 * is no memory for the smaller list, the next event asks again. */
static void
give_back_room (MwWorld *world)
{
  uint32_t wanted = world->events.capacity / 8;

  if (world->events.count > world->reported_events || world->events.count > wanted / 2)
    return;
  mw_array_release (world->allocator, &world->events);
  (void) mw_array_reserve (world->allocator, &world->events, wanted);
  world->reported_events = 0;
  world->scratch.events_may_shrink = false;
}

void
mw_world_drop_reported_events (MwWorld *world)
{
  MwScratch *scratch = &world->scratch;

  if (scratch->events_may_shrink)
    give_back_room (world);
  scratch->events_may_shrink |= scratch->newcomers > FEW_EVENTS;
  scratch->newcomers = 0;
  world->events.count -= world->reported_events;
  if (world->events.count > 0)
    memmove (world->events.items, world->events.items + world->reported_events,
             world->events.count * sizeof (MwEvent));
  world->reported_events = 0;
}

uint32_t
mw_world_count_events (const MwWorld *world)
{
  return world != NULL ? world->reported_events : 0;
}

const MwEvent *
mw_world_get_event (const MwWorld *world, uint32_t index)
{
  return index < mw_world_count_events (world) ? &world->events.items[index] : NULL;
}
