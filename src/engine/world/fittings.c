#include "engine/world/fittings.h"

#include "engine/world/variables.h"

static const MwFitting unfitted = { .facing = { 1, 0 } };

static const MwFitting *
peek (const MwWorld *world, const MwObject *object)
{
  if (object->id.index >= world->fittings.count)
    return &unfitted;
  const MwFitting *fitting = &world->fittings.items[object->id.index];
  return fitting->generation == object->id.generation ? fitting : &unfitted;
}

/* NULL if memory runs out. */
static MwFitting *
get (MwWorld *world, const MwObject *object)
{
  if (object->id.index >= world->fittings.count
      && !mw_array_resize (world->allocator, &world->fittings, world->objects.slot_count))
    return NULL;

  MwFitting *fitting = &world->fittings.items[object->id.index];
  if (fitting->generation != object->id.generation) {
    mw_array_release (world->allocator, &fitting->values);
    *fitting = unfitted;
    fitting->generation = object->id.generation;
  }
  return fitting;
}

bool
mw_object_is_owned_by (const MwWorld *world, const MwObject *object, MwAgentId agent)
{
  return mw_agent_id_equal (peek (world, object)->owner, agent);
}

MwVec2
mw_object_get_use_offset (const MwWorld *world, const MwObject *object)
{
  const MwNounRecord *noun = mw_library_noun (world->library, object->noun);

  if (noun == NULL)
    return mw_vec2 (0, 0);
  return mw_vec2_rotate (peek (world, object)->facing, mw_vec2 (noun->use_at.x, noun->use_at.y));
}

/* ---- Variables ---- */

/* NULL unless objects can keep it. */
static const MwVariableRecord *
get_variable (const MwWorld *world, MwVariableId id)
{
  const MwVariableRecord *variable = mw_library_variable (world->library, id);

  return variable != NULL && variable->scope == MW_SCOPE_AGENT ? variable : NULL;
}

static MwKeptValue *
find_kept (const MwFitting *fitting, MwVariableId id)
{
  for (uint32_t i = 0; i < fitting->values.count; i++)
    if (fitting->values.items[i].variable == id)
      return &fitting->values.items[i];
  return NULL;
}

bool
mw_object_read_variable (const MwWorld *world, const MwObject *object, MwVariableId id,
                         float *out_value)
{
  const MwVariableRecord *variable = get_variable (world, id);
  const MwKeptValue *kept = find_kept (peek (world, object), id);
  const MwNounRecord *noun = mw_library_noun (world->library, object->noun);

  if (variable == NULL)
    return false;
  if (kept != NULL) {
    *out_value = kept->value;
    return true;
  }
  for (uint32_t i = noun != NULL ? noun->variables.count : 0; i-- > 0;)
    if (noun->variables.items[i].variable == id) {
      *out_value = mw_variable_fit (variable, noun->variables.items[i].value);
      return true;
    }
  return false;
}

/* False if memory runs out. */
static bool
keep (MwWorld *world, const MwObject *object, MwVariableId id, float value)
{
  MwKeptValue fitted = { id, mw_variable_fit (get_variable (world, id), value) };
  MwFitting *fitting = get (world, object);
  MwKeptValue *kept = fitting != NULL ? find_kept (fitting, id) : NULL;

  if (kept == NULL)
    return fitting != NULL && mw_array_push (world->allocator, &fitting->values, fitted);
  *kept = fitted;
  return true;
}

bool
mw_object_store_variable (MwWorld *world, const MwObject *object, MwVariableId id, float value)
{
  float before;

  return mw_object_read_variable (world, object, id, &before)
         && mw_world_got_memory (world, keep (world, object, id, value));
}

void
mw_object_report_variable (MwWorld *world, const MwObject *object, MwVariableId id)
{
  MwEvent event = {
    .kind = MW_EVENT_VARIABLE_CHANGED,
    .thing = { .object = object->id, .name = object->name },
    .variable = id,
  };

  if (mw_object_read_variable (world, object, id, &event.value))
    mw_world_emit (world, NULL, event);
}

void
mw_objects_drift (MwWorld *world, MwVariableId id, float change)
{
  if (!world->library->has_noun_variables && world->fittings.count == 0)
    return;
  for (uint32_t i = 0; i < world->objects.order.count; i++) {
    const MwObject *object = mw_pool_at (&world->objects, i);
    float value;

    if (mw_object_read_variable (world, object, id, &value))
      mw_world_got_memory (world, keep (world, object, id, value + change));
  }
}

/* ---- Lifetime ---- */

static bool
is_in_use (const MwFitting *fitting)
{
  return !mw_vec2_equal (fitting->facing, unfitted.facing) || fitting->owner.generation != 0
         || fitting->values.count > 0;
}

static bool
archive_value (MwArchive *archive, void *item)
{
  const MwVariableRecord *variables = archive->world->library->project.variables.items;
  MwKeptValue *kept = item;

  mw_archive_record (archive, MW_RECORD_VARIABLE, &kept->variable);
  mw_archive_float (archive, &kept->value);
  if (mw_archive_is_reading (archive) && kept->variable != 0)
    kept->value = mw_variable_fit (&variables[kept->variable - 1], kept->value);
  return kept->variable != 0;
}

