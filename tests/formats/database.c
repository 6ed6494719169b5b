/* .mind files, as other tools see them and leave them. */
#include <glib/gstdio.h>
#include <sqlite3.h>

#include "formats/examples.h"
#include "formats/project-file.h"
#include "formats/project-limits.h"
#include "formats/sqlite/inspect.h"
#include "formats/sqlite/read-plain.h"
#include "support/project.h"

static const char project[] =
  "{'name': 'P', 'settings': {'max_failures': 5, 'insults': [{'text': 'Pauper'}]},"
  " 'variables': [{'name': 'Hunger'}], 'cones': [{'name': 'Near', 'range': 4.5}, {'name': 'Far'}],"
  " 'tasks': [{'name': 'Eat', 'forced': true,"
  "   'considerations': [{'variable': 'Hunger', 'curve': {'shape': 'linear', 'slope': -2}}],"
  "   'tree': [{'node': 'invert', 'children': [{'node': 'wait'}, {'node': 'face'}]}]}],"
  " 'brains': [{'name': 'B', 'cones': ['Far', 'Near']}]}";

static int
append_row (void *answer, int count, char **cells, char **names)
{
  for (int i = 0; i < count; i++)
    g_string_append_printf (answer, "%s%c", cells[i] ? cells[i] : "", i + 1 < count ? '|' : ';');
  return 0;
}

/* Gives the rows as "a|b;c|d;". */
static const char *
run_sql (const char *path, const char *sql)
{
  GString *answer = g_string_new (NULL);
  sqlite3 *database;
  char *message = NULL;

  g_assert_cmpint (sqlite3_open (path, &database), ==, SQLITE_OK);
  sqlite3_exec (database, "PRAGMA synchronous = OFF", NULL, NULL, NULL);
  sqlite3_exec (database, sql, append_row, answer, &message);
  g_assert_cmpstr (message, ==, NULL);
  sqlite3_close (database);

  char *text = g_string_free (answer, FALSE);
  g_test_queue_free (text);
  return text;
}

static const char *
given_project_changed_by (const char *sql)
{
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  const char *path = mw_test_get_path ("p.mind");

  g_remove (path);
  mw_test_document_save (document, path);
  run_sql (path, sql);
  return path;
}

/* The project's text, without spaces or quotes. */
static const char *
load_tersely (const char *path)
{
  g_autoptr (MwDocument) document = mw_test_document_load (path);
  g_autofree char *text = mw_test_document_dup_text (document);
  g_auto (GStrv) words = g_strsplit_set (text, " \n\"", -1);
  char *terse = g_strjoinv ("", words);

  g_test_queue_free (terse);
  return terse;
}

static void
assert_refused_and_untouched (const char *path, const char *cause)
{
  GBytes *before = mw_test_read_bytes (path);
  const GError *error = mw_test_get_load_error (path);

  g_assert_true (g_str_has_prefix (error->message, "p.mind: "));
  mw_assert_contains (error->message, cause);
  g_assert_true (g_bytes_equal (before, mw_test_read_bytes (path)));
}

static void
tables_can_be_queried_in_the_designers_words (void)
{
  const char *path = given_project_changed_by ("");

  g_assert_cmpstr (run_sql (path, "PRAGMA application_id; PRAGMA user_version"), ==,
                   "1298755172;1;");
  g_assert_cmpstr (run_sql (path, "SELECT name, [settings.max_failures] FROM project"), ==, "P|5;");
  g_assert_cmpstr (run_sql (path, "SELECT position, name, range FROM cones"), ==,
                   "1|Near|4.5;2|Far|12.0;");
  g_assert_cmpstr (run_sql (path, "SELECT t.name, variable, [curve.slope] FROM tasks AS t"
                                  " JOIN [tasks.considerations] ON owner = t.id"),
                   ==, "Eat|Hunger|-2.0;");
  g_assert_cmpstr (run_sql (path, "SELECT owner, parent, position, node FROM [tasks.tree]"), ==,
                   "1||1|invert;1|1|1|wait;1|1|2|face;");
}

