/* The phase of sentences and fire: judges the things that may have changed, and reports how. */
#include "engine/runes/settling.h"

#include "engine/sense/senses.h"
#include "engine/world/objects.h"

/* ---- One thing ---- */

static MwEffectKind
kind_of (const MwWorld *world, const MwThingEffect *effect)
{
  return mw_library_effect (world->library, effect->effect)->kind;
}

/* Adds to a set in the table's order, unless it is there. One that it had keeps its age. */
static void
merge (MwWorld *world, const MwNature *nature, MwThingEffect effect)
{
  MwThingEffects *merged = &world->runes.merged;
  const MwThingEffect *held = mw_nature_find_effect (nature, effect.effect);
  uint32_t place = 0;

  while (place < merged->count && merged->items[place].effect < effect.effect)
    place++;
  if ((place < merged->count && merged->items[place].effect == effect.effect)
      || !mw_world_push (world, merged, effect))
    return;
  memmove (&merged->items[place + 1], &merged->items[place],
           (merged->count - 1 - place) * sizeof effect);
  effect.added_at = held != NULL ? held->added_at : world->step;
  merged->items[place] = effect;
}

static void
merge_effects (MwWorld *world, MwNature *nature, const MwJudgment *judgment)
{
  const MwNounRecord *noun = mw_library_noun (world->library, judgment->noun);
  const MwEffectRecord *caught = mw_library_effect (world->library, nature->caught);
  const MwThingEffects *grants = &judgment->grants;
  bool is_wet = false;

  world->runes.merged.count = 0;
  for (uint32_t i = 0; i < grants->count; i++)
    is_wet |= kind_of (world, &grants->items[i]) == MW_EFFECT_WET;
  for (uint32_t i = 0; i < grants->count; i++)
    if (!is_wet || kind_of (world, &grants->items[i]) != MW_EFFECT_BURN)
      merge (world, nature, grants->items[i]);

  if (is_wet || noun == NULL || !noun->flammable || caught == NULL
      || caught->kind != MW_EFFECT_BURN) {
    nature->caught = 0;
    nature->lit_by = NULL;
    return;
  }
  merge (
    world, nature,
    (MwThingEffect){ .effect = nature->caught, .cause = MW_CAUSE_FIRE, .lit_by = nature->lit_by });
}

void
mw_thing_settle (MwWorld *world, MwThing thing)
{
  const MwJudgment *judgment = mw_law_judge (world, thing);
  const MwThingEffects *merged = &world->runes.merged;
  MwNature *nature = thing.nature;

  mw_thing_set_noun (world, thing, MW_ROLL_NOW, judgment->noun);
  merge_effects (world, nature, judgment);
  if (!mw_world_got_memory (world,
                            mw_array_resize (world->allocator, &nature->effects, merged->count)))
    return;
  for (uint32_t i = 0; i < merged->count; i++)
    nature->effects.items[i] = merged->items[i];
  mw_nature_read_effects (nature, world->library);
  if (thing.object != NULL)
    mw_alarms_set (world, thing, judgment->ring_due);
}

/* ---- The list ---- */

static bool
remember (MwWorld *world, MwRanked *entry)
{
  MwThing thing = mw_world_thing (world, entry->item);
  const MwThingEffects *effects = &thing.nature->effects;
  MwNumbers *before = &world->runes.before;

  if (!mw_world_got_memory (world, mw_array_reserve (world->allocator, before,
                                                     (size_t) before->count + 2 + effects->count)))
    return false;
  entry->minor = before->count;
  before->items[before->count++] = *thing.noun;
  before->items[before->count++] = effects->count;
  for (uint32_t i = 0; i < effects->count; i++)
    before->items[before->count++] = effects->items[i].effect;
  return true;
}

bool
mw_thing_touch (MwWorld *world, MwThing thing)
{
  MwRanked entry = mw_thing_rank (thing);

  if (!thing.nature->is_listed)
    thing.nature->is_listed =
      remember (world, &entry) && mw_world_push (world, &world->runes.unsettled, entry);
  return thing.nature->is_listed;
}

static void
list_unsettled (MwWorld *world)
{
  MwRunes *runes = &world->runes;
  uint32_t kept = 0;
  MwThing thing;

  if (runes->all_are_unsettled) {
    runes->all_are_unsettled = false;
    for (uint32_t i = 0; (thing = mw_world_thing_at (world, i)).handle != 0; i++)
      mw_thing_unsettle (world, thing);
  }
  mw_rings_spread (world);
  mw_law_visit_concerned (world, mw_thing_unsettle);
  mw_alarms_ring (world);
  mw_world_got_memory (world, !runes->all_are_unsettled);

  runes->before.count = 0;
  for (uint32_t i = 0; i < runes->unsettled.count; i++) {
    MwRanked entry = runes->unsettled.items[i];
    MwNature *nature = mw_world_thing (world, entry.item).nature;

    if (nature->order != entry.major)
      continue;
    nature->is_listed = remember (world, &entry);
    if (nature->is_listed)
      runes->unsettled.items[kept++] = entry;
  }
  runes->unsettled.count = kept;
  mw_ranking_sort (&runes->unsettled);
}

