#include "config.h"

#include "editor/table/block.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/starter.h"
#include "formats/csv/cells.h"
#include "formats/csv/header.h"

static char *
dup_cell (const MwRow *row, const MwField *field)
{
  if (!mw_row_applies (row, field))
    return g_strdup ("");

  g_autofree char *text = mw_cell_dup_text (row, field);
  gboolean is_text = mw_field_has_value (field)
                       ? mw_row_get_portable (row, field).kind == MW_VALUE_TEXT
                       : (field->flags & MW_FIELD_BARE) != 0;

  return is_text ? mw_csv_dup_guarded (text) : g_steal_pointer (&text);
}

char *
mw_block_dup_text (const MwBlock *block, MwDocument *document)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < block->rows->len; i++) {
    const MwRow *row = mw_document_get_row (document, g_array_index (block->rows, MwRowId, i));
    g_auto (GStrv) cells = g_new0 (char *, block->n_fields + 1);

    for (guint column = 0; column < block->n_fields; column++)
      cells[column] = dup_cell (row, block->fields[column]);
    mw_grid_append_row (text, (const char *const *) cells, '\t');
  }

  /* A lone cell is often pasted into an entry, where a line end would be in the way. */
  if (block->rows->len == 1 && block->n_fields == 1 && text->len > 1)
    g_string_truncate (text, text->len - 1);
  return g_string_free (text, FALSE);
}

/* --- Pasting by name --- */

static const MwCsvTable *
get_table (const MwBlock *block, MwDocument *document)
{
  return mw_csv_get_table_of (mw_document_get_row (document, block->owner), block->list);
}

gboolean
mw_block_is_named_by (const MwBlock *block, MwDocument *document, const MwGrid *grid)
{
  const MwCsvTable *table = get_table (block, document);
  g_auto (MwCsvHeader) header = mw_csv_header_find (grid, table);
  const char *key = mw_csv_list_has_names (block->list) ? "name" : "position";

  return header.n_found > MAX (header.n_unknown, 1)
         && mw_csv_header_find_source (&header, table, key) != MW_CSV_ABSENT;
}

char *
mw_block_import (const MwBlock *block, MwDocument *document, const MwGrid *grid, GError **error)
{
  const MwCsvTable *table = get_table (block, document);
  g_auto (GStrv) owner =
    mw_csv_dup_owner_cells (table, mw_document_get_row (document, block->owner));
  MwCsvOptions options = { .table = table,
                           .owner = (const char *const *) owner,
                           .decimal_mark = mw_decimal_mark_get_local () };
  g_autoptr (MwImportReport) report = mw_import_report_new ();

  if (!mw_csv_import (grid, &options, document, report, error)) {
    /* A toast has room for the first bad cell. */
    if (error)
      (*error)->message[strcspn ((*error)->message, "\n")] = '\0';
    g_prefix_error (error, "%s ", _ ("Nothing was pasted."));
    return NULL;
  }

  g_autofree char *summary = mw_import_report_dup_summary (report);
  g_autofree char *pasted = g_strdup_printf (_ ("Pasted by name: %s"), summary);
  return g_strjoin (". ", pasted, report->notes->len > 0 ? report->notes->pdata[0] : NULL, NULL);
}

/* --- Pasting by place --- */

typedef struct Paste {
  MwBlock *block;
  MwDocument *document;
  const MwGrid *grid;
  GPtrArray *fields; /* for each of the grid's columns */
  guint first_line;
  MwDecimalMark mark;
} Paste;

static const MwField *
find_titled_field (const MwRowType *type, const char *title)
{
  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (!(field->flags & MW_FIELD_HIDDEN)
        && (mw_names_match (title, field->key) || mw_names_match (title, _ (field->label))))
      return field;
  }
  return NULL;
}

/* One word alone may well be a value, unless it is the title of the column that it goes into. */
static void
choose_fields (Paste *paste)
{
  const MwRowType *type = mw_schema_get_type (paste->block->list->kind);
  guint count = mw_grid_count_cells (paste->grid, 0);
  gboolean has_titles = mw_grid_count_rows (paste->grid) > 1;

  for (guint i = 0; has_titles && i < count; i++) {
    const MwField *field = find_titled_field (type, mw_grid_get_cell (paste->grid, 0, i));

    has_titles = field && (count > 1 || field == paste->block->fields[0]);
    g_ptr_array_add (paste->fields, (gpointer) field);
  }
  paste->first_line = has_titles;
  if (has_titles)
    return;

  g_ptr_array_set_size (paste->fields, 0);
  for (guint i = 0; i < paste->block->n_fields; i++)
    g_ptr_array_add (paste->fields, (gpointer) paste->block->fields[i]);
}

