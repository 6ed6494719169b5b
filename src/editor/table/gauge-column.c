#include "editor/table/gauge-column.h"

#include "editor/form/widgets.h"
#include "editor/table/row-window.h"

#define BAR_WIDTH 56
#define BAR_HEIGHT 8

/* The bar draws itself, because a GtkLevelBar would lay the whole table out again each frame. */
#define MW_TYPE_GAUGE_BAR (mw_gauge_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwGaugeBar, mw_gauge_bar, MW, GAUGE_BAR, GtkWidget)

struct _MwGaugeBar {
  GtkWidget parent_instance;
  int filled; /* pixels */
};

G_DEFINE_FINAL_TYPE (MwGaugeBar, mw_gauge_bar, GTK_TYPE_WIDGET)

static void
mw_gauge_bar_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (0, 0, MW_GAUGE_BAR (widget)->filled, BAR_HEIGHT));
}

static void
mw_gauge_bar_class_init (MwGaugeBarClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = mw_gauge_bar_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "gaugebar");
}

static void
mw_gauge_bar_init (MwGaugeBar *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), BAR_WIDTH, BAR_HEIGHT);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

struct MwGaugeColumn {
  GtkColumnViewColumn *column;
  GtkListItemFactory *factory;
  GHashTable *bound; /* the GtkListItems that have a row */
  MwGaugeFunc read;
  gpointer user_data;
  GDestroyNotify destroy;
};

static void
refresh_cell (MwGaugeColumn *self, GtkListItem *item)
{
  GtkWidget *bar = gtk_widget_get_first_child (gtk_list_item_get_child (item));
  GtkWidget *number = gtk_widget_get_next_sibling (bar);
  MwGauge gauge = { 0 };
  gboolean known =
    self->read (mw_listed_row_get_id (gtk_list_item_get_item (item)), &gauge, self->user_data);
  g_autofree char *text = known ? g_strdup_printf ("%.2f", gauge.value) : g_strdup ("");
  int filled = known ? (int) (CLAMP (gauge.fraction, 0, 1) * BAR_WIDTH) : 0;

  gtk_inscription_set_text (GTK_INSCRIPTION (number), text);
  gtk_widget_set_opacity (bar, known);
  mw_widget_set_css_class (bar, "leading", gauge.leading);
  if (MW_GAUGE_BAR (bar)->filled != filled) {
    MW_GAUGE_BAR (bar)->filled = filled;
    gtk_widget_queue_draw (bar);
  }
}

static void
setup_cell (MwGaugeColumn *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);

  gtk_widget_add_css_class (box, "gauge");
  gtk_box_append (GTK_BOX (box), g_object_new (MW_TYPE_GAUGE_BAR, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_INSCRIPTION, "min-chars", 5, "hexpand",
                                               TRUE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_list_item_set_child (item, box);
}

static void
bind_cell (MwGaugeColumn *self, GtkListItem *item)
{
  g_hash_table_add (self->bound, item);
  refresh_cell (self, item);
}

static void
unbind_cell (MwGaugeColumn *self, GtkListItem *item)
{
  g_hash_table_remove (self->bound, item);
}

MwGaugeColumn *
mw_gauge_column_new (MwGaugeFunc read, gpointer user_data, GDestroyNotify destroy)
{
  MwGaugeColumn *self = g_new (MwGaugeColumn, 1);

  *self = (MwGaugeColumn){ .factory = mw_row_factory_new (),
                           .bound = g_hash_table_new (NULL, NULL),
                           .read = read,
                           .user_data = user_data,
                           .destroy = destroy };
  g_signal_connect_swapped (self->factory, "setup", G_CALLBACK (setup_cell), self);
  g_signal_connect_swapped (self->factory, "bind", G_CALLBACK (bind_cell), self);
  g_signal_connect_swapped (self->factory, "unbind", G_CALLBACK (unbind_cell), self);
  self->column = gtk_column_view_column_new (NULL, g_object_ref (self->factory));
  gtk_column_view_column_set_visible (self->column, FALSE);
  return self;
}

void
mw_gauge_column_free (MwGaugeColumn *self)
{
  g_signal_handlers_disconnect_by_data (self->factory, self);
  g_object_unref (self->factory);
  g_object_unref (self->column);
  g_hash_table_unref (self->bound);
  if (self->destroy)
    self->destroy (self->user_data);
  g_free (self);
}

GtkColumnViewColumn *
mw_gauge_column_get_column (MwGaugeColumn *self)
{
  return self->column;
}

void
mw_gauge_column_refresh (MwGaugeColumn *self, const char *title)
{
  GHashTableIter iter;
  gpointer item;

  gtk_column_view_column_set_visible (self->column, title != NULL);
  if (!title)
    return;

  gtk_column_view_column_set_title (self->column, title);
  g_hash_table_iter_init (&iter, self->bound);
  while (g_hash_table_iter_next (&iter, &item, NULL))
    refresh_cell (self, item);
}
