#include "config.h"

#include "lab/sentences.h"

#include <glib/gi18n.h>

#include "document/words.h"
#include "engine/library/library.h"

static MwBoardDef
get_def (const MwWorld *world, MwBoardId board)
{
  MwBoardDef def = MW_BOARD_DEF_INIT;

  mw_board_get (world, board, &def);
  return def;
}

static MwBoardState
get_state (const MwWorld *world, MwBoardId board)
{
  MwBoardState state = { .size = sizeof state };

  mw_board_get_state (world, board, &state);
  return state;
}

MwBoardId
mw_lab_find_board (const MwWorld *world, guint32 source)
{
  for (guint i = 0; source != 0 && i < mw_world_count_boards (world); i++)
    if (get_def (world, mw_world_get_board (world, i)).source == source)
      return mw_world_get_board (world, i);
  return (MwBoardId){ 0 };
}

MwWord
mw_lab_find_word (const MwLibrary *library, guint32 source)
{
  return (MwWord){ mw_library_find_source (library, MW_RECORD_NOUN, source),
                   mw_library_find_source (library, MW_RECORD_VERB, source) };
}

char *
mw_lab_dup_word (const MwLibrary *library, MwWord word)
{
  const char *name = word.noun ? mw_library_get_name (library, MW_RECORD_NOUN, word.noun)
                               : mw_library_get_name (library, MW_RECORD_VERB, word.verb);

  return mw_word_dup_spelling (name ? name : "?");
}

char *
mw_lab_dup_sentence (const MwWorld *world, MwBoardId board)
{
  MwBoardDef def = get_def (world, board);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < def.word_count; i++) {
    g_autofree char *word = mw_lab_dup_word (mw_world_get_library (world), def.words[i]);

    g_string_append_printf (text, "%s%s", i > 0 ? " " : "", word);
  }
  return g_string_free (text, FALSE);
}

const char *
mw_lab_name_board (const MwWorld *world, MwBoardId board)
{
  const char *name = get_def (world, board).name;

  return name && *name ? name : _ ("a board with no name");
}

/* ---- Words that are no sentence ---- */

static const struct {
  const char *verdict, *meaning;
} flaws[] = {
  [MW_FLAW_EMPTY] = { N_ ("Empty"), N_ ("It has no words.") },
  [MW_FLAW_UNFINISHED] = { N_ ("Not a sentence: unfinished"),
                           N_ ("Not a sentence yet: it needs another word.") },
  [MW_FLAW_TOO_LONG] = { N_ ("Not a sentence: too long"),
                         N_ ("Not a sentence: it has more than three words.") },
  [MW_FLAW_UNKNOWN_WORD] = { N_ ("Not a sentence: unknown word"),
                             N_ ("Not a sentence: one of its words is deleted or disabled.") },
  [MW_FLAW_NO_SUBJECT] = { N_ ("Not a sentence: no subject"),
                           N_ ("Not a sentence: something must come before IS.") },
  [MW_FLAW_NO_VERB] = { N_ ("Not a sentence: no verb"),
                        N_ ("Not a sentence: the second word must be a verb.") },
  [MW_FLAW_TWO_VERBS] = { N_ ("Not a sentence: two verbs"),
                          N_ ("Not a sentence: the last verb cannot follow the one before.") },
  [MW_FLAW_VERB_FIRST] = { N_ ("Not a sentence: verb first"),
                           N_ ("Not a sentence: a verb comes first only to be redefined as "
                               "another, as in BURN IS WET.") },
  [MW_FLAW_NEEDS_OBJECT] = { N_ ("Not a sentence: needs a second noun"), NULL },
  [MW_FLAW_TAKES_NO_OBJECT] = { N_ ("Not a sentence: takes no second noun"), NULL },
};

