/* Agents and objects alike, and their index by noun. */
#pragma once

#include "engine/world/world.h"

/* A view of one of them, which lasts until another is added. All zero is none. */
typedef struct MwThing {
  MwThingHandle handle;
  MwAgent *agent;
  MwObject *object;
  MwNature *nature;
  MwNounId *noun;
} MwThing;

static inline MwThing
mw_agent_as_thing (MwAgent *agent)
{
  return (MwThing){ 2 * agent->id.index + 1, agent, NULL, &agent->nature, &agent->noun };
}

static inline MwThing
mw_object_as_thing (MwObject *object)
{
  return (MwThing){ 2 * object->id.index + 2, NULL, object, &object->nature, &object->noun };
}

/* `handle` must not be 0. */
static inline MwThing
mw_world_thing (const MwWorld *world, MwThingHandle handle)
{
  return handle % 2 == 1 ? mw_agent_as_thing (mw_pool_slot (&world->agents, handle / 2))
                         : mw_object_as_thing (mw_pool_slot (&world->objects, handle / 2 - 1));
}

/* None for a stale id. */
MwThing mw_world_find_thing (const MwWorld *world, MwThingId id);

/* The agents and then the objects; none past the last. */
MwThing mw_world_thing_at (const MwWorld *world, uint32_t position);

static inline MwVec3
mw_thing_position (MwThing thing)
{
  return thing.agent != NULL ? mw_agent_position (thing.agent) : thing.object->position;
}

MwTarget mw_thing_as_target (MwThing thing);

/* An entry for a ranking by age. */
static inline MwRanked
mw_thing_rank (MwThing thing)
{
  return (MwRanked){ .major = thing.nature->order, .item = thing.handle };
}

/* Visits a noun's things, the dead among them, in no dependable order.
 *
 *   for (MwThing thing = mw_things_of_noun (world, noun, MW_ROLL_NOW); thing.handle != 0;
 *        thing = mw_things_next (world, thing, MW_ROLL_NOW))
 */
static inline MwThing
mw_things_of_noun (const MwWorld *world, MwNounId noun, MwRoll roll)
{
  MwThingHandle first = world->runes.nouns.items[noun].first[roll];

  return first != 0 ? mw_world_thing (world, first) : (MwThing){ 0 };
}

static inline MwThing
mw_things_next (const MwWorld *world, MwThing thing, MwRoll roll)
{
  MwThingHandle next = thing.nature->links[roll].next;

  return next != 0 ? mw_world_thing (world, next) : (MwThing){ 0 };
}

static inline bool
mw_effect_moves (const MwEffectRecord *effect)
{
  return effect->kind == MW_EFFECT_MOVE_TOWARD || effect->kind == MW_EFFECT_MOVE_AWAY;
}

/* The effect as the thing has it, or NULL. */
const MwThingEffect *mw_nature_find_effect (const MwNature *nature, MwEffectId effect);
/* Works out the flags that follow from its effects. */
void mw_nature_read_effects (MwNature *nature, const MwLibrary *library);

/* ---- Keeping the index ---- */

/* Takes in a new or changed thing. Another noun than it was given before makes it start afresh. */
void mw_thing_admit (MwWorld *world, MwThing thing, MwNounId given);
/* Takes it out of the index, and frees what its nature owns. */
void mw_thing_dismiss (MwWorld *world, MwThing thing);
/* Every change of either noun goes through here. */
void mw_thing_set_noun (MwWorld *world, MwThing thing, MwRoll roll, MwNounId noun);
/* Replaces what it listens as. False, with nothing changed, if memory runs out. */
bool mw_thing_set_aliases (MwWorld *world, MwThing thing, const MwNounId *nouns, uint32_t count);

/* Has it judged on the next step, or during the rules on this one. False if memory runs out, and
 * then everything is judged on the next. */
bool mw_thing_unsettle (MwWorld *world, MwThing thing);

/* Makes what it blocks agree with its noun and effects. False if memory runs out. */
bool mw_thing_refit (MwWorld *world, MwThing thing);
