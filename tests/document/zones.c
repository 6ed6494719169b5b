/* Renaming zones, which inputs name by text. */

#include "document/document.h"
#include "support/project.h"
#include "support/rows.h"

#define IN_SHADOW "{'input': 'in_zone', 'zone': 'Shadow'}"
#define IN_GRAVEL "{'input': 'in_zone', 'zone': 'Gravel'}"

static const char gallery[] =
  "{'shared_considerations': [{'name': 'Hidden', 'input': 'in_zone', 'zone': 'Shadow'}],"
  " 'tasks': [{'name': 'Lurk', 'conditions': [" IN_SHADOW ", " IN_GRAVEL "],"
  "            'considerations': [" IN_SHADOW "],"
  "            'tree': [{'node': 'if', 'conditions': [" IN_SHADOW "]}]}],"
  " 'scenes': [{'name': 'Hall', 'zones': [{'name': 'Shadow'}, {'name': 'Gravel'}]},"
  "            {'name': 'Attic', 'zones': [{'name': 'Shadow'}]}]}";

static const char *
get_zone (MwDocument *document, const char *path)
{
  return mw_row_get_text (mw_test_get_row (document, path), "zone");
}

static void
assert_inputs_name (MwDocument *document, const char *zone)
{
  g_assert_cmpstr (get_zone (document, "shared_considerations/Hidden"), ==, zone);
  g_assert_cmpstr (get_zone (document, "tasks/Lurk/conditions/1"), ==, zone);
  g_assert_cmpstr (get_zone (document, "tasks/Lurk/considerations/1"), ==, zone);
  g_assert_cmpstr (get_zone (document, "tasks/Lurk/tree/1/conditions/1"), ==, zone);
  g_assert_cmpstr (get_zone (document, "tasks/Lurk/conditions/2"), ==, "Gravel");
}

static void
inputs_follow_the_last_zone_of_a_name (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (gallery);

  mw_test_set_text (document, "scenes/Hall/zones/1", "name", "Dark");
  assert_inputs_name (document, "Shadow");
  mw_test_set_text (document, "scenes/Attic/zones/1", "name", "Dark");
  assert_inputs_name (document, "Dark");
  mw_document_undo (document);
  assert_inputs_name (document, "Shadow");
}

static void
a_change_of_case_is_followed (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (gallery);

  mw_test_set_text (document, "scenes/Hall/zones/2", "name", "gravel");
  g_assert_cmpstr (get_zone (document, "tasks/Lurk/conditions/2"), ==, "gravel");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/zones/inputs-follow-the-last-zone-of-a-name",
                   inputs_follow_the_last_zone_of_a_name);
  g_test_add_func ("/zones/a-change-of-case-is-followed", a_change_of_case_is_followed);
  return g_test_run ();
}
