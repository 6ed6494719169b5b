/* mindwright-cli run and why. */

#include <json.h>

#include "support/cli.h"
#include "support/watch.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)

static const char *
write_kitchen (void)
{
  return mw_test_write_project (
    "kitchen.json",
    "{'variables': [{'name': 'Hunger', 'initial': 20}],"
    " 'tasks': [{'name': 'Idle', 'weight': 0.3, 'tree': [{'node': 'wait', 'seconds': 5, 'up_to': "
    "9}]},"
    "           {'name': 'Eat', 'tree': [{'node': 'say', 'text': 'Café\\t\\\\ %s'}, {'node': "
    "'wait', 'seconds': 9}],"
    "            'considerations': [{'input': 'variable', 'variable': 'Hunger', 'to': 100},"
    "                               {'input': 'time_since'}]},"
    "           {'name': 'Chase', 'target': 'signal'}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['Idle', 'Eat', 'Chase'], 'think_interval': 0.5, "
    "'compensate': false}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Kitchen', 'duration': 2, 'agents': [{'name': 'Ann', 'character': "
    "'Person'}], 'cues':"
    "   [{'time': 1, 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Hunger', 'value': 60},"
    "    {'time': 3.2, 'cue': 'remove', 'name': 'Ann'}]}, {'name': 'Cellar'}]}");
}

static const char *
get_text (json_object *object, const char *key)
{
  return json_object_get_string (json_object_object_get (object, key));
}

static json_object *
get_item (json_object *object, const char *key, gsize position)
{
  return json_object_array_get_idx (json_object_object_get (object, key), position);
}

static void
run_prints_sentences_for_the_duration_of_the_first_scene (void)
{
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("run", write_kitchen (), NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_cmpstr (run->err, ==, "");
  mw_assert_contains (run->out, " 0:00.00  Ann starts Idle.\n"
                                " 0:01.00  Ann’s Hunger is now 60.\n"
                                " 0:01.00  Ann breaks off Idle.\n"
                                " 0:01.00  Ann starts Eat.\n"
                                " 0:01.00  Ann says, “Café\t\\ %s”\n"
                                " 0:02.00  The run ends");
}

static void
run_tells_a_line_before_its_outcome (void)
{
  const char *duel = mw_test_write_project (
    "duel.json",
    "{'actions': [{'name': 'Attack', 'line': 'On guard!', 'success_chance': 100}],"
    " 'goals': [{'name': 'Fight'}],"
    " 'strategies': [{'name': 'Charge', 'goal': 'Fight', 'steps': [{'action': 'Attack'}]}],"
    " 'characters': [{'name': 'Knight', 'social': true}],"
    " 'scenes': [{'name': 'Field', 'mode': 'turns', 'duration': 1, 'agents':"
    "   [{'name': 'Ann', 'character': 'Knight'}, {'name': 'Bo', 'character': 'Knight'}]}]}");
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("run", duel, NULL);

  g_assert_cmpstr (run->err, ==, "");
  mw_assert_contains (run->out, " 0:00.00  Ann says, “On guard!”\n"
                                " 0:00.00  Ann manages to attack Bo.\n");
}

static void
run_prints_json_lines_up_to_and_including_the_time (void)
{
  g_autoptr (MwTestOutcome) run =
    mw_test_run_cli ("run", write_kitchen (), "--seconds", "1", "--json", NULL);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);

  g_assert_cmpuint (g_strv_length (lines), ==, 7);
  g_assert_cmpstr (
    lines[2], ==,
    "{\"time\": 1, \"event\": \"task_ended\", \"agent\": \"Ann\", \"task\": \"Idle\", "
    "\"target\": null, \"how\": \"interrupted\"}");
  g_autoptr (json_object) said = json_tokener_parse (lines[4]);
  g_assert_cmpstr (get_text (said, "text"), ==, "Café\t\\ %s");
  g_assert_true (g_regex_match_simple (
    "^{\"event\": \"end\", \"time\": 1, \"hash\": \"[0-9a-f]{16}\"}$", lines[5], 0, 0));
}

static void
the_seed_decides_the_run (void)
{
  const char *path = write_kitchen ();
  g_autoptr (MwTestOutcome) own = mw_test_run_cli ("run", path, NULL);
  g_autoptr (MwTestOutcome) same = mw_test_run_cli ("run", path, "--seed", "1", NULL);
  g_autoptr (MwTestOutcome) other = mw_test_run_cli ("run", path, "--seed", "2", NULL);

  g_assert_cmpstr (own->out, ==, same->out);
  g_assert_cmpstr (own->out, !=, other->out);
}

static void
why_lists_candidates_best_first (void)
{
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("why", write_kitchen (), "--agent", "ann", NULL);

  g_assert_cmpint (run->status, ==, 0);
  mw_assert_contains (run->out, "Why Ann chose Idle, at 0:00.00\n\n"
                                ">  0.30  Idle\n"
                                "         Won by 0.10 over Eat\n\n"
                                "   0.20  Eat\n"
                                "         Lost by 0.10: Hunger is 20, which scores 0.20\n"
                                "         0.20  Hunger: 20\n");
  mw_assert_contains (run->out, "         Would win if Hunger were over 31\n");
}

static void
why_prints_the_last_decision_as_json (void)
{
  g_autoptr (MwTestOutcome) run =
    mw_test_run_cli ("why", write_kitchen (), "--agent", "Ann", "--at", "1.4", "--json", NULL);
  g_autoptr (json_object) why = json_tokener_parse (run->out);
  json_object *eat = get_item (why, "candidates", 1);

  g_assert_cmpstr (get_text (why, "time"), ==, "1");
  g_assert_cmpstr (get_text (why, "chosen"), ==, "Eat");
  g_assert_cmpstr (get_text (eat, "total"), ==, "0.6");
  g_assert_cmpstr (get_text (get_item (eat, "considerations", 0), "raw"), ==, "60");
  g_assert_null (get_text (get_item (eat, "considerations", 1), "raw"));
  g_assert_null (get_text (get_item (why, "candidates", 2), "total"));
}

