/* Reads words as a sentence. */
#include "engine/runes/law.h"

#define DEEPEST_REDEFINITION 10

typedef enum PartOfSpeech {
  NOTHING,
  UNKNOWN,
  NOUN,
  VERB,
  IS,
} PartOfSpeech;

/* What the verb is directly redefined as, or 0. */
static MwVerbId
next_meaning (const MwWorld *world, MwVerbId verb)
{
  const MwBoard *owner = mw_world_board (world, world->runes.verb_owners.items[verb]);

  return owner != NULL ? owner->sentence.object.verb : 0;
}

bool
mw_verb_loops (const MwWorld *world, MwVerbId verb)
{
  /* A chain with more links than there are boards has used one twice. */
  for (uint32_t i = 0; verb != 0 && i <= world->runes.boards.order.count; i++)
    verb = next_meaning (world, verb);
  return verb != 0;
}

MwVerbId
mw_world_resolve_verb (const MwWorld *world, MwVerbId verb)
{
  if (world == NULL || mw_library_verb (world->library, verb) == NULL)
    return 0;
  if (mw_verb_loops (world, verb))
    return verb;
  for (uint32_t i = 0; i < DEEPEST_REDEFINITION && next_meaning (world, verb) != 0; i++)
    verb = next_meaning (world, verb);
  return verb;
}

static PartOfSpeech
classify (const MwLibrary *library, MwWord word)
{
  const MwVerbRecord *verb = mw_library_verb (library, word.verb);

  if (word.noun != 0)
    return word.verb == 0 && mw_library_noun (library, word.noun) != NULL ? NOUN : UNKNOWN;
  if (verb == NULL)
    return UNKNOWN;
  return verb->two_word_effect == 0 && verb->three_word_effect == 0 ? IS : VERB;
}

/* Of up to three known words. */
static MwFlaw
find_flaw (const PartOfSpeech parts[3])
{
  if (parts[0] == NOTHING)
    return MW_FLAW_EMPTY;
  if (parts[0] == IS)
    return MW_FLAW_NO_SUBJECT;
  if (parts[1] == NOTHING || (parts[1] == IS && parts[2] == NOTHING))
    return MW_FLAW_UNFINISHED;
  if (parts[0] == VERB)
    return parts[1] == IS && parts[2] == VERB ? MW_FLAW_NONE : MW_FLAW_VERB_FIRST;
  if (parts[1] == NOUN)
    return MW_FLAW_NO_VERB;
  if (parts[2] == IS || (parts[1] == VERB && parts[2] == VERB))
    return MW_FLAW_TWO_VERBS;
  return MW_FLAW_NONE;
}

static MwSentence
read_verb (const MwWorld *world, MwWord subject, MwVerbId verb, MwNounId object)
{
  MwSentence sentence = {
    .subject = subject,
    .object.noun = object,
    .verb = verb,
    .meaning = mw_world_resolve_verb (world, verb),
  };
  const MwVerbRecord *meaning = mw_library_verb (world->library, sentence.meaning);
  MwEffectId effect = object != 0 ? meaning->three_word_effect : meaning->two_word_effect;

  if (mw_library_effect (world->library, effect) == NULL) {
    sentence.flaw = object != 0 ? MW_FLAW_TAKES_NO_OBJECT : MW_FLAW_NEEDS_OBJECT;
    return sentence;
  }
  sentence.kind = object != 0 ? MW_SENTENCE_THREE_WORDS : MW_SENTENCE_TWO_WORDS;
  sentence.effect = effect;
  return sentence;
}

MwSentence
mw_world_read_sentence (const MwWorld *world, const MwWord *words, uint32_t count)
{
  PartOfSpeech parts[3] = { NOTHING, NOTHING, NOTHING };

  if (world == NULL || words == NULL)
    return (MwSentence){ .flaw = MW_FLAW_EMPTY };
  if (count > 3)
    return (MwSentence){ .flaw = MW_FLAW_TOO_LONG };
  for (uint32_t i = 0; i < count; i++) {
    parts[i] = classify (world->library, words[i]);
    if (parts[i] == UNKNOWN)
      return (MwSentence){ .flaw = MW_FLAW_UNKNOWN_WORD };
  }

  MwFlaw flaw = find_flaw (parts);
  if (flaw != MW_FLAW_NONE)
    return (MwSentence){ .flaw = flaw };
  if (parts[1] == VERB)
    return read_verb (world, words[0], words[1].verb, count == 3 ? words[2].noun : 0);
  if (parts[0] == NOUN && parts[2] == VERB)
    return read_verb (world, words[0], words[2].verb, 0);
  return (MwSentence){
    .kind = parts[0] == NOUN ? MW_SENTENCE_TRANSFORMATION : MW_SENTENCE_REDEFINITION,
    .subject = words[0],
    .object = words[2],
  };
}
