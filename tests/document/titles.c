/* Rows, conditions and nodes in a designer's words. */
#include "document/wording.h"
#include "support/project.h"

static void
assert_title (const char *list, const char *row, const char *expected)
{
  g_autoptr (MwDocument) document = mw_test_document_new (mw_test_format (
    "{'variables': [{'name': 'Hour'}], 'nouns': [{'name': 'Bed'}], 'noises': [{'name': 'Shout'}],"
    " 'tasks': [{'name': 'T', '%s': [{%s}]}]}",
    list, row));
  const MwRow *task = mw_document_get_record (document, MW_ROW_TASK, 0);
  g_autofree char *title = mw_row_dup_title (mw_row_get_child (task, list, 0));

  g_assert_cmpstr (title, ==, expected);
}

static void
a_negated_condition_reads_as_what_passes (void)
{
  assert_title ("conditions", "'variable': 'Hour', 'low': 6, 'high': 22, 'not': true",
                "Hour is outside 6 to 22");
  assert_title ("conditions", "'variable': 'Hour', 'low': 6, 'not': true", "Hour is below 6");
  assert_title ("conditions", "'variable': 'Hour', 'high': 6, 'not': true", "Hour is above 6");
  assert_title ("conditions", "'input': 'exposed', 'low': 1, 'not': true", "Not: Exposed");
  assert_title ("conditions", "'input': 'exposed', 'high': 0, 'not': true", "Exposed");
}

static void
an_input_names_its_arguments (void)
{
  assert_title ("conditions", "'input': 'in_zone', 'zone': 'Hall', 'of': 'target', 'low': 1",
                "Target is in Hall");
  assert_title ("conditions", "'input': 'is_dead', 'of': 'target', 'low': 1", "Target is dead");
  assert_title ("conditions", "'input': 'count', 'relation': 'enemy', 'known': true, 'low': 3",
                "Enemies known within 10 m is at least 3");
  assert_title ("considerations", "'input': 'count', 'noun': 'Bed', 'range': 4, 'of': 'target'",
                "Count of Bed within 4 m of the target");
}

static void
a_node_says_what_it_shares_or_ignores (void)
{
  assert_title ("tree", "'node': 'make_noise', 'noise': 'Shout', 'shares_target': true",
                "Make the noise Shout, sharing the target");
  assert_title ("tree", "'node': 'forget_signal', 'ignore_for': 30",
                "Forget the signal, and ignore it for 30 s");
}

static void
rows_read_in_words (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'variables': [{'name': 'Heat', 'unit': 'K'}], 'tasks': [{'name': 'Cool', 'tree': ["
    " {'node': 'if', 'conditions': [{'variable': 'Heat', 'low': 50},"
    "                               {'input': 'sees_target', 'low': 1}]},"
    " {'node': 'say', 'text': '{text} 100%s'}, {'node': 'look_around'}]}]}");
  const MwRow *task = mw_document_get_record (document, MW_ROW_TASK, 0);
  const MwRow *look = mw_row_get_child (task, "tree", 2);
  g_autofree char *check = mw_row_dup_title (mw_row_get_child (task, "tree", 0));
  g_autofree char *line = mw_row_dup_title (mw_row_get_child (task, "tree", 1));
  g_autofree char *place = mw_row_dup_place (look, mw_row_get_field (look, "angle"));

  g_assert_cmpstr (check, ==, "If Heat is at least 50 K and Sees target");
  g_assert_cmpstr (line, ==, "Say “{text} 100%s”");
  g_assert_cmpstr (place, ==, "Tasks › Cool › Look around for 3 s › Angle");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/titles/a-negated-condition-reads-as-what-passes",
                   a_negated_condition_reads_as_what_passes);
  g_test_add_func ("/titles/an-input-names-its-arguments", an_input_names_its_arguments);
  g_test_add_func ("/titles/a-node-says-what-it-shares-or-ignores",
                   a_node_says_what_it_shares_or_ignores);
  g_test_add_func ("/titles/rows-read-in-words", rows_read_in_words);
  return g_test_run ();
}