static void
why_says_in_json_what_would_win_and_who_is_unseen (void)
{
  const char *path = mw_test_write_project ("watch.json", MW_TEST_WATCH);
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("why", path, "--agent", "Gus", "--json", NULL);
  g_autoptr (json_object) why = json_tokener_parse (run->out);
  json_object *term =
    get_item (get_item (get_item (why, "candidates", 1), "would_win", 0), "terms", 0);

  g_assert_cmpstr (get_text (term, "title"), ==, "Hunger");
  g_assert_cmpstr (get_text (term, "low"), ==, "56");
  g_assert_null (get_text (term, "high"));
  g_assert_cmpstr (get_text (get_item (why, "unseen", 0), "cause"), ==, "blocked");
}

static void
why_reaches_back_to_an_agent_since_removed (void)
{
  g_autoptr (MwTestOutcome) run =
    mw_test_run_cli ("why", write_kitchen (), "--agent", "Ann", "--at", "9", NULL);

  mw_assert_contains (run->out, "Why Ann chose Eat, at 0:03.00");
}

static void
why_explains_a_scan (void)
{
  const char *path = mw_test_get_case_path ("society.json");
  g_autoptr (MwTestOutcome) text =
    mw_test_run_cli ("why", path, "--scene", "Conspiracy", "--agent", "Mort", NULL);
  g_autoptr (MwTestOutcome) json =
    mw_test_run_cli ("why", path, "--scene", "Conspiracy", "--agent", "Mort", "--json", NULL);
  g_autoptr (json_object) why = json_tokener_parse (json->out);
  json_object *society = json_object_object_get (why, "society");

  mw_assert_contains (text->out, "Why Mort chose Conspiracy, about Wat, at 0:00.00\n");
  mw_assert_contains (text->out, "    Lethal attack, difficulty 30: not possible\n"
                                 "        Step 1, Attack: bad odds.");
  g_assert_cmpstr (get_text (society, "goal"), ==, "Killing out of enmity");
  g_assert_cmpstr (get_text (get_item (society, "lines", 2), "kind"), ==, "strategy");
  g_assert_cmpstr (get_text (get_item (society, "lines", 2), "text"), ==,
                   "Conspiracy, difficulty 6: adopted");
}

static void
bad_usage_says_what_is_wrong (void)
{
  static const char *const cases[][4] = {
    { "run", "--scene", "Attic", "Cellar" }, { "run", "--seconds", "-1", "--seconds" },
    { "run", "--seed", "1.5", "--seed" },    { "why", "--agent", "Bob", "Ann" },
    { "why", "--at", "1", "--agent" },
  };
  const char *path = write_kitchen ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    mw_test_assert_fails (mw_test_run_cli (cases[i][0], path, cases[i][1], cases[i][2], NULL), 2,
                          cases[i][3]);
}

static void
a_project_with_errors_is_refused (void)
{
  const char *path = mw_test_write_project (
    "broken.json", "{'cones': [{'name': 'Eyes', 'range': -1}], 'scenes': [{'name': 'Hall'}]}");

  mw_test_assert_fails (mw_test_run_cli ("run", path, NULL), 1, "cones/Eyes/range");
}

static void
names_cannot_command_the_terminal (void)
{
  const char *path = mw_test_write_project (
    "codes.json",
    "{'tasks': [{'name': 'Two\\nlines'}], 'brains': [{'name': 'B', 'tasks': ['Two\\nlines']}],"
    " 'characters': [{'name': 'C', 'brain': 'B'}],"
    " 'scenes': [{'name': 'S\\u001b[2J', 'agents': [{'name': 'A\\u001b[2J', 'character': 'C'}]}]}");
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("run", path, "--seconds", "1", NULL);
  g_autoptr (MwTestOutcome) refused = mw_test_run_cli ("run", path, "--scene", "Other", NULL);

  mw_assert_contains (run->out, "A [2J starts Two lines.");
  mw_assert_contains (refused->err, "S [2J");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/playing/run-prints-sentences-for-the-duration-of-the-first-scene",
                   run_prints_sentences_for_the_duration_of_the_first_scene);
  g_test_add_func ("/playing/run-prints-json-lines-up-to-and-including-the-time",
                   run_prints_json_lines_up_to_and_including_the_time);
  g_test_add_func ("/playing/the-seed-decides-the-run", the_seed_decides_the_run);
  g_test_add_func ("/playing/why-lists-candidates-best-first", why_lists_candidates_best_first);
  g_test_add_func ("/playing/why-prints-the-last-decision-as-json",
                   why_prints_the_last_decision_as_json);
  g_test_add_func ("/playing/why-reaches-back-to-an-agent-since-removed",
                   why_reaches_back_to_an_agent_since_removed);
  g_test_add_func ("/playing/bad-usage-says-what-is-wrong", bad_usage_says_what_is_wrong);
  g_test_add_func ("/playing/a-project-with-errors-is-refused", a_project_with_errors_is_refused);
  g_test_add_func ("/playing/why-explains-a-scan", why_explains_a_scan);
  g_test_add_func ("/playing/names-cannot-command-the-terminal", names_cannot_command_the_terminal);
  g_test_add_func ("/playing/why-says-in-json-what-would-win-and-who-is-unseen",
                   why_says_in_json_what_would_win_and_who_is_unseen);
  g_test_add_func ("/playing/run-tells-a-line-before-its-outcome",
                   run_tells_a_line_before_its_outcome);
  return g_test_run ();
}
