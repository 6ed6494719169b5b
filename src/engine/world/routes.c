#include "engine/world/routes.h"

/* ---- Routes ---- */

static bool
is_route (const MwRouteDef *def)
{
  if (def == NULL || (def->waypoints == NULL && def->waypoint_count > 0)
      || (uint32_t) def->mode > MW_ROUTE_ONCE)
    return false;
  for (uint32_t i = 0; i < def->waypoint_count; i++) {
    const MwWaypoint *waypoint = &def->waypoints[i];

    if (!mw_is_place (waypoint->position) || !mw_is_place (waypoint->facing)
        || !isfinite (waypoint->wait) || waypoint->wait < 0)
      return false;
  }
  return true;
}

/* The def may borrow from the route itself, so the old waypoints go last. */
static MwResult
define_route (MwWorld *world, MwRoute *route, const MwRouteDef *def)
{
  def = mw_sized_read (def, &(MwRouteDef) MW_ROUTE_DEF_INIT);
  if (!is_route (def))
    return MW_ERROR_INVALID_ARGUMENT;
  MwRoute made = {
    .id = route->id,
    .source = def->source,
    .name = mw_world_keep (world, def->name),
    .mode = def->mode,
  };

  if (!made.name || !mw_array_resize (world->allocator, &made.waypoints, def->waypoint_count))
    return MW_ERROR_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < def->waypoint_count; i++)
    made.waypoints.items[i] = def->waypoints[i];
  mw_array_release (world->allocator, &route->waypoints);
  *route = made;
  return MW_OK;
}

MwResult
mw_route_create (MwWorld *world, const MwRouteDef *def, MwRouteId *out_route)
{
  if (mw_world_must_queue (world) && out_route == NULL)
    return mw_queue_add (world, MW_CALL_ROUTE_CREATE, (MwCall){ .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwRoute *route = mw_pool_add (&world->routes, world->allocator);
  if (route == NULL)
    return MW_ERROR_OUT_OF_MEMORY;

  result = define_route (world, route, def);
  if (result != MW_OK)
    mw_pool_undo_add (&world->routes, route);
  else if (out_route != NULL)
    *out_route = route->id;
  return result;
}

MwResult
mw_route_change (MwWorld *world, MwRouteId route_id, const MwRouteDef *def)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_ROUTE_CHANGE,
      (MwCall){ .thing = { route_id.index, route_id.generation }, .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwRoute *route = mw_world_route (world, route_id);
  if (route == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_roster_mark_all (&world->scratch.roster, MW_MARK_ACTIVE);
  return define_route (world, route, def);
}

MwResult
mw_route_destroy (MwWorld *world, MwRouteId route_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ROUTE_DESTROY,
                         (MwCall){ .thing = { route_id.index, route_id.generation } });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwRoute *route = mw_world_route (world, route_id);
  if (route == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_array_release (world->allocator, &route->waypoints);
  mw_pool_remove (&world->routes, route);
  mw_roster_mark_all (&world->scratch.roster, MW_MARK_ACTIVE);
  return MW_OK;
}

MwResult
mw_route_get (const MwWorld *world, MwRouteId route_id, MwRouteDef *out_def)
{
  if (world == NULL || !mw_is_whole (out_def))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwRoute *route = mw_world_route (world, route_id);
  if (route == NULL)
    return MW_ERROR_NOT_FOUND;
  MwRouteDef whole = {
    .source = route->source,
    .name = route->name,
    .mode = route->mode,
    .waypoints = route->waypoints.items,
    .waypoint_count = route->waypoints.count,
  };
  mw_sized_write (out_def, &whole);
  return MW_OK;
}

uint32_t
mw_world_count_routes (const MwWorld *world)
{
  return world != NULL ? world->routes.order.count : 0;
}

MwRouteId
mw_world_get_route (const MwWorld *world, uint32_t position)
{
  if (position >= mw_world_count_routes (world))
    return (MwRouteId){ 0 };
  return ((const MwRoute *) mw_pool_at (&world->routes, position))->id;
}

/* ---- Patrols ---- */

/* Patrols that share a route share a place on it, which the first of them holds. */
static MwPatrolState *
find_place (const MwAgent *agent, MwRouteId route)
{
  for (uint32_t i = 0; i < agent->patrols.count; i++)
    if (agent->patrols.items[i].patrol.route.generation == route.generation)
      return &agent->patrols.items[i];
  return NULL;
}

MwResult
mw_agent_set_patrols (MwWorld *world, MwAgentId agent_id, const MwPatrol *patrols, uint32_t count)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SET_PATROLS,
                         (MwCall){ .agent = agent_id, .given = patrols, .number = count });

  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);

  if (result != MW_OK)
    return result;
  if (patrols == NULL && count > 0)
    return MW_ERROR_INVALID_ARGUMENT;
  for (uint32_t i = 0; i < count; i++)
    if (mw_world_route (world, patrols[i].route) == NULL)
      return MW_ERROR_NOT_FOUND;

  MwPatrolStates states = { 0 };
  if (!mw_array_resize (world->allocator, &states, count))
    return MW_ERROR_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count; i++) {
    const MwPatrolState *before = find_place (agent, patrols[i].route);

    states.items[i] = before != NULL ? *before : (MwPatrolState){ .waypoint = MW_NEVER };
    states.items[i].patrol = patrols[i];
  }
  mw_array_release (world->allocator, &agent->patrols);
  agent->patrols = states;
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_ACTIVE);
  return MW_OK;
}

