/* Curves as CSV: rows of a time and a value, or a curve table. */
#include "config.h"

#include <glib/gi18n.h>

#include "formats/csv/cells.h"
#include "formats/csv/grid.h"
#include "formats/curve/unreal.h"

typedef struct Reader {
  const MwGrid *grid;
  MwDecimalMark mark;
  guint first_row;                            /* with numbers */
  guint first_column;                         /* after any that are empty all the way down */
  guint time_column, value_column, n_columns; /* of rows of pairs */
} Reader;

static gboolean
is_number (const char *cell)
{
  double number;

  return mw_csv_read_number (cell, NULL, &(MwDecimalMark){ .saw_point = TRUE }, &number, NULL);
}

static guint
count_numbers (const MwGrid *grid, guint row)
{
  guint count = 0;

  for (guint column = 0; column < mw_grid_count_cells (grid, row); column++)
    count += is_number (mw_grid_get_cell (grid, row, column));
  return count;
}

/* "0,5;0,25" has numbers when split at its commas too, but also a cell that is no number. */
static int
rate_split (const MwGrid *head, gconstpointer user_data)
{
  int rating = 0;

  for (guint row = 0; row < mw_grid_count_rows (head); row++) {
    guint count = mw_grid_count_cells (head, row);

    for (guint column = 0; count > 1 && column < count; column++) {
      const char *cell = mw_grid_get_cell (head, row, column);

      if (is_number (cell))
        rating += mw_grid_get_separator (head) == ',' ? 1 : 3;
      else if (strpbrk (cell, ";\t|"))
        rating--;
    }
  }
  return rating;
}

static gboolean
locate_error (guint row, guint column, GError **error)
{
  g_autofree char *place = mw_grid_dup_place (row, column, NULL);

  g_prefix_error (error, "%s", place);
  return FALSE;
}

static gboolean
fail_at (guint row, guint column, const char *cause, GError **error)
{
  mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, "%s", cause);
  return locate_error (row, column, error);
}

static gboolean
read_number (const Reader *reader, guint row, guint column, double *out_number, GError **error)
{
  const char *cell = mw_grid_get_cell (reader->grid, row, column);

  if (!*cell)
    return fail_at (row, column, _ ("A number is missing"), error);
  return mw_csv_read_number (cell, NULL, &reader->mark, out_number, error)
         || locate_error (row, column, error);
}

/* The key's time is in the cell at `time_row` and `time_column`, and its value in the other. */
static gboolean
add_key (const Reader *reader, MwForeignCurve *curve, guint time_row, guint time_column, guint row,
         guint column, GError **error)
{
  MwForeignKey key = { .mode = MW_KEY_LINEAR };

  return read_number (reader, time_row, time_column, &key.x, error)
         && read_number (reader, row, column, &key.y, error)
         && (mw_foreign_curve_add_key (curve, key, error) || locate_error (row, column, error));
}

