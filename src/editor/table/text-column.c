#include "editor/table/text-column.h"

#include "editor/table/row-window.h"

#define READER_KEY "mw-reader"

typedef struct Reader {
  MwTextFunc read;
  GObject *source;
  char *signal;
  guint chars;
} Reader;

static void
free_reader (gpointer data)
{
  Reader *self = data;

  g_object_unref (self->source);
  g_free (self->signal);
  g_free (self);
}

static void
refresh_cell (GtkListItem *item)
{
  const Reader *self = g_object_get_data (G_OBJECT (item), READER_KEY);
  GtkWidget *cell = gtk_list_item_get_child (item);
  g_autofree char *text =
    self->read (self->source, mw_listed_row_get_id (gtk_list_item_get_item (item)));

  gtk_inscription_set_text (GTK_INSCRIPTION (cell), text);
  gtk_widget_set_tooltip_text (cell, text);
}

static void
setup_cell (Reader *self, GtkListItem *item)
{
  g_object_set_data (G_OBJECT (item), READER_KEY, self);
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                               GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "valign",
                                               GTK_ALIGN_CENTER, "margin-start", 8, "margin-end", 4,
                                               "nat-chars", self->chars, NULL));
}

static void
bind_cell (Reader *self, GtkListItem *item)
{
  g_signal_connect_object (self->source, self->signal, G_CALLBACK (refresh_cell), item,
                           G_CONNECT_SWAPPED);
  refresh_cell (item);
}

static void
unbind_cell (Reader *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (self->source, item);
}

GtkColumnViewColumn *
mw_text_column_new (const char *title, guint chars, MwTextFunc read, gpointer source,
                    const char *signal)
{
  GtkListItemFactory *factory = mw_row_factory_new ();
  Reader *self = g_new (Reader, 1);

  *self = (Reader){ read, g_object_ref (source), g_strdup (signal), chars };
  g_object_set_data_full (G_OBJECT (factory), READER_KEY, self, free_reader);
  g_signal_connect_swapped (factory, "setup", G_CALLBACK (setup_cell), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_cell), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (unbind_cell), self);

  GtkColumnViewColumn *column = gtk_column_view_column_new (title, factory);

  gtk_column_view_column_set_resizable (column, TRUE);
  gtk_column_view_column_set_expand (column, TRUE);
  return column;
}
