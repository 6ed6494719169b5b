/* The ways that people save a table, and what is said of those that cannot be read. */
#include <string.h>

#include "support/sheets.h"

#define NOISES                                                                                     \
  "{'noises': [{'name': 'Zoë', 'radius': 1250.5, 'alerts': false},"                               \
  "            {'name': 'Bell', 'radius': 0.25}]}"

static void
assert_bytes_read_as_noises (GBytes *bytes)
{
  g_autoptr (MwDocument) document = mw_document_new ();
  MwCsvOptions options = { .table = mw_csv_find_table ("noises", NULL) };

  mw_assert_contains (mw_test_import_bytes (document, &options, bytes), "2 added");
  mw_test_assert_project (document, NOISES);
}

static void
every_spelling_reads_like_the_clean_file (void)
{
  static const char *const files[] = {
    "name,radius,alerts\nZoë,1250.5,false\nBell,0.25,true\n",
    "\xef\xbb\xbfname,radius,alerts\r\nZoë,1250.5,FALSE\r\nBell,0.25,TRUE",
    "name,radius,alerts\rZoë,1250.5,no\rBell,.25,yes\r\x1a",
    "sep=;\nname;radius;alerts\nZoë;1.250,5;FALSCH\nBell;0,25;WAHR\n",
    "name,radius,alerts\nZoë,\"1250,5\",0\nBell,\"0,25\",1\n",
    "name,radius,alerts\n\"Zoë\",\"1,250.50\",\"false\"\n=\"Bell\",2.5E-01,\n",
    "name\tradius\talerts\nZoë\t1\u202f250,5 m\tNo\nBell\t25%\n",
    ("Noises, by radius,,\n,,\n\nAlerts,RADIUS (m), Name \n\n off , 1'250.5 "
     ",\u00a0Zoë\n,,\n,0.25,Bell\n"),
    ",name,radius,alerts,\n,Zoë,1250.5,n,\n,name,radius,alerts,\n,Bell,+0.25,x,\n",
    "```csv\nname|radius|alerts\nZoë|1250.5|false\nBell|0.25|true\n```\n",
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++) {
    g_autoptr (GBytes) bytes = g_bytes_new_static (files[i], strlen (files[i]));

    g_test_message ("File %u", i);
    assert_bytes_read_as_noises (bytes);
  }
}

static void
every_encoding_reads_like_the_clean_file (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE", "WINDOWS-1252" };

  for (guint i = 0; i < G_N_ELEMENTS (encodings); i++) {
    gsize size = 0;
    char *text = g_convert ("name\tradius\talerts\r\nZoë\t1250.5\tfalse\r\nBell\t0.25\ttrue\r\n",
                            -1, encodings[i], "UTF-8", NULL, &size, NULL);
    g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);

    assert_bytes_read_as_noises (bytes);
  }
}

static double
read_radius (const char *text)
{
  g_autoptr (MwDocument) document = mw_document_new ();

  mw_assert_contains (mw_test_import (document, "noises", text), "added");
  return mw_row_get_number (mw_document_get_record (document, MW_ROW_NOISE, 0), "radius");
}

static void
the_other_numbers_settle_a_doubtful_mark (void)
{
  g_assert_cmpfloat (read_radius ("name,radius\nA,1.250"), ==, 1.25);
  g_assert_cmpfloat (read_radius ("name;radius\nA;1,250"), ==, 1.25);
  g_assert_cmpfloat (read_radius ("name;radius\nA;1.250\nB;0,5"), ==, 1250);
  g_assert_cmpfloat (read_radius ("name;radius\nA;1.250\nB;0.5"), ==, 1.25);
  g_assert_cmpfloat (read_radius ("name,radius,falloff\nA,\"1,250\",0.5"), ==, 1250);
}

static void
assert_refused (const char *table, const char *text, const char *message)
{
  g_autoptr (MwDocument) document = mw_test_document_new ("{'tasks': [{'name': 'Patrol'}]}");

  mw_assert_contains (mw_test_import (document, table, text), message);
  mw_test_assert_project (document, "{'tasks': [{'name': 'Patrol'}]}");
  g_assert_false (mw_document_can_undo (document));
}