static gboolean
read_pairs (const Reader *reader, MwForeignCurve *curve, GError **error)
{
  for (guint row = reader->first_row; row < mw_grid_count_rows (reader->grid); row++) {
    guint count = mw_grid_count_cells (reader->grid, row);

    if (mw_grid_row_is_empty (reader->grid, row))
      continue;
    if (count > reader->n_columns)
      return fail_at (row, count - 1, _ ("A row of a curve has only a time and a value"), error);
    if (!add_key (reader, curve, row, reader->time_column, row, reader->value_column, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
read_table_row (const Reader *reader, guint row, GPtrArray *curves, GError **error)
{
  g_autofree char *name =
    mw_csv_dup_unguarded (mw_grid_get_cell (reader->grid, row, reader->first_column));

  if (!*name)
    return fail_at (row, reader->first_column, _ ("The row needs a name"), error);

  MwForeignCurve *curve = mw_foreign_curves_add (curves, name, error);
  for (guint column = reader->first_column + 1;
       curve && column < mw_grid_count_cells (reader->grid, row); column++) {
    if (*mw_grid_get_cell (reader->grid, row, column)
        && !add_key (reader, curve, reader->first_row, column, row, column, error))
      return FALSE;
  }
  return curve != NULL;
}

static gboolean
read_table (const Reader *reader, GPtrArray *curves, GError **error)
{
  for (guint row = reader->first_row + 1; row < mw_grid_count_rows (reader->grid); row++) {
    if (!mw_grid_row_is_empty (reader->grid, row) && !read_table_row (reader, row, curves, error))
      return FALSE;
  }
  return TRUE;
}

/* --- Telling what it is --- */

static guint
find_filled_row (const MwGrid *grid, guint from)
{
  while (from < mw_grid_count_rows (grid) && mw_grid_row_is_empty (grid, from))
    from++;
  return from;
}

/* Whether half its cells are numbers, so that a row with a slip in it is not taken for a title. */
static gboolean
is_data (const Reader *reader, guint row)
{
  guint count = mw_grid_count_cells (reader->grid, row);

  return count > reader->first_column + 1
         && 2 * count_numbers (reader->grid, row) >= count - reader->first_column;
}

static gboolean
find_title (const MwGrid *grid, guint row, const char *title, const char *other, guint *out_column)
{
  for (*out_column = 0; *out_column < mw_grid_count_cells (grid, row); ++*out_column) {
    const char *cell = mw_grid_get_cell (grid, row, *out_column);

    if (g_ascii_strcasecmp (cell, title) == 0 || g_ascii_strcasecmp (cell, other) == 0)
      return TRUE;
  }
  return FALSE;
}

/* Titles, where there are any, say which two columns count. */
static gboolean
find_titled_pairs (Reader *reader)
{
  for (guint row = 0; row < MIN (mw_grid_count_rows (reader->grid), MW_GRID_HEAD_ROWS); row++) {
    if (find_title (reader->grid, row, "time", "x", &reader->time_column)
        && find_title (reader->grid, row, "value", "y", &reader->value_column)) {
      reader->first_row = row + 1;
      reader->n_columns = mw_grid_count_all_cells (reader->grid, row);
      return TRUE;
    }
  }
  return FALSE;
}

/* Whether the first row of numbers, or the one after it, starts with a time and not a name. */
static gboolean
find_bare_pairs (Reader *reader)
{
  const MwGrid *grid = reader->grid;
  guint next = find_filled_row (grid, reader->first_row + 1);

  reader->time_column = reader->first_column;
  reader->value_column = reader->first_column + 1;
  reader->n_columns = reader->first_column + 2;
  return is_number (mw_grid_get_cell (grid, reader->first_row, reader->time_column))
         || (next < mw_grid_count_rows (grid)
             && mw_grid_count_cells (grid, reader->first_row) == reader->n_columns
             && is_number (mw_grid_get_cell (grid, next, reader->time_column)));
}

static void
survey (Reader *reader)
{
  const MwGrid *grid = reader->grid;
  guint n_rows = mw_grid_count_rows (grid);

  reader->mark = mw_decimal_mark_begin (grid, 0);
  reader->first_column = MW_GRID_MAX_COLUMNS;
  for (guint row = 0; row < n_rows; row++) {
    guint count = mw_grid_count_cells (grid, row);

    for (guint column = 0; count > 1 && column < count; column++) {
      mw_decimal_mark_observe (&reader->mark, mw_grid_get_cell (grid, row, column));
      if (*mw_grid_get_cell (grid, row, column))
        reader->first_column = MIN (reader->first_column, column);
    }
  }
  while (reader->first_row < n_rows && !is_data (reader, reader->first_row))
    reader->first_row++;
}

GPtrArray *
mw_unreal_read_csv (const char *text, const char *name, GError **error)
{
  g_autoptr (MwGrid) grid = mw_grid_read (text, rate_split, NULL, error);
  g_autoptr (GPtrArray) curves = mw_foreign_curves_new ();
  Reader reader = { .grid = grid };

  if (!grid)
    return NULL;
  survey (&reader);

  guint n_rows = mw_grid_count_rows (grid);
  gboolean has_data = reader.first_row < MIN (n_rows, MW_GRID_HEAD_ROWS);
  gboolean has_pairs = find_titled_pairs (&reader) || (has_data && find_bare_pairs (&reader));
  if (!has_pairs && (!has_data || find_filled_row (grid, reader.first_row + 1) == n_rows)) {
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                    _ ("It has neither rows of a time and a value, nor a row of times with curves "
                       "beneath"));
    return NULL;
  }

  gboolean ok = has_pairs ? read_pairs (&reader, mw_foreign_curves_add (curves, name, NULL), error)
                          : read_table (&reader, curves, error);
  return ok ? g_steal_pointer (&curves) : NULL;
}
