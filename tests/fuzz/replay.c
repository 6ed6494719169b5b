/* The fuzzers' seeds and findings, as ordinary tests. */
#include "fuzz/readers.h"

static gboolean
read_input (const MwFuzzReader *reader, GBytes *input)
{
  return reader->read (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
}

/* A fuzzer whose seeds are refused explores only the first check. */
static void
seeds_are_accepted (gconstpointer reader)
{
  g_autoptr (GPtrArray) seeds = mw_fuzz_list_seeds (reader);

  g_assert_cmpuint (seeds->len, >, 0);
  for (guint i = 0; i < seeds->len; i++) {
    if (!read_input (reader, seeds->pdata[i]))
      g_test_fail_printf ("Seed %u is refused", i);
  }
}

/* Each of these once crashed, hung, leaked or broke a promise that the reader checks. */
static void
findings_do_no_harm (gconstpointer reader)
{
  g_autoptr (GPtrArray) findings = mw_fuzz_list_findings (reader);

  for (guint i = 0; i < findings->len; i++)
    read_input (reader, findings->pdata[i]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const MwFuzzReader *reader = mw_fuzz_readers; reader->name; reader++) {
    g_autofree char *seeds = g_strdup_printf ("/fuzz/%s/seeds-are-accepted", reader->name);
    g_autofree char *found = g_strdup_printf ("/fuzz/%s/findings-do-no-harm", reader->name);
    g_autoptr (GPtrArray) findings = mw_fuzz_list_findings (reader);

    g_test_add_data_func (seeds, reader, seeds_are_accepted);
    if (findings->len > 0)
      g_test_add_data_func (found, reader, findings_do_no_harm);
  }
  return g_test_run ();
}
