/* Which row of the project each row of a CSV file means, in tables and in lists. */
#include <string.h>

#include "formats/examples.h"
#include "support/sheets.h"

static const char *
import_all_of (MwDocument *document, const MwCsvTable *table, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return mw_test_import_bytes (document, &(MwCsvOptions){ .table = table, .remove_missing = TRUE },
                               bytes);
}

/* Each table is exported and imported into an empty project, which must end up the same. */
static void
assert_rebuilt_from_csv (MwDocument *original, char decimal_mark)
{
  const GPtrArray *tables = mw_csv_get_tables ();
  g_autoptr (MwDocument) copy = mw_document_new ();

  mw_document_set_text (copy, mw_row_get_id (mw_document_get_project (copy)), "name",
                        mw_row_get_name (mw_document_get_project (original)), NULL);
  for (guint i = 0; i < tables->len; i++) {
    g_autofree char *text = mw_csv_write (original, tables->pdata[i], NULL, decimal_mark);

    g_assert_null (strstr (import_all_of (copy, tables->pdata[i], text), "sheet.csv"));
    g_assert_null (strstr (import_all_of (original, tables->pdata[i], text), "sheet.csv"));
    g_assert_false (mw_document_is_modified (original));
  }

  /* A renamed record's key is for saved games, and has no column. */
  g_autoptr (GRegex) key = g_regex_new ("^ +\"key\": \".*\",\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *whole = mw_test_document_dup_text (original);
  g_autofree char *expected = g_regex_replace_literal (key, whole, -1, 0, "", 0, NULL);
  mw_test_assert_document_text (copy, expected);
}

static void
every_example_is_rebuilt_from_its_tables (void)
{
  g_autoptr (MwDocument) awkward =
    mw_test_document_load (mw_test_get_case_path ("spreadsheets/awkward.json"));

  assert_rebuilt_from_csv (awkward, ',');
  for (guint i = 0; i < mw_examples_count (); i++) {
    g_autoptr (MwDocument) example = mw_examples_load (mw_examples_get (i)->id, NULL);

    assert_rebuilt_from_csv (example, i % 2 ? ',' : '.');
  }
}

static void
every_table_has_distinct_columns_and_is_found_by_its_name (void)
{
  const GPtrArray *tables = mw_csv_get_tables ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < tables->len; i++) {
    const MwCsvTable *table = tables->pdata[i];
    g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);

    g_assert_true (mw_csv_find_table (table->name, NULL) == table);
    for (guint column = 0; column < table->columns->len; column++)
      g_assert_true (g_hash_table_add (keys, mw_csv_table_get_column (table, column)->key));
  }
  g_assert_cmpstr (mw_csv_find_table ("Steps", NULL)->name, ==, "strategies.steps");
  g_assert_cmpstr (mw_csv_find_table ("considerations", NULL)->name, ==, "tasks.considerations");
  g_assert_null (mw_csv_find_table ("limits", &error));
  mw_assert_contains (error->message, "criteria.limits or goals.limits");
}

static void
records_match_by_name_as_one_undo_step (void)
{
  const char *before = "{'cones': [{'name': 'Near', 'range': 4, 'angle': 30, 'rate': 2},"
                       "           {'name': 'Far'}]}";
  g_autoptr (MwDocument) document = mw_test_document_new (before);

  g_assert_cmpstr (mw_test_import (document, "cones", "name,range,angle\nWide,3,200\nnear,5,"), ==,
                   "1 added, 1 changed\n1 row is not in the file, and stays as it is");
  mw_test_assert_project (document,
                          "{'cones': [{'name': 'Near', 'range': 5, 'rate': 2},"
                          " {'name': 'Far'}, {'name': 'Wide', 'range': 3, 'angle': 200}]}");
  mw_document_undo (document);
  mw_test_assert_project (document, before);

  g_assert_cmpstr (import_all_of (document, mw_csv_find_table ("cones", NULL), "name\nFar"), ==,
                   "1 removed, 1 unchanged");
  mw_test_assert_project (document, "{'cones': [{'name': 'Far'}]}");
}

#define TASKS(eat)                                                                                 \
  "{'tasks': [{'name': 'Eat', 'considerations': [" eat "]},"                                       \
  "           {'name': 'Rest', 'considerations': [{'to': 9}]}]}"
#define FLAT "'curve': {'keys': [{'y': 0.5}]}"

