#include "engine/world/scenery.h"

#include "engine/runes/runes.h"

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

/* Adds, changes or removes an obstacle. */
static bool
fit_circle (MwWorld *world, MwObstacleId *id, MwVec2 center, float radius, uint32_t blocks)
{
  MwObstacle circle = mw_obstacle_circle (center, radius, blocks);

  if (blocks == 0 || radius == 0) {
    mw_space_remove (world->space, *id);
    *id = 0;
    return true;
  }
  if (*id != 0)
    return mw_space_replace (world->space, *id, circle);
  *id = mw_space_add (world->space, circle);
  return *id != 0;
}

bool
mw_object_build (MwWorld *world, MwObject *object)
{
  const MwNounRecord *noun = mw_library_noun (world->library, object->noun);
  float radius = noun != NULL ? noun->radius : 0;
  bool sight = noun != NULL && noun->blocks_sight && !object->nature.is_hidden;
  bool movement = noun != NULL && noun->blocks_movement && !object->nature.is_floating;
  bool trails = !mw_vec2_equal (object->footing, mw_ground (object->position));

  return fit_circle (world, &object->obstacle, mw_ground (object->position), radius,
                     blocking (sight, movement && !trails))
         && fit_circle (world, &object->footprint, object->footing, radius,
                        blocking (false, movement && trails));
}

void
mw_object_slide (MwWorld *world, MwObject *object, MwVec3 position)
{
  object->position = position;
  mw_world_note_object (world, object);
  mw_world_got_memory (world, mw_object_build (world, object));
}

static void
remove_obstacles (MwWorld *world, const MwObject *object)
{
  mw_space_remove (world->space, object->obstacle);
  mw_space_remove (world->space, object->footprint);
}

void
mw_object_remove (MwWorld *world, MwObject *object)
{
  remove_obstacles (world, object);
  mw_thing_dismiss (world, mw_object_as_thing (object));
  mw_pool_remove (&world->objects, object);
}

static MwResult
check_object (const MwWorld *world, const MwObjectDef *def)
{
  uint32_t nouns = world->library->project.nouns.count;

  if (!mw_is_whole (def) || !mw_is_place (def->position)
      || (def->listens_as == NULL && def->listens_as_count > 0))
    return MW_ERROR_INVALID_ARGUMENT;
  for (uint32_t i = 0; i < def->listens_as_count; i++)
    if (def->listens_as[i] > nouns)
      return MW_ERROR_NOT_FOUND;
  return def->noun <= nouns ? MW_OK : MW_ERROR_NOT_FOUND;
}

/* Builds the new obstacle beside the old, so that a failure changes nothing. An object that is
 * given the noun that it was given before keeps what sentences and fire have made of it. */
static MwResult
define_object (MwWorld *world, MwObject *object, const MwObjectDef *def)
{
  def = mw_sized_read (def, &(MwObjectDef) MW_OBJECT_DEF_INIT);
  MwResult result = check_object (world, def);

  if (result != MW_OK)
    return result;
  MwThing thing = mw_object_as_thing (object);
  MwObject made = {
    .name = mw_world_keep (world, def->name),
    .noun = def->noun == object->nature.given ? object->noun : def->noun,
    .position = def->position,
    .footing = mw_ground (def->position),
    .nature = object->nature,
  };

  if (made.name == NULL || !mw_object_build (world, &made)
      || !mw_thing_set_aliases (world, thing, def->listens_as, def->listens_as_count)) {
    remove_obstacles (world, &made);
    return MW_ERROR_OUT_OF_MEMORY;
  }
  if (object->nature.order != 0)
    mw_thing_note_rings (world, thing);
  remove_obstacles (world, object);
  object->source = def->source;
  object->key = def->key;
  object->name = made.name;
  object->position = made.position;
  object->footing = made.footing;
  object->obstacle = made.obstacle;
  object->footprint = 0;
  mw_thing_admit (world, thing, def->noun);
  mw_world_note_object (world, object);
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
  mw_object_remove (world, object);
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
    .noun = object->nature.given,
    .position = object->position,
    .listens_as = object->nature.listens_as.items,
    .listens_as_count = object->nature.listens_as.count,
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
