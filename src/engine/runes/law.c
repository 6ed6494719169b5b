/* Settles which sentence owns each noun and verb, and finds the things that a change concerns. */
#include "engine/runes/law.h"

static MwBoardId *
owner_of (const MwRunes *runes, MwWord subject)
{
  return subject.noun != 0 ? &runes->nouns.items[subject.noun].owner
                           : &runes->verb_owners.items[subject.verb];
}

MwBoardId
mw_world_find_owner (const MwWorld *world, MwWord subject)
{
  if (world == NULL || subject.noun >= world->runes.nouns.count
      || subject.verb >= world->runes.verb_owners.count)
    return (MwBoardId){ 0 };
  return *owner_of (&world->runes, subject);
}

void
mw_law_mark (MwWorld *world, const MwSentence *sentence)
{
  MwRunes *runes = &world->runes;

  if (sentence->subject.noun == 0)
    return;
  runes->any_noun_is_stale = runes->nouns.items[sentence->subject.noun].is_stale = true;
  if (sentence->kind == MW_SENTENCE_THREE_WORDS)
    runes->nouns.items[sentence->object.noun].is_stale = true;
}

/* Has each sentence of one sort claim its subject, if it is the newest so far. */
static void
stake_claims (MwWorld *world, bool redefinitions)
{
  for (uint32_t i = 0; i < world->runes.boards.order.count; i++) {
    MwBoard *board = mw_pool_at (&world->runes.boards, i);

    board->sentence = mw_world_read_sentence (world, board->words, board->word_count);
    if (board->sentence.kind == MW_SENTENCE_NONE
        || (board->sentence.kind == MW_SENTENCE_REDEFINITION) != redefinitions)
      continue;

    MwBoardId *owner = owner_of (&world->runes, board->sentence.subject);
    const MwBoard *rival = mw_world_board (world, *owner);
    if (rival == NULL || rival->number < board->number)
      *owner = board->id;
  }
}

static MwBoardStatus
status_of (const MwWorld *world, const MwBoard *board)
{
  if (board->sentence.kind == MW_SENTENCE_NONE)
    return MW_BOARD_NO_SENTENCE;
  if (owner_of (&world->runes, board->sentence.subject)->generation != board->id.generation)
    return MW_BOARD_OVERRULED;
  return mw_verb_loops (world, board->sentence.subject.verb) ? MW_BOARD_LOOPING : MW_BOARD_IN_FORCE;
}

static void
decree (MwWorld *world, MwBoard *board)
{
  board->status = status_of (world, board);

  bool rules = board->status == MW_BOARD_IN_FORCE;
  MwSentence ruling = rules ? board->sentence : (MwSentence){ 0 };
  uint32_t number = rules ? board->number : 0;

  if (number != board->ruling_number || ruling.meaning != board->ruling.meaning) {
    mw_law_mark (world, &board->ruling);
    mw_law_mark (world, &ruling);
  }
  board->ruling = ruling;
  board->ruling_number = number;
  if (ruling.kind == MW_SENTENCE_THREE_WORDS) {
    MwNounEntry *object = &world->runes.nouns.items[ruling.object.noun];

    board->next_with_object = object->first_with_object;
    object->first_with_object = board->id;
  }
}

void
mw_law_revise (MwWorld *world)
{
  MwRunes *runes = &world->runes;

  for (uint32_t i = 0; i < runes->boards.order.count; i++) {
    const MwBoard *board = mw_pool_at (&runes->boards, i);

    *owner_of (runes, board->sentence.subject) = (MwBoardId){ 0 };
    runes->nouns.items[board->sentence.object.noun].first_with_object = (MwBoardId){ 0 };
  }
  /* What the other sentences mean depends on the redefinitions. */
  stake_claims (world, true);
  stake_claims (world, false);
  for (uint32_t i = runes->boards.order.count; i-- > 0;)
    decree (world, mw_pool_at (&runes->boards, i));
}

/* ---- Whom a change concerns ---- */

static void
mark_listening_nouns (MwWorld *world)
{
  MwNounEntry *entries = world->runes.nouns.items;
  uint64_t walk = ++world->runes.walks;

  /* Listening does not chain, so those marked here are told apart from those marked before. */
  for (MwNounId id = 1; id < world->runes.nouns.count; id++) {
    const MwNounRecord *noun = &world->library->project.nouns.items[id - 1];

    for (uint32_t i = 0; i < noun->listens_as.count && !entries[id].is_stale; i++) {
      const MwNounEntry *alias = &entries[noun->listens_as.items[i].noun];

      if (alias->is_stale && alias->last_walk != walk) {
        entries[id].is_stale = true;
        entries[id].last_walk = walk;
      }
    }
  }
}

/* Marks the nouns that are turned, however indirectly, into a marked one. */
static void
mark_transformed_nouns (MwWorld *world)
{
  MwNounEntry *entries = world->runes.nouns.items;

  for (bool found = true; found;) {
    found = false;
    for (uint32_t i = 0; i < world->runes.boards.order.count; i++) {
      const MwSentence *ruling = &((const MwBoard *) mw_pool_at (&world->runes.boards, i))->ruling;

      if (ruling->kind == MW_SENTENCE_TRANSFORMATION && entries[ruling->object.noun].is_stale
          && !entries[ruling->subject.noun].is_stale)
        found = entries[ruling->subject.noun].is_stale = true;
    }
  }
}

void
mw_law_visit_concerned (MwWorld *world, bool (*visit) (MwWorld *world, MwThing thing))
{
  MwRunes *runes = &world->runes;

  if (!runes->any_noun_is_stale)
    return;
  for (MwNounId id = 1; id < runes->nouns.count; id++) {
    const MwNounEntry *entry = &runes->nouns.items[id];

    for (uint32_t i = 0; entry->is_stale && i < entry->listeners.count; i++)
      visit (world, mw_world_thing (world, entry->listeners.items[i]));
  }
  mark_listening_nouns (world);
  mark_transformed_nouns (world);
  for (MwNounId id = 1; id < runes->nouns.count; id++) {
    if (!runes->nouns.items[id].is_stale)
      continue;
    runes->nouns.items[id].is_stale = false;
    for (MwThing thing = mw_things_of_noun (world, id, MW_ROLL_ORIGINAL); thing.handle != 0;
         thing = mw_things_next (world, thing, MW_ROLL_ORIGINAL))
      visit (world, thing);
  }
  runes->any_noun_is_stale = false;
}
