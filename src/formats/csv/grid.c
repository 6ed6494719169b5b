#include "config.h"

#include "formats/csv/grid.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/file.h"
#include "formats/project-limits.h"

#define MAX_QUOTED 40 /* characters of a cell that a message repeats */

typedef struct Row {
  guint first; /* in `cells` */
  guint16 n_filled, n_cells;
} Row;

struct MwGrid {
  char separator;
  GString *texts; /* each ends with a NUL, and the first is empty */
  GArray *cells;  /* of guint, offsets into `texts` */
  GArray *rows;
};

typedef struct Reader {
  MwGrid *grid;
  const char *at;
  char stops[4];    /* what ends a cell */
  gboolean lenient; /* a quote that is not closed is text */
} Reader;

static gboolean
is_blank (const char *c)
{
  gunichar character = g_utf8_get_char (c);

  return g_unichar_isspace (character) || character == 0x200b || character == 0xfeff;
}

/* Keeps the text from `start` to `end` as the next cell, and returns whether it has anything. */
static gboolean
add_cell (MwGrid *grid, const char *start, const char *end, gboolean quoted)
{
  while (start < end && is_blank (start))
    start = g_utf8_next_char (start);
  while (start < end && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  guint offset = start < end ? grid->texts->len : 0;
  g_array_append_val (grid->cells, offset);
  if (start == end)
    return FALSE;

  for (const char *c = start; c < end; c++) {
    if (*c == '\r' && c[1] == '\n')
      continue;
    g_string_append_c (grid->texts, *c == '\r' ? '\n' : *c);
    c += quoted && *c == '"';
  }
  g_string_append_c (grid->texts, '\0');
  return TRUE;
}

/* The first quote after `opening` that is not doubled, or the end of the text. */
static const char *
find_closing_quote (const char *opening)
{
  const char *c = opening + 1;

  while (*c && (*c != '"' || c[1] == '"'))
    c += *c == '"' ? 2 : 1;
  return c;
}

static gboolean
has_line_end (const char *start, const char *end)
{
  return memchr (start, '\n', end - start) || memchr (start, '\r', end - start);
}

static gboolean
fail_at_cell (const Reader *reader, const Row *row, MwFormatError code, const char *cause,
              GError **error)
{
  g_autofree char *place = mw_grid_dup_place (reader->grid->rows->len, row->n_cells, NULL);

  return mw_format_fail (error, code, "%s%s", place, cause);
}

/* Quotes that do not enclose the whole cell are part of it, as in 5" nail. */
static gboolean
read_cell (Reader *reader, Row *row, GError **error)
{
  const char *start = reader->at + strspn (reader->at, " ");
  const char *end = NULL;
  gboolean quoted = FALSE;

  if (*start == '"') {
    end = find_closing_quote (start);
    reader->at = *end ? end + 1 + strspn (end + 1, " ") : end;
    quoted = *end && strchr (reader->stops, *reader->at);
    if (!quoted && !reader->lenient && (!*end || has_line_end (start, end)))
      return fail_at_cell (reader, row, MW_FORMAT_ERROR_DAMAGED,
                           _ ("A quote is opened and never closed"), error);
  }
  if (!quoted)
    reader->at = end = start + strcspn (start, reader->stops);

  row->n_cells++;
  if (add_cell (reader->grid, start + quoted, end, quoted))
    row->n_filled = row->n_cells;
  return TRUE;
}

static gboolean
read_row (Reader *reader, GError **error)
{
  MwGrid *grid = reader->grid;
  Row row = { .first = grid->cells->len };

  for (;; reader->at++) {
    if (row.n_cells == MW_GRID_MAX_COLUMNS)
      return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                             _ ("Row %u: A table is limited to %d columns"), grid->rows->len + 1,
                             MW_GRID_MAX_COLUMNS);
    if (!read_cell (reader, &row, error))
      return FALSE;
    if (*reader->at != grid->separator)
      break;
  }
  reader->at += *reader->at == '\r';
  /* Text that passed through two conversions of line ends has CR CR LF. */
  reader->at += reader->at[0] == '\r' && reader->at[1] == '\n';
  reader->at += *reader->at == '\n';

  /* A table copied from a chat or a wiki comes between lines of backticks. */
  if (row.n_filled == 1
      && g_str_has_prefix (grid->texts->str + g_array_index (grid->cells, guint, row.first), "```"))
    row.n_filled = 0;
  g_array_set_size (grid->cells, row.first + row.n_filled);
  g_array_append_val (grid->rows, row);
  if (grid->cells->len > MW_GRID_MAX_CELLS)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A table is limited to %d cells"),
                           MW_GRID_MAX_CELLS);
  return mw_format_check_row_count (grid->rows->len, error);
}

