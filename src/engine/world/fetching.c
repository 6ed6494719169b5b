#include "engine/world/fetching.h"

#include "engine/base/prefetch.h"

/* The places ahead, for each pointer that has to be followed. */
#define LEAD 3

#define MOTION_END offsetof (MwAgent, motion.walk.corners[3])

static inline const MwAgent *
find_ahead (const MwWorld *world, const uint32_t *slots, uint32_t count, uint32_t position)
{
  return position < count ? mw_pool_slot (&world->agents, slots[position]) : NULL;
}

void
mw_fetch_for_sensing (const MwWorld *world, const uint32_t *slots, uint32_t count,
                      uint32_t position)
{
  const MwAgent *far = find_ahead (world, slots, count, position + 2 * LEAD);
  const MwAgent *near = find_ahead (world, slots, count, position + LEAD);

  if (far != NULL) {
    mw_prefetch_bytes (far, offsetof (MwAgent, social));
    mw_prefetch_bytes (&far->memory, sizeof far->memory);
  }
  if (near != NULL) {
    mw_prefetch_bytes (near->memory.signals.items, near->memory.signals.count * sizeof (MwSignal));
    mw_prefetch (near->memory.in_sight.items);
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
mw_fetch_for_acting (const MwWorld *world, const uint32_t *slots, uint32_t count, uint32_t position)
{
  const MwAgent *agent = find_ahead (world, slots, count, position + 4 * LEAD);

  if (agent != NULL) {
    mw_prefetch_bytes (agent, offsetof (MwAgent, motion.walk));
    mw_prefetch_bytes (&agent->mind, offsetof (MwMind, current.target));
  }

  agent = find_ahead (world, slots, count, position + 3 * LEAD);
  if (agent != NULL) {
    mw_prefetch_bytes (agent->mind.nodes.items,
                       (agent->mind.nodes.count < 4 ? agent->mind.nodes.count : 4)
                         * sizeof (MwNodeState));
    mw_prefetch (agent->patrols.items);
  }

  mw_prefetch (find_first_route (world, find_ahead (world, slots, count, position + 2 * LEAD)));

  agent = find_ahead (world, slots, count, position + LEAD);
  const MwRoute *route = find_first_route (world, agent);
  if (route != NULL && agent->patrols.items[0].waypoint < route->waypoints.count)
    mw_prefetch (&route->waypoints.items[agent->patrols.items[0].waypoint]);
}

void
mw_fetch_for_moving (const MwWorld *world, const uint32_t *slots, uint32_t count, uint32_t position)
{
  const MwAgent *agent = find_ahead (world, slots, count, position + 2 * LEAD);

  if (agent != NULL)
    mw_prefetch_bytes (agent, MOTION_END);
}
