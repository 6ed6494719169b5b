#include "engine/world/zones.h"

static void
measure (MwZone *zone)
{
  zone->least = mw_vec2 (INFINITY, INFINITY);
  zone->most = mw_vec2 (-INFINITY, -INFINITY);
  for (uint32_t i = 0; i < zone->points.count; i++) {
    MwVec3 point = zone->points.items[i];

    zone->least = mw_vec2 (mw_min (zone->least.x, point.x), mw_min (zone->least.y, point.y));
    zone->most = mw_vec2 (mw_max (zone->most.x, point.x), mw_max (zone->most.y, point.y));
  }
}

/* Counts the edges to the right of the place. One on an edge that two zones share is in exactly
 * one of them, since each edge is measured from its upper end. */
static bool
contains (const MwZone *zone, MwVec2 place)
{
  const MwVec3 *points = zone->points.items;
  bool is_inside = false;

  if (place.x < zone->least.x || place.x > zone->most.x || place.y < zone->least.y
      || place.y > zone->most.y)
    return false;
  for (uint32_t i = 0, before = zone->points.count - 1; i < zone->points.count; before = i++) {
    bool goes_down = points[before].y < points[i].y;
    MwVec2 top = mw_ground (points[goes_down ? before : i]);
    MwVec2 bottom = mw_ground (points[goes_down ? i : before]);

    if (top.y <= place.y && place.y < bottom.y)
      is_inside ^=
        mw_vec2_cross (mw_vec2_subtract (bottom, top), mw_vec2_subtract (place, top)) > 0;
  }
  return is_inside;
}

float
mw_zones_get_visibility (const MwWorld *world, MwVec2 place)
{
  float visibility = 1;

  for (uint32_t i = 0; i < world->zones.order.count; i++) {
    const MwZone *zone = mw_pool_at (&world->zones, i);

    if (zone->visibility != 1 && contains (zone, place))
      visibility = mw_min (visibility * zone->visibility, MW_MAX_NUMBER);
  }
  return visibility;
}

/* With a NULL place, anywhere. */
static bool
any_is_named (const MwWorld *world, const char *name, const MwVec2 *place)
{
  const char *kept = name[0] != '\0' ? mw_names_find (&world->names, name) : NULL;

  for (uint32_t i = 0; kept != NULL && i < world->zones.order.count; i++) {
    const MwZone *zone = mw_pool_at (&world->zones, i);

    if (zone->name == kept && (place == NULL || contains (zone, *place)))
      return true;
  }
  return false;
}

bool
mw_zones_have (const MwWorld *world, const char *name)
{
  return any_is_named (world, name, NULL);
}

bool
mw_zones_hold (const MwWorld *world, const char *name, MwVec2 place)
{
  return any_is_named (world, name, &place);
}

MwNoiseId
mw_zones_get_step_noise (const MwWorld *world, MwVec2 place)
{
  for (uint32_t i = 0; i < world->zones.order.count; i++) {
    const MwZone *zone = mw_pool_at (&world->zones, i);

    if (mw_library_noise (world->library, zone->step_noise) != NULL && contains (zone, place))
      return zone->step_noise;
  }
  return 0;
}

/* ---- Lifetime ---- */

void
mw_zone_archive (MwArchive *archive, void *item)
{
  MwZone *zone = item;

  mw_archive_source (archive, &zone->source);
  mw_archive_name (archive, &zone->name);
  mw_archive_float_within (archive, &zone->visibility, 0, MW_MAX_NUMBER);
  mw_archive_record (archive, MW_RECORD_NOISE, &zone->step_noise);
  mw_archive_array (archive, &zone->points);
  for (uint32_t i = 0; i < zone->points.count; i++)
    mw_archive_place (archive, &zone->points.items[i]);
  if (mw_archive_is_reading (archive))
    measure (zone);
}

void
mw_zones_release (MwWorld *world)
{
  for (uint32_t i = 0; i < world->zones.slot_count; i++) {
    MwZone *zone = mw_pool_slot (&world->zones, i);

    mw_array_release (world->allocator, &zone->points);
  }
  mw_pool_release (&world->zones, world->allocator);
}

/* ---- At the game's request ---- */

static MwZone *
find (const MwWorld *world, MwZoneId id)
{
  return mw_pool_find (&world->zones, id.index, id.generation);
}

