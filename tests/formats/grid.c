/* Tab-separated text, as spreadsheets write and read it. */
#include "formats/csv/grid.h"
#include "formats/csv/cells.h"

/* `expected` has | between cells and / after each line. */
static void
assert_reads_as (const char *text, const char *expected)
{
  g_autoptr (MwGrid) grid = mw_grid_read_pasted (text, NULL);
  g_autoptr (GString) actual = g_string_new (NULL);

  for (guint row = 0; row < mw_grid_count_rows (grid); row++) {
    for (guint column = 0; column < mw_grid_count_all_cells (grid, row); column++)
      g_string_append_printf (actual, "%s%s", column ? "|" : "",
                              mw_grid_get_cell (grid, row, column));
    g_string_append_c (actual, '/');
  }
  g_assert_cmpstr (actual->str, ==, expected);
}

static void
any_line_end_will_do (void)
{
  assert_reads_as ("a\tb\nc\td\n", "a|b/c|d/");
  assert_reads_as ("a\tb\r\nc\td\r\n", "a|b/c|d/");
  assert_reads_as ("a\tb\rc\td", "a|b/c|d/");
}

static void
empty_cells_keep_their_places (void)
{
  assert_reads_as ("\tb\t\n\nc", "|b|//c/");
  assert_reads_as ("", "");
}

static void
quotes_hold_tabs_line_ends_and_quotes (void)
{
  assert_reads_as ("\"a\tb\"\t\"c\nd\"\t\"say \"\"hi\"\"\"\t\"\"", "a\tb|c\nd|say \"hi\"|/");
}

static void
stray_quotes_are_text (void)
{
  assert_reads_as ("5\" nail\tb", "5\" nail|b/");
  assert_reads_as ("\"Halt\" he said\tb", "\"Halt\" he said|b/");
  assert_reads_as ("\"open\tb\nc", "\"open|b/c/");
  assert_reads_as ("\"", "\"/");
}

static void
only_cells_that_need_it_are_quoted (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  mw_grid_append_row (text, (const char *[]){ "Guard Ada", "", "a\nb", "5\"", NULL }, '\t');
  g_assert_cmpstr (text->str, ==, "Guard Ada\t\t\"a\nb\"\t\"5\"\"\"\n");
}

static char *
new_random_cell (GRand *random)
{
  static const char *const pieces[] = { "a", "é", " ", "\t", "\n", "\"", "'", "=", "0", ";" };
  GString *cell = g_string_new (NULL);

  for (int left = g_rand_int_range (random, 0, 5); left > 0; left--)
    g_string_append (cell, pieces[g_rand_int_range (random, 0, G_N_ELEMENTS (pieces))]);
  return g_string_free (cell, FALSE);
}

static void
any_text_reads_back (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int line = 0; line < 2000; line++) {
    int n_cells = g_rand_int_range (random, 1, 5);
    GStrv cells = g_new0 (char *, n_cells + 1);
    g_auto (GStrv) guarded = g_new0 (char *, n_cells + 1);

    for (int i = 0; i < n_cells; i++)
      cells[i] = new_random_cell (random);
    for (int i = 0; i < n_cells; i++)
      guarded[i] = mw_csv_dup_guarded (cells[i]);
    mw_grid_append_row (text, (const char *const *) guarded, '\t');
    g_ptr_array_add (written, cells);
  }

  g_autoptr (MwGrid) read = mw_grid_read_pasted (text->str, NULL);
  g_assert_cmpuint (mw_grid_count_rows (read), ==, written->len);
  for (guint row = 0; row < written->len; row++) {
    GStrv cells = written->pdata[row];

    g_assert_cmpuint (mw_grid_count_all_cells (read, row), ==, g_strv_length (cells));
    for (guint i = 0; cells[i]; i++) {
      g_autofree char *cell = mw_csv_dup_unguarded (mw_grid_get_cell (read, row, i));

      g_assert_cmpstr (cell, ==, cells[i]);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/any-line-end-will-do", any_line_end_will_do);
  g_test_add_func ("/grid/empty-cells-keep-their-places", empty_cells_keep_their_places);
  g_test_add_func ("/grid/quotes-hold-tabs-line-ends-and-quotes",
                   quotes_hold_tabs_line_ends_and_quotes);
  g_test_add_func ("/grid/stray-quotes-are-text", stray_quotes_are_text);
  g_test_add_func ("/grid/only-cells-that-need-it-are-quoted", only_cells_that_need_it_are_quoted);
  g_test_add_func ("/grid/any-text-reads-back", any_text_reads_back);
  return g_test_run ();
}