/* ---- Reporting ---- */

static void
report_effect (MwWorld *world, MwThing thing, MwEventKind kind, MwEffectId id)
{
  const MwEffectRecord *effect = &world->library->project.effects.items[id - 1];
  MwEvent event = { .kind = kind, .thing = mw_thing_as_target (thing), .effect = id };

  if (effect->kind == MW_EFFECT_HOST) {
    event.text = mw_world_keep (world, effect->handler);
    mw_world_got_memory (world, event.text != NULL);
  }
  mw_world_emit (world, NULL, event);
  if (kind == MW_EVENT_EFFECT_ADDED && mw_library_noise (world->library, effect->noise) != NULL) {
    MwSound sound = mw_sound_make (world, effect->noise, mw_thing_position (thing), thing.agent);

    sound.object = event.thing.object;
    mw_world_push (world, &world->noises, sound);
  }
}

/* `before` is its noun, a count, and so many effects. Returns whether anything differs. */
static bool
report_changes (MwWorld *world, MwThing thing, const uint32_t *before)
{
  const MwThingEffects *effects = &thing.nature->effects;
  const MwEffectId *old = before + 2;
  uint32_t old_count = before[1];
  bool differs = before[0] != *thing.noun;

  if (differs)
    mw_world_emit (world, NULL,
                   (MwEvent){ .kind = MW_EVENT_NOUN_CHANGED,
                              .thing = mw_thing_as_target (thing),
                              .noun = *thing.noun });
  for (uint32_t i = 0; i < old_count; i++) {
    if (mw_nature_find_effect (thing.nature, old[i]) == NULL) {
      report_effect (world, thing, MW_EVENT_EFFECT_REMOVED, old[i]);
      differs = true;
    }
  }
  for (uint32_t i = 0; i < effects->count; i++) {
    uint32_t place = 0;

    while (place < old_count && old[place] != effects->items[i].effect)
      place++;
    if (place == old_count) {
      report_effect (world, thing, MW_EVENT_EFFECT_ADDED, effects->items[i].effect);
      differs = true;
    }
  }
  return differs;
}

/* Whether it is an object that nothing moves, and yet blocks movement somewhere behind itself. */
static bool
has_stopped_short (const MwWorld *world, MwThing thing)
{
  const MwThingEffects *effects = &thing.nature->effects;

  if (thing.object == NULL || !mw_object_trails (thing.object))
    return false;
  for (uint32_t i = 0; i < effects->count; i++)
    if (mw_effect_moves (mw_library_effect (world->library, effects->items[i].effect)))
      return false;
  return true;
}

static void
conclude (MwWorld *world, MwThing thing, const uint32_t *before)
{
  MwNature *nature = thing.nature;

  nature->is_listed = false;
  /* A new library can stop an object with no change to report. */
  if (report_changes (world, thing, before) || has_stopped_short (world, thing)) {
    if (thing.object != NULL)
      thing.object->footing = mw_ground (thing.object->position);
    mw_world_got_memory (world, mw_thing_refit (world, thing));
  }
  mw_alarms_set (world, thing, mw_fire_next_due (world, nature));
  if (nature->is_driven && !nature->is_driving)
    nature->is_driving = mw_world_push (world, &world->runes.driven, mw_thing_rank (thing));

  if (nature->original != 0 || nature->burned_by == 0 || nature->burned_at != world->step)
    return;
  if (thing.object != NULL)
    mw_object_remove (world, thing.object);
  else if (thing.agent->alive)
    mw_agent_die (world, thing.agent);
}

void
mw_runes_apply (MwWorld *world)
{
  MwRunes *runes = &world->runes;
  MwRanking *listed = &runes->unsettled;
  uint32_t driven = runes->driven.count;

  list_unsettled (world);
  for (uint32_t i = 0; i < listed->count; i++)
    mw_thing_settle (world, mw_world_thing (world, listed->items[i].item));
  mw_fire_run (world);

  mw_ranking_sort (listed);
  for (uint32_t i = 0; i < listed->count; i++)
    conclude (world, mw_world_thing (world, listed->items[i].item),
              &runes->before.items[listed->items[i].minor]);
  listed->count = 0;
  if (runes->driven.count > driven)
    mw_ranking_sort (&runes->driven);
  /* Whatever was left undone for want of memory is made up for on the next step. */
  runes->all_are_unsettled |= world->short_of_memory && mw_runes_are_used (world);
}