static void
a_bad_cell_is_named_and_nothing_changes (void)
{
  assert_refused ("tasks", "Title\n\nname,Weight\nPatrol,2\nEat,lots\nRun,#DIV/0!",
                  "sheet.csv: Row 5, column B (Weight): “lots” is not a number\n"
                  "sheet.csv: Row 6, column B (Weight): “#DIV/0!” is not a number");
  assert_refused ("tasks", "name,notes,weight\nA,\"two\nlines\",1\nB,,1.2.3", "Row 3, column C");
  assert_refused ("tasks", "name,weight\nA,\"1,250\"", "“1,250” could be read in two ways");
  assert_refused ("tasks", "name;weight\nA;1.250\nB;0,5\nC;0.5", "could be read in two ways");
  assert_refused ("tasks", "name,weight\nA,1 5", "“1 5” is not a number");
  assert_refused ("tasks", "name,weight\nA,1e999", "is not a number");
  assert_refused ("tasks", "name,weight\nA,1,5", "Row 2, column C: The row has more cells");
  assert_refused ("tasks", "name,forced\nA,maybe", "“maybe” is neither yes nor no");
  assert_refused ("tasks", "name,target\nA,singal", "Did you mean “signal”?");
  assert_refused ("tasks", "name,weight\n,1", "Row 2, column A (name): The row needs a name");
  assert_refused ("tasks", "name\nEat\nEAT",
                  "Row 3, column A (name): Row 2 has the name “EAT” too");
  assert_refused ("tasks", "name,notes\nA,\"open\nB,\"x\"", "Row 2, column B: A quote is opened");
  assert_refused ("tasks", "name,weight,Weight\nA,1,2",
                  "column C (Weight): This column is there twice");
  assert_refused ("tasks", "weight,cooldown\n1,2", "The titles lack a column “name”");
  assert_refused ("tasks", "Eat,1\nRun,2", "No row near the top has titles");
  assert_refused ("tasks", "PK\3\4 zipped", "save the sheet as CSV");
  assert_refused ("brains", "name,memory_size\nA,2.5", "“2.5” is not a whole number");
  assert_refused ("considerations", "owner,from\nPatorl,1",
                  "named “Patorl”. Did you mean “Patrol”?");
  assert_refused ("tree", "owner,position,parent\nPatrol,1,7", "No earlier row has this position");
}

static void
what_is_skipped_or_doubtful_is_noted (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new ("{'factions': [{'name': 'Watch'}]}");
  const char *outcome = mw_test_import (document, "tasks",
                                        "name,wieght,tree,cooldown,target,target_faction\n"
                                        "Zo\xeb,2,3,-1,agent,Wacth\nTotal,2");

  mw_assert_contains (outcome, "read as Windows-1252");
  mw_assert_contains (outcome,
                      "(wieght): Tasks has no such column, so it was skipped. Did you mean");
  mw_assert_contains (outcome, "a table of its own: tasks.tree");
  mw_assert_contains (outcome, "Row 2, column D (cooldown): -1 is out of range");
  mw_assert_contains (outcome, "named “Wacth”. Did you mean “Watch”?");
  mw_assert_contains (outcome, "The last row, “Total”");
}

static void
assert_repetition_refused (const char *table, const char *head, const char *piece, guint count,
                           const char *message)
{
  g_autoptr (GString) text = g_string_new (head);

  for (guint i = 0; i < count; i++)
    g_string_append (text, piece);
  assert_refused (table, text->str, message);
}

static void
input_past_a_limit_is_refused (void)
{
  assert_repetition_refused ("tasks", "name\n", "A\n", 100000, "Records in a project: the limit");
  assert_repetition_refused ("considerations", "owner,from\n", "Patrol,1\n", 65, "the limit is 64");
  assert_repetition_refused ("tasks", "name\nA", ",", 20000, "limited to 16384 columns");
  assert_repetition_refused ("tasks", "name\n", "n", 201, "Characters in a name");
  assert_repetition_refused ("tasks", "name,weight\n", ",x\n", 100, "More cells are wrong");
}

