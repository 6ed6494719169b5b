/* Likely slips in words, verbs and effects. Words that make no sentence are none: a puzzle may
 * start with them, and the board says what they lack. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/checks.h"
#include "document/words.h"
#include "engine/library/choices.h"

static gboolean
acts_as_is (const MwRow *verb)
{
  return !mw_row_has (verb, "two_word_effect") && !mw_row_has (verb, "three_word_effect");
}

/* For an effect that comes with no second noun. */
static void
check_stands_alone (MwChecker *self, const MwRow *row, const char *key)
{
  const MwRow *effect = mw_row_get_target (row, key);
  int kind = effect ? mw_row_get_choice (effect, "kind") : -1;

  if (kind == MW_EFFECT_MOVE_TOWARD || kind == MW_EFFECT_MOVE_AWAY)
    mw_checker_report (self, MW_PROBLEM_WARNING, row, key,
                       _ ("“%s” moves nothing here: it needs a sentence with two nouns"),
                       mw_row_get_name (effect));
}

static void
check_verb (MwChecker *self, const MwRow *verb)
{
  check_stands_alone (self, verb, "two_word_effect");
  mw_checker_consult (self, MW_ROW_VERB);
  for (guint i = 0; acts_as_is (verb) && i < mw_row_get_position (verb); i++) {
    const MwRow *other = mw_document_get_record (self->document, MW_ROW_VERB, i);

    if (mw_row_is_enabled (other) && acts_as_is (other)) {
      mw_checker_report (self, MW_PROBLEM_WARNING, verb, "two_word_effect",
                         _ ("With no effect, this verb means the same as “%s”"),
                         mw_row_get_name (other));
      return;
    }
  }
}

static void
check_override (MwChecker *self, const MwRow *override)
{
  const MwRow *verb = mw_row_get_target (override, "verb");

  if (verb && acts_as_is (verb))
    mw_checker_report (self, MW_PROBLEM_WARNING, override, "verb",
                       _ ("“%s” has no effect to override"), mw_row_get_name (verb));
}

static void
check_word (MwChecker *self, const MwRow *word)
{
  if (!mw_row_has (word, "noun") && !mw_row_has (word, "verb"))
    mw_checker_report (self, MW_PROBLEM_ERROR, word, "noun", _ ("A word needs a noun or a verb"));
  else if (mw_row_has (word, "noun") && mw_row_has (word, "verb"))
    mw_checker_report (self, MW_PROBLEM_WARNING, word, "noun",
                       _ ("This word is a noun, so its verb “%s” is ignored"),
                       mw_row_get_text (word, "verb"));
}

static void
check_node (MwChecker *self, const MwRow *node)
{
  const char *board = mw_row_get_text (node, "board");

  if (mw_row_get_choice (node, "node") != MW_NODE_SET_WORDS || !*board)
    return;
  mw_checker_consult (self, MW_ROW_SCENE);
  if (!mw_document_has_board (self->document, board))
    mw_checker_report (self, MW_PROBLEM_WARNING, node, "board",
                       _ ("No scene has a board named “%s”"), board);
}

void
mw_check_runes (MwChecker *self, const MwRow *row)
{
  switch (mw_row_get_kind (row)) {
  case MW_ROW_VERB:
    check_verb (self, row);
    break;
  case MW_ROW_INHERENT:
    check_stands_alone (self, row, "effect");
    break;
  case MW_ROW_OVERRIDE:
    check_override (self, row);
    break;
  case MW_ROW_WORD:
    check_word (self, row);
    break;
  case MW_ROW_NODE:
    check_node (self, row);
    break;
  default:
    break;
  }
}
