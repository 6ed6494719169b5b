/* The port's own vertical adjustment spans the whole list. Its whole rows choose the stretch that
 * the view is given, and the view's adjustment scrolls by the rest. */
#include "editor/table/row-port.h"

#include <math.h>

#define FIRST_ROWS 8 /* until it is known how many fit */

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY
};

struct _MwRowPort {
  GtkWidget parent_instance;
  GtkWidget *view;
  GtkWidget *list_view;
  GListModel *rows;
  MwRowWindow *window;
  GtkAdjustment *down;

  int row_height; /* this and the next in pixels, as last laid out; 0 before that */
  int page;
  guint first; /* the position at which the stretch begins */
  guint length;
  guint wanted; /* to be in sight after the next layout, or GTK_INVALID_LIST_POSITION */
  gboolean is_allocating;
  gboolean is_unsettled; /* it has been allocated, and the view has yet to follow */
};

static gboolean
mw_row_port_get_border (GtkScrollable *scrollable, GtkBorder *border)
{
  return gtk_scrollable_get_border (GTK_SCROLLABLE (MW_ROW_PORT (scrollable)->view), border);
}

static void
scrollable_init (GtkScrollableInterface *iface)
{
  iface->get_border = mw_row_port_get_border;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwRowPort, mw_row_port, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, scrollable_init))

/* --- Scrolling --- */

/* Hiding a row and showing it again is several times as quick as making its widgets anew. */
static void
hide_spare_rows (MwRowPort *self)
{
  GtkWidget *row = gtk_widget_get_first_child (self->list_view);

  for (guint place = 0; row; place++, row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, place < self->length);
}

/* Returns how many pixels of the stretch lie above the page. */
static int
choose_stretch (MwRowPort *self)
{
  guint n_rows = g_list_model_get_n_items (self->rows);
  int height = MAX (self->row_height, 1);
  int top = (int) round (gtk_adjustment_get_value (self->down));
  /* A row may be cut off at either end. */
  guint length = MIN (n_rows, self->page > 0 ? (guint) (self->page / height + 2) : FIRST_ROWS);
  int spare = (int) length * height - self->page;
  int offset = top - (int) self->first * height;

  /* While the page lies within the stretch, each row keeps its widgets. */
  if (offset < 0 || offset > spare)
    self->first = (guint) (top / height);
  self->first = MIN (self->first, n_rows - length);
  self->length = length;
  mw_row_window_show (self->window, self->first, length);
  hide_spare_rows (self);
  return top - (int) self->first * height;
}

static void
configure_adjustment (MwRowPort *self)
{
  double height = self->row_height;
  double total = MAX (height * g_list_model_get_n_items (self->rows), self->page);
  double top = gtk_adjustment_get_value (self->down);

  if (self->wanted != GTK_INVALID_LIST_POSITION && self->page > 0)
    top = MIN (MAX (top, (self->wanted + 1) * height - self->page), self->wanted * height);
  gtk_adjustment_configure (self->down, top, 0, total, self->page * 0.1, self->page * 0.9,
                            self->page);
}