static void
rows_changed_by_another_tool_are_read_by_position (void)
{
  const char *text = load_tersely (
    given_project_changed_by ("PRAGMA journal_mode = WAL; INSERT INTO cones (name) VALUES ('Last');"
                              "UPDATE cones SET position = -1, enabled = 0 WHERE name = 'Far'; "
                              "CREATE INDEX i ON cones (name)"));

  mw_assert_contains (text, "cones:[{name:Far,enabled:false},{name:Near,range:4.5},{name:Last}]");
}

static gboolean
is_plain (const char *path)
{
  g_autoptr (sqlite3) database = mw_sql_open (mw_test_read_bytes (path), NULL);
  g_autoptr (GPtrArray) names = mw_sql_inspect (database, NULL);
  g_autoptr (MwRow) draft = mw_sql_read_plain (database, names);

  return draft != NULL;
}

static void
both_ways_of_reading_agree (gconstpointer example)
{
  g_autoptr (MwDocument) document = mw_examples_load (example, NULL);
  g_autofree char *text = mw_test_document_dup_text (document);
  const char *path = mw_test_get_path ("p.mind");

  mw_test_document_save (document, path);
  for (int round = 0; round < 2; round++) {
    g_autoptr (MwDocument) opened = mw_test_document_load (path);

    g_assert_cmpint (is_plain (path), ==, round == 0);
    mw_test_assert_document_text (opened, text);
    run_sql (path, "CREATE TABLE IF NOT EXISTS unused (a)");
  }
}

static void
a_list_that_was_emptied_gets_no_default_rows (void)
{
  const char *path = given_project_changed_by ("DELETE FROM [brains.severities]");

  g_assert_true (is_plain (path));
  mw_assert_contains (load_tersely (path), "severities:[]");
}

static void
too_many_rows_are_refused_before_any_is_read (void)
{
  assert_refused_and_untouched (
    given_project_changed_by (mw_test_format (
      "UPDATE cones SET notes = x'00'; CREATE TABLE many_more (a);"
      "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)"
      " INSERT INTO many_more SELECT NULL FROM n, n AS m, (SELECT 1 FROM n LIMIT %d)",
      MW_MAX_FILE_ROWS / 1000000)),
    "limited to 2000000 rows");
}

static void
a_missing_column_or_table_reads_as_defaults (void)
{
  const char *text = load_tersely (given_project_changed_by (
    "ALTER TABLE cones DROP COLUMN range; DROP TABLE [brains.severities]; DROP TABLE variables"));

  mw_assert_contains (text, "brains:[{name:B,cones:[Far,Near]}],cones:[{name:Near},{name:Far}]");
  g_assert_null (strstr (text, "variables:"));
}

static void
unknown_columns_and_tables_are_kept (void)
{
  const char *path = given_project_changed_by (
    "ALTER TABLE cones ADD COLUMN tilt REAL; ALTER TABLE cones ADD COLUMN [glow.on] BOOLEAN;"
    "UPDATE cones SET tilt = 0.1, [glow.on] = 1 WHERE name = 'Near';"
    "CREATE TABLE [cones.bands] (id INTEGER PRIMARY KEY, owner, position, width);"
    "INSERT INTO [cones.bands] VALUES (1, 2, 1, 7);"
    "CREATE TABLE chores (id, owner); INSERT INTO chores VALUES (4, 'Zoë');"
    "CREATE TABLE unused (a)");
  const char *text = load_tersely (path);
  g_autoptr (MwDocument) document = mw_test_document_load (path);

  mw_test_document_save (document, mw_test_get_path ("again.mind"));

  mw_assert_contains (text, "range:4.5,tilt:0.1,glow:{on:true}},{name:Far,bands:[{width:7}]}],"
                            "chores:[{id:4,owner:Zoë}]}");
  g_assert_cmpstr (load_tersely (mw_test_get_path ("again.mind")), ==, text);
}

static void
a_field_that_an_earlier_release_kept_is_understood (void)
{
  g_autoptr (MwDocument) document = mw_test_document_load (given_project_changed_by (
    "ALTER TABLE cones DROP COLUMN range; UPDATE cones SET extras = '{\"range\": 3}'"));

  g_assert_cmpfloat (mw_row_get_number (mw_document_get_record (document, MW_ROW_CONE, 0), "range"),
                     ==, 3);
}

