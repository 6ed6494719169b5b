/* The effects that act on every step: those that move a thing, and those that change a variable. */
#include "engine/runes/nearest.h"
#include "engine/runes/runes.h"
#include "engine/world/fittings.h"
#include "engine/world/objects.h"
#include "engine/world/variables.h"

/* Meters. */
#define SHORTEST_STRIDE 1e-4f

/* Each change of what blocks movement has every walker find its path again, so moving objects all
 * take their new places in that respect together, this many times a second. */
#define FOOTINGS_A_SECOND 4

static float
radius_of (const MwWorld *world, MwThing thing)
{
  const MwNounRecord *noun = mw_library_noun (world->library, *thing.noun);

  return thing.agent != NULL ? thing.agent->traits->radius : noun != NULL ? noun->radius : 0;
}

/* Whether something stops a stride, and the way out of the nearest such thing. What floats passes
 * over objects, but not through walls. */
static bool
is_stopped (MwWorld *world, MwThing thing, MwVec2 stride, MwVec2 *out_normal)
{
  MwVec2 from = mw_ground (mw_thing_position (thing)), to = mw_vec2_add (from, stride);
  float radius = mw_max (radius_of (world, thing), MW_SMALLEST_RADIUS), least = INFINITY;
  MwObstacleSearch search = mw_space_search (world->space, from, to, radius, MW_BLOCKS_MOVEMENT);

  for (const MwObstacle *obstacle; (obstacle = mw_obstacle_search_next (&search));) {
    if ((thing.object != NULL
         && (search.id == thing.object->obstacle || search.id == thing.object->footprint))
        || (thing.nature->is_floating && mw_obstacle_is_circle (obstacle))
        || !mw_obstacle_stops_disc (obstacle, from, to, radius))
      continue;

    float gap = mw_obstacle_distance (obstacle, from);
    MwVec2 normal =
      mw_vec2_direction (mw_segment_nearest_point (obstacle->a, obstacle->b, from), from);
    /* The search has no dependable order, so a tie is settled by direction. */
    if (gap < least || (gap == least && mw_vec2_precedes (normal, *out_normal))) {
      least = gap;
      *out_normal = normal;
    }
  }
  return least < INFINITY;
}

static void
put (MwWorld *world, MwThing thing, MwVec2 stride)
{
  MwVec3 from = mw_thing_position (thing);
  MwVec3 to = { mw_clamp (from.x + stride.x, -MW_MAX_COORDINATE, MW_MAX_COORDINATE),
                mw_clamp (from.y + stride.y, -MW_MAX_COORDINATE, MW_MAX_COORDINATE), from.z };

  if (thing.agent != NULL) {
    mw_agent_place (world, thing.agent, to);
    return;
  }
  mw_thing_note_rings (world, thing);
  mw_object_slide (world, thing.object, to);
  /* It may have come to a ring sooner than it was due to. */
  if (thing.nature->wakes_at != 0)
    mw_thing_unsettle (world, thing);
}

/* Straight toward or away from the nearest thing of that noun, and along whatever is in the way. */
static void
pull (MwWorld *world, MwThing thing, const MwEffectRecord *effect, MwNounId noun)
{
  float distance, length = effect->speed / (float) world->tick_rate;
  MwThing other = mw_things_find_nearest (world, thing, noun, &distance);
  MwVec2 normal = { 0 };

  if (other.handle == 0)
    return;
  if (effect->kind == MW_EFFECT_MOVE_TOWARD)
    length = mw_min (length, distance - radius_of (world, thing) - radius_of (world, other));
  if (length < SHORTEST_STRIDE)
    return;

  MwVec2 offset =
    mw_vec2_subtract (mw_ground (mw_thing_position (other)), mw_ground (mw_thing_position (thing)));
  MwVec2 stride = mw_vec2_scale (distance > 0 ? mw_vec2_normalize (offset) : mw_vec2 (-1, 0),
                                 effect->kind == MW_EFFECT_MOVE_TOWARD ? length : -length);

  if (is_stopped (world, thing, stride, &normal)) {
    stride = mw_vec2_subtract (stride, mw_vec2_scale (normal, mw_vec2_dot (stride, normal)));
    if (mw_vec2_length (stride) < SHORTEST_STRIDE || is_stopped (world, thing, stride, &normal))
      return;
  }
  put (world, thing, stride);
}

static void
move (MwWorld *world, MwThing thing, const MwThingEffect *held, const MwEffectRecord *effect)
{
  if (mw_effect_moves (effect))
    pull (world, thing, effect, held->other);
}

static void
change (MwWorld *world, MwThing thing, const MwThingEffect *held, const MwEffectRecord *effect)
{
  if (effect->kind != MW_EFFECT_CHANGE_VARIABLE)
    return;

  const float *kept = mw_variable_find (world, thing.agent, effect->variable);
  float value, amount = effect->rate / (float) world->tick_rate;

  if (kept != NULL)
    mw_variable_store (world, thing.agent, effect->variable, *kept + amount);
  else if (thing.object && mw_object_read_variable (world, thing.object, effect->variable, &value))
    mw_object_store_variable (world, thing.object, effect->variable, value + amount);
}

typedef void (*Drive) (MwWorld *world, MwThing thing, const MwThingEffect *held,
                       const MwEffectRecord *effect);

/* Also drops from the list what is gone or no longer driven. */
static void
drive_all (MwWorld *world, Drive drive)
{
  MwRanking *driven = &world->runes.driven;
  uint32_t kept = 0;

  for (uint32_t i = 0; i < driven->count; i++) {
    MwThing thing = mw_world_thing (world, driven->items[i].item);
    const MwThingEffects *effects = &thing.nature->effects;

    if (thing.nature->order != driven->items[i].major)
      continue;
    thing.nature->is_driving = thing.nature->is_driven;
    if (thing.nature->is_driving)
      driven->items[kept++] = driven->items[i];
    for (uint32_t j = 0; j < effects->count && (thing.agent == NULL || thing.agent->alive); j++)
      drive (world, thing, &effects->items[j],
             &world->library->project.effects.items[effects->items[j].effect - 1]);
  }
  driven->count = kept;
}

/* Meters in a step, for a thing that had every effect. */
static float
farthest_move (const MwWorld *world)
{
  const MwProjectRecord *project = &world->library->project;
  float distance = 0;

  for (uint32_t i = 0; i < project->effects.count; i++)
    if (mw_effect_moves (&project->effects.items[i]))
      distance += project->effects.items[i].speed / (float) world->tick_rate + MW_COORDINATE_ERROR;
  return distance;
}

void
mw_runes_move_things (MwWorld *world)
{
  const MwRanking *driven = &world->runes.driven;

  if (driven->count == 0)
    return;
  mw_lull_begin (world, farthest_move (world));
  drive_all (world, move);
  mw_lull_end (world);
  if (world->step % ((world->tick_rate + FOOTINGS_A_SECOND - 1) / FOOTINGS_A_SECOND) != 0)
    return;
  for (uint32_t i = 0; i < driven->count; i++) {
    MwObject *object = mw_world_thing (world, driven->items[i].item).object;

    if (object != NULL && mw_object_trails (object)) {
      object->footing = mw_ground (object->position);
      mw_world_got_memory (world, mw_object_build (world, object));
    }
  }
}

void
mw_runes_change_variables (MwWorld *world)
{
  drive_all (world, change);
}