static void
find_decimal_mark (Paste *paste)
{
  paste->mark = mw_decimal_mark_begin (paste->grid, mw_decimal_mark_get_local ());
  for (guint i = 0; i < paste->fields->len; i++) {
    if (!mw_csv_field_is_numeric (paste->fields->pdata[i]))
      continue;
    for (guint line = paste->first_line; line < mw_grid_count_rows (paste->grid); line++)
      mw_decimal_mark_observe (&paste->mark, mw_grid_get_cell (paste->grid, line, i));
  }
}

static gboolean
paste_cell (const Paste *paste, MwRowId id, const MwField *field, const char *cell,
            gboolean row_is_new, GError **error)
{
  const MwRow *row = mw_document_get_row (paste->document, id);
  g_auto (MwValue) value = mw_value_empty ();

  /* Lists, and the blanks of fields that do not apply, come along when whole rows are copied. */
  if (!mw_field_has_value (field) || (!*cell && !mw_row_applies (row, field)))
    return TRUE;
  if (!mw_csv_read_cell (row, field, cell, &paste->mark, &value, error))
    return FALSE;

  if (row_is_new && g_str_equal (field->key, "name")) {
    if (!*cell || g_str_equal (value.text, mw_row_get_name (row)))
      return TRUE;

    g_autofree char *name =
      mw_row_dup_free_name (mw_row_get_owner (row), mw_row_get_owner_field (row), value.text);
    return mw_document_set (paste->document, id, field, mw_value_text (name), error);
  }
  return mw_document_set (paste->document, id, field, value, error);
}

static MwRowId
append_row (const MwBlock *block, MwDocument *document, GError **error)
{
  MwRow *draft = mw_starter_new_row (mw_document_get_row (document, block->owner), block->list);

  if (block->folder)
    mw_row_set_text (draft, "folder", block->folder);
  return mw_document_insert (document, block->owner, block->list, MW_AT_END, draft, error);
}

static gboolean
paste_line (const Paste *paste, guint position, guint line, GError **error)
{
  GArray *rows = paste->block->rows;
  gboolean is_new = position >= rows->len;
  MwRowId row = is_new ? append_row (paste->block, paste->document, error)
                       : g_array_index (rows, MwRowId, position);

  if (!row) {
    g_prefix_error (error, _ ("Nothing was pasted. Row %u: "), line + 1);
    return FALSE;
  }
  if (is_new)
    g_array_append_val (rows, row);

  if (mw_grid_count_cells (paste->grid, line) > paste->fields->len) {
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PLACE,
                 _ ("Nothing was pasted. Row %u runs past the last column."), line + 1);
    return FALSE;
  }
  for (guint i = 0; i < MIN (mw_grid_count_all_cells (paste->grid, line), paste->fields->len);
       i++) {
    const MwField *field = paste->fields->pdata[i];

    if (!paste_cell (paste, row, field, mw_grid_get_cell (paste->grid, line, i), is_new, error)) {
      g_prefix_error (error, _ ("Nothing was pasted. Row %u, column “%s”: "), line + 1,
                      _ (field->label));
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
mw_block_paste (MwBlock *block, MwDocument *document, const MwGrid *grid, GError **error)
{
  g_autoptr (GPtrArray) fields = g_ptr_array_new ();
  Paste paste = { .block = block, .document = document, .grid = grid, .fields = fields };

  choose_fields (&paste);
  find_decimal_mark (&paste);

  guint n_lines = mw_grid_count_rows (grid) - paste.first_line;
  guint n_rows = n_lines == 1 ? MAX (block->rows->len, 1) : n_lines;
  gboolean ok =
    n_lines <= block->list->limit
    || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("Nothing was pasted. %s: the limit is %u"),
                       _ (block->list->label), block->list->limit);

  mw_document_begin_step (document);
  for (guint i = 0; ok && i < n_rows; i++)
    ok = paste_line (&paste, i, paste.first_line + i % n_lines, error);
  if (ok)
    g_array_set_size (block->rows, n_rows);
  return mw_document_finish_step (document, ok);
}