static const MwRoute *
choose_route (const MwWorld *world, const MwAgent *agent)
{
  const MwRoute *chosen = NULL;
  uint32_t level = 0;

  for (uint32_t i = 0; i < agent->patrols.count; i++) {
    const MwPatrol *patrol = &agent->patrols.items[i].patrol;
    const MwRoute *route = mw_world_route (world, patrol->route);

    if (route == NULL || route->waypoints.count == 0
        || (patrol->alertness > 0 && patrol->alertness > agent->memory.alertness))
      continue;
    if (chosen == NULL || patrol->alertness > level) {
      chosen = route;
      level = patrol->alertness;
    }
  }
  return chosen;
}

static uint32_t
nearest_waypoint (const MwRoute *route, MwVec2 from)
{
  uint32_t nearest = 0;
  float least = INFINITY;

  for (uint32_t i = 0; i < route->waypoints.count; i++) {
    float square = mw_vec2_distance_squared (from, mw_ground (route->waypoints.items[i].position));

    if (square < least) {
      least = square;
      nearest = i;
    }
  }
  return nearest;
}

bool
mw_patrol_find_leg (const MwWorld *world, MwAgent *agent, MwLeg *out_leg)
{
  const MwRoute *route = choose_route (world, agent);
  MwPatrolState *state = route != NULL ? find_place (agent, route->id) : NULL;

  if (state == NULL || (state->finished && route->mode == MW_ROUTE_ONCE))
    return false;
  bool is_first = state->waypoint >= route->waypoints.count;
  if (is_first)
    state->waypoint = nearest_waypoint (route, agent->body->position);
  *out_leg = (MwLeg){ route, &route->waypoints.items[state->waypoint], state, is_first };
  return true;
}

void
mw_patrol_advance (const MwLeg *leg)
{
  MwPatrolState *state = leg->state;
  uint32_t last = leg->route->waypoints.count - 1;

  state->finished = leg->route->mode == MW_ROUTE_ONCE && state->waypoint == last;
  if (leg->route->mode != MW_ROUTE_PING_PONG || last == 0) {
    state->waypoint = state->waypoint < last ? state->waypoint + 1 : 0;
    return;
  }
  if (state->waypoint == 0 || state->waypoint == last)
    state->backward = state->waypoint == last;
  state->waypoint = state->backward ? state->waypoint - 1 : state->waypoint + 1;
}

MwResult
mw_agent_take_waypoint (MwWorld *world, MwAgentId agent_id, MwWaypoint *out_waypoint)
{
  MwAgent *agent;
  MwResult result = mw_world_begin_agent_change (world, agent_id, &agent);
  MwLeg leg;

  if (result != MW_OK)
    return result;
  if (out_waypoint == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  if (!mw_patrol_find_leg (world, agent, &leg))
    return MW_ERROR_NOT_FOUND;
  *out_waypoint = *leg.waypoint;
  mw_patrol_advance (&leg);
  mw_roster_mark (&world->scratch.roster, agent, MW_MARK_ACTIVE);
  return MW_OK;
}