static void
what_cannot_be_trusted_is_refused_and_untouched (void)
{
  static const struct {
    const char *sql, *cause;
  } changes[] = {
    { "PRAGMA user_version = 2", "newer Mindwright" },
    { "PRAGMA application_id = 7", "another program’s database" },
    { "DROP TABLE cones; CREATE VIEW cones AS WITH RECURSIVE n (name) AS"
      " (SELECT 1 UNION ALL SELECT name + 1 FROM n) SELECT name FROM n",
      "“cones” is a view" },
    { "CREATE TRIGGER t AFTER INSERT ON cones BEGIN DELETE FROM tasks; END",
      "“t” is a view, a tr" },
    { "ALTER TABLE cones ADD COLUMN big AS (zeroblob (1000000))", "“cones.big” is" },
    { "DELETE FROM brains", "“brains.cones”, row 1: The row that it belongs to is missing" },
    { "DROP TABLE [tasks.considerations]", "The row that it belongs to is missing" },
    { "UPDATE [tasks.tree] SET parent = 9 WHERE id = 2", "row 2: The row that it belongs to" },
    { "UPDATE [tasks.tree] SET parent = 2 WHERE id = 1", "Its parents form a loop" },
    { "WITH RECURSIVE n (i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < 999)"
      " INSERT INTO [tasks.tree] (id, owner, parent, position) SELECT i + 1, 1, i, 1 FROM n",
      "the limit of 32 on nesting" },
    { "DROP TABLE cones; CREATE TABLE cones (id); INSERT INTO cones VALUES (1), (1)", "same id" },
    { "INSERT INTO project (name) VALUES ('Q')", "only one project" },
    { "UPDATE cones SET range = 'far'", "cones/Near/range: Expected a finite number" },
    { "UPDATE tasks SET forced = 2", "tasks/Eat/forced: Expected true or false" },
    { "UPDATE cones SET range = 1e999", "“range” holds binary data or an infinite number" },
    { "UPDATE cones SET notes = x'00ff'", "“notes” holds binary data" },
    { "UPDATE cones SET notes = 'a' || char (0) || 'b'", "“notes” holds binary data" },
    { "UPDATE cones SET extras = '{'", "“extras” must be a JSON object" },
    { "UPDATE cones SET extras = '{\"range\": 1}'", "“extras” must be a JSON object" },
    { "ALTER TABLE cones ADD COLUMN [name.first] DEFAULT 1", "“name.first” clashes" },
    { "CREATE TABLE name (a); INSERT INTO name VALUES (1)", "has the name of a column" },
    { "ALTER TABLE project ADD COLUMN version DEFAULT 1", "“version”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++)
    assert_refused_and_untouched (given_project_changed_by (changes[i].sql), changes[i].cause);
}

static void
a_file_cut_off_is_refused (void)
{
  gsize size;
  const char *data = g_bytes_get_data (mw_test_read_bytes (given_project_changed_by ("")), &size);
  const gsize sizes[] = { 16, 99, 100, 4096, size / 2, size - 4096, size - 1 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    assert_refused_and_untouched (mw_test_write_bytes ("p.mind", data, sizes[i]), "is damaged");
  assert_refused_and_untouched (mw_test_write_file ("p.mind", ""), "is empty");
  assert_refused_and_untouched (mw_test_write_file ("p.mind", "\x89PNG"), "not a Mindwright");
}

static void
damage_anywhere_gives_a_project_or_an_error (void)
{
  gsize size;
  const char *data = g_bytes_get_data (mw_test_read_bytes (given_project_changed_by ("")), &size);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint round = 0; round < 60; round++) {
    g_autofree char *damaged = g_memdup2 (data, size);
    g_autoptr (GError) error = NULL;
    gsize place;

    do
      place = g_rand_int_range (random, 0, (gint32) size);
    while (data[place] == 0);
    damaged[place] = (char) g_rand_int (random);

    g_autoptr (GFile) file = g_file_new_for_path (mw_test_write_bytes ("p.mind", damaged, size));
    g_autoptr (MwDocument) document = mw_project_load (file, &error);
    g_assert_true (document || g_utf8_validate (error->message, -1, NULL));
  }
}

static void
saving_spares_a_newer_or_foreign_database (void)
{
  static const char *const changes[] = { "PRAGMA user_version = 2", "PRAGMA application_id = 0" };
  g_autoptr (MwDocument) document = mw_document_new ();

  for (guint i = 0; i < G_N_ELEMENTS (changes); i++) {
    const char *path = given_project_changed_by (changes[i]);
    g_autoptr (GFile) file = g_file_new_for_path (path);
    GBytes *before = mw_test_read_bytes (path);

    g_assert_false (mw_project_save (document, file, NULL));
    g_assert_true (g_bytes_equal (before, mw_test_read_bytes (path)));
  }
}

static void
an_unchanged_project_keeps_another_tools_layout (void)
{
  const char *path = given_project_changed_by ("CREATE INDEX by_name ON cones (name)");
  GBytes *before = mw_test_read_bytes (path);
  g_autoptr (MwDocument) document = mw_test_document_load (path);

  mw_test_document_save (document, path);

  g_assert_true (g_bytes_equal (before, mw_test_read_bytes (path)));
}

static void
changes_still_in_a_journal_are_not_ignored (void)
{
  const char *path = given_project_changed_by ("PRAGMA journal_mode = WAL");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDocument) document = mw_document_new ();
  sqlite3 *other;

  sqlite3_open (path, &other);
  sqlite3_exec (other, "UPDATE cones SET range = 99", NULL, NULL, NULL);
  mw_assert_contains (mw_test_get_load_error (path)->message, "unfinished changes");
  g_assert_false (mw_project_save (document, file, NULL));
  sqlite3_close (other);

  mw_assert_contains (load_tersely (path), "range:99");
}

static void
a_field_may_be_called_owner (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'scenes': [{'name': 'Inn', 'agents': [{'name': 'Ada'}], 'objects': [{'owner': 'Ada'}]}]}");
  g_autofree char *text = mw_test_document_dup_text (document);

  mw_test_document_save (document, mw_test_get_path ("inn.mind"));
  g_autoptr (MwDocument) opened = mw_test_document_load (mw_test_get_path ("inn.mind"));
  mw_test_assert_document_text (opened, text);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/database/tables-can-be-queried-in-the-designers-words",
                   tables_can_be_queried_in_the_designers_words);
  g_test_add_func ("/database/rows-changed-by-another-tool-are-read-by-position",
                   rows_changed_by_another_tool_are_read_by_position);
  g_test_add_data_func ("/database/both-ways/night-watch", "Night Watch",
                        both_ways_of_reading_agree);
  g_test_add_data_func ("/database/both-ways/market-town", "Market Town",
                        both_ways_of_reading_agree);
  g_test_add_data_func ("/database/both-ways/rune-garden", "Rune Garden",
                        both_ways_of_reading_agree);
  g_test_add_func ("/database/a-list-that-was-emptied-gets-no-default-rows",
                   a_list_that_was_emptied_gets_no_default_rows);
  g_test_add_func ("/database/too-many-rows-are-refused-before-any-is-read",
                   too_many_rows_are_refused_before_any_is_read);
  g_test_add_func ("/database/a-missing-column-or-table-reads-as-defaults",
                   a_missing_column_or_table_reads_as_defaults);
  g_test_add_func ("/database/unknown-columns-and-tables-are-kept",
                   unknown_columns_and_tables_are_kept);
  g_test_add_func ("/database/a-field-that-an-earlier-release-kept-is-understood",
                   a_field_that_an_earlier_release_kept_is_understood);
  g_test_add_func ("/database/what-cannot-be-trusted-is-refused-and-untouched",
                   what_cannot_be_trusted_is_refused_and_untouched);
  g_test_add_func ("/database/a-file-cut-off-is-refused", a_file_cut_off_is_refused);
  g_test_add_func ("/database/damage-anywhere-gives-a-project-or-an-error",
                   damage_anywhere_gives_a_project_or_an_error);
  g_test_add_func ("/database/saving-spares-a-newer-or-foreign-database",
                   saving_spares_a_newer_or_foreign_database);
  g_test_add_func ("/database/an-unchanged-project-keeps-another-tools-layout",
                   an_unchanged_project_keeps_another_tools_layout);
  g_test_add_func ("/database/changes-still-in-a-journal-are-not-ignored",
                   changes_still_in_a_journal_are_not_ignored);
  g_test_add_func ("/database/a-field-may-be-called-owner", a_field_may_be_called_owner);
  return g_test_run ();
}
