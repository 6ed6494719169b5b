/* The state of world rules, described once. */
#include "engine/runes/law.h"
#include "engine/world/archive.h"

static void
archive_past_step (MwArchive *archive, uint32_t *step)
{
  mw_archive_u32 (archive, step);
  mw_archive_require (archive, *step <= archive->world->step);
}

/* The game knows one of its own effects by its handler, which only the old library has. */
static void
report_lost_effect (MwArchive *archive, MwThing thing, const MwSavedRecord *saved)
{
  MwEffectId old_id = (MwEffectId) (saved - archive->tables[MW_RECORD_EFFECT].items) + 1;
  const MwEffectRecord *old = archive->swapped_from != NULL
                                ? &archive->swapped_from->project.effects.items[old_id - 1]
                                : NULL;
  const char *text = old != NULL && old->kind == MW_EFFECT_HOST
                       ? mw_world_keep (archive->world, old->handler)
                       : saved->name;

  if (mw_archive_got_memory (archive, text != NULL))
    mw_world_emit (archive->world, NULL,
                   (MwEvent){ .kind = MW_EVENT_EFFECT_REMOVED,
                              .thing = mw_thing_as_target (thing),
                              .text = text });
}

static void
archive_effects (MwArchive *archive, MwThing thing)
{
  MwThingEffects *effects = &thing.nature->effects;

  mw_archive_array (archive, effects);
  for (uint32_t i = 0; i < effects->count; i++) {
    MwThingEffect *held = &effects->items[i];
    const MwSavedRecord *saved = mw_archive_record (archive, MW_RECORD_EFFECT, &held->effect);

    if (saved != NULL && saved->id == 0)
      report_lost_effect (archive, thing, saved);
    mw_archive_enum (archive, &held->cause, MW_CAUSE_FIRE);
    mw_archive_id (archive, &held->board);
    mw_archive_record (archive, MW_RECORD_NOUN, &held->other);
    mw_archive_text (archive, &held->lit_by);
    archive_past_step (archive, &held->added_at);
  }
  for (uint32_t i = effects->count; mw_archive_is_reading (archive) && i-- > 0;)
    if (effects->items[i].effect == 0)
      mw_array_remove (effects, i);
}

static void
archive_aliases (MwArchive *archive, MwThing thing)
{
  bool is_reading = mw_archive_is_reading (archive);
  MwNumbers read = { 0 }, *aliases = is_reading ? &read : &thing.nature->listens_as;

  mw_archive_array (archive, aliases);
  for (uint32_t i = 0; i < aliases->count; i++)
    mw_archive_record (archive, MW_RECORD_NOUN, &aliases->items[i]);
  if (is_reading)
    mw_archive_got_memory (archive,
                           mw_thing_set_aliases (archive->world, thing, read.items, read.count));
  mw_array_release (archive->world->allocator, &read);
}

/* All that a thing has only once world rules have touched it. */
static void
archive_story (MwArchive *archive, MwThing thing)
{
  MwNature *nature = thing.nature;
  MwNounId nouns[MW_N_ROLLS] = { *thing.noun, nature->original };

  mw_archive_record (archive, MW_RECORD_NOUN, &nature->given);
  for (MwRoll roll = 0; roll < MW_N_ROLLS; roll++) {
    mw_archive_record (archive, MW_RECORD_NOUN, &nouns[roll]);
    if (mw_archive_is_reading (archive))
      mw_thing_set_noun (archive->world, thing, roll, nouns[roll]);
  }
  mw_archive_record (archive, MW_RECORD_EFFECT, &nature->burned_by);
  archive_past_step (archive, &nature->burned_at);
  mw_archive_record (archive, MW_RECORD_EFFECT, &nature->caught);
  mw_archive_text (archive, &nature->lit_by);
  archive_aliases (archive, thing);
  mw_archive_array (archive, &nature->reached_by);
  for (uint32_t i = 0; i < nature->reached_by.count; i++)
    mw_archive_u32 (archive, &nature->reached_by.items[i]);
  archive_effects (archive, thing);
}

void
mw_nature_archive (MwArchive *archive, MwThing thing, MwNounId given)
{
  MwNature *nature = thing.nature;
  bool has_story =
    *thing.noun != nature->given || nature->original != nature->given || nature->burned_by != 0
    || nature->listens_as.count + nature->reached_by.count + nature->effects.count > 0;

  mw_archive_u32 (archive, &nature->order);
  mw_archive_require (archive, nature->order > 0 && nature->order < UINT32_MAX);
  mw_archive_bool (archive, &has_story);
  if (has_story)
    archive_story (archive, thing);
  if (!mw_archive_is_reading (archive))
    return;
  mw_nature_read_effects (nature, archive->world->library);
  mw_thing_admit (archive->world, thing, given);
  mw_archive_got_memory (archive, mw_thing_refit (archive->world, thing));
}

void
mw_board_archive (MwArchive *archive, void *item)
{
  MwBoard *board = item;

  mw_archive_source (archive, &board->source);
  mw_archive_name (archive, &board->name);
  mw_archive_place (archive, &board->position);
  mw_archive_float_within (archive, &board->ring_speed, 0, MW_MAX_COORDINATE);
  mw_archive_enum (archive, &board->word_count, MW_MAX_WORDS);
  for (uint32_t i = 0; i < board->word_count; i++) {
    mw_archive_record (archive, MW_RECORD_NOUN, &board->words[i].noun);
    mw_archive_record (archive, MW_RECORD_VERB, &board->words[i].verb);
  }
  mw_archive_u32 (archive, &board->number);
  mw_archive_u32 (archive, &board->written_at);
  mw_archive_require (archive,
                      board->written_at == MW_NEVER || board->written_at <= archive->world->step);
  mw_archive_float (archive, &board->ring_radius);
}

void
mw_runes_archive (MwArchive *archive)
{
  MwRunes *runes = &archive->world->runes;

  mw_archive_u32 (archive, &runes->things_made);
  mw_archive_u32 (archive, &runes->sentences_made);
  if (mw_archive_is_reading (archive)
      && mw_archive_require (archive, runes->boards.order.count <= MW_MAX_BOARDS))
    mw_law_revise (archive->world);
}
