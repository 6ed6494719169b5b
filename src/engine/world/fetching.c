#include "engine/world/fetching.h"

#include "engine/base/prefetch.h"
#include "engine/society/social.h"

/* The places ahead, for each pointer that has to be followed. */
#define LEAD 4

/* Bytes. Of anything longer, the processor finds the rest by itself. */
#define MOST_AT_ONCE 768

#define prefetch_items(array)                                                                      \
  mw_prefetch_bytes ((array)->items, (array)->count * sizeof *(array)->items < MOST_AT_ONCE        \
                                       ? (array)->count * sizeof *(array)->items                   \
                                       : MOST_AT_ONCE)

static inline const MwAgent *
find_ahead (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  return position < slots->count ? mw_pool_slot (&world->agents, slots->items[position]) : NULL;
}

void
mw_fetch_for_sensing (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwAgent *far = find_ahead (world, slots, position + 2 * LEAD);
  const MwAgent *near = find_ahead (world, slots, position + LEAD);

  if (far != NULL) {
    mw_prefetch_bytes (far, offsetof (MwAgent, social));
    mw_prefetch_bytes (&far->memory, sizeof far->memory);
  }
  if (near != NULL) {
    prefetch_items (&near->memory.signals);
    mw_prefetch (near->memory.in_sight.items);
  }
}

/* Asks for what leads to the social state of those farther on, and gives that of the nearest. */
static inline const MwSocial *
fetch_social (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwAgent *far = find_ahead (world, slots, position + 3 * LEAD);
  const MwAgent *middle = find_ahead (world, slots, position + 2 * LEAD);
  const MwAgent *near = find_ahead (world, slots, position + LEAD);

  if (far != NULL)
    mw_prefetch_bytes (far, offsetof (MwAgent, patrols));
  if (middle != NULL && middle->social != NULL)
    mw_prefetch_bytes (middle->social, offsetof (MwSocial, holdings));
  return near != NULL ? near->social : NULL;
}

void
mw_fetch_for_noticing (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwSocial *social = fetch_social (world, slots, position);

  if (social != NULL)
    prefetch_items (&social->noticed);
}

void
mw_fetch_for_scanning (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwSocial *social = fetch_social (world, slots, position);

  if (social == NULL)
    return;
  mw_prefetch (social->rests.items);
  if (social->wants_scan) {
    prefetch_items (&social->acquaintances);
    prefetch_items (&social->noticed);
    mw_prefetch_bytes (&social->holdings, sizeof *social - offsetof (MwSocial, holdings));
  }
}

void
mw_fetch_group (const MwWorld *world, const MwAgent *agent, const MwAgentId *group, uint32_t count)
{
  prefetch_items (&agent->social->history);
  for (uint32_t i = 0; i < count; i++) {
    const MwAgent *other = mw_world_social_agent (world, group[i]);

    if (other != NULL) {
      mw_prefetch (other->social->holdings.items);
      mw_prefetch_bytes (&other->social->last_done,
                         offsetof (MwSocial, original) - offsetof (MwSocial, last_done));
    }
  }
}

/* NULL if it has none. The route itself is not read, so it may have gone. */
static inline const MwRoute *
find_first_route (const MwWorld *world, const MwAgent *agent)
{
  if (agent == NULL || agent->patrols.count == 0)
    return NULL;

  uint32_t slot = agent->patrols.items[0].patrol.route.index;
  return slot < world->routes.slot_count ? mw_pool_slot (&world->routes, slot) : NULL;
}

void
mw_fetch_for_acting (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwAgent *agent = find_ahead (world, slots, position + 4 * LEAD);

  if (agent != NULL) {
    mw_prefetch_bytes (agent, offsetof (MwAgent, motion.walk));
    mw_prefetch_bytes (&agent->mind, offsetof (MwMind, current.target));
  }

  agent = find_ahead (world, slots, position + 3 * LEAD);
  if (agent != NULL) {
    prefetch_items (&agent->mind.nodes);
    mw_prefetch (agent->patrols.items);
    if (agent->mind.current.is_strategy && agent->social != NULL)
      mw_prefetch_bytes (&agent->social->pursuit, sizeof (MwPursuit));
  }

  mw_prefetch (find_first_route (world, find_ahead (world, slots, position + 2 * LEAD)));

  agent = find_ahead (world, slots, position + LEAD);
  const MwRoute *route = find_first_route (world, agent);
  if (route != NULL && agent->patrols.items[0].waypoint < route->waypoints.count)
    mw_prefetch (&route->waypoints.items[agent->patrols.items[0].waypoint]);
}

void
mw_fetch_for_deciding (const MwWorld *world, const MwAgent *agent)
{
  size_t slot = (size_t) ((const char *) agent - world->agents.items) / sizeof *agent;

  if (world->variables.count > 0)
    mw_prefetch (&world->agent_variables.items[slot * world->variables.count]);
  mw_prefetch (&agent->id);
  mw_prefetch (&agent->brain);
  mw_prefetch_bytes (&agent->mind.current,
                     offsetof (MwMind, task_ends) - offsetof (MwMind, current));
}
