#include "editor/table/row-window.h"

#define FACTORY_KEY "mw-factory"

/* --- A place --- */

struct _MwListedRow {
  GObject parent_instance;
  MwRowId id;
  gboolean is_selected;
};

static guint replaced_signal;

G_DEFINE_FINAL_TYPE (MwListedRow, mw_listed_row, G_TYPE_OBJECT)

static void
mw_listed_row_class_init (MwListedRowClass *klass)
{
  replaced_signal = g_signal_new ("replaced", MW_TYPE_LISTED_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mw_listed_row_init (MwListedRow *self)
{
}

MwRowId
mw_listed_row_get_id (MwListedRow *self)
{
  return self->id;
}

static void
bind_again (GtkListItem *item)
{
  GObject *factory = g_object_get_data (G_OBJECT (item), FACTORY_KEY);

  g_signal_emit_by_name (factory, "unbind", item);
  g_signal_emit_by_name (factory, "bind", item);
}

static void
follow_item (GtkListItemFactory *factory, GtkListItem *item)
{
  g_object_set_data (G_OBJECT (item), FACTORY_KEY, factory);
  g_signal_connect_object (gtk_list_item_get_item (item), "replaced", G_CALLBACK (bind_again), item,
                           G_CONNECT_SWAPPED);
}

static void
leave_item (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_func (gtk_list_item_get_item (item), bind_again, item);
}

GtkListItemFactory *
mw_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (follow_item), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (leave_item), NULL);
  return factory;
}

/* --- The window --- */

struct _MwRowWindow {
  GObject parent_instance;
  GtkMultiSelection *selection;
  guint first;
  GPtrArray *places; /* of MwListedRow */
};

static GType
mw_row_window_get_item_type (GListModel *model)
{
  return MW_TYPE_LISTED_ROW;
}

static guint
mw_row_window_get_n_items (GListModel *model)
{
  return MW_ROW_WINDOW (model)->places->len;
}

static gpointer
mw_row_window_get_item (GListModel *model, guint position)
{
  GPtrArray *places = MW_ROW_WINDOW (model)->places;

  return position < places->len ? g_object_ref (places->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = mw_row_window_get_item_type;
  iface->get_n_items = mw_row_window_get_n_items;
  iface->get_item = mw_row_window_get_item;
}

static gboolean
mw_row_window_is_selected (GtkSelectionModel *model, guint position)
{
  GPtrArray *places = MW_ROW_WINDOW (model)->places;

  return position < places->len && MW_LISTED_ROW (places->pdata[position])->is_selected;
}

static void
selection_model_init (GtkSelectionModelInterface *iface)
{
  iface->is_selected = mw_row_window_is_selected;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwRowWindow, mw_row_window, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init)
                                 G_IMPLEMENT_INTERFACE (GTK_TYPE_SELECTION_MODEL,
                                                        selection_model_init))

static void
mw_row_window_finalize (GObject *object)
{
  MwRowWindow *self = MW_ROW_WINDOW (object);

  g_object_unref (self->selection);
  g_ptr_array_unref (self->places);
  G_OBJECT_CLASS (mw_row_window_parent_class)->finalize (object);
}

static void
mw_row_window_class_init (MwRowWindowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_row_window_finalize;
}

static void
mw_row_window_init (MwRowWindow *self)
{
  self->places = g_ptr_array_new_with_free_func (g_object_unref);
}

/* A view binds again each row that it is told about, so it is told only of those that differ. */
static void
show_selection (MwRowWindow *self)
{
  for (guint i = 0; i < self->places->len; i++) {
    MwListedRow *place = self->places->pdata[i];
    gboolean is_selected =
      place->id != 0
      && gtk_selection_model_is_selected (GTK_SELECTION_MODEL (self->selection), self->first + i);

    if (place->is_selected != is_selected) {
      place->is_selected = is_selected;
      gtk_selection_model_selection_changed (GTK_SELECTION_MODEL (self), i, 1);
    }
  }
}

MwRowWindow *
mw_row_window_new (GtkMultiSelection *selection)
{
  MwRowWindow *self = g_object_new (MW_TYPE_ROW_WINDOW, NULL);

  self->selection = g_object_ref (selection);
  g_signal_connect_object (selection, "selection-changed", G_CALLBACK (show_selection), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
mw_row_window_show (MwRowWindow *self, guint first, guint length)
{
  MwRowList *rows = MW_ROW_LIST (gtk_multi_selection_get_model (self->selection));
  guint old_length = self->places->len;

  self->first = first;
  for (guint i = 0; i < MAX (length, old_length); i++) {
    if (i >= old_length)
      g_ptr_array_add (self->places, g_object_new (MW_TYPE_LISTED_ROW, NULL));

    MwListedRow *place = self->places->pdata[i];
    MwRowId id = i < length ? mw_row_list_get_id (rows, first + i) : 0;

    if (place->id != id) {
      place->id = id;
      g_signal_emit (place, replaced_signal, 0);
    }
  }
  if (length > old_length)
    g_list_model_items_changed (G_LIST_MODEL (self), old_length, 0, length - old_length);
  show_selection (self);
}
