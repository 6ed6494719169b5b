#include "config.h"

#include "formats/csv/header.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/spelling.h"

#define LONGEST_TITLE 120 /* bytes */
#define MOST_TITLES 512   /* columns after these are passed over */
#define GUESSING_BYTES 16384

/* Squeezed, and without a unit in brackets after it. */
static char *
dup_bare_title (const char *cell)
{
  if (strnlen (cell, LONGEST_TITLE) == LONGEST_TITLE)
    return g_strdup ("");

  g_autofree char *title = g_strndup (cell, strcspn (cell, "(["));
  return mw_spelling_squeeze (title);
}

/* For each way to write a title, the columns that it may mean, best first: "task" is a
 * consideration's own field where there is an "owner" too, and else its owner. */
static GHashTable *
new_titles (const MwCsvTable *table)
{
  GHashTable *titles =
    g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_array_unref);

  for (guint way = 0; way < 4; way++) {
    for (guint i = 0; i < table->columns->len; i++) {
      const MwCsvColumn *column = mw_csv_table_get_column (table, i);
      gboolean is_owner = column->role == MW_COLUMN_OWNER;
      const char *ways[] = { is_owner ? mw_schema_get_type (column->field->kind)->key : NULL,
                             column->key, column->label,
                             column->field && !is_owner ? column->field->label : NULL };

      if (!ways[way])
        continue;

      g_autofree char *title = dup_bare_title (ways[way]);
      GArray *meanings = g_hash_table_lookup (titles, title);
      if (!meanings) {
        meanings = g_array_new (FALSE, FALSE, sizeof (guint));
        g_hash_table_insert (titles, g_steal_pointer (&title), meanings);
      }
      g_array_append_val (meanings, i);
    }
  }
  return titles;
}

static GHashTable *
get_titles (const MwCsvTable *table)
{
  static GHashTable *by_table;

  if (g_once_init_enter (&by_table)) {
    const GPtrArray *tables = mw_csv_get_tables ();
    GHashTable *all = g_hash_table_new (NULL, NULL);

    for (guint i = 0; i < tables->len; i++)
      g_hash_table_insert (all, tables->pdata[i], new_titles (tables->pdata[i]));
    g_once_init_leave (&by_table, all);
  }
  return g_hash_table_lookup (by_table, table);
}

static gboolean
claim_column (MwCsvHeader *header, const GArray *meanings, guint source)
{
  for (guint i = 0; meanings && i < meanings->len; i++) {
    guint *slot = &header->sources[g_array_index (meanings, guint, i)];

    if (*slot == MW_CSV_ABSENT) {
      *slot = source;
      header->n_found++;
      return TRUE;
    }
  }
  return FALSE;
}

static MwCsvHeader
read_titles (const MwGrid *grid, guint row, const MwCsvTable *table, GHashTable *titles)
{
  MwCsvHeader header = { .row = row, .sources = g_new (guint, table->columns->len) };
  guint count = row < mw_grid_count_rows (grid) ? mw_grid_count_cells (grid, row) : 0;

  for (guint i = 0; i < table->columns->len; i++)
    header.sources[i] = MW_CSV_ABSENT;

  /* The owners' own titles go first, wherever they stand. */
  for (guint pass = 0; pass < 2; pass++) {
    for (guint source = 0; source < MIN (count, MOST_TITLES); source++) {
      const char *cell = mw_grid_get_cell (grid, row, source);

      if (!*cell || (g_ascii_strncasecmp (cell, "owner", strlen ("owner")) == 0) != (pass == 0))
        continue;

      g_autofree char *title = dup_bare_title (cell);
      header.n_unknown += !claim_column (&header, g_hash_table_lookup (titles, title), source);
    }
  }
  return header;
}

MwCsvHeader
mw_csv_header_find (const MwGrid *grid, const MwCsvTable *table)
{
  GHashTable *titles = get_titles (table);
  MwCsvHeader best = read_titles (grid, 0, table, titles);

  for (guint row = 1; row < MIN (mw_grid_count_rows (grid), MW_GRID_HEAD_ROWS); row++) {
    MwCsvHeader header = read_titles (grid, row, table, titles);
    /* A row of data may hold a title or two by chance, such as the choice "variable". */
    gboolean is_better =
      header.n_found > best.n_found && (best.n_found == 0 || header.n_found > header.n_unknown);

    mw_csv_header_clear (is_better ? &best : &header);
    if (is_better)
      best = header;
  }
  return best;
}

void
mw_csv_header_clear (MwCsvHeader *self)
{
  g_clear_pointer (&self->sources, g_free);
}

guint
mw_csv_header_find_source (const MwCsvHeader *self, const MwCsvTable *table, const char *key)
{
  for (guint i = 0; i < table->columns->len; i++) {
    if (g_str_equal (mw_csv_table_get_column (table, i)->key, key))
      return self->sources[i];
  }
  return MW_CSV_ABSENT;
}

/* --- Checking --- */

/* The key of a column that rows cannot be placed without, or NULL. */
static const char *
find_missing_column (const MwCsvHeader *self, const MwCsvOptions *options)
{
  const MwCsvTable *table = options->table;

  if (mw_schema_get_type (table->list->kind)->role == MW_ROLE_RECORD)
    return mw_csv_header_find_source (self, table, "name") == MW_CSV_ABSENT ? "name" : NULL;
  for (guint i = 0; !options->owner && i < table->n_owners; i++) {
    if (self->sources[i] == MW_CSV_ABSENT)
      return mw_csv_table_get_column (table, i)->key;
  }
  return NULL;
}

