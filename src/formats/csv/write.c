/* A table as CSV text. */
#include "config.h"

#include <glib/gi18n.h>

#include "formats/csv/cells.h"
#include "formats/csv/csv.h"
#include "formats/file.h"
#include "formats/project-file.h"

typedef struct Writer {
  const MwCsvTable *table;
  const MwRow *only; /* the one owner to write for, or NULL */
  char decimal_mark;
  GString *text;
  GPtrArray *cells; /* of the row being written, which start with those of its owners */
} Writer;

static void
write_cells (Writer *writer, guint n_kept)
{
  g_ptr_array_add (writer->cells, NULL);
  mw_grid_append_row (writer->text, (const char *const *) writer->cells->pdata,
                      writer->decimal_mark == ',' ? ';' : ',');
  g_ptr_array_set_size (writer->cells, (int) n_kept);
}

static char *
dup_cell (const Writer *writer, const MwCsvColumn *column, const MwRow *row, GHashTable *positions)
{
  if (column->role == MW_COLUMN_FIELD)
    return mw_csv_dup_cell (mw_csv_column_get_holder (column, row), column->field,
                            writer->decimal_mark);

  guint position = GPOINTER_TO_UINT (g_hash_table_lookup (
    positions, column->role == MW_COLUMN_PARENT ? mw_row_get_owner (row) : row));
  return position ? g_strdup_printf ("%u", position) : g_strdup ("");
}

static void
write_rows (Writer *writer, const GPtrArray *rows)
{
  const MwCsvTable *table = writer->table;
  g_autoptr (GHashTable) positions = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < rows->len; i++) {
    g_hash_table_insert (positions, rows->pdata[i], GUINT_TO_POINTER (i + 1));
    for (guint column = table->n_owners; column < table->columns->len; column++)
      g_ptr_array_add (writer->cells, dup_cell (writer, mw_csv_table_get_column (table, column),
                                                rows->pdata[i], positions));
    write_cells (writer, table->n_owners);
  }
}

/* Its name if that finds it again, and else its position. */
static char *
dup_owner_cell (const MwRow *row, const MwField *list, guint position)
{
  if (mw_csv_list_has_names (list)
      && mw_row_find_child (mw_row_get_owner (row), list->key, mw_row_get_name (row)) == row)
    return mw_csv_dup_guarded (mw_row_get_name (row));
  return g_strdup_printf ("%u", position + 1);
}

static void
write_beneath (Writer *writer, const MwRow *owner, guint depth)
{
  const MwField *field = writer->table->path.fields[depth];
  g_autoptr (GPtrArray) rows = mw_csv_list_rows (owner, field);
  guint n_cells = writer->cells->len;

  if (depth + 1 == writer->table->path.length) {
    if (!writer->only || writer->only == owner)
      write_rows (writer, rows);
    return;
  }
  for (guint i = 0; i < rows->len; i++) {
    if (field->type == MW_FIELD_LIST)
      g_ptr_array_add (writer->cells, dup_owner_cell (rows->pdata[i], field, i));
    write_beneath (writer, rows->pdata[i], depth + 1);
    g_ptr_array_set_size (writer->cells, (int) n_cells);
  }
}

char *
mw_csv_write (MwDocument *document, const MwCsvTable *table, const MwRow *owner, char decimal_mark)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  Writer writer = { table, owner, decimal_mark, g_string_new ("\xef\xbb\xbf"), cells };

  for (guint i = 0; i < table->columns->len; i++)
    g_ptr_array_add (cells, g_strdup (mw_csv_table_get_column (table, i)->key));
  write_cells (&writer, 0);
  write_beneath (&writer, mw_document_get_project (document), 0);
  return g_string_free (writer.text, FALSE);
}

gboolean
mw_csv_save (const char *text, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  if (mw_project_get_file_kind (file) != MW_FILE_UNKNOWN)
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                    _ ("That is a name for a project; a table’s ends in .csv"));
  else if (mw_file_replace (file, bytes, error))
    return TRUE;
  mw_file_prefix_error (error, file);
  return FALSE;
}

GStrv
mw_csv_dup_owner_cells (const MwCsvTable *table, const MwRow *owner)
{
  GStrv cells = g_new0 (char *, table->n_owners + 1);

  for (guint i = 0; i < table->n_owners; i++) {
    const MwField *list = mw_csv_table_get_column (table, i)->field;
    const MwRow *row = mw_row_get_ancestor (owner, list->kind);
    g_autoptr (GPtrArray) rows =
      mw_csv_list_rows (mw_row_get_ancestor (row, list->owner->kind), list);
    guint position = 0;

    g_ptr_array_find (rows, row, &position);
    cells[i] = dup_owner_cell (row, list, position);
  }
  return cells;
}