static char *
dup_flaw (const MwLibrary *library, const MwSentence *sentence)
{
  g_autofree char *verb = mw_lab_dup_word (library, (MwWord){ .verb = sentence->verb });
  g_autofree char *meaning = mw_lab_dup_word (library, (MwWord){ .verb = sentence->meaning });
  gboolean is_short = sentence->flaw == MW_FLAW_NEEDS_OBJECT;

  if (flaws[sentence->flaw].meaning)
    return g_strdup (_ (flaws[sentence->flaw].meaning));
  if (sentence->verb == sentence->meaning)
    return g_strdup_printf (is_short ? _ ("Not a sentence: %s has no effect with one noun.")
                                     : _ ("Not a sentence: %s has no effect between two nouns."),
                            verb);
  return g_strdup_printf (
    is_short ? _ ("Not a sentence: %s now means %s, which has no effect with one noun.")
             : _ ("Not a sentence: %s now means %s, which has no effect between two nouns."),
    verb, meaning);
}

/* ---- Sentences ---- */

char *
mw_lab_dup_verdict (const MwWorld *world, MwBoardId board)
{
  MwBoardState state = get_state (world, board);
  const MwSentence *sentence = &state.sentence;
  g_autofree char *meaning =
    mw_lab_dup_word (mw_world_get_library (world), (MwWord){ .verb = sentence->meaning });

  if (state.status == MW_BOARD_NO_SENTENCE)
    return g_strdup (_ (flaws[sentence->flaw].verdict));
  if (state.status == MW_BOARD_OVERRULED)
    return g_strdup_printf (_ ("Overruled by %s"), mw_lab_name_board (world, state.overruled_by));
  if (state.status == MW_BOARD_LOOPING)
    return g_strdup (_ ("Goes round in a loop"));
  /* Translators: %s is the verb that the sentence's own verb has been redefined as. */
  return sentence->verb != sentence->meaning ? g_strdup_printf (_ ("In force, as %s"), meaning)
                                             : g_strdup (_ ("In force"));
}

static char *
dup_deed (const MwWorld *world, const MwSentence *sentence)
{
  const MwLibrary *library = mw_world_get_library (world);
  const char *subject = mw_library_get_name (library, MW_RECORD_NOUN, sentence->subject.noun);
  const char *object = mw_library_get_name (library, MW_RECORD_NOUN, sentence->object.noun);
  const MwEffectRecord *effect = mw_library_effect (library, sentence->effect);

  if (sentence->kind == MW_SENTENCE_REDEFINITION) {
    MwWord meaning = { .verb = mw_world_resolve_verb (world, sentence->subject.verb) };
    g_autofree char *from = mw_lab_dup_word (library, sentence->subject);
    g_autofree char *to = mw_lab_dup_word (library, meaning);

    return g_strdup_printf (_ ("In every sentence, %s means %s."), from, to);
  }
  if (sentence->kind == MW_SENTENCE_TRANSFORMATION)
    return g_strdup_printf (_ ("Each %s turns into %s."), subject, object);
  if (sentence->kind == MW_SENTENCE_THREE_WORDS && effect->bidirectional)
    return g_strdup_printf (_ ("Each %s and each %s gets the effect %s."), subject, object,
                            effect->heading.name);
  return g_strdup_printf (_ ("Each %s gets the effect %s."), subject, effect->heading.name);
}

char *
mw_lab_dup_meaning (const MwWorld *world, MwBoardId board)
{
  const MwLibrary *library = mw_world_get_library (world);
  MwBoardState state = get_state (world, board);
  g_autofree char *subject = mw_lab_dup_word (library, state.sentence.subject);
  g_autofree char *newer = mw_lab_dup_sentence (world, state.overruled_by);

  if (state.status == MW_BOARD_NO_SENTENCE)
    return dup_flaw (library, &state.sentence);
  if (state.status == MW_BOARD_OVERRULED)
    return g_strdup_printf (_ ("It rests while the newer %s, on %s, owns %s."), newer,
                            mw_lab_name_board (world, state.overruled_by), subject);
  if (state.status == MW_BOARD_LOOPING)
    return g_strdup_printf (_ ("Its redefinitions go round in a loop, so %s means what it did."),
                            subject);
  return dup_deed (world, &state.sentence);
}
