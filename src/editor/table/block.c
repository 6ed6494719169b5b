#include "config.h"

#include "editor/table/block.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/starter.h"
#include "editor/table/tsv.h"

static char *
dup_cell (const MwRow *row, const MwField *field)
{
  if (!mw_row_applies (row, field))
    return g_strdup ("");
  return mw_field_has_value (field) ? mw_cell_dup_text (row, field)
                                    : mw_cell_dup_display (row, field);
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
    mw_tsv_append_line (text, (const char *const *) cells);
  }

  /* A lone cell is often pasted into an entry, where a line end would be in the way. */
  if (block->rows->len == 1 && block->n_fields == 1 && text->len > 1)
    g_string_truncate (text, text->len - 1);
  return g_string_free (text, FALSE);
}

static gboolean
starts_with_titles (const MwBlock *block, const GPtrArray *lines)
{
  if (lines->len < 2)
    return FALSE;

  GStrv cells = lines->pdata[0];
  for (guint i = 0; cells[i]; i++) {
    if (i >= block->n_fields)
      return FALSE;
    if (!g_str_equal (cells[i], block->fields[i]->key)
        && !g_str_equal (cells[i], _ (block->fields[i]->label)))
      return FALSE;
  }
  return TRUE;
}

static gboolean
paste_cell (MwDocument *document, MwRowId id, const MwField *field, const char *text,
            gboolean row_is_new, GError **error)
{
  const MwRow *row = mw_document_get_row (document, id);
  g_auto (MwValue) value = mw_value_empty ();
  g_autofree char *free_name = NULL;

  /* Lists, and the blanks of fields that do not apply, come along when whole rows are copied. */
  if (!mw_field_has_value (field) || (!*text && !mw_row_applies (row, field)))
    return TRUE;

  if (row_is_new && g_str_equal (field->key, "name")) {
    if (!*text || g_str_equal (text, mw_row_get_name (row)))
      return TRUE;
    free_name = mw_row_dup_free_name (mw_row_get_owner (row), mw_row_get_owner_field (row), text);
    text = free_name;
  }
  return mw_cell_parse (row, field, text, &value, error)
         && mw_document_set (document, id, field, value, error);
}

static MwRowId
append_row (const MwBlock *block, MwDocument *document, GError **error)
{
  MwRow *draft = mw_starter_new_row (mw_document_get_row (document, block->owner), block->list);

  return mw_document_insert (document, block->owner, block->list, MW_AT_END, draft, error);
}

/* `number` counts the pasted lines from 1, for messages. */
static gboolean
paste_line (MwBlock *block, MwDocument *document, guint position, GStrv cells, guint number,
            GError **error)
{
  gboolean is_new = position >= block->rows->len;

  if (is_new) {
    MwRowId added = append_row (block, document, error);
    if (!added) {
      g_prefix_error (error, _ ("Nothing was pasted. Row %u: "), number);
      return FALSE;
    }
    g_array_append_val (block->rows, added);
  }

  MwRowId row = g_array_index (block->rows, MwRowId, position);
  for (guint i = 0; cells[i]; i++) {
    if (i >= block->n_fields) {
      if (!*cells[i])
        continue;
      g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PLACE,
                   _ ("Nothing was pasted. Row %u runs past the last column."), number);
      return FALSE;
    }
    if (!paste_cell (document, row, block->fields[i], cells[i], is_new, error)) {
      g_prefix_error (error, _ ("Nothing was pasted. Row %u, column “%s”: "), number,
                      _ (block->fields[i]->label));
      return FALSE;
    }
  }
  return TRUE;
}

gboolean
mw_block_paste (MwBlock *block, MwDocument *document, const GPtrArray *lines, GError **error)
{
  guint first = starts_with_titles (block, lines) ? 1 : 0;

  mw_document_begin_step (document);
  for (guint i = first; i < lines->len; i++) {
    if (!paste_line (block, document, i - first, lines->pdata[i], i + 1, error)) {
      mw_document_cancel_step (document);
      return FALSE;
    }
  }
  mw_document_end_step (document);

  g_array_set_size (block->rows, lines->len - first);
  return TRUE;
}
