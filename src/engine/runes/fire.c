/* Fire: the one thing that a sentence does which breaking it does not undo. */
#include "engine/runes/settling.h"

/* The record of an effect that a thing has, if it is a fire. */
static const MwEffectRecord *
as_fire (const MwWorld *world, const MwThingEffect *held)
{
  const MwEffectRecord *effect = mw_library_effect (world->library, held->effect);

  return effect != NULL && effect->kind == MW_EFFECT_BURN ? effect : NULL;
}

static uint32_t
steps_between_leaps (const MwWorld *world, const MwEffectRecord *fire)
{
  uint32_t steps = mw_world_seconds_to_steps (world, fire->spread_delay);

  return steps > 0 ? steps : 1;
}

uint32_t
mw_fire_next_due (const MwWorld *world, const MwNature *nature)
{
  uint32_t due = MW_NEVER;

  for (uint32_t i = 0; i < nature->effects.count; i++) {
    const MwThingEffect *held = &nature->effects.items[i];
    const MwEffectRecord *fire = as_fire (world, held);

    if (fire == NULL)
      continue;
    uint32_t delay = steps_between_leaps (world, fire);
    uint32_t leap = world->step + delay - (world->step - held->added_at) % delay;
    uint32_t end = held->added_at + mw_world_seconds_to_steps (world, fire->burn_time.value);

    due = leap < due ? leap : due;
    due = fire->burn_time.set && end < due ? end : due;
  }
  return due;
}

static void
consider_fuel (MwWorld *world, MwThing thing)
{
  const MwNounRecord *noun = mw_library_noun (world->library, *thing.noun);

  if (noun != NULL && noun->flammable && !thing.nature->is_wet && !thing.nature->is_burning)
    mw_world_push (world, &world->runes.found, mw_thing_rank (thing));
}

/* What could catch fire within the radius, oldest first. */
static const MwRanking *
list_fuel (MwWorld *world, MwVec2 center, float radius)
{
  const MwRanking *near = mw_world_agents_near (world, center, radius);

  world->runes.found.count = 0;
  for (uint32_t i = 0; i < near->count; i++)
    consider_fuel (world, mw_agent_as_thing (mw_pool_slot (&world->agents, near->items[i].item)));
  near = mw_world_objects_near (world, center, radius, 0);
  for (uint32_t i = 0; i < near->count; i++)
    consider_fuel (world, mw_object_as_thing (mw_pool_slot (&world->objects, near->items[i].item)));
  mw_ranking_sort (&world->runes.found);
  return &world->runes.found;
}

static void
leap (MwWorld *world, MwThing from, MwEffectId fire, float radius)
{
  const MwRanking *fuel = list_fuel (world, mw_ground (mw_thing_position (from)), radius);
  MwEvent event = { .kind = MW_EVENT_FIRE_SPREAD,
                    .thing = mw_thing_as_target (from),
                    .effect = fire };

  for (uint32_t i = 0; i < fuel->count; i++) {
    MwThing to = mw_world_thing (world, fuel->items[i].item);

    if (!mw_thing_touch (world, to))
      continue;
    to.nature->caught = fire;
    to.nature->lit_by = event.thing.name;
    mw_thing_settle (world, to);
    event.target = mw_thing_as_target (to);
    mw_world_emit (world, NULL, event);
  }
}

static void
spread (MwWorld *world, MwThing thing)
{
  for (uint32_t i = 0; i < thing.nature->effects.count; i++) {
    const MwThingEffect *held = &thing.nature->effects.items[i];
    const MwEffectRecord *fire = as_fire (world, held);
    uint32_t age = world->step - held->added_at;

    if (fire != NULL && age > 0 && age % steps_between_leaps (world, fire) == 0)
      leap (world, thing, held->effect, fire->spread_radius);
  }
}

/* One that leaves nothing has no original noun from here on. */
static void
burn_down (MwWorld *world, MwThing thing, MwEffectId fire)
{
  MwNature *nature = thing.nature;
  MwNounId remains = mw_library_effect (world->library, fire)->burns_into;

  if (mw_library_noun (world->library, remains) == NULL) {
    remains = 0;
    mw_thing_set_aliases (world, thing, NULL, 0);
  }
  nature->caught = 0;
  nature->burned_by = fire;
  nature->burned_at = world->step;
  for (uint32_t i = nature->effects.count; i-- > 0;)
    if (as_fire (world, &nature->effects.items[i]) != NULL)
      mw_array_remove (&nature->effects, i);
  mw_thing_set_noun (world, thing, MW_ROLL_ORIGINAL, remains);
  mw_thing_settle (world, thing);
}

static void
burn (MwWorld *world, MwThing thing)
{
  for (uint32_t i = 0; i < thing.nature->effects.count; i++) {
    const MwThingEffect *held = &thing.nature->effects.items[i];
    const MwEffectRecord *fire = as_fire (world, held);

    if (fire != NULL && fire->burn_time.set
        && mw_world_has_waited (world, held->added_at, fire->burn_time.value)) {
      burn_down (world, thing, held->effect);
      return;
    }
  }
}

void
mw_fire_run (MwWorld *world)
{
  const MwRanking *listed = &world->runes.unsettled;

  for (uint32_t i = 0; i < listed->count; i++)
    spread (world, mw_world_thing (world, listed->items[i].item));
  for (uint32_t i = 0; i < listed->count; i++)
    burn (world, mw_world_thing (world, listed->items[i].item));
}
