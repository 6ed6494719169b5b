/* The list of what happened. */
#include "engine/world/world.h"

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

void
mw_world_drop_reported_events (MwWorld *world)
{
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
