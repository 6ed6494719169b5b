#include "engine/world/scenery.h"

static uint32_t
blocking (bool sight, bool movement)
{
  return (sight ? MW_BLOCKS_SIGHT : 0) | (movement ? MW_BLOCKS_MOVEMENT : 0);
}

/* ---- Walls ---- */

bool
mw_wall_build (MwWorld *world, MwWall *wall)
{
  uint32_t blocks = blocking (wall->blocks_sight, wall->blocks_movement);
  uint32_t count = wall->points.count;

  if (count < 2 || blocks == 0)
    return true;
  uint32_t segments = wall->closed && count > 2 ? count : count - 1;
  if (!mw_array_reserve (world->allocator, &wall->obstacles, segments))
    return false;

  for (uint32_t i = 0; i < segments; i++) {
    MwVec2 from = mw_ground (wall->points.items[i]);
    MwVec2 to = mw_ground (wall->points.items[(i + 1) % count]);

    if (mw_vec2_equal (from, to))
      continue;
    MwObstacleId obstacle = mw_space_add (world->space, mw_obstacle_wall (from, to, blocks));
    if (obstacle == 0)
      return false;
    wall->obstacles.items[wall->obstacles.count++] = obstacle;
  }
  return true;
}

void
mw_wall_release (MwWorld *world, MwWall *wall)
{
  for (uint32_t i = 0; i < wall->obstacles.count; i++)
    mw_space_remove (world->space, wall->obstacles.items[i]);
  mw_array_release (world->allocator, &wall->obstacles);
  mw_array_release (world->allocator, &wall->points);
}

static MwWall *
find_wall (const MwWorld *world, MwWallId id)
{
  return mw_pool_find (&world->walls, id.index, id.generation);
}

static bool
is_wall (const MwWallDef *def)
{
  if (!mw_is_whole (def) || (def->points == NULL && def->point_count > 0))
    return false;
  for (uint32_t i = 0; i < def->point_count; i++)
    if (!mw_is_place (def->points[i]))
      return false;
  return true;
}

/* Builds the new wall beside the old, so that a failure changes nothing. */
static MwResult
define_wall (MwWorld *world, MwWall *wall, const MwWallDef *def)
{
  def = mw_sized_read (def, &(MwWallDef) MW_WALL_DEF_INIT);
  if (!is_wall (def))
    return MW_ERROR_INVALID_ARGUMENT;
  MwWall made = {
    .id = wall->id,
    .source = def->source,
    .closed = def->closed,
    .blocks_sight = def->blocks_sight,
    .blocks_movement = def->blocks_movement,
  };

  if (!mw_array_resize (world->allocator, &made.points, def->point_count))
    return MW_ERROR_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < def->point_count; i++)
    made.points.items[i] = def->points[i];
  if (!mw_wall_build (world, &made)) {
    mw_wall_release (world, &made);
    return MW_ERROR_OUT_OF_MEMORY;
  }
  mw_wall_release (world, wall);
  *wall = made;
  return MW_OK;
}

