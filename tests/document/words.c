/* Words as they are typed, and the problems of world rules. */

#include "document/words.h"

#include "document/problems.h"
#include "document/starter.h"
#include "document/wording.h"
#include "support/project.h"
#include "support/rows.h"

#define VOCABULARY                                                                                 \
  "'nouns': [{'name': 'Rose'}, {'name': 'Rose Bush'}, {'name': 'Bush'}, {'name': 'Fire'},"         \
  "          {'name': 'Écluse'}, {'name': 'Gone', 'enabled': false}],"                            \
  "'verbs': [{'name': 'Is'}, {'name': 'Fire', 'two_word_effect': 'Heat'},"                         \
  "          {'name': 'Burn', 'two_word_effect': 'Heat'}],"                                        \
  "'effects': [{'name': 'Heat', 'kind': 'burn'}]"

#define GARDEN                                                                                     \
  "{" VOCABULARY ", 'scenes': [{'name': 'Garden', 'boards': [{'name': 'Slate'}]}],"                \
  " 'brains': [{'name': 'Writer', 'tasks': ['Write']}],"                                           \
  " 'tasks': [{'name': 'Write', 'cooldown': 1, 'tree': [{'node': 'set_words', 'board': 'Slate',"   \
  "            'words': [{'noun': 'Rose'}, {'verb': 'Burn'}]}]}]}"

static char *
dup_problems (MwDocument *document)
{
  const GPtrArray *problems = mw_document_get_problems (document);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (text, "%s\n", ((const MwProblem *) problems->pdata[i])->message);
  return g_string_free (text, FALSE);
}

static void
names_are_read_in_any_case_and_by_place (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GARDEN);
  g_autoptr (GError) error = NULL;
  MwWordList list;

  g_assert_true (mw_words_parse (document, " rose BUSH  fire fire écluse", &list, NULL));
  g_assert_cmpuint (list.count, ==, 4);
  g_assert_cmpuint (list.words[0], ==, mw_test_find_row (document, "nouns/Rose Bush"));
  g_assert_cmpuint (list.words[1], ==, mw_test_find_row (document, "verbs/Fire"));
  g_assert_cmpuint (list.words[2], ==, mw_test_find_row (document, "nouns/Fire"));

  g_assert_false (mw_words_parse (document, "rose is gone", &list, &error));
  mw_assert_contains (error->message, "“GONE”");
  g_clear_error (&error);
  g_assert_false (
    mw_words_parse (document, "is is is is is is is is is is is is is is is is is", &list, &error));
  g_assert_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_LIMIT);
}

static void
the_last_word_is_completed (void)
{
  static const char *const endings[][2] = {
    { "b", "USH" },   { "bush b", "URN" }, { "bush is é", "CLUSE" },
    { "rose", NULL }, { "rose ", NULL },   { "x", NULL },
    { "", NULL },     { "rose bus", "H" },
  };
  g_autoptr (MwDocument) document = mw_test_document_new (GARDEN);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *ending = mw_words_complete (document, endings[i][0]);

    g_assert_cmpstr (ending, ==, endings[i][1]);
  }
}

static void
setting_words_is_one_undo_step (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GARDEN);
  MwRowId node = mw_test_find_row (document, "tasks/Write/tree/1");
  MwWordList list;

  g_assert_true (mw_words_parse (document, "burn is fire", &list, NULL));
  g_assert_true (mw_document_set_words (document, node, &list, NULL));
  g_autofree char *after = mw_row_dup_title (mw_document_get_row (document, node));
  g_assert_cmpstr (after, ==, "Write BURN IS FIRE on Slate");
  g_assert_cmpuint (list.words[2], ==, mw_test_find_row (document, "verbs/Fire"));

  mw_document_undo (document);
  g_autofree char *before = mw_row_dup_words (mw_document_get_row (document, node));
  g_assert_cmpstr (before, ==, "ROSE BURN");
}

static void
a_tree_follows_a_board_through_a_rename (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (GARDEN);
  MwRowId board = mw_test_find_row (document, "scenes/Garden/boards/Slate");

  g_assert_true (mw_document_set_text (document, board, "name", "Sign", NULL));
  g_autofree char *none = dup_problems (document);
  g_assert_cmpstr (none, ==, "");

  mw_document_remove (document, board);
  g_autofree char *missing = dup_problems (document);
  g_assert_cmpstr (missing, ==, "No scene has a board named “Sign”\n");
}

static void
likely_slips_are_problems (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'nouns': [{'name': 'Sheep', 'overrides': [{'verb': 'Is'}]}],"
    " 'verbs': [{'name': 'Is'}, {'name': 'Glow'}, {'name': 'Follow', 'two_word_effect': 'Drawn'}],"
    " 'effects': [{'name': 'Drawn', 'kind': 'move_toward'}],"
    " 'scenes': [{'name': 'Field', 'boards': [{'words': [{}, {'noun': 'Sheep', 'verb': "
    "'Is'}]}]}]}");
  g_autofree char *problems = dup_problems (document);

  mw_assert_contains (problems, "“Is” has no effect to override");
  mw_assert_contains (problems, "With no effect, this verb means the same as “Is”");
  mw_assert_contains (problems, "“Drawn” moves nothing here");
  mw_assert_contains (problems, "A word needs a noun or a verb");
  mw_assert_contains (problems, "its verb “Is” is ignored");
}

static void
the_starter_verbs_have_no_problems (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new ("{'effects': [{'name': 'Fire'}]}");

  g_assert_true (mw_starter_add_verbs (document, NULL));
  g_autofree char *problems = dup_problems (document);
  g_assert_cmpstr (problems, ==, "");

  const MwRow *burn = mw_document_find_record (document, MW_ROW_VERB, "Burn");
  g_assert_cmpstr (mw_row_get_text (mw_row_get_target (burn, "two_word_effect"), "kind"), ==,
                   "burn");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/words/names-are-read-in-any-case-and-by-place",
                   names_are_read_in_any_case_and_by_place);
  g_test_add_func ("/words/the-last-word-is-completed", the_last_word_is_completed);
  g_test_add_func ("/words/setting-words-is-one-undo-step", setting_words_is_one_undo_step);
  g_test_add_func ("/words/a-tree-follows-a-board-through-a-rename",
                   a_tree_follows_a_board_through_a_rename);
  g_test_add_func ("/words/likely-slips-are-problems", likely_slips_are_problems);
  g_test_add_func ("/words/the-starter-verbs-have-no-problems", the_starter_verbs_have_no_problems);
  return g_test_run ();
}
