/* The commands diff and merge under real git, set up as the manual says. */
#include "support/cli.h"

static const char base[] = "{'tasks': [{'name': 'Eat'}], 'cones': [{'name': 'Near'}],"
                           " 'brains': [{'name': 'Guard', 'tasks': ['Eat']}]}";

/* Runs a script in the test's folder, with mindwright-cli on the path, and gives its output. */
static char *
run_script (const char *script, int expected_status)
{
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "..", "src", "cli", NULL);
  g_autofree char *path = g_strconcat (programs, ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  const char *argv[] = { "/bin/sh", "-ec", script, NULL };
  g_autofree char *messages = NULL;
  char *output = NULL;
  int status = 0;

  environment = g_environ_setenv (environment, "GIT_CONFIG_GLOBAL", "/dev/null", TRUE);
  environment = g_environ_setenv (environment, "GIT_CONFIG_NOSYSTEM", "1", TRUE);
  g_assert_true (g_spawn_sync (mw_test_get_folder (), (char **) argv, environment, G_SPAWN_DEFAULT,
                               NULL, NULL, &output, &messages, &status, NULL));
  if (status >> 8 != expected_status)
    g_error ("%s\ngave %d:\n%s%s", script, status >> 8, output, messages);
  return output;
}

/* The first block of commands under the manual's heading about git. */
static char *
dup_set_up (void)
{
  g_autofree char *manual =
    g_test_build_filename (G_TEST_DIST, "..", "docs", "version-control.md", NULL);
  const char *start = strstr (strstr (mw_test_read_file (manual), "## Setting up git"), "\n    ");

  return g_strndup (start, strstr (start, "\n\n") - start);
}

static void
commit (const char *file, const char *json)
{
  g_autofree char *script = g_strdup_printf (
    "mindwright-cli convert draft %s; rm draft; git add -A; git commit -qm Edit", file);

  mw_test_write_project ("draft", json);
  g_free (run_script (script, 0));
}

/* With no `base_json`, each branch adds the file. */
static void
given_two_branches (const char *file, const char *base_json, const char *ours, const char *theirs)
{
  g_autofree char *set_up = dup_set_up ();

  g_free (run_script ("git init -qb ours; git config user.name Test;"
                      "git config user.email test@example.invalid",
                      0));
  g_free (run_script (set_up, 0));
  if (base_json)
    commit (file, base_json);
  else
    g_free (run_script ("git add -A; git commit -qm Start", 0));
  g_free (run_script ("git switch -qc theirs", 0));
  commit (file, theirs);
  g_free (run_script ("git switch -q ours", 0));
  commit (file, ours);
}

static void
git_merges_a_rename_an_edit_and_additions (gconstpointer file)
{
  given_two_branches (file, base,
                      "{'tasks': [{'name': 'Dine', 'key': 'Eat'}, {'name': 'Nap'}],"
                      " 'cones': [{'name': 'Near', 'range': 3}],"
                      " 'brains': [{'name': 'Guard', 'tasks': ['Dine']}]}",
                      "{'tasks': [{'name': 'Eat', 'weight': 2}, {'name': 'Run'}],"
                      " 'cones': [{'name': 'Near', 'angle': 40}],"
                      " 'brains': [{'name': 'Guard', 'tasks': ['Eat', 'Run']}]}");

  g_autofree char *changes = run_script ("git merge -q --no-edit theirs >&2; git diff HEAD^", 0);

  mw_assert_contains (changes, "Tasks › Dine: Weight changed from 1 to 2\n"
                               "Tasks: Added “Run”\n"
                               "Brains › Guard › Tasks: Added “Run”\n"
                               "Cones › Near: Angle changed from 90° to 40°\n");
  g_assert_true (g_str_has_prefix (mw_test_read_file (mw_test_get_path (file)),
                                   g_str_has_suffix (file, ".mind") ? "SQLite" : "{"));
}

static void
git_stops_at_a_conflict_with_a_project_that_opens (gconstpointer file)
{
  given_two_branches (file, NULL, "{'cones': [{'name': 'Near', 'range': 3}]}",
                      "{'cones': [{'name': 'Near', 'range': 5}]}");

  g_autofree char *output = run_script ("git merge theirs", 1);
  g_autoptr (MwDocument) merged = mw_test_document_load (mw_test_get_path (file));

  mw_assert_contains (output, "cones/Near (theirs): Both gave the name “Near”");
  g_assert_cmpuint (mw_document_get_n_records (merged, MW_ROW_CONE), ==, 2);
}

static void
an_unreadable_side_leaves_ours_alone (void)
{
  const char *ours = mw_test_write_project ("ours", base);
  const char *before = mw_test_read_file (ours);

  mw_test_write_file ("theirs", "{\"format\": ");

  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("merge", "ours", "ours", "theirs", NULL);

  g_assert_cmpint (run->status, ==, 2);
  mw_assert_contains (run->err, "theirs: ");
  g_assert_cmpstr (mw_test_read_file (ours), ==, before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/git/merge/json", "game.mind.json",
                        git_merges_a_rename_an_edit_and_additions);
  g_test_add_data_func ("/git/merge/mind", "game.mind", git_merges_a_rename_an_edit_and_additions);
  g_test_add_data_func ("/git/conflict/json", "game.mind.json",
                        git_stops_at_a_conflict_with_a_project_that_opens);
  g_test_add_data_func ("/git/conflict/mind", "game.mind",
                        git_stops_at_a_conflict_with_a_project_that_opens);
  g_test_add_func ("/merge/unreadable", an_unreadable_side_leaves_ours_alone);
  return g_test_run ();
}