void
mw_fitting_archive (MwArchive *archive, const MwObject *object)
{
  if (!mw_archive_section (archive, is_in_use (peek (archive->world, object))))
    return;
  MwFitting *fitting = get (archive->world, object);
  if (!mw_archive_got_memory (archive, fitting != NULL))
    return;

  mw_archive_direction (archive, &fitting->facing);
  mw_archive_id (archive, &fitting->owner);
  mw_archive_items (archive, &fitting->values, archive_value);
}

void
mw_fittings_release (MwWorld *world)
{
  for (uint32_t i = 0; i < world->fittings.count; i++)
    mw_array_release (world->allocator, &world->fittings.items[i].values);
  mw_array_release (world->allocator, &world->fittings);
}

/* ---- At the game's request ---- */

static const MwObject *
find (const MwWorld *world, MwObjectId id)
{
  return world != NULL ? mw_world_object (world, id) : NULL;
}

static MwResult
begin_change (MwWorld *world, MwObjectId id, MwFitting **out_fitting)
{
  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  if (find (world, id) == NULL)
    return MW_ERROR_NOT_FOUND;
  *out_fitting = get (world, find (world, id));
  return *out_fitting != NULL ? MW_OK : MW_ERROR_OUT_OF_MEMORY;
}

MwResult
mw_object_set_facing (MwWorld *world, MwObjectId object, MwVec3 facing)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_SET_FACING,
      (MwCall){ .thing = { object.index, object.generation }, .facing = facing });

  MwFitting *fitting;
  MwResult result = begin_change (world, object, &fitting);

  if (result != MW_OK)
    return result;
  if (!mw_is_place (facing) || mw_vec2_length_squared (mw_ground (facing)) < 1e-12f)
    return MW_ERROR_INVALID_ARGUMENT;
  fitting->facing = mw_vec2_normalize (mw_ground (facing));
  return MW_OK;
}

MwVec3
mw_object_get_facing (const MwWorld *world, MwObjectId object_id)
{
  const MwObject *object = find (world, object_id);

  return object != NULL ? mw_raise (peek (world, object)->facing, 0) : (MwVec3){ 0 };
}

MwResult
mw_object_set_owner (MwWorld *world, MwObjectId object, MwAgentId owner)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_SET_OWNER,
                         (MwCall){ .thing = { object.index, object.generation }, .agent = owner });

  MwFitting *fitting;
  MwResult result = begin_change (world, object, &fitting);

  if (result != MW_OK)
    return result;
  if (owner.generation != 0 && mw_world_agent (world, owner) == NULL)
    return MW_ERROR_NOT_FOUND;
  fitting->owner = owner;
  return MW_OK;
}

MwAgentId
mw_object_get_owner (const MwWorld *world, MwObjectId object_id)
{
  const MwObject *object = find (world, object_id);
  const MwAgent *owner = object ? mw_world_agent (world, peek (world, object)->owner) : NULL;

  return owner != NULL ? owner->id : (MwAgentId){ 0 };
}

MwVec3
mw_object_get_use_point (const MwWorld *world, MwObjectId object_id)
{
  const MwObject *object = find (world, object_id);

  if (object == NULL)
    return (MwVec3){ 0 };
  return mw_raise (
    mw_vec2_add (mw_ground (object->position), mw_object_get_use_offset (world, object)),
    object->position.z);
}

MwResult
mw_object_initialize_variable (MwWorld *world, MwObjectId object, MwVariableId variable,
                               float value)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_OBJECT_INITIALIZE_VARIABLE,
      (MwCall){ .thing = { object.index, object.generation }, .number = variable, .value = value });

  MwFitting *fitting;
  MwResult result = begin_change (world, object, &fitting);

  if (result != MW_OK)
    return result;
  if (!isfinite (value))
    return MW_ERROR_INVALID_ARGUMENT;
  if (get_variable (world, variable) == NULL)
    return MW_ERROR_NOT_FOUND;
  return keep (world, find (world, object), variable, value) ? MW_OK : MW_ERROR_OUT_OF_MEMORY;
}

MwResult
mw_object_reset_variable (MwWorld *world, MwObjectId object, MwVariableId variable)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_OBJECT_RESET_VARIABLE,
      (MwCall){ .thing = { object.index, object.generation }, .number = variable });

  MwFitting *fitting;
  MwResult result = begin_change (world, object, &fitting);
  const MwKeptValue *kept = result == MW_OK ? find_kept (fitting, variable) : NULL;

  if (result == MW_OK && variable > world->library->project.variables.count)
    return MW_ERROR_NOT_FOUND;
  if (kept != NULL)
    mw_array_remove (&fitting->values, (uint32_t) (kept - fitting->values.items));
  return result;
}

MwResult
mw_object_set_variable (MwWorld *world, MwObjectId object, MwVariableId variable, float value)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (
      world, MW_CALL_OBJECT_SET_VARIABLE,
      (MwCall){ .thing = { object.index, object.generation }, .number = variable, .value = value });

  float before;
  MwResult result = mw_object_get_variable (world, object, variable, &before);

  if (result == MW_OK)
    result = mw_object_initialize_variable (world, object, variable, value);
  if (result == MW_OK)
    mw_object_report_variable (world, find (world, object), variable);
  return result;
}

MwResult
mw_object_get_variable (const MwWorld *world, MwObjectId object_id, MwVariableId variable,
                        float *out_value)
{
  const MwObject *object = find (world, object_id);

  if (world == NULL || out_value == NULL)
    return MW_ERROR_INVALID_ARGUMENT;
  return object != NULL && mw_object_read_variable (world, object, variable, out_value)
           ? MW_OK
           : MW_ERROR_NOT_FOUND;
}
