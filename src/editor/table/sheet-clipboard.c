/* Copying and pasting the sheet's cells. */
#include "config.h"

#include <glib/gi18n.h>

#include "editor/recipes/record-clipboard.h"
#include "editor/table/block.h"
#include "editor/table/sheet-private.h"

static MwBlock
make_block (MwSheet *self, GArray *rows, guint first_column, guint n_columns)
{
  return (MwBlock){ .owner = self->owner,
                    .list = self->list,
                    .folder = self->folder,
                    .rows = rows,
                    .fields = (const MwField *const *) self->fields->pdata + first_column,
                    .n_fields = n_columns };
}

static gboolean
lists_records (MwSheet *self)
{
  return self->list && self->list->owner->kind == MW_ROW_PROJECT;
}

void
mw_sheet_copy (MwSheet *self)
{
  g_autoptr (GArray) rows = mw_sheet_dup_selection (self);
  guint first;
  guint count;

  mw_sheet_get_marked_columns (self, &first, &count);

  MwBlock block = make_block (self, rows, first, count);
  g_autofree char *text = mw_block_dup_text (&block, self->document);

  if (lists_records (self) && rows->len > 0 && count == self->fields->len)
    mw_copy_records (GTK_WIDGET (self), self->document, rows, text);
  else
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
}

/* The selected rows if there are enough of them, else every row from the first selected on. */
static GArray *
dup_rows_to_overwrite (MwSheet *self, guint n_lines)
{
  GArray *rows = mw_sheet_dup_selection (self);

  if (rows->len == 0 || rows->len >= n_lines)
    return rows;

  guint first = mw_row_list_find (self->rows, g_array_index (rows, MwRowId, 0));
  g_array_set_size (rows, 0);
  for (guint position = first; position < mw_sheet_count_rows (self); position++) {
    MwRowId row = mw_row_list_get_id (self->rows, position);

    g_array_append_val (rows, row);
  }
  return rows;
}

/* Returns FALSE if the grid does not say which rows it is for. */
static gboolean
paste_by_name (MwSheet *self, const MwGrid *grid)
{
  MwBlock block = make_block (self, NULL, 0, 0);
  g_autoptr (GError) error = NULL;

  if (!mw_block_is_named_by (&block, self->document, grid))
    return FALSE;

  g_autofree char *outcome = mw_block_import (&block, self->document, grid, &error);
  mw_workspace_say (self->workspace, outcome ? outcome : error->message);
  return TRUE;
}

static void
paste_text (MwSheet *self, const char *text, gboolean as_new_rows)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwGrid) grid = mw_grid_read_pasted (text, &error);
  guint n_lines = grid ? mw_grid_count_rows (grid) : 0;
  guint first = 0;
  guint count;

  mw_sheet_update (self);
  mw_workspace_report (self->workspace, error);
  if (n_lines == 0 || !mw_document_get_row (self->document, self->owner)
      || (!as_new_rows && paste_by_name (self, grid)))
    return;

  g_autoptr (GArray) rows = as_new_rows ? g_array_new (FALSE, FALSE, sizeof (MwRowId))
                                        : dup_rows_to_overwrite (self, n_lines);
  if (rows->len > 0)
    mw_sheet_get_marked_columns (self, &first, &count);

  MwBlock block = make_block (self, rows, first, self->fields->len - first);
  if (!mw_block_paste (&block, self->document, grid, &error)) {
    mw_workspace_report (self->workspace, error);
    return;
  }
  mw_sheet_update (self);
  mw_sheet_select (self, (const MwRowId *) rows->data, rows->len);
}

static void
finish_paste (GObject *clipboard, GAsyncResult *result, MwSheet *owned, gboolean as_new_rows)
{
  g_autoptr (MwSheet) self = owned;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!self->list)
    return;
  if (text)
    paste_text (self, text, as_new_rows);
  else
    mw_workspace_say (self->workspace, _ ("There is no text on the clipboard"));
}

static void
on_text_for_cells (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  finish_paste (clipboard, result, self, FALSE);
}

static void
on_text_for_new_rows (GObject *clipboard, GAsyncResult *result, gpointer self)
{
  finish_paste (clipboard, result, self, TRUE);
}

void
mw_sheet_paste (MwSheet *self, gboolean as_new_rows)
{
  if (lists_records (self) && mw_paste_records (GTK_WIDGET (self), self->workspace))
    return;
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL,
                                 as_new_rows ? on_text_for_new_rows : on_text_for_cells,
                                 g_object_ref (self));
}
