#include "engine/runes/things.h"

#include "engine/runes/runes.h"
#include "engine/world/objects.h"

MwThing
mw_world_find_thing (const MwWorld *world, MwThingId id)
{
  MwAgent *agent = world != NULL ? mw_world_agent (world, id.agent) : NULL;
  MwObject *object = world != NULL ? mw_world_object (world, id.object) : NULL;

  return agent ? mw_agent_as_thing (agent) : object ? mw_object_as_thing (object) : (MwThing){ 0 };
}

MwThing
mw_world_thing_at (const MwWorld *world, uint32_t position)
{
  uint32_t agents = world->agents.order.count;

  if (position < agents)
    return mw_agent_as_thing (mw_pool_at (&world->agents, position));
  if (position - agents < world->objects.order.count)
    return mw_object_as_thing (mw_pool_at (&world->objects, position - agents));
  return (MwThing){ 0 };
}

MwTarget
mw_thing_as_target (MwThing thing)
{
  if (thing.agent != NULL)
    return mw_agent_as_target (thing.agent);
  return (MwTarget){ .object = thing.object->id, .name = thing.object->name };
}

const MwThingEffect *
mw_nature_find_effect (const MwNature *nature, MwEffectId effect)
{
  for (uint32_t i = 0; i < nature->effects.count; i++)
    if (nature->effects.items[i].effect == effect)
      return &nature->effects.items[i];
  return NULL;
}

void
mw_nature_read_effects (MwNature *nature, const MwLibrary *library)
{
  uint32_t kinds = 0;

  for (uint32_t i = 0; i < nature->effects.count; i++)
    kinds |= 1u << library->project.effects.items[nature->effects.items[i].effect - 1].kind;
  nature->is_burning = kinds & 1u << MW_EFFECT_BURN;
  nature->is_wet = kinds & 1u << MW_EFFECT_WET;
  nature->is_floating = kinds & 1u << MW_EFFECT_FLOAT;
  nature->is_hidden = kinds & 1u << MW_EFFECT_HIDE;
  nature->is_driven =
    kinds
    & (1u << MW_EFFECT_MOVE_TOWARD | 1u << MW_EFFECT_MOVE_AWAY | 1u << MW_EFFECT_CHANGE_VARIABLE);
}

/* ---- Keeping the index ---- */

static void
leave_roll (MwWorld *world, MwThing thing, MwRoll roll, MwNounId noun)
{
  MwThingHandle previous = thing.nature->links[roll].previous;
  MwThingHandle next = thing.nature->links[roll].next;

  if (previous != 0)
    mw_world_thing (world, previous).nature->links[roll].next = next;
  else
    world->runes.nouns.items[noun].first[roll] = next;
  if (next != 0)
    mw_world_thing (world, next).nature->links[roll].previous = previous;
}

static void
join_roll (MwWorld *world, MwThing thing, MwRoll roll, MwNounId noun)
{
  MwThingHandle *first = &world->runes.nouns.items[noun].first[roll];

  thing.nature->links[roll].previous = 0;
  thing.nature->links[roll].next = *first;
  if (*first != 0)
    mw_world_thing (world, *first).nature->links[roll].previous = thing.handle;
  *first = thing.handle;
}

void
mw_thing_set_noun (MwWorld *world, MwThing thing, MwRoll roll, MwNounId noun)
{
  MwNounId *own = roll == MW_ROLL_NOW ? thing.noun : &thing.nature->original;

  if (*own == noun)
    return;
  if (*own != 0)
    leave_roll (world, thing, roll, *own);
  if (noun != 0)
    join_roll (world, thing, roll, noun);
  world->runes.nouns.items[*own].map.lull = world->runes.nouns.items[noun].map.lull = 0;
  *own = noun;
  if (thing.agent != NULL)
    mw_world_outdate_roster (world);
  else
    mw_world_note_object (world, thing.object);
}

void
mw_thing_admit (MwWorld *world, MwThing thing, MwNounId given)
{
  MwNature *nature = thing.nature;

  if (nature->order == 0)
    nature->order = ++world->runes.things_made;
  if (nature->given != given) {
    nature->given = given;
    nature->burned_by = nature->burned_at = 0;
    mw_thing_set_noun (world, thing, MW_ROLL_ORIGINAL, given);
    mw_thing_set_noun (world, thing, MW_ROLL_NOW, given);
  }
  if (mw_runes_are_used (world) || *thing.noun != nature->original)
    mw_thing_unsettle (world, thing);
}

static void
drop_aliases (MwWorld *world, MwThing thing)
{
  MwNumbers *aliases = &thing.nature->listens_as;

  for (uint32_t i = 0; i < aliases->count; i++) {
    MwNumbers *listeners = &world->runes.nouns.items[aliases->items[i]].listeners;
    uint32_t place = listeners->count - 1;

    while (listeners->items[place] != thing.handle)
      place--;
    listeners->items[place] = listeners->items[--listeners->count];
  }
  mw_array_release (world->allocator, aliases);
}

void
mw_thing_dismiss (MwWorld *world, MwThing thing)
{
  mw_thing_set_noun (world, thing, MW_ROLL_ORIGINAL, 0);
  mw_thing_set_noun (world, thing, MW_ROLL_NOW, 0);
  drop_aliases (world, thing);
  mw_array_release (world->allocator, &thing.nature->reached_by);
  mw_array_release (world->allocator, &thing.nature->effects);
}

bool
mw_thing_set_aliases (MwWorld *world, MwThing thing, const MwNounId *nouns, uint32_t count)
{
  MwNounEntry *entries = world->runes.nouns.items;
  MwNumbers aliases = { 0 };

  for (uint32_t i = 0; i < count; i++) {
    MwNumbers *listeners = &entries[nouns[i]].listeners;

    if (nouns[i] != 0
        && !(mw_array_reserve (world->allocator, listeners, (size_t) listeners->count + count)
             && mw_array_push (world->allocator, &aliases, nouns[i]))) {
      mw_array_release (world->allocator, &aliases);
      return false;
    }
  }
  drop_aliases (world, thing);
  thing.nature->listens_as = aliases;
  for (uint32_t i = 0; i < aliases.count; i++) {
    MwNumbers *listeners = &entries[aliases.items[i]].listeners;

    listeners->items[listeners->count++] = thing.handle;
  }
  return true;
}

bool
mw_thing_unsettle (MwWorld *world, MwThing thing)
{
  MwNature *nature = thing.nature;

  if (!nature->is_listed)
    nature->is_listed =
      mw_array_push (world->allocator, &world->runes.unsettled, mw_thing_rank (thing));
  world->runes.all_are_unsettled |= !nature->is_listed;
  return nature->is_listed;
}

bool
mw_thing_refit (MwWorld *world, MwThing thing)
{
  return thing.agent != NULL ? mw_agent_renew_obstacle (world, thing.agent)
                             : mw_object_build (world, thing.object);
}
