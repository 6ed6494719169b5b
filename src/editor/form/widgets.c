#include "editor/form/widgets.h"

#include "document/cell.h"

#define SWATCH_SIZE 14
#define SCROLL_MARGIN 12

void
mw_widget_set_css_class (GtkWidget *widget, const char *name, gboolean present)
{
  if (present == gtk_widget_has_css_class (widget, name))
    return;
  if (present)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

void
mw_widget_set_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

void
mw_image_show_problem (GtkImage *image, const MwProblem *problem)
{
  GtkWidget *widget = GTK_WIDGET (image);

  gtk_widget_set_visible (widget, problem != NULL);
  if (!problem)
    return;

  gboolean is_error = problem->level == MW_PROBLEM_ERROR;
  const char *icon = is_error ? "dialog-error-symbolic" : "dialog-warning-symbolic";
  if (g_strcmp0 (icon, gtk_image_get_icon_name (image)) != 0)
    gtk_image_set_from_icon_name (image, icon);
  mw_widget_set_css_class (widget, "error", is_error);
  mw_widget_set_css_class (widget, "warning", !is_error);
  mw_widget_set_label (widget, problem->message);
}

static void
draw_swatch (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer color)
{
  gdk_cairo_set_source_rgba (cr, color);
  cairo_arc (cr, width / 2.0, height / 2.0, MIN (width, height) / 2.0, 0, 2 * G_PI);
  cairo_fill (cr);
}

GtkWidget *
mw_swatch_new (void)
{
  return g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIZE, "content-height",
                       SWATCH_SIZE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
mw_swatch_set_color (GtkWidget *swatch, const char *text)
{
  GdkRGBA color;
  gboolean is_color = text && gdk_rgba_parse (&color, text);

  gtk_widget_set_visible (swatch, is_color);
  if (is_color)
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (swatch), draw_swatch, gdk_rgba_copy (&color),
                                    (GDestroyNotify) gdk_rgba_free);
}

GtkWidget *
mw_widget_open_menu (GtkWidget *parent, GMenuModel *model, const GdkRectangle *at)
{
  GtkWidget *menu = gtk_popover_menu_new_from_model (model);

  gtk_popover_set_has_arrow (GTK_POPOVER (menu), FALSE);
  /* At the side, a long menu slides up to fit the screen. Below, it would be cut short. */
  gtk_popover_set_position (GTK_POPOVER (menu), GTK_POS_RIGHT);
  gtk_widget_set_valign (menu, GTK_ALIGN_START);
  gtk_widget_set_parent (menu, parent);
  gtk_popover_set_pointing_to (GTK_POPOVER (menu), at);
  gtk_popover_popup (GTK_POPOVER (menu));
  return menu;
}

void
mw_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)))
    gtk_widget_unparent (child);
}

/* A tick comes before its frame's layout, so this lets `frames_left` of them pass. */
static gboolean
scroll_after_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer frames_left)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if ((*(int *) frames_left)-- > 0)
    return G_SOURCE_CONTINUE;

  if (viewport && gtk_widget_compute_bounds (widget, viewport, &bounds)) {
    GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport));
    double top = gtk_adjustment_get_value (down) + bounds.origin.y;

    gtk_adjustment_clamp_page (down, top - SCROLL_MARGIN, top + bounds.size.height + SCROLL_MARGIN);
  }
  return G_SOURCE_REMOVE;
}

void
mw_widget_scroll_into_view (GtkWidget *widget)
{
  int *frames_left = g_new (int, 1);

  *frames_left = 2;
  gtk_widget_add_tick_callback (widget, scroll_after_layout, frames_left, g_free);
}

static GtkWidget *
new_line (const char *text, const char *const *css_classes)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", css_classes, NULL);
}

GtkWidget *
mw_heading_new (const char *text)
{
  return new_line (text, (const char *[]){ "heading", NULL });
}

GtkWidget *
mw_caption_new (const char *text)
{
  return new_line (text, (const char *[]){ "caption", "dim-label", NULL });
}

gboolean
mw_widget_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean backward =
    direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!child)
    child = backward ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child && !gtk_widget_child_focus (child, direction))
    child = backward ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

/* The controllers belong to the widget. */
static GPtrArray *
list_controllers (GtkWidget *widget, GType type)
{
  g_autoptr (GListModel) all = gtk_widget_observe_controllers (widget);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (all); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (all, i);

    if (G_TYPE_CHECK_INSTANCE_TYPE (controller, type))
      g_ptr_array_add (found, controller);
  }
  return found;
}

void
mw_scroller_set_takes_wheel (GtkScrolledWindow *scroller, gboolean takes)
{
  g_autoptr (GPtrArray) wheels =
    list_controllers (GTK_WIDGET (scroller), GTK_TYPE_EVENT_CONTROLLER_SCROLL);

  for (guint i = 0; i < wheels->len; i++) {
    GtkEventControllerScrollFlags others = gtk_event_controller_scroll_get_flags (wheels->pdata[i])
                                           & ~GTK_EVENT_CONTROLLER_SCROLL_VERTICAL;

    gtk_event_controller_scroll_set_flags (
      wheels->pdata[i], takes ? others | GTK_EVENT_CONTROLLER_SCROLL_VERTICAL : others);
  }
}

static void
follow_pane (GtkWidget *pane)
{
  g_autoptr (GPtrArray) drags =
    list_controllers (gtk_widget_get_parent (pane), GTK_TYPE_GESTURE_DRAG);

  for (guint i = 0; i < drags->len; i++)
    gtk_event_controller_set_propagation_phase (
      drags->pdata[i], gtk_widget_get_visible (pane) ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
}

void
mw_pane_allow_hiding (GtkWidget *pane)
{
  g_signal_connect (pane, "notify::visible", G_CALLBACK (follow_pane), NULL);
}

static gboolean
show_number (GtkSpinButton *button, const char *unit)
{
  g_autofree char *text = mw_format_quantity (gtk_spin_button_get_value (button), 6, unit);

  /* Setting the same text would drop the selection. */
  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (button))))
    gtk_editable_set_text (GTK_EDITABLE (button), text);
  return TRUE;
}

/* What is no number leaves the last one. */
static int
read_number (GtkSpinButton *button, double *out_value, const char *unit)
{
  if (!mw_parse_number (gtk_editable_get_text (GTK_EDITABLE (button)), unit, out_value, NULL))
    *out_value = gtk_spin_button_get_value (button);
  return TRUE;
}

void
mw_spin_button_set_unit (GtkSpinButton *button, MwUnit unit)
{
  gpointer symbol = (gpointer) mw_unit_get_symbol (unit);

  g_signal_connect (button, "output", G_CALLBACK (show_number), symbol);
  g_signal_connect (button, "input", G_CALLBACK (read_number), symbol);
  show_number (button, symbol);
}
