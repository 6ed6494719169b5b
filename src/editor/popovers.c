#include "editor/popovers.h"

#include <gtk/gtk.h>

#define TETHERS_KEY "mw-tethers"

/* --- Scrolling --- */

/* Ties a popover to one direction of one scrolling view round it. */
typedef struct Tether {
  GtkPopover *popover;
  GtkAdjustment *adjustment; /* owned */
  double start, end;         /* of what the popover points at, in the adjustment's units */
} Tether;

/* This comes before the layout, which would be too late. */
static void
scrolled (GtkAdjustment *adjustment, const Tether *tether)
{
  double value = gtk_adjustment_get_value (adjustment);

  if (tether->end <= value || tether->start >= value + gtk_adjustment_get_page_size (adjustment))
    gtk_popover_popdown (tether->popover);
}

/* `offset` is from the edge of the view. */
static Tether *
tether_new (GtkPopover *popover, GtkAdjustment *adjustment, double offset, double length)
{
  Tether *self = g_new (Tether, 1);
  double start = gtk_adjustment_get_value (adjustment) + offset;

  *self = (Tether){ popover, g_object_ref (adjustment), start, start + length };
  g_signal_connect (adjustment, "value-changed", G_CALLBACK (scrolled), self);
  return self;
}

static void
tether_free (Tether *self)
{
  g_signal_handlers_disconnect_by_data (self->adjustment, self);
  g_object_unref (self->adjustment);
  g_free (self);
}

static void
tie (GtkPopover *popover)
{
  GPtrArray *tethers = g_ptr_array_new_with_free_func ((GDestroyNotify) tether_free);
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  GdkRectangle place = { 0 };

  gtk_popover_get_pointing_to (popover, &place);
  for (GtkWidget *above = parent; above && !GTK_IS_NATIVE (above);
       above = gtk_widget_get_parent (above)) {
    GtkScrollable *view = (GtkScrollable *) above;
    graphene_point_t corner = GRAPHENE_POINT_INIT (place.x, place.y);

    if (above == parent || !GTK_IS_SCROLLABLE (above)
        || !gtk_widget_compute_point (parent, above, &corner, &corner))
      continue;
    if (gtk_scrollable_get_hadjustment (view))
      g_ptr_array_add (tethers, tether_new (popover, gtk_scrollable_get_hadjustment (view),
                                            corner.x, place.width));
    if (gtk_scrollable_get_vadjustment (view))
      g_ptr_array_add (tethers, tether_new (popover, gtk_scrollable_get_vadjustment (view),
                                            corner.y, place.height));
  }
  g_object_set_data_full (G_OBJECT (popover), TETHERS_KEY, tethers,
                          (GDestroyNotify) g_ptr_array_unref);
}

static gboolean
widget_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (GTK_IS_POPOVER (widget))
    tie (GTK_POPOVER (widget));
  return TRUE;
}

/* --- Closing windows --- */

/* The innermost first. */
static void
collect_open (GtkWidget *widget, GPtrArray *popovers)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    collect_open (child, popovers);
  if (GTK_IS_POPOVER (widget) && gtk_widget_get_visible (widget))
    g_ptr_array_add (popovers, g_object_ref (widget));
}

static gboolean
widget_unrealizes (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);

  if (!GTK_IS_WINDOW (widget))
    return TRUE;

  /* Not during the walk, since a popover may leave its parent as it closes. */
  g_autoptr (GPtrArray) popovers = g_ptr_array_new_with_free_func (g_object_unref);

  collect_open (widget, popovers);
  for (guint i = 0; i < popovers->len; i++)
    gtk_popover_popdown (popovers->pdata[i]);
  return TRUE;
}

void
mw_popovers_close_when_stranded (void)
{
  gpointer widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, widget_mapped, NULL,
                              NULL);
  g_signal_add_emission_hook (g_signal_lookup ("unrealize", GTK_TYPE_WIDGET), 0, widget_unrealizes,
                              NULL, NULL);
  g_type_class_unref (widget_class);
}