static void
on_scrolled (MwRowPort *self)
{
  if (self->is_allocating)
    return;
  choose_stretch (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
on_rows_changed (MwRowPort *self)
{
  configure_adjustment (self);
  choose_stretch (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* Widgets may not come and go during a layout. GTK makes another before it draws. */
static void
on_laid_out (MwRowPort *self)
{
  if (!self->is_unsettled)
    return;

  GtkAdjustment *inner = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  guint length = self->length;
  int offset = choose_stretch (self);

  self->is_unsettled = FALSE;
  /* The view can only scroll among rows that it has laid out. */
  if (self->length == length)
    gtk_adjustment_set_value (inner, offset);
}

void
mw_row_port_scroll_to (MwRowPort *self, guint position)
{
  self->wanted = position;
  configure_adjustment (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
set_vadjustment (MwRowPort *self, GtkAdjustment *adjustment)
{
  if (self->down)
    g_signal_handlers_disconnect_by_data (self->down, self);
  g_clear_object (&self->down);
  self->down = g_object_ref_sink (adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->down, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* --- The widget --- */

static int
measure_height (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static int
measure_row (MwRowPort *self)
{
  return self->length > 0 ? measure_height (self->list_view) / (int) self->length
                          : self->row_height;
}

static void
mw_row_port_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  MwRowPort *self = MW_ROW_PORT (widget);

  gtk_widget_measure (self->view, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL) {
    guint n_unseen = g_list_model_get_n_items (self->rows) - self->length;

    *minimum = *natural = *natural + (int) n_unseen * measure_row (self);
  }
}

static void
mw_row_port_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwRowPort *self = MW_ROW_PORT (widget);

  self->row_height = measure_row (self);
  gtk_widget_allocate (self->view, width, height, -1, NULL);
  self->page = gtk_widget_get_height (self->list_view);
  self->is_allocating = TRUE;
  configure_adjustment (self);
  self->is_allocating = FALSE;
  self->is_unsettled = TRUE;
  if (self->page > 0)
    self->wanted = GTK_INVALID_LIST_POSITION;
}

static void
mw_row_port_map (GtkWidget *widget)
{
  g_signal_connect_data (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (on_laid_out),
                         widget, NULL, G_CONNECT_AFTER | G_CONNECT_SWAPPED);
  gtk_widget_queue_allocate (widget);
  GTK_WIDGET_CLASS (mw_row_port_parent_class)->map (widget);
}

static void
mw_row_port_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_laid_out, widget);
  GTK_WIDGET_CLASS (mw_row_port_parent_class)->unmap (widget);
}

/* All but the vertical adjustment are the view's. */
static void
mw_row_port_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MwRowPort *self = MW_ROW_PORT (object);

  if (id == PROP_VADJUSTMENT)
    g_value_set_object (value, self->down);
  else if (self->view)
    g_object_get_property (G_OBJECT (self->view), spec->name, value);
}

static void
mw_row_port_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MwRowPort *self = MW_ROW_PORT (object);

  if (id == PROP_VADJUSTMENT)
    set_vadjustment (self, g_value_get_object (value));
  else if (self->view)
    g_object_set_property (G_OBJECT (self->view), spec->name, value);
}

static void
mw_row_port_dispose (GObject *object)
{
  MwRowPort *self = MW_ROW_PORT (object);

  g_clear_pointer (&self->view, gtk_widget_unparent);
  g_clear_object (&self->window);
  g_clear_object (&self->rows);
  g_clear_object (&self->down);
  G_OBJECT_CLASS (mw_row_port_parent_class)->dispose (object);
}

static void
mw_row_port_class_init (MwRowPortClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_row_port_get_property;
  object_class->set_property = mw_row_port_set_property;
  object_class->dispose = mw_row_port_dispose;
  widget_class->measure = mw_row_port_measure;
  widget_class->size_allocate = mw_row_port_size_allocate;
  widget_class->map = mw_row_port_map;
  widget_class->unmap = mw_row_port_unmap;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
mw_row_port_init (MwRowPort *self)
{
  self->wanted = GTK_INVALID_LIST_POSITION;
}

MwRowPort *
mw_row_port_new (GtkColumnView *view, GtkMultiSelection *selection)
{
  MwRowPort *self = g_object_new (MW_TYPE_ROW_PORT, NULL);

  self->view = GTK_WIDGET (view);
  self->list_view = gtk_widget_get_first_child (self->view);
  while (!GTK_IS_LIST_VIEW (self->list_view))
    self->list_view = gtk_widget_get_next_sibling (self->list_view);
  self->rows = g_object_ref (G_LIST_MODEL (selection));
  self->window = mw_row_window_new (selection);
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (self->window));
  gtk_widget_set_parent (self->view, GTK_WIDGET (self));
  g_signal_connect_object (selection, "items-changed", G_CALLBACK (on_rows_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
mw_row_port_get_list_view (MwRowPort *self)
{
  return self->list_view;
}
