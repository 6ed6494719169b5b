/* Fills a world from a scene. */
#include "engine/world/scene.h"

#include "engine/runes/runes.h"
#include "engine/society/society.h"
#include "engine/world/variables.h"

static MwVec3
place_of (const MwPositionRecord *at)
{
  return (MwVec3){ at->x, at->y, 0 };
}

/* NULL if memory runs out. */
static MwVec3 *
copy_points (MwWorld *world, const MwPointRecord *rows, uint32_t count)
{
  MwVec3 *points = mw_allocate (world->allocator, count, sizeof *points);

  for (uint32_t i = 0; points != NULL && i < count; i++)
    points[i] = place_of (&rows[i].at);
  return points;
}

static MwResult
add_wall (MwWorld *world, const MwWallRecord *row)
{
  MwVec3 *points = copy_points (world, row->points.items, row->points.count);
  MwWallDef def = {
    .size = sizeof def,
    .source = row->source,
    .points = points,
    .point_count = row->points.count,
    .closed = row->closed,
    .blocks_sight = row->blocks_sight,
    .blocks_movement = row->blocks_movement,
  };
  MwResult result = points != NULL ? mw_wall_create (world, &def, NULL) : MW_ERROR_OUT_OF_MEMORY;

  mw_release (world->allocator, points, def.point_count, sizeof *points);
  return result;
}

static MwResult
add_zone (MwWorld *world, const MwZoneRecord *row)
{
  MwVec3 *points = copy_points (world, row->points.items, row->points.count);
  MwZoneDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .points = points,
    .point_count = row->points.count,
    .visibility = row->visibility,
    .step_noise = row->step_noise,
  };
  MwResult result = points != NULL ? mw_zone_create (world, &def, NULL) : MW_ERROR_OUT_OF_MEMORY;

  mw_release (world->allocator, points, def.point_count, sizeof *points);
  return result;
}

static MwResult
add_route (MwWorld *world, const MwRouteRecord *row)
{
  uint32_t count = row->waypoints.count;
  MwWaypoint *waypoints = mw_allocate (world->allocator, count, sizeof *waypoints);
  MwRouteDef def = { sizeof def, row->source, row->name, row->mode, waypoints, count };

  if (waypoints == NULL)
    return MW_ERROR_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count; i++) {
    const MwWaypointRecord *waypoint = &row->waypoints.items[i];

    waypoints[i] = (MwWaypoint){ .position = place_of (&waypoint->at), .wait = waypoint->wait };
    if (waypoint->facing.set)
      waypoints[i].facing = mw_facing_from_degrees (waypoint->facing.value);
  }
  MwResult result = mw_route_create (world, &def, NULL);
  mw_release (world->allocator, waypoints, count, sizeof *waypoints);
  return result;
}

/* A patrol whose route or severity is not there is left out. */
static bool
add_patrol (MwWorld *world, MwAgent *agent, const MwPatrolRecord *row)
{
  const MwRoute *route = mw_names_find_bearer (&world->names, &world->routes, MwRoute, row->route);
  float level;

  if (route == NULL || !mw_level_resolve (&row->alertness, agent->brain, &level))
    return true;
  MwPatrol patrol = { route->id, (uint32_t) mw_ceil (mw_clamp (level, 0, UINT16_MAX)) };
  return mw_array_push (world->allocator, &agent->patrols,
                        (MwPatrolState){ .patrol = patrol, .waypoint = MW_NEVER });
}

static MwResult
add_agent (MwWorld *world, const MwAgentRecord *row)
{
  MwAgentDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .character = row->character,
    .position = place_of (&row->at),
    .facing = mw_facing_from_degrees (row->facing),
  };
  MwAgentId id;
  MwResult result = mw_agent_create (world, &def, &id);

  if (result != MW_OK)
    return result;
  MwAgent *agent = mw_world_agent (world, id);
  for (uint32_t i = 0; i < row->variables.count; i++)
    mw_variable_start_at (world, agent, &row->variables.items[i]);
  for (uint32_t i = 0; i < row->patrols.count; i++)
    if (!add_patrol (world, agent, &row->patrols.items[i]))
      return MW_ERROR_OUT_OF_MEMORY;
  return MW_OK;
}

/* Those of a row's attitudes that are to `only`, or with NULL all of them. */
static MwResult
add_attitudes (MwWorld *world, MwAgentId agent, const MwAgentRecord *row, const char *only)
{
  for (uint32_t i = 0; i < row->attitudes.count; i++) {
    const MwAttitudeRecord *attitude = &row->attitudes.items[i];

    if ((only == NULL || strcmp (attitude->to, only) == 0)
        && mw_agent_initialize_attitude (
             world, agent, mw_world_find_agent (world, attitude->to), attitude->value,
             attitude->seemed.set ? attitude->seemed.value : attitude->value)
             == MW_ERROR_OUT_OF_MEMORY)
      return MW_ERROR_OUT_OF_MEMORY;
  }
  return MW_OK;
}

