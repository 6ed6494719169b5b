/* mindwright-cli test. */
#include "support/cli.h"

static const char *
write_coin (const char *expectations)
{
  g_autofree char *json = g_strdup_printf (
    "{'name': 'Odds & <Ends>',"
    " 'tasks': [{'name': 'Toss', 'tree': [{'node': 'say', 'text': 'Heads\\nTails'},"
    "                                     {'node': 'wait', 'seconds': 9}]}],"
    " 'brains': [{'name': 'Luck', 'tasks': ['Toss']}],"
    " 'characters': [{'name': 'Gambler', 'brain': 'Luck'}],"
    " 'scenes': [{'name': 'Inn', 'duration': 2,"
    "             'agents': [{'name': 'Bob', 'character': 'Gambler'}]}],"
    " 'expectations': [%s]}",
    expectations);

  return mw_test_write_project ("coin.json", json);
}

#define TOSSES "{'name': 'He tosses', 'scene': 'Inn', 'event': 'task_started', 'task': 'Toss'}"
#define HEADS                                                                                      \
  "{'name': '<Heads> & \\u0001]]> 100%s', 'scene': 'Inn', 'event': 'said', 'text': 'Heads'}"
#define OFF "{'name': 'Off', 'scene': 'Inn', 'enabled': false}"

static void
passing_gives_zero (void)
{
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("test", write_coin (TOSSES "," OFF), NULL);
  g_autoptr (MwTestOutcome) none = mw_test_run_cli ("test", write_coin (""), NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->out, ==,
                   "PASS  He tosses\n"
                   "SKIP  Off\n"
                   "      Not checked. It is disabled.\n"
                   "The expectation passes.\n");
  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (none->status, ==, 0);
}

static void
failing_gives_one_whatever_the_threads (void)
{
  const char *path = write_coin (TOSSES "," HEADS);
  g_autoptr (MwTestOutcome) one =
    mw_test_run_cli ("test", path, "--seeds", "50", "--threads", "1", "--junit", "1.xml", NULL);
  g_autoptr (MwTestOutcome) many =
    mw_test_run_cli ("test", path, "--seeds", "50", "--threads", "8", "--junit", "8.xml", NULL);

  g_assert_cmpint (one->status, ==, 1);
  mw_assert_contains (one->out, "In Inn: Someone says “Heads”, on each of 50 seeds.\n");
  mw_assert_contains (one->out, "Instead, at 0:00.00: Bob says, “Tails”");
  g_assert_cmpstr (one->err, ==, "1 of 2 expectations fails.\n");
  g_assert_cmpstr (one->out, ==, many->out);
  g_assert_cmpstr (mw_test_read_file (mw_test_get_path ("1.xml")), ==,
                   mw_test_read_file (mw_test_get_path ("8.xml")));
}

static void
outline_element (GMarkupParseContext *context, const char *element, const char **names,
                 const char **values, gpointer outline, GError **error)
{
  g_string_append (outline, element);
  for (guint i = 0; names[i]; i++) {
    if (!g_str_equal (names[i], "message"))
      g_string_append_printf (outline, " %s=%s", names[i], values[i]);
  }
  g_string_append_c (outline, '\n');
}

static void
junit_is_well_formed_and_counts_right (void)
{
  static const GMarkupParser parser = { .start_element = outline_element };
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("test", write_coin (TOSSES "," HEADS "," OFF),
                                                   "--seeds=20", "--junit=out.xml", NULL);
  g_autoptr (GString) outline = g_string_new (NULL);
  g_autoptr (GMarkupParseContext) context = g_markup_parse_context_new (&parser, 0, outline, NULL);
  const char *xml = mw_test_read_file (mw_test_get_path ("out.xml"));

  g_assert_cmpint (run->status, ==, 1);
  g_assert_true (g_markup_parse_context_parse (context, xml, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (context, NULL));
  g_assert_cmpstr (outline->str, ==,
                   "testsuites name=Odds & <Ends> tests=3 failures=1 errors=0\n"
                   "testsuite name=Inn tests=3 failures=1 errors=0 skipped=1\n"
                   "testcase name=He tosses classname=Inn\n"
                   "testcase name=<Heads> &  ]]> 100%s classname=Inn\n"
                   "failure type=expectation\n"
                   "testcase name=Off classname=Inn\n"
                   "skipped\n");
}

static void
errors_give_one_and_bad_usage_two (void)
{
  static const char *const bad[][3] = {
    { "--seeds", "0", "--seeds must be a whole number from 1 to" },
    { "--seeds", "2.5", "not “2.5”" },
    { "--threads", "-1", "--threads must be" },
    { "--junit", "coin.json", "not a project" },
    { "--junit", "Other.MIND", "not a project" },
    { "--junit", "game.mwpack", "not a project" },
    { "--junit", "no/such/folder.xml", "folder.xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (bad); i++) {
    g_autoptr (MwTestOutcome) run =
      mw_test_run_cli ("test", write_coin (TOSSES), bad[i][0], bad[i][1], NULL);

    g_assert_cmpint (run->status, ==, 2);
    mw_assert_contains (run->err, bad[i][2]);
  }

  g_autoptr (MwTestOutcome) broken =
    mw_test_run_cli ("test", write_coin ("{'name': 'Lost', 'scene': 'Moon'}"), NULL);

  g_assert_cmpint (broken->status, ==, 1);
  g_assert_cmpstr (broken->out, ==, "");
  mw_assert_contains (broken->err, "expectations/Lost/scene: Nothing in Scenes is named “Moon”");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/test/passing", passing_gives_zero);
  g_test_add_func ("/test/failing", failing_gives_one_whatever_the_threads);
  g_test_add_func ("/test/junit", junit_is_well_formed_and_counts_right);
  g_test_add_func ("/test/errors-and-usage", errors_give_one_and_bad_usage_two);
  return g_test_run ();
}
