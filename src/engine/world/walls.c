#include "engine/world/walls.h"

/* Adds the obstacles of one that has none yet. False if memory runs out. */
static bool
build (MwWorld *world, MwWall *wall)
{
  uint32_t blocks =
    (wall->blocks_sight ? MW_BLOCKS_SIGHT : 0) | (wall->blocks_movement ? MW_BLOCKS_MOVEMENT : 0);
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

static void
release (MwWorld *world, MwWall *wall)
{
  for (uint32_t i = 0; i < wall->obstacles.count; i++)
    mw_space_remove (world->space, wall->obstacles.items[i]);
  mw_array_release (world->allocator, &wall->obstacles);
  mw_array_release (world->allocator, &wall->points);
}

void
mw_wall_archive (MwArchive *archive, void *item)
{
  MwWall *wall = item;

  mw_archive_source (archive, &wall->source);
  mw_archive_bool (archive, &wall->closed);
  mw_archive_bool (archive, &wall->blocks_sight);
  mw_archive_bool (archive, &wall->blocks_movement);
  mw_archive_array (archive, &wall->points);
  for (uint32_t i = 0; i < wall->points.count; i++)
    mw_archive_place (archive, &wall->points.items[i]);
  if (mw_archive_is_reading (archive))
    mw_archive_got_memory (archive, build (archive->world, wall));
}

void
mw_walls_release (MwWorld *world)
{
  for (uint32_t i = 0; i < world->walls.slot_count; i++)
    release (world, mw_pool_slot (&world->walls, i));
  mw_pool_release (&world->walls, world->allocator);
}

/* ---- At the game's request ---- */

static MwWall *
find (const MwWorld *world, MwWallId id)
{
  return mw_pool_find (&world->walls, id.index, id.generation);
}

/* Builds the new wall beside the old, so that a failure changes nothing. */
static MwResult
define (MwWorld *world, MwWall *wall, const MwWallDef *def)
{
  def = mw_sized_read (def, &(MwWallDef) MW_WALL_DEF_INIT);
  if (def == NULL || !mw_are_places (def->points, def->point_count))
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
  if (!build (world, &made)) {
    release (world, &made);
    return MW_ERROR_OUT_OF_MEMORY;
  }
  release (world, wall);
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

  result = define (world, wall, def);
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
  MwWall *wall = find (world, wall_id);
  return wall != NULL ? define (world, wall, def) : MW_ERROR_NOT_FOUND;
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
  MwWall *wall = find (world, wall_id);
  if (wall == NULL)
    return MW_ERROR_NOT_FOUND;
  release (world, wall);
  mw_pool_remove (&world->walls, wall);
  return MW_OK;
}

MwResult
mw_wall_get (const MwWorld *world, MwWallId wall_id, MwWallDef *out_def)
{
  if (world == NULL || !mw_is_whole (out_def))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwWall *wall = find (world, wall_id);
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
