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
    mw_prefetch (far);
    mw_prefetch_bytes (&far->memory, offsetof (MwMemory, forgotten));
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
    mw_prefetch (far);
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

/* NULL unless its task goes along a route, and it has one. */
static inline const MwAgent *
find_patroller_ahead (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwAgent *agent = find_ahead (world, slots, position);

  return agent != NULL && world->library->task_plans[agent->mind.current.task].takes_waypoints
             && agent->patrols.count > 0
           ? agent
           : NULL;
}

/* NULL for nobody. The route itself is not read, so it may have gone. */
static inline const MwRoute *
find_first_route (const MwWorld *world, const MwAgent *agent)
{
  if (agent == NULL)
    return NULL;

  uint32_t slot = agent->patrols.items[0].patrol.route.index;
  return slot < world->routes.slot_count ? mw_pool_slot (&world->routes, slot) : NULL;
}

static inline void
fetch_patrols (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwAgent *agent = find_patroller_ahead (world, slots, position + 3 * LEAD);

  if (agent != NULL) {
    mw_prefetch (agent->patrols.items);
    mw_prefetch_lines (agent->body->walk.trail, sizeof (MwTrail));
    mw_space_prefetch_along (world->space, agent->body->position, agent->body->position, 0);
  }
  mw_prefetch (find_first_route (world, find_patroller_ahead (world, slots, position + 2 * LEAD)));

  agent = find_patroller_ahead (world, slots, position + LEAD);
  const MwRoute *route = find_first_route (world, agent);
  if (route != NULL && agent->patrols.items[0].waypoint < route->waypoints.count)
    mw_prefetch_bytes (&route->waypoints.items[agent->patrols.items[0].waypoint],
                       sizeof (MwWaypoint));
}

void
mw_fetch_for_acting (const MwWorld *world, const MwSlots *slots, uint32_t position)
{
  const MwAgent *agent = find_ahead (world, slots, position + 5 * LEAD);

  if (agent != NULL)
    mw_prefetch_lines (agent, offsetof (MwAgent, mind.current.target));

  agent = find_ahead (world, slots, position + 4 * LEAD);
  if (agent != NULL) {
    prefetch_items (&agent->mind.nodes);
    if (!world->scratch.crowd_is_at_rest)
      mw_prefetch_bytes (agent->body, offsetof (MwBody, walk.velocity));
    if (world->library->task_plans[agent->mind.current.task].takes_waypoints)
      mw_prefetch (&agent->patrols);
    if (agent->mind.current.target.signal != 0)
      mw_prefetch (&agent->memory.signals);
    if (agent->mind.current.is_strategy && agent->social != NULL)
      mw_prefetch_bytes (&agent->social->pursuit, sizeof (MwPursuit));
  }
  if (world->routes.order.count > 0)
    fetch_patrols (world, slots, position);
}

void
mw_fetch_for_deciding (const MwWorld *world, const MwAgent *agent)
{
  /* To read its id would be to wait for it. */
  size_t slot =
    (size_t) ((const char *) agent - world->agents.items) / mw_round_to_lines (sizeof *agent);

  if (world->variables.count > 0)
    mw_prefetch (&world->agent_variables.items[slot * world->variables.count]);
  mw_prefetch (agent);
  mw_prefetch_lines (&agent->mind.current,
                     offsetof (MwAgent, memory.in_sight) - offsetof (MwAgent, mind.current));
}