static void
list_rows_match_by_owner_and_position (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (TASKS ("{'to': 2}, {'to': 3, " FLAT "}"));

  mw_test_import (document, "considerations", "Task,To\nEat,4\nEat,5\nEat,6");
  mw_test_assert_project (document, TASKS ("{'to': 4}, {'to': 5, " FLAT "}, {'to': 6}"));

  /* Sorted the other way, less its first row: the second keeps its curve, and Rest its list. */
  import_all_of (document, mw_csv_find_table ("considerations", NULL),
                 "owner,position,to\nEat,3,8\nEat,2,7");
  mw_test_assert_project (document, TASKS ("{'to': 7, " FLAT "}, {'to': 8}"));
}

static void
a_row_put_between_steps_keeps_their_references (void)
{
  g_autoptr (MwDocument) document =
    mw_test_document_new ("{'strategies': [{'name': 'Rob', 'steps': [{'action': 'A', 'on_failure': "
                          "2}, {'action': 'B'}]}]}");

  mw_test_import (document, "steps",
                  "owner,position,action,on_failure\nRob,,First,3\nRob,1,A,2\nRob,1,Copy,1\n"
                  "Rob,2,B,\nRob,3,Last,");
  mw_test_assert_project (document,
                          "{'strategies': [{'name': 'Rob', 'steps': [{'action': 'First', "
                          "'on_failure': 5}, {'action': 'A', 'on_failure': 4}, {'action': 'Copy', "
                          "'on_failure': 2}, {'action': 'B'}, {'action': 'Last'}]}]}");
}

static void
nodes_go_under_their_parents (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'tasks': [{'name': 'T', 'tree': [{'node': 'repeat'}, {'node': 'wait', 'seconds': 2}]}]}");

  mw_assert_contains (mw_test_import (document, "tree",
                                      "owner,position,parent,seconds,node\nT,1,,,repeat\n"
                                      "T,2,1,2,wait\nT,,1,1,look around"),
                      "1 added, 1 changed, 1 unchanged");
  mw_test_assert_project (
    document, "{'tasks': [{'name': 'T', 'tree': [{'node': 'repeat', 'children': ["
              "{'node': 'wait', 'seconds': 2}, {'node': 'look_around', 'seconds': 1}]}]}]}");
  mw_assert_contains (mw_test_import (document, "tree", "owner,position,parent\nT,1,2"),
                      "cannot be moved there");
}

static void
a_list_that_is_known_needs_no_owner_column (void)
{
  g_autoptr (MwDocument) document =
    mw_test_document_new ("{'scenes': [{'name': 'A'}, {'name': '1', 'routes': [{'name': 'R'}]}]}");
  const MwRow *route =
    mw_row_get_child (mw_document_get_record (document, MW_ROW_SCENE, 1), "routes", 0);
  const MwCsvTable *table = mw_csv_get_table_of (route, mw_row_get_field (route, "waypoints"));
  g_auto (GStrv) owner = mw_csv_dup_owner_cells (table, route);
  g_autoptr (GBytes) bytes = g_bytes_new_static ("x,y\n1,2", strlen ("x,y\n1,2"));

  mw_test_import_bytes (
    document, &(MwCsvOptions){ .table = table, .owner = (const char *const *) owner }, bytes);
  mw_test_assert_project (document, "{'scenes': [{'name': 'A'}, {'name': '1', 'routes': "
                                    "[{'name': 'R', 'waypoints': [{'x': 1, 'y': 2}]}]}]}");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/every-example-is-rebuilt-from-its-tables",
                   every_example_is_rebuilt_from_its_tables);
  g_test_add_func ("/csv/every-table-has-distinct-columns-and-is-found-by-its-name",
                   every_table_has_distinct_columns_and_is_found_by_its_name);
  g_test_add_func ("/csv/records-match-by-name-as-one-undo-step",
                   records_match_by_name_as_one_undo_step);
  g_test_add_func ("/csv/list-rows-match-by-owner-and-position",
                   list_rows_match_by_owner_and_position);
  g_test_add_func ("/csv/a-row-put-between-steps-keeps-their-references",
                   a_row_put_between_steps_keeps_their_references);
  g_test_add_func ("/csv/nodes-go-under-their-parents", nodes_go_under_their_parents);
  g_test_add_func ("/csv/a-list-that-is-known-needs-no-owner-column",
                   a_list_that_is_known_needs_no_owner_column);
  return g_test_run ();
}
