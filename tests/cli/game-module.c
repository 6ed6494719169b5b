/* --module: the game's handlers on the command line. */
#include "support/cli.h"
#include "support/fair.h"

static void
only_the_option_loads_a_module (void)
{
  const char *path = mw_test_write_project ("fair.json", MW_TEST_FAIR);
  g_autoptr (MwTestOutcome) plain = mw_test_run_cli ("run", path, "--seconds", "2", NULL);
  g_autoptr (MwTestOutcome) run =
    mw_test_run_cli ("run", path, "--seconds", "2", "--module", MW_TEST_MODULE, NULL);
  g_autoptr (MwTestOutcome) why =
    mw_test_run_cli ("why", path, "--agent", "Ann", "--at", "2", "--module", MW_TEST_MODULE, NULL);

  g_assert_true (plain->status == 0 && !strstr (plain->out, "Juggle"));
  mw_assert_contains (run->out, "Ann starts Juggle");
  mw_assert_contains (why->out, "chose Juggle");
}

static void
expectations_are_checked_with_it (void)
{
  g_autoptr (MwDocument) fair = mw_test_document_new (MW_TEST_FAIR);
  const char *path = mw_test_get_path ("fair.json");

  mw_test_expect_juggling (fair);
  mw_test_document_save (fair, path);

  g_autoptr (MwTestOutcome) plain = mw_test_run_cli ("test", path, NULL);
  g_autoptr (MwTestOutcome) run = mw_test_run_cli ("test", path, "--module", MW_TEST_MODULE, NULL);

  g_assert_cmpint (plain->status, ==, 1);
  g_assert_cmpint (run->status, ==, 0);
}

static void
what_is_no_module_is_refused_by_name (void)
{
  const char *path = mw_test_write_project ("fair.json", MW_TEST_FAIR);
  const char *const files[][2] = {
    { "missing.so", "missing.so: There is no such file" },
    { "fair.json", "fair.json: It cannot be loaded as a module (" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    mw_test_assert_fails (mw_test_run_cli ("run", path, "--module", files[i][0], NULL), 2,
                          files[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/game-module/only-the-option-loads-a-module", only_the_option_loads_a_module);
  g_test_add_func ("/game-module/what-is-no-module-is-refused-by-name",
                   what_is_no_module_is_refused_by_name);
  g_test_add_func ("/game-module/expectations-are-checked-with-it",
                   expectations_are_checked_with_it);
  return g_test_run ();
}