static void
a_table_is_guessed_from_its_titles (void)
{
  g_assert_cmpstr (mw_csv_guess_table ("Name;Range;Angle\nNear;1,5;30", "x")->name, ==, "cones");
  g_assert_cmpstr (mw_csv_guess_table ("name,notes\nA,b", "Noises")->name, ==, "noises");
  g_assert_null (mw_csv_guess_table ("name,notes\nA,b", "x"));
  g_assert_null (mw_csv_guess_table ("Name,0,0.5,1\nFear,0,1,0", "x"));
}

/* LibreOffice 7.4 opened each exported file, detecting special numbers, and saved the other. */
static void
libreoffice_changes_nothing (void)
{
  static const struct {
    const char *exported, *saved;
    char decimal_mark;
  } trips[] = {
    { "spreadsheets/exported.csv", "spreadsheets/libreoffice-en.csv", '.' },
    { "spreadsheets/exported.csv", "spreadsheets/libreoffice-de.csv", '.' },
    { "spreadsheets/exported-comma.csv", "spreadsheets/libreoffice-de-comma.csv", ',' },
  };
  g_autoptr (MwDocument) document =
    mw_test_document_load (mw_test_get_case_path ("spreadsheets/awkward.json"));
  MwCsvOptions options = { .table = mw_csv_find_table ("tasks", NULL) };

  for (guint i = 0; i < G_N_ELEMENTS (trips); i++) {
    g_autoptr (MwGrid) then = mw_csv_read_grid (
      mw_test_read_file (mw_test_get_case_path (trips[i].exported)), options.table, NULL);
    g_autofree char *text = mw_csv_write (document, options.table, NULL, trips[i].decimal_mark);
    g_autoptr (MwGrid) now = mw_csv_read_grid (text, options.table, NULL);

    /* The fixtures prove something only while cells are still exported as they were. */
    for (guint old = 0, new = 0; old < mw_grid_count_cells (then, 0); old++) {
      while (!g_str_equal (mw_grid_get_cell (now, 0, new), mw_grid_get_cell (then, 0, old)))
        g_assert_cmpuint (++new, <, mw_grid_count_cells (now, 0));
      for (guint row = 0; row < mw_grid_count_rows (then); row++)
        g_assert_cmpstr (mw_grid_get_cell (now, row, new), ==, mw_grid_get_cell (then, row, old));
    }

    GBytes *saved = mw_test_read_bytes (mw_test_get_case_path (trips[i].saved));
    g_assert_cmpstr (mw_test_import_bytes (document, &options, saved), ==, "11 unchanged");
    g_assert_false (mw_document_is_modified (document));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/csv/every-spelling-reads-like-the-clean-file",
                   every_spelling_reads_like_the_clean_file);
  g_test_add_func ("/csv/every-encoding-reads-like-the-clean-file",
                   every_encoding_reads_like_the_clean_file);
  g_test_add_func ("/csv/the-other-numbers-settle-a-doubtful-mark",
                   the_other_numbers_settle_a_doubtful_mark);
  g_test_add_func ("/csv/a-bad-cell-is-named-and-nothing-changes",
                   a_bad_cell_is_named_and_nothing_changes);
  g_test_add_func ("/csv/what-is-skipped-or-doubtful-is-noted",
                   what_is_skipped_or_doubtful_is_noted);
  g_test_add_func ("/csv/input-past-a-limit-is-refused", input_past_a_limit_is_refused);
  g_test_add_func ("/csv/a-table-is-guessed-from-its-titles", a_table_is_guessed_from_its_titles);
  g_test_add_func ("/csv/libreoffice-changes-nothing", libreoffice_changes_nothing);
  return g_test_run ();
}
