/* What all commands share: help, usage errors and exit statuses. */
#include "config.h"

#include "support/cli.h"

static void
help_and_version_go_to_standard_output (void)
{
  g_autoptr (MwTestOutcome) help = mw_test_run_cli ("--help", NULL);
  g_autoptr (MwTestOutcome) about_new = mw_test_run_cli ("new", "--help", NULL);
  g_autoptr (MwTestOutcome) again = mw_test_run_cli ("help", "new", NULL);
  g_autoptr (MwTestOutcome) version = mw_test_run_cli ("--version", NULL);

  g_assert_cmpint (help->status + about_new->status + version->status, ==, 0);
  mw_assert_contains (help->out, "\n  convert ");
  mw_assert_contains (about_new->out, "mindwright-cli new [OPTION…] FILE");
  mw_assert_contains (about_new->out, "--example=NAME");
  g_assert_cmpstr (again->out, ==, about_new->out);
  g_assert_cmpstr (version->out, ==, "mindwright-cli " MW_VERSION "\n");
}

static void
bad_usage_says_what_is_wrong (void)
{
  mw_test_assert_fails (mw_test_run_cli (NULL, NULL), 2, "Usage: mindwright-cli COMMAND");
  mw_test_assert_fails (mw_test_run_cli ("chekc", NULL), 2, "There is no command “chekc”");
  mw_test_assert_fails (mw_test_run_cli ("convert", "a.json", NULL), 2,
                        "An argument is missing\nUsage: mindwright-cli convert IN OUT");
  mw_test_assert_fails (mw_test_run_cli ("check", "a.json", "b.json", NULL), 2,
                        "too many arguments");
  mw_test_assert_fails (mw_test_run_cli ("check", "a.json", "--fix", NULL), 2, "--fix");
  mw_test_assert_fails (mw_test_run_cli ("new", "a.json", "--example", NULL), 2, "--example");
  g_assert_cmpuint (mw_test_count_files (), ==, 0);
}

static void
unreadable_input_is_named (void)
{
  mw_test_write_file ("cut.json", "{\n\"name\":");

  mw_test_assert_fails (mw_test_run_cli ("check", "gone.json", NULL), 2, "gone.json: No such file");
  mw_test_assert_fails (mw_test_run_cli ("check", "cut.json", NULL), 2, "cut.json: Line 2:");
  mw_test_assert_fails (mw_test_run_cli ("check", ".", NULL), 2, "Is a directory");
}

static void
two_dashes_end_the_options (void)
{
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("new", "--", "--odd.json", NULL);

  g_assert_cmpint (run->status, ==, 0);
  g_assert_true (g_file_test (mw_test_get_path ("--odd.json"), G_FILE_TEST_EXISTS));
}

static void
names_survive_without_a_locale (void)
{
  mw_test_write_project ("p.json", "{'cones': [{'name': 'Zoë', 'range': -1}]}");
  mw_test_set_variable ("LC_ALL", "C");

  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("check", "p.json", NULL);

  mw_assert_contains (run->out, "cones/Zoë/range: ");
  mw_test_assert_fails (mw_test_run_cli ("new", "n.json", "--example", "Zoë", NULL), 2, "“Zoë”");
}

static void
the_scene_is_the_named_one_or_the_first_enabled (void)
{
  mw_test_write_project ("p.json",
                         "{'scenes': [{'name': 'Off', 'enabled': false},"
                         " {'name': 'Short', 'duration': 1}, {'name': 'Long', 'duration': 2}]}");

  g_autoptr (MwTestOutcome) first = mw_test_run_cli ("run", "p.json", "--json", NULL);
  g_autoptr (MwTestOutcome) named =
    mw_test_run_cli ("run", "--scene", "long", "p.json", "--json", NULL);

  mw_assert_contains (first->out, "\"time\": 1,");
  mw_assert_contains (named->out, "\"time\": 2,");
  mw_test_assert_fails (mw_test_run_cli ("run", "p.json", "--scene=Off", NULL), 2,
                        "“Off” is disabled");
  mw_test_assert_fails (mw_test_run_cli ("run", "p.json", "--scene=Wide", NULL), 2,
                        "Off, Short, Long");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/usage/help-and-version-go-to-standard-output",
                   help_and_version_go_to_standard_output);
  g_test_add_func ("/usage/bad-usage-says-what-is-wrong", bad_usage_says_what_is_wrong);
  g_test_add_func ("/usage/unreadable-input-is-named", unreadable_input_is_named);
  g_test_add_func ("/usage/two-dashes-end-the-options", two_dashes_end_the_options);
  g_test_add_func ("/usage/names-survive-without-a-locale", names_survive_without_a_locale);
  g_test_add_func ("/usage/the-scene-is-the-named-one-or-the-first-enabled",
                   the_scene_is_the_named_one_or_the_first_enabled);
  return g_test_run ();
}
