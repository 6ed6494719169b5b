#include "support/cells.h"

#include "editor/form/picker.h"
#include "editor/table/table-cell.h"

static GtkWidget *
peek_cell (MwRowId row, const MwField *field)
{
  g_autoptr (GPtrArray) cells = mw_peek_all (NULL, MW_TYPE_TABLE_CELL);

  for (guint i = 0; i < cells->len; i++)
    if (mw_table_cell_get_row (cells->pdata[i]) == row
        && mw_table_cell_get_field (cells->pdata[i]) == field)
      return cells->pdata[i];
  return NULL;
}

GtkWidget *
mw_find_cell (const MwRow *row, const char *key)
{
  MwRowId id = mw_row_get_id (row);
  const MwField *field = mw_row_get_field (row, key);

  mw_wait_until (peek_cell (id, field));
  return peek_cell (id, field);
}

char *
mw_dup_column (MwRowKind kind, const char *key)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  mw_settle ();

  g_autoptr (GPtrArray) cells = mw_peek_all (NULL, MW_TYPE_TABLE_CELL);
  for (guint i = 0; i < cells->len; i++)
    if (mw_table_cell_get_field (cells->pdata[i]) == mw_schema_get_field (kind, key))
      g_strv_builder_add (builder, gtk_inscription_get_text (
                                     mw_peek_type (cells->pdata[i], GTK_TYPE_INSCRIPTION, NULL)));

  g_auto (GStrv) texts = g_strv_builder_end (builder);
  return g_strjoinv ("|", texts);
}

void
mw_pick (const char *search)
{
  mw_find_type (NULL, MW_TYPE_PICKER, NULL);
  mw_type (search);
  mw_key ("Return");
  mw_wait_until (!mw_peek_type (NULL, MW_TYPE_PICKER, NULL));
}
