#include "support/cli.h"

#include <string.h>

MwTestOutcome *
mw_test_run_cli (const char *first_argument, ...)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  MwTestOutcome *outcome = g_new0 (MwTestOutcome, 1);
  va_list arguments;
  int wait_status;

  g_strv_builder_add (builder, MW_TEST_BUILD_DIR "/../src/cli/mindwright-cli");
  va_start (arguments, first_argument);
  for (const char *word = first_argument; word; word = va_arg (arguments, const char *))
    g_strv_builder_add (builder, word);
  va_end (arguments);

  g_auto (GStrv) argv = g_strv_builder_end (builder);
  g_spawn_sync (mw_test_get_folder (), argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &outcome->out,
                &outcome->err, &wait_status, &error);
  g_assert_no_error (error);
  if (!g_spawn_check_wait_status (wait_status, &error) && error->domain == G_SPAWN_EXIT_ERROR)
    outcome->status = error->code;
  if ((error && outcome->status == 0) || strstr (outcome->err, "Sanitizer")
      || strstr (outcome->err, "runtime error"))
    g_error ("mindwright-cli crashed:\n%s", outcome->err);
  return outcome;
}

void
mw_test_outcome_free (MwTestOutcome *outcome)
{
  g_free (outcome->out);
  g_free (outcome->err);
  g_free (outcome);
}

void
mw_test_assert_prints (MwTestOutcome *outcome, const char *out)
{
  g_assert_cmpstr (outcome->err, ==, "");
  g_assert_cmpstr (outcome->out, ==, out);
  g_assert_cmpint (outcome->status, ==, 0);
  mw_test_outcome_free (outcome);
}

void
mw_test_assert_fails (MwTestOutcome *outcome, int status, const char *message)
{
  mw_assert_contains (outcome->err, message);
  g_assert_cmpstr (outcome->out, ==, "");
  g_assert_cmpint (outcome->status, ==, status);
  mw_test_outcome_free (outcome);
}