MwResult
mw_wall_create (MwWorld *world, const MwWallDef *def, MwWallId *out_wall)
{
  if (mw_world_must_queue (world) && out_wall == NULL)
    return mw_queue_add (world, MW_CALL_WALL_CREATE, (MwCall){ .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwWall *wall = mw_pool_add (&world->walls, world->allocator);
  if (wall == NULL)
    return MW_ERROR_OUT_OF_MEMORY;

  result = define_wall (world, wall, def);
  if (result != MW_OK)
    mw_pool_undo_add (&world->walls, wall);
  else if (out_wall != NULL)
    *out_wall = wall->id;
  return result;
}

MwResult
mw_wall_change (MwWorld *world, MwWallId wall_id, const MwWallDef *def)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_WALL_CHANGE,
                         (MwCall){ .thing = { wall_id.index, wall_id.generation }, .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwWall *wall = find_wall (world, wall_id);
  return wall != NULL ? define_wall (world, wall, def) : MW_ERROR_NOT_FOUND;
}

MwResult
mw_wall_destroy (MwWorld *world, MwWallId wall_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_WALL_DESTROY,
                         (MwCall){ .thing = { wall_id.index, wall_id.generation } });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwWall *wall = find_wall (world, wall_id);
  if (wall == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_wall_release (world, wall);
  mw_pool_remove (&world->walls, wall);
  return MW_OK;
}

MwResult
mw_wall_get (const MwWorld *world, MwWallId wall_id, MwWallDef *out_def)
{
  if (world == NULL || !mw_is_whole (out_def))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwWall *wall = find_wall (world, wall_id);
  if (wall == NULL)
    return MW_ERROR_NOT_FOUND;
  MwWallDef whole = {
    .source = wall->source,
    .points = wall->points.items,
    .point_count = wall->points.count,
    .closed = wall->closed,
    .blocks_sight = wall->blocks_sight,
    .blocks_movement = wall->blocks_movement,
  };
  mw_sized_write (out_def, &whole);
  return MW_OK;
}

uint32_t
mw_world_count_walls (const MwWorld *world)
{
  return world != NULL ? world->walls.order.count : 0;
}

MwWallId
mw_world_get_wall (const MwWorld *world, uint32_t position)
{
  if (position >= mw_world_count_walls (world))
    return (MwWallId){ 0 };
  return ((const MwWall *) mw_pool_at (&world->walls, position))->id;
}

/* ---- Objects ---- */

bool
mw_object_build (MwWorld *world, MwObject *object)
{
  const MwNounRecord *noun = mw_library_noun (world->library, object->noun);
  uint32_t blocks = noun != NULL ? blocking (noun->blocks_sight, noun->blocks_movement) : 0;

  if (blocks == 0 || noun->radius == 0)
    return true;
  object->obstacle = mw_space_add (
    world->space, mw_obstacle_circle (mw_ground (object->position), noun->radius, blocks));
  return object->obstacle != 0;
}

static MwResult
define_object (MwWorld *world, MwObject *object, const MwObjectDef *def)
{
  def = mw_sized_read (def, &(MwObjectDef) MW_OBJECT_DEF_INIT);
  if (!mw_is_whole (def) || !mw_is_place (def->position))
    return MW_ERROR_INVALID_ARGUMENT;
  if (def->noun > world->library->project.nouns.count)
    return MW_ERROR_NOT_FOUND;
  MwObject made = {
    .id = object->id,
    .source = def->source,
    .key = def->key,
    .name = mw_world_keep (world, def->name),
    .noun = def->noun,
    .position = def->position,
  };

  if (made.name == NULL || !mw_object_build (world, &made))
    return MW_ERROR_OUT_OF_MEMORY;
  mw_space_remove (world->space, object->obstacle);
  *object = made;
  world->scratch.object_grid_is_current = false;
  return MW_OK;
}

MwResult
mw_object_create (MwWorld *world, const MwObjectDef *def, MwObjectId *out_object)
{
  if (mw_world_must_queue (world) && out_object == NULL)
    return mw_queue_add (world, MW_CALL_OBJECT_CREATE, (MwCall){ .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwObject *object = mw_pool_add (&world->objects, world->allocator);
  if (object == NULL)
    return MW_ERROR_OUT_OF_MEMORY;

  result = define_object (world, object, def);
  if (result != MW_OK)
    mw_pool_undo_add (&world->objects, object);
  else if (out_object != NULL)
    *out_object = object->id;
  return result;
}

MwResult
mw_object_change (MwWorld *world, MwObjectId object_id, const MwObjectDef *def)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_OBJECT_CHANGE,
      (MwCall){ .thing = { object_id.index, object_id.generation }, .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwObject *object = mw_world_object (world, object_id);
  return object != NULL ? define_object (world, object, def) : MW_ERROR_NOT_FOUND;
}

MwResult
mw_object_destroy (MwWorld *world, MwObjectId object_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_OBJECT_DESTROY,
                         (MwCall){ .thing = { object_id.index, object_id.generation } });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwObject *object = mw_world_object (world, object_id);
  if (object == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_space_remove (world->space, object->obstacle);
  mw_pool_remove (&world->objects, object);
  world->scratch.object_grid_is_current = false;
  return MW_OK;
}

MwResult
mw_object_get (const MwWorld *world, MwObjectId object_id, MwObjectDef *out_def)
{
  if (world == NULL || !mw_is_whole (out_def))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwObject *object = mw_world_object (world, object_id);
  if (object == NULL)
    return MW_ERROR_NOT_FOUND;
  MwObjectDef whole = {
    .source = object->source,
    .key = object->key,
    .name = object->name,
    .noun = object->noun,
    .position = object->position,
  };
  mw_sized_write (out_def, &whole);
  return MW_OK;
}

uint32_t
mw_world_count_objects (const MwWorld *world)
{
  return world != NULL ? world->objects.order.count : 0;
}

MwObjectId
mw_world_get_object (const MwWorld *world, uint32_t position)
{
  if (position >= mw_world_count_objects (world))
    return (MwObjectId){ 0 };
  return ((const MwObject *) mw_pool_at (&world->objects, position))->id;
}

MwObjectId
mw_world_find_object (const MwWorld *world, const char *name)
{
  const char *kept = world != NULL ? mw_names_find (&world->names, name) : NULL;

  for (uint32_t i = 0; kept != NULL && kept[0] != '\0' && i < world->objects.order.count; i++) {
    const MwObject *object = mw_pool_at (&world->objects, i);

    if (object->name == kept)
      return object->id;
  }
  return (MwObjectId){ 0 };
}