static gboolean
is_source (const MwCsvHeader *self, const MwCsvTable *table, guint source)
{
  for (guint i = 0; i < table->columns->len; i++) {
    if (self->sources[i] == source)
      return TRUE;
  }
  return FALSE;
}

static gboolean
has_data (const MwCsvHeader *self, const MwGrid *grid, guint source)
{
  for (guint row = self->row + 1; row < mw_grid_count_rows (grid); row++) {
    if (*mw_grid_get_cell (grid, row, source))
      return TRUE;
  }
  return FALSE;
}

static char *
dup_reason_to_skip (const MwCsvTable *table, const char *title)
{
  g_autofree char *list_name = g_strconcat (table->name, ".", title, NULL);
  const MwCsvTable *list = *title ? mw_csv_find_table (list_name, NULL) : NULL;
  g_autoptr (GPtrArray) keys = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (!*title)
    return g_strdup (_ ("It has no title, and was skipped"));
  if (list)
    return g_strdup_printf (_ ("It was skipped, since a list is a table of its own: %s"),
                            list->name);

  for (guint i = 0; i < table->columns->len; i++)
    g_ptr_array_add (keys, mw_csv_table_get_column (table, i)->key);
  return mw_spelling_dup_message (mw_spelling_suggest (title, (const char *const *) keys->pdata),
                                  _ ("%s has no such column, so it was skipped"), table->title);
}

gboolean
mw_csv_header_check (const MwCsvHeader *self, const MwGrid *grid, const MwCsvOptions *options,
                     MwImportReport *report, GError **error)
{
  const MwCsvTable *table = options->table;
  const char *missing = find_missing_column (self, options);
  GHashTable *titles = get_titles (table);

  if (self->n_found == 0)
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                           _ ("No row near the top has titles of the columns of %s, such as “%s”"),
                           table->title, mw_csv_table_get_column (table, 0)->key);
  if (missing)
    return mw_format_fail (
      error, MW_FORMAT_ERROR_DAMAGED,
      _ ("Row %u: The titles lack a column “%s”, which says where each row goes"), self->row + 1,
      missing);

  for (guint source = 0; source < MIN (mw_grid_count_cells (grid, self->row), MOST_TITLES);
       source++) {
    const char *cell = mw_grid_get_cell (grid, self->row, source);
    g_autofree char *title = dup_bare_title (cell);

    if (is_source (self, table, source) || (!*title && !has_data (self, grid, source)))
      continue;

    g_autofree char *place = mw_grid_dup_place (self->row, source, cell);
    if (g_hash_table_contains (titles, title))
      return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, "%s%s", place,
                             _ ("This column is there twice; keep one"));

    g_autofree char *reason = dup_reason_to_skip (table, title);
    mw_import_report_note (report, "%s%s", place, reason);
  }
  return TRUE;
}

/* --- Splitting and guessing --- */

static int
count_titles (const MwGrid *head, gconstpointer table)
{
  MwCsvHeader header = mw_csv_header_find (head, table);

  mw_csv_header_clear (&header);
  return (int) header.n_found;
}

MwGrid *
mw_csv_read_grid (const char *text, const MwCsvTable *table, GError **error)
{
  return mw_grid_read (text, count_titles, table, error);
}

/* 0 if the table is not in question. */
static guint
rate_table (const MwGrid *head, const MwCsvTable *table, const MwCsvTable *named)
{
  MwCsvHeader header = mw_csv_header_find (head, table);
  gboolean can_place = !find_missing_column (&header, &(MwCsvOptions){ .table = table });

  mw_csv_header_clear (&header);
  if (!can_place || header.n_found < (table == named ? 1 : 2))
    return 0;
  return 4 * header.n_found + 2 * (table == named) + (header.n_found == table->columns->len);
}

static int
count_words (const MwGrid *head, gconstpointer user_data)
{
  int most = 0;

  for (guint row = 0; row < mw_grid_count_rows (head); row++) {
    int words = 0;

    for (guint column = 0; column < mw_grid_count_cells (head, row); column++) {
      const char *cell = mw_grid_get_cell (head, row, column);

      words += g_unichar_isalpha (g_utf8_get_char (cell)) && !strpbrk (cell, ",;\t|");
    }
    most = MAX (most, words);
  }
  return most;
}

const MwCsvTable *
mw_csv_guess_table (const char *text, const char *file_name)
{
  const GPtrArray *tables = mw_csv_get_tables ();
  const MwCsvTable *named = mw_csv_find_table (file_name, NULL);
  g_autofree char *start = g_utf8_make_valid (text, (gssize) strnlen (text, GUESSING_BYTES));
  g_autoptr (MwGrid) head = mw_grid_read_head (start, count_words, NULL);
  const MwCsvTable *best = NULL;
  guint best_rating = 0;

  for (guint i = 0; head && i < tables->len; i++) {
    guint rating = rate_table (head, tables->pdata[i], named);

    if (rating > 0 && rating >= best_rating)
      best = rating > best_rating ? tables->pdata[i] : NULL;
    best_rating = MAX (best_rating, rating);
  }
  return best;
}