/* A scene's object may name as its owner someone who comes later. */
static MwResult
hand_over_objects (MwWorld *world, const MwSceneRecord *scene, const char *owner)
{
  for (uint32_t i = 0; owner[0] != '\0' && i < scene->objects.count; i++) {
    const MwObjectRecord *row = &scene->objects.items[i];

    for (uint32_t j = 0; strcmp (row->owner, owner) == 0 && j < world->objects.order.count; j++) {
      const MwObject *object = mw_pool_at (&world->objects, j);
      bool is_it = row->name[0] != '\0'
                     ? strcmp (object->name, row->name) == 0
                     : mw_vec2_equal (mw_ground (object->position), mw_vec2 (row->at.x, row->at.y));

      if (is_it && mw_object_set_owner (world, object->id, mw_world_find_agent (world, owner)))
        return MW_ERROR_OUT_OF_MEMORY;
    }
  }
  return MW_OK;
}

MwResult
mw_scene_spawn_agent (MwWorld *world, const MwAgentRecord *row)
{
  const MwSceneRecord *scene = mw_library_scene (world->library, world->scene);
  MwResult result = add_agent (world, row);

  if (result == MW_OK)
    result = add_attitudes (world, mw_world_get_agent (world, mw_world_count_agents (world) - 1),
                            row, NULL);
  for (uint32_t i = 0; result == MW_OK && i < scene->agents.count; i++) {
    const MwAgentRecord *other = &scene->agents.items[i];

    if (other->attitudes.count > 0)
      result = add_attitudes (world, mw_world_find_agent (world, other->name), other, row->name);
  }
  return result == MW_OK ? hand_over_objects (world, scene, row->name) : result;
}

/* A variable that an object cannot keep is left out. */
static MwResult
fit_out_object (MwWorld *world, MwObjectId object, const MwObjectRecord *row)
{
  MwResult result = MW_OK;

  if (row->facing != 0)
    result = mw_object_set_facing (world, object, mw_facing_from_degrees (row->facing));
  if (result == MW_OK && row->owner[0] != '\0')
    result = mw_object_set_owner (world, object, mw_world_find_agent (world, row->owner));
  for (uint32_t i = 0; i < row->variables.count; i++)
    if (mw_object_initialize_variable (world, object, row->variables.items[i].variable,
                                       row->variables.items[i].value)
        == MW_ERROR_OUT_OF_MEMORY)
      return MW_ERROR_OUT_OF_MEMORY;
  return result;
}

MwResult
mw_scene_add_object (MwWorld *world, const MwObjectRecord *row)
{
  uint32_t count = row->listens_as.count;
  MwNounId *aliases = count > 0 ? mw_allocate (world->allocator, count, sizeof *aliases) : NULL;
  MwObjectDef def = {
    .size = sizeof def,
    .source = row->source,
    .name = row->name,
    .noun = row->noun,
    .position = place_of (&row->at),
    .listens_as = aliases,
    .listens_as_count = count,
  };
  MwObjectId id;

  if (aliases == NULL && count > 0)
    return MW_ERROR_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < count; i++)
    aliases[i] = row->listens_as.items[i].noun;
  MwResult result = mw_object_create (world, &def, &id);
  mw_release (world->allocator, aliases, count, sizeof *aliases);
  return result == MW_OK ? fit_out_object (world, id, row) : result;
}

MwResult
mw_scene_fill (MwWorld *world, const MwSceneRecord *scene)
{
  MwResult result = MW_OK;

  for (uint32_t i = 0; result == MW_OK && i < scene->walls.count; i++)
    result = add_wall (world, &scene->walls.items[i]);
  for (uint32_t i = 0; result == MW_OK && i < scene->zones.count; i++)
    result = add_zone (world, &scene->zones.items[i]);
  for (uint32_t i = 0; result == MW_OK && i < scene->routes.count; i++)
    result = add_route (world, &scene->routes.items[i]);
  for (uint32_t i = 0; result == MW_OK && i < scene->agents.count; i++)
    result = add_agent (world, &scene->agents.items[i]);
  for (uint32_t i = 0; result == MW_OK && i < scene->objects.count; i++)
    result = mw_scene_add_object (world, &scene->objects.items[i]);
  for (uint32_t i = 0; result == MW_OK && i < scene->boards.count; i++)
    result = mw_scene_add_board (world, &scene->boards.items[i]);
  for (uint32_t i = 0; result == MW_OK && i < scene->agents.count; i++)
    result = add_attitudes (world, mw_world_get_agent (world, i), &scene->agents.items[i], NULL);
  if (result != MW_OK || !world->in_turns)
    return result;

  mw_society_notice (world);
  return mw_world_end_change (world);
}