static MwResult
check_def (const MwWorld *world, const MwZoneDef *def)
{
  if (def == NULL || !mw_are_places (def->points, def->point_count)
      || !(def->visibility >= 0 && def->visibility <= MW_MAX_NUMBER))
    return MW_ERROR_INVALID_ARGUMENT;
  return def->step_noise <= world->library->project.noises.count ? MW_OK : MW_ERROR_NOT_FOUND;
}

/* The def may have borrowed the points that it replaces. */
static MwResult
define (MwWorld *world, MwZone *zone, const MwZoneDef *def)
{
  def = mw_sized_read (def, &(MwZoneDef) MW_ZONE_DEF_INIT);
  MwResult result = check_def (world, def);

  if (result != MW_OK)
    return result;
  MwZone made = {
    .id = zone->id,
    .source = def->source,
    .name = mw_world_keep (world, def->name),
    .visibility = def->visibility,
    .step_noise = def->step_noise,
  };
  if (made.name == NULL || !mw_array_resize (world->allocator, &made.points, def->point_count))
    return MW_ERROR_OUT_OF_MEMORY;
  for (uint32_t i = 0; i < def->point_count; i++)
    made.points.items[i] = def->points[i];
  measure (&made);
  mw_array_release (world->allocator, &zone->points);
  *zone = made;
  return MW_OK;
}

MwResult
mw_zone_create (MwWorld *world, const MwZoneDef *def, MwZoneId *out_zone)
{
  if (mw_world_must_queue (world) && out_zone == NULL)
    return mw_queue_add (world, MW_CALL_ZONE_CREATE, (MwCall){ .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwZone *zone = mw_pool_add (&world->zones, world->allocator);
  if (zone == NULL)
    return MW_ERROR_OUT_OF_MEMORY;

  result = define (world, zone, def);
  if (result != MW_OK)
    mw_pool_undo_add (&world->zones, zone);
  else if (out_zone != NULL)
    *out_zone = zone->id;
  return result;
}

MwResult
mw_zone_change (MwWorld *world, MwZoneId zone_id, const MwZoneDef *def)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ZONE_CHANGE,
                         (MwCall){ .thing = { zone_id.index, zone_id.generation }, .given = def });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwZone *zone = find (world, zone_id);
  return zone != NULL ? define (world, zone, def) : MW_ERROR_NOT_FOUND;
}

MwResult
mw_zone_destroy (MwWorld *world, MwZoneId zone_id)
{
  if (mw_world_must_queue (world))
    return mw_queue_add (world, MW_CALL_ZONE_DESTROY,
                         (MwCall){ .thing = { zone_id.index, zone_id.generation } });

  MwResult result = mw_world_begin_change (world);

  if (result != MW_OK)
    return result;
  MwZone *zone = find (world, zone_id);
  if (zone == NULL)
    return MW_ERROR_NOT_FOUND;
  mw_array_release (world->allocator, &zone->points);
  mw_pool_remove (&world->zones, zone);
  return MW_OK;
}

MwResult
mw_zone_get (const MwWorld *world, MwZoneId zone_id, MwZoneDef *out_def)
{
  if (world == NULL || !mw_is_whole (out_def))
    return MW_ERROR_INVALID_ARGUMENT;
  const MwZone *zone = find (world, zone_id);
  if (zone == NULL)
    return MW_ERROR_NOT_FOUND;
  MwZoneDef def = {
    .source = zone->source,
    .name = zone->name,
    .points = zone->points.items,
    .point_count = zone->points.count,
    .visibility = zone->visibility,
    .step_noise = zone->step_noise,
  };
  mw_sized_write (out_def, &def);
  return MW_OK;
}

bool
mw_zone_contains (const MwWorld *world, MwZoneId zone_id, MwVec3 position)
{
  const MwZone *zone = world != NULL ? find (world, zone_id) : NULL;

  return zone != NULL && mw_is_place (position) && contains (zone, mw_ground (position));
}

uint32_t
mw_world_count_zones (const MwWorld *world)
{
  return world != NULL ? world->zones.order.count : 0;
}

MwZoneId
mw_world_get_zone (const MwWorld *world, uint32_t position)
{
  if (position >= mw_world_count_zones (world))
    return (MwZoneId){ 0 };
  return ((const MwZone *) mw_pool_at (&world->zones, position))->id;
}
