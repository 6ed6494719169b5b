/* mindwright-cli in German: what people read is translated, and what programs read is not. */
#include "support/cli.h"
#include "support/decimal-comma.h"
#include "support/watch.h"

/* Brand is bound to attack Wat, and to win. */
static const char *
write_feud (void)
{
  return mw_test_write_project (
    "feud.json",
    "{'actions': [{'name': 'Attack', 'success_chance': 100}],"
    " 'goals': [{'name': 'Feud', 'limits': [{'value': 'evaluator_to_target', 'high': -50}]}],"
    " 'strategies': [{'name': 'Brawl', 'goal': 'Feud',"
    "   'steps': [{'action': 'Attack', 'skip_checks': true}]}],"
    " 'characters': [{'name': 'Man', 'social': true}],"
    " 'scenes': [{'name': 'Lane', 'mode': 'turns', 'duration': 2, 'agents': ["
    "   {'name': 'Brand', 'character': 'Man', 'attitudes': [{'to': 'Wat', 'value': -90}]},"
    "   {'name': 'Wat', 'character': 'Man'}]}],"
    " 'expectations': [{'name': 'Peace', 'scene': 'Lane', 'event': 'action', 'at_least': 0,"
    "   'at_most': 0}]}");
}

static void
why_is_german (void)
{
  const char *path = mw_test_write_project ("watch.json", MW_TEST_WATCH);

  mw_test_pass_on_german ();
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("why", path, "--agent", "Gus", NULL);

  mw_assert_contains (run->out, "Warum Gus Idle wählt");
  mw_assert_contains (run->out, "Verliert um 0,");
  mw_assert_contains (run->out, "Würde gewinnen, wenn Hunger über 56 läge");
}

static void
the_story_is_german_and_names_keep_their_capitals (void)
{
  mw_test_pass_on_german ();
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("run", write_feud (), NULL);

  mw_assert_contains (run->out, "Brand entscheidet sich für »Brawl« und denkt dabei an Wat.");
  mw_assert_contains (run->out, "Brand will »Attack« auf Wat anwenden, und es gelingt.");
}

static void
append_output (GString *all, MwTestOutcome *run)
{
  g_assert_cmpint (run->status, <, 2);
  g_assert_cmpstr (run->out, !=, "");
  g_string_append (all, run->out);
  mw_test_outcome_free (run);
}

static char *
dup_output_for_programs (const char *watch, const char *feud)
{
  GString *all = g_string_new (NULL);

  append_output (all, mw_test_run_cli ("why", watch, "--agent", "Gus", "--json", NULL));
  append_output (all, mw_test_run_cli ("why", feud, "--agent", "Brand", "--json", NULL));
  append_output (all, mw_test_run_cli ("run", feud, "--json", NULL));
  append_output (all, mw_test_run_cli ("export", watch, "--table", "tasks", NULL));
  append_output (all, mw_test_run_cli ("test", feud, "--junit", "results.xml", NULL));
  g_string_append (all, mw_test_read_file (mw_test_get_path ("results.xml")));
  return g_string_free (all, FALSE);
}

static void
json_csv_and_junit_do_not_change (void)
{
  const char *watch = mw_test_write_project ("watch.json", MW_TEST_WATCH);
  const char *feud = write_feud ();
  g_autofree char *english = dup_output_for_programs (watch, feud);

  mw_test_pass_on_german ();
  g_autofree char *german = dup_output_for_programs (watch, feud);

  mw_assert_contains (english, "<failure");
  mw_test_assert_same_text (german, english);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/german/why-is-german", why_is_german);
  g_test_add_func ("/german/the-story-is-german-and-names-keep-their-capitals",
                   the_story_is_german_and_names_keep_their_capitals);
  g_test_add_func ("/german/json-csv-and-junit-do-not-change", json_csv_and_junit_do_not_change);
  return g_test_run ();
}
