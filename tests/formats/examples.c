/* The examples that are compiled in. */
#include "formats/examples.h"
#include "support/project.h"

static void
each_loads_by_name_or_id (void)
{
  g_assert_cmpuint (mw_examples_count (), >=, 2);

  for (guint i = 0; i < mw_examples_count (); i++) {
    const MwExample *example = mw_examples_get (i);
    g_autofree char *shouted = g_ascii_strup (example->name, -1);
    g_autoptr (MwDocument) by_name = mw_examples_load (shouted, NULL);
    g_autoptr (MwDocument) by_id = mw_examples_load (example->id, NULL);

    g_assert_cmpstr (mw_row_get_name (mw_document_get_project (by_name)), ==, example->name);
    g_assert_cmpstr (mw_row_get_name (mw_document_get_project (by_id)), ==, example->name);
  }
}

static void
an_unknown_name_lists_the_others (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mw_examples_load ("Day Watch", &error));
  mw_assert_contains (error->message, "“Day Watch”. The examples are: Night Watch, Market Town");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/each-loads-by-name-or-id", each_loads_by_name_or_id);
  g_test_add_func ("/examples/an-unknown-name-lists-the-others", an_unknown_name_lists_the_others);
  return g_test_run ();
}
