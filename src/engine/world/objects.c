#include "engine/world/objects.h"

#include "engine/runes/runes.h"
#include "engine/world/fittings.h"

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
  uint32_t sight =
    noun != NULL && noun->blocks_sight && !object->nature.is_hidden ? MW_BLOCKS_SIGHT : 0;
  uint32_t movement =
    noun != NULL && noun->blocks_movement && !object->nature.is_floating ? MW_BLOCKS_MOVEMENT : 0;
  bool trails = mw_object_trails (object);

  return fit_circle (world, &object->obstacle, mw_ground (object->position), radius,
                     trails ? sight : sight | movement)
         && fit_circle (world, &object->footprint, object->footing, radius, trails ? movement : 0);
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

/* ---- Lifetime ---- */

void
mw_object_archive (MwArchive *archive, void *item)
{
  MwObject *object = item;
  MwNounId given = object->nature.given;
  MwVec3 footing = mw_raise (object->footing, 0);
  bool trails = mw_object_trails (object);

  mw_archive_source (archive, &object->source);
  mw_archive_key (archive, &object->key);
  mw_archive_name (archive, &object->name);
  mw_archive_record (archive, MW_RECORD_NOUN, &given);
  mw_archive_place (archive, &object->position);
  mw_archive_bool (archive, &trails);
  if (trails)
    mw_archive_place (archive, &footing);
  if (mw_archive_is_reading (archive))
    object->footing = mw_ground (trails ? footing : object->position);
  mw_nature_archive (archive, mw_object_as_thing (object), given);
  mw_fitting_archive (archive, object);
}

/* The space is about to go too, so their obstacles are left in it. */
void
mw_objects_release (MwWorld *world)
{
  for (uint32_t i = world->objects.slot_count; i-- > 0;)
    mw_thing_dismiss (world, mw_object_as_thing (mw_pool_slot (&world->objects, i)));
  mw_pool_release (&world->objects, world->allocator);
  mw_fittings_release (world);
}

/* ---- At the game's request ---- */

static MwResult
check_def (const MwWorld *world, const MwObjectDef *def)
{
  uint32_t nouns = world->library->project.nouns.count;

  if (def == NULL || !mw_is_place (def->position)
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
define (MwWorld *world, MwObject *object, const MwObjectDef *def)
{
  def = mw_sized_read (def, &(MwObjectDef) MW_OBJECT_DEF_INIT);
  MwResult result = check_def (world, def);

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

  result = define (world, object, def);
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
  result = object != NULL ? define (world, object, def) : MW_ERROR_NOT_FOUND;
  return result == MW_OK ? mw_world_end_change (world) : result;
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
  const MwObject *object =
    world != NULL ? mw_names_find_bearer (&world->names, &world->objects, MwObject, name) : NULL;

  return object != NULL ? object->id : (MwObjectId){ 0 };
}
