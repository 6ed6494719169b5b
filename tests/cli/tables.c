/* mindwright-cli export, import for rows and curves, and check on a project edited by hand. */
#include "support/cli.h"

#define PROJECT "{'cones': [{'name': 'Near', 'range': 4.5}]}"

static void
an_exported_table_is_edited_and_comes_back (void)
{
  const char *project = mw_test_write_project ("p.json", PROJECT);
  g_autoptr (MwTestOutcome) shown = mw_test_run_cli ("export", project, "--table", "Cones", NULL);
  g_autoptr (MwTestOutcome) written =
    mw_test_run_cli ("export", project, "--table", "cones", "c.csv", "--decimal-comma", NULL);
  g_autoptr (GString) text = g_string_new (mw_test_read_file (mw_test_get_path ("c.csv")));

  g_assert_true (g_str_has_prefix (shown->out, "name,notes,folder,enabled,range,"));
  mw_assert_contains (shown->out, "\nNear,,,true,4.5,90,");
  g_assert_cmpint (written->status, ==, 0);
  g_assert_true (g_str_has_prefix (text->str, "\xef\xbb\xbfname;notes;"));
  g_assert_cmpuint (g_string_replace (text, "4,5", "6", 0), ==, 1);
  mw_test_write_file ("c.csv", text->str);

  g_autoptr (MwTestOutcome) tried = mw_test_run_cli ("import", project, "c.csv", "--dry-run", NULL);
  g_assert_cmpstr (tried->out, ==, "Change “Near”\n  Range: 4.5 m → 6 m\nCones: 1 changed\n");
  mw_assert_contains (mw_test_read_file (project), "4.5");

  g_autoptr (MwTestOutcome) done =
    mw_test_run_cli ("import", project, "c.csv", "--table", "cones", NULL);
  g_assert_cmpstr (done->out, ==, tried->out);
  mw_assert_contains (mw_test_read_file (project), "\"range\": 6");
}

static void
curves_import_with_or_without_the_table (void)
{
  const char *project = mw_test_write_project ("p.json", PROJECT);
  const char *source = mw_test_write_file ("Fear.csv", "time,value\n0,1\n10,0\n");
  g_autoptr (MwTestOutcome) first = mw_test_run_cli ("import", project, source, NULL);
  g_autoptr (MwTestOutcome) second =
    mw_test_run_cli ("import", project, source, "--table", "curves", NULL);
  g_autoptr (MwTestOutcome) value = mw_test_run_cli ("curve", project, "Fear 2", "0.25", NULL);

  mw_assert_contains (first->out, "Fear: Inputs from 0 to 10 were scaled");
  mw_assert_contains (second->out, "Add “Fear 2”");
  g_assert_cmpstr (value->out, ==, "0.75\n");
}

static void
a_failed_command_leaves_everything_as_it_was (void)
{
  const char *project = mw_test_write_project ("p.json", PROJECT);
  const char *before = mw_test_read_file (project);

  mw_test_write_file ("bad.csv", "name,range\nNear,9\nFar,far\n");
  mw_test_write_file ("vague.csv", "name\nNear\n");
  mw_test_assert_fails (mw_test_run_cli ("import", project, "bad.csv", "--table", "cones", NULL), 2,
                        "bad.csv: Row 3, column B (range): “far” is not a number");
  mw_test_assert_fails (mw_test_run_cli ("import", project, "vague.csv", NULL), 2,
                        "say which with --table");
  mw_test_assert_fails (mw_test_run_cli ("export", project, "out.csv", "--table", "cnoes", NULL), 2,
                        "Did you mean “cones”?");
  mw_test_assert_fails (mw_test_run_cli ("export", project, "out.csv", NULL), 2, "--list-tables");
  mw_test_assert_fails (mw_test_run_cli ("export", project, project, "--table", "cones", NULL), 2,
                        "a name for a project");
  g_assert_cmpstr (mw_test_read_file (project), ==, before);
  g_assert_cmpuint (mw_test_count_files (), ==, 3);
}

static void
a_slip_in_a_project_gets_a_suggestion (void)
{
  const char *project = mw_test_write_project (
    "p.json", "{'tasks': [{'name': 'Eat', 'baseScore': 1, 'target': 'Agnet', 'zebra': 1}],"
              " 'brains': [{'name': 'B', 'tasks': ['Eta']}]}");
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("check", project, NULL);

  mw_assert_contains (run->out, "Did you mean “base_score”?\n");
  mw_assert_contains (run->out, "Did you mean “agent”?\n");
  mw_assert_contains (run->out, "Did you mean “Eat”?\n");
  mw_assert_contains (run->out, "“zebra” is unknown; it is kept, and does nothing\n");
}

/* The text is cut off, so only a count made before parsing can give this message. */
static void
a_project_past_a_limit_is_refused_before_it_is_parsed (void)
{
  g_autoptr (GString) text = g_string_new ("{\"format\": \"mindwright\",\n\"cones\": [");

  for (guint i = 0; i <= 100000; i++)
    g_string_append (text, "{},");
  mw_test_assert_fails (mw_test_run_cli ("check", mw_test_write_file ("big.json", text->str), NULL),
                        2, "Line 2: Records in a project: the limit is 100000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tables/an-exported-table-is-edited-and-comes-back",
                   an_exported_table_is_edited_and_comes_back);
  g_test_add_func ("/tables/curves-import-with-or-without-the-table",
                   curves_import_with_or_without_the_table);
  g_test_add_func ("/tables/a-failed-command-leaves-everything-as-it-was",
                   a_failed_command_leaves_everything_as_it_was);
  g_test_add_func ("/tables/a-slip-in-a-project-gets-a-suggestion",
                   a_slip_in_a_project_gets_a_suggestion);
  g_test_add_func ("/tables/a-project-past-a-limit-is-refused-before-it-is-parsed",
                   a_project_past_a_limit_is_refused_before_it_is_parsed);
  return g_test_run ();
}
