/* The sheet's columns, one for each field shown. */
#include "config.h"

#include <glib/gi18n.h>

#include "editor/table/column-choice.h"
#include "editor/table/sheet-private.h"

#define FIELD_KEY "mw-field"

static void
setup_cell (GtkListItemFactory *factory, GtkListItem *item, MwSheet *self)
{
  const MwField *field = g_object_get_data (G_OBJECT (factory), FIELD_KEY);

  gtk_list_item_set_child (item, mw_table_cell_new (self->document, field));
}

static void
bind_cell (GtkListItemFactory *factory, GtkListItem *item, MwSheet *self)
{
  MwTableCell *cell = MW_TABLE_CELL (gtk_list_item_get_child (item));

  g_hash_table_add (self->cells, cell);
  mw_table_cell_set_row (cell, mw_listed_row_get_id (gtk_list_item_get_item (item)));
  mw_sheet_present_cell (self, cell);
}

static void
unbind_cell (GtkListItemFactory *factory, GtkListItem *item, MwSheet *self)
{
  g_hash_table_remove (self->cells, gtk_list_item_get_child (item));
}

/* With `field` NULL, it is the column of row numbers. */
static GtkColumnViewColumn *
insert_column (MwSheet *self, const MwField *field, guint position)
{
  GtkListItemFactory *factory = mw_row_factory_new ();

  g_object_set_data (G_OBJECT (factory), FIELD_KEY, (gpointer) field);
  g_signal_connect_object (factory, "setup", G_CALLBACK (setup_cell), self, 0);
  g_signal_connect_object (factory, "bind", G_CALLBACK (bind_cell), self, 0);
  g_signal_connect_object (factory, "unbind", G_CALLBACK (unbind_cell), self, 0);

  g_autoptr (GtkColumnViewColumn) column =
    gtk_column_view_column_new (field ? _ (field->label) : "#", factory);
  if (field) {
    g_autoptr (GtkSorter) sorter = mw_row_sorter_new (field);

    gtk_column_view_column_set_sorter (column, sorter);
    gtk_column_view_column_set_resizable (column, TRUE);
    gtk_column_view_column_set_expand (column, TRUE);
    mw_column_choice_remember_width (column, field);
  }
  gtk_column_view_insert_column (self->view, position, column);
  return column;
}

/* Columns keep the order of their fields. */
static void
add_field (MwSheet *self, const MwField *field)
{
  guint position = 0;

  while (position < self->fields->len
         && ((const MwField *) self->fields->pdata[position])->index < field->index)
    position++;
  /* The current cell and the marked ones stay with their fields. */
  if (position < self->fields->len) {
    self->column += position <= self->column;
    self->anchor_column += position <= self->anchor_column;
  }
  g_ptr_array_insert (self->fields, position, (gpointer) field);
  g_ptr_array_insert (self->columns, position,
                      insert_column (self, field, position + (self->numbers ? 1 : 0)));
}

static void
remove_field (MwSheet *self, guint position)
{
  GtkColumnViewColumn *column = g_ptr_array_steal_index (self->columns, position);

  g_ptr_array_remove_index (self->fields, position);
  gtk_column_view_column_set_sorter (column, NULL);
  gtk_column_view_remove_column (self->view, column);
}

void
mw_sheet_build_columns (MwSheet *self)
{
  const MwRowType *type = mw_schema_get_type (self->list->kind);
  g_autoptr (GPtrArray) fields = mw_column_choice_load (type);

  mw_sheet_unsort (self);
  self->column = self->anchor_column = 0;
  while (self->fields->len > 0)
    remove_field (self, 0);
  if (self->numbers)
    gtk_column_view_remove_column (self->view, g_steal_pointer (&self->numbers));

  /* Rows without a name are known by their number. */
  if (!g_str_equal (type->fields[0].key, "name"))
    self->numbers = insert_column (self, NULL, 0);
  for (guint i = 0; i < fields->len; i++)
    add_field (self, fields->pdata[i]);
}

static gboolean
any_row_sets (const MwRow *owner, const MwField *list, const MwField *field)
{
  for (guint i = 0; i < mw_row_count (owner, list); i++)
    if (!mw_row_is_default (mw_row_at (owner, list, i), field))
      return TRUE;
  return FALSE;
}

void
mw_sheet_add_used_columns (MwSheet *self)
{
  const MwRow *owner = mw_document_get_row (self->document, self->owner);
  const MwRowType *type = owner ? mw_schema_get_type (self->list->kind) : NULL;

  if (!type || self->has_own_columns)
    return;
  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if ((field->flags & MW_FIELD_COLUMN_IF_SET) && !mw_sheet_shows_field (self, field)
        && any_row_sets (owner, self->list, field))
      add_field (self, field);
  }
}

gboolean
mw_sheet_shows_field (MwSheet *self, const MwField *field)
{
  return g_ptr_array_find (self->fields, field, NULL);
}

void
mw_sheet_show_field (MwSheet *self, const MwField *field, gboolean shown)
{
  guint position;

  if (shown == g_ptr_array_find (self->fields, field, &position)
      || (!shown && self->fields->len == 1))
    return;

  mw_sheet_finish_editing (self);
  if (shown)
    add_field (self, field);
  else
    remove_field (self, position);
  self->column = self->anchor_column = 0;
  mw_column_choice_save (field->owner, self->fields);
  self->has_own_columns |= !shown && (field->flags & MW_FIELD_COLUMN_IF_SET);
  mw_sheet_update (self);
}

void
mw_sheet_sort_by (MwSheet *self, const MwField *field)
{
  guint position;

  mw_sheet_show_field (self, field, TRUE);
  if (g_ptr_array_find (self->fields, field, &position))
    gtk_column_view_sort_by_column (self->view, self->columns->pdata[position], GTK_SORT_ASCENDING);
}

void
mw_sheet_append_column (MwSheet *self, GtkColumnViewColumn *column)
{
  gtk_column_view_append_column (self->view, column);
}
