/* What the sentences in force make of one thing. */
#include "engine/runes/law.h"

static bool
applies (MwWorld *world, const MwBoard *board, MwThing thing)
{
  return mw_ring_has_reached (world, board, thing, &world->runes.judgment.ring_due);
}

/* The chain has come back to `noun`. It is cut short of the oldest sentence in the loop. */
static MwNounId
break_loop (MwWorld *world, MwNounId noun)
{
  MwJudgment *judgment = &world->runes.judgment;
  const MwBoard *oldest = NULL;

  for (uint32_t i = judgment->chain.count; i-- > 0;) {
    const MwBoard *board = mw_world_board (world, judgment->chain.items[i]);

    if (oldest == NULL || board->number < oldest->number) {
      oldest = board;
      judgment->chain.count = i;
    }
    if (board->ruling.subject.noun == noun)
      break;
  }
  return oldest != NULL ? oldest->ruling.subject.noun : noun;
}

static MwNounId
follow_transformations (MwWorld *world, MwThing thing)
{
  MwRunes *runes = &world->runes;
  uint64_t walk = ++runes->walks;

  for (MwNounId noun = thing.nature->original;;) {
    MwNounEntry *entry = &runes->nouns.items[noun];
    const MwBoard *board = mw_world_board (world, entry->owner);

    if (entry->last_walk == walk)
      return break_loop (world, noun);
    entry->last_walk = walk;
    if (board == NULL || board->ruling.kind != MW_SENTENCE_TRANSFORMATION
        || !applies (world, board, thing)
        || !mw_world_push (world, &runes->judgment.chain, board->id))
      return noun;
    noun = board->ruling.object.noun;
  }
}

static void
grant (MwWorld *world, MwThingEffect effect)
{
  if (mw_library_effect (world->library, effect.effect) != NULL)
    mw_world_push (world, &world->runes.judgment.grants, effect);
}

/* `own` is the thing's noun, and may be NULL. */
static void
grant_by_verb (MwWorld *world, const MwBoard *board, const MwNounRecord *own, MwNounId other)
{
  MwEffectId effect = board->ruling.effect;

  for (uint32_t i = own != NULL ? own->overrides.count : 0; i-- > 0;)
    if (own->overrides.items[i].verb == board->ruling.meaning)
      effect = own->overrides.items[i].effect;
  grant (world,
         (MwThingEffect){
           .effect = effect, .cause = MW_CAUSE_SENTENCE, .board = board->id, .other = other });
}

/* Grants the effects of the sentences about `noun`, which the thing is or listens as. */
static void
obey (MwWorld *world, MwThing thing, const MwNounRecord *own, MwNounId noun)
{
  const MwNounEntry *entry = &world->runes.nouns.items[noun];
  const MwBoard *board = mw_world_board (world, entry->owner);

  if (board != NULL && board->ruling.effect != 0 && applies (world, board, thing))
    grant_by_verb (world, board, own, board->ruling.object.noun);
  for (board = mw_world_board (world, entry->first_with_object); board != NULL;
       board = mw_world_board (world, board->next_with_object))
    if (mw_library_effect (world->library, board->ruling.effect)->bidirectional
        && applies (world, board, thing))
      grant_by_verb (world, board, own, board->ruling.subject.noun);
}

const MwJudgment *
mw_law_judge (MwWorld *world, MwThing thing)
{
  MwJudgment *judgment = &world->runes.judgment;

  judgment->chain.count = judgment->grants.count = 0;
  judgment->ring_due = MW_NEVER;
  judgment->noun = follow_transformations (world, thing);

  const MwNounRecord *own = mw_library_noun (world->library, judgment->noun);
  if (own != NULL) {
    for (uint32_t i = 0; i < own->inherent.count; i++)
      grant (world, (MwThingEffect){ .effect = own->inherent.items[i].effect });
    obey (world, thing, own, judgment->noun);
    for (uint32_t i = 0; i < own->listens_as.count; i++)
      obey (world, thing, own, own->listens_as.items[i].noun);
  }
  for (uint32_t i = 0; i < thing.nature->listens_as.count; i++)
    obey (world, thing, own, thing.nature->listens_as.items[i]);
  return judgment;
}