static MwGrid *
read_rows (const char *text, char separator, gboolean lenient, guint most, GError **error)
{
  MwGrid *grid = g_new (MwGrid, 1);
  Reader reader = { grid, text, { separator, '\r', '\n', '\0' }, lenient };

  *grid = (MwGrid){ separator, g_string_new_len ("", 1), g_array_new (FALSE, FALSE, sizeof (guint)),
                    g_array_new (FALSE, FALSE, sizeof (Row)) };
  while (*reader.at && grid->rows->len < most) {
    if (!read_row (&reader, error)) {
      mw_grid_free (grid);
      return NULL;
    }
  }
  return grid;
}

static char
choose_separator (const char *text, MwGridRating rate, gconstpointer user_data)
{
  char best = ',';
  int best_rating = G_MININT;

  for (const char *separator = ",;\t|"; *separator; separator++) {
    g_autoptr (MwGrid) head = read_rows (text, *separator, TRUE, MW_GRID_HEAD_ROWS, NULL);
    /* Only the true separator is likely to pass a limit, which is then the thing to say. */
    int rating = head ? rate (head, user_data) : G_MAXINT;

    if (rating > best_rating) {
      best = *separator;
      best_rating = rating;
    }
  }
  return best;
}

MwGrid *
mw_grid_read (const char *text, MwGridRating rate, gconstpointer user_data, GError **error)
{
  return read_rows (text, choose_separator (text, rate, user_data), FALSE, G_MAXUINT, error);
}

MwGrid *
mw_grid_read_head (const char *text, MwGridRating rate, gconstpointer user_data)
{
  return read_rows (text, choose_separator (text, rate, user_data), TRUE, MW_GRID_HEAD_ROWS, NULL);
}

MwGrid *
mw_grid_read_pasted (const char *text, GError **error)
{
  if (!mw_file_check_size (strlen (text), error))
    return NULL;

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  return read_rows (valid, '\t', TRUE, G_MAXUINT, error);
}

void
mw_grid_free (MwGrid *self)
{
  g_string_free (self->texts, TRUE);
  g_array_unref (self->cells);
  g_array_unref (self->rows);
  g_free (self);
}

char
mw_grid_get_separator (const MwGrid *self)
{
  return self->separator;
}

guint
mw_grid_count_rows (const MwGrid *self)
{
  return self->rows->len;
}

guint
mw_grid_count_cells (const MwGrid *self, guint row)
{
  return MAX (g_array_index (self->rows, Row, row).n_filled, 1);
}

guint
mw_grid_count_all_cells (const MwGrid *self, guint row)
{
  return g_array_index (self->rows, Row, row).n_cells;
}

const char *
mw_grid_get_cell (const MwGrid *self, guint row, guint column)
{
  const Row *cells = &g_array_index (self->rows, Row, row);

  if (column >= cells->n_filled)
    return "";
  return self->texts->str + g_array_index (self->cells, guint, cells->first + column);
}

gboolean
mw_grid_row_is_empty (const MwGrid *self, guint row)
{
  return g_array_index (self->rows, Row, row).n_filled == 0;
}

char *
mw_grid_dup_excerpt (const char *cell)
{
  const char *end = cell;

  for (guint i = 0; *end && *end != '\n' && i < MAX_QUOTED; i++)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - cell), cell, *end ? "…" : "");
}

char *
mw_grid_dup_place (guint row, guint column, const char *title)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char) ('A' + (rest - 1) % 26));
  if (!title || !*title)
    return g_strdup_printf (_ ("Row %u, column %s: "), row + 1, letters->str);

  g_autofree char *excerpt = mw_grid_dup_excerpt (title);
  return g_strdup_printf (_ ("Row %u, column %s (%s): "), row + 1, letters->str, excerpt);
}

static void
append_cell (GString *text, const char *cell, char separator)
{
  /* A spreadsheet may be set to split a file at more separators than the one in use. */
  if (!strpbrk (cell, separator == '\t' ? "\t\r\n\"" : ",;\t\r\n\"")) {
    g_string_append (text, cell);
    return;
  }
  g_string_append_c (text, '"');
  for (const char *c = cell; *c; c++) {
    if (*c == '"')
      g_string_append_c (text, '"');
    g_string_append_c (text, *c);
  }
  g_string_append_c (text, '"');
}

void
mw_grid_append_row (GString *text, const char *const *cells, char separator)
{
  for (guint i = 0; cells[i]; i++) {
    if (i > 0)
      g_string_append_c (text, separator);
    append_cell (text, cells[i], separator);
  }
  g_string_append_c (text, '\n');
}
