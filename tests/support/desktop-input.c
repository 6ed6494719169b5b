/* The pointer and the keyboard, through xdotool and so through the X server. */
#include "support/desktop-input.h"

#include <gdk/x11/gdkx.h>
#include <math.h>

#include "editor/table/row-port.h"

#define GLIDE_STEPS 6
/* GTK starts no drag and drop within 100 ms of the press, and no hand is done as soon. */
#define HOLD_TIME (120 * G_TIME_SPAN_MILLISECOND)
/* Pixels. The handle of a paned takes the clicks this near to it. */
#define HANDLE_REACH 7
/* More than fit into the time of a double click. */
#define REMEMBERED_PRESSES 16

typedef struct Aim {
  gconstpointer widget; /* only compared, as it may be gone */
  graphene_point_t in_widget, on_screen;
  gint64 pressed_at;
} Aim;

static Aim pointer, presses[REMEMBERED_PRESSES];
static guint n_presses;

static void
run_xdotool (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  int status = 0;

  gdk_display_sync (gdk_display_get_default ());
  /* Leaving descriptors open lets GLib spawn without copying a sanitized process. */
  if (g_spawn_sync (NULL, (char **) argv, NULL,
                    G_SPAWN_SEARCH_PATH | G_SPAWN_LEAVE_DESCRIPTORS_OPEN, NULL, NULL, NULL, NULL,
                    &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);
  mw_settle ();
}

void
mw_xdotool (const char *format, ...)
{
  g_autofree char *arguments = NULL;
  g_autofree char *command = NULL;
  g_auto (GStrv) argv = NULL;
  va_list values;

  va_start (values, format);
  arguments = g_strdup_vprintf (format, values);
  va_end (values);

  command = g_strconcat ("xdotool ", arguments, NULL);
  argv = g_strsplit (command, " ", -1);
  run_xdotool ((const char *const *) argv);
}

/* --- Aiming --- */

static gboolean
is_laid_out (GtkWidget *widget)
{
  return gtk_widget_get_mapped (widget) && gtk_widget_get_allocated_width (widget) > 0;
}

graphene_point_t
mw_locate_on_screen (GtkWidget *widget, double x, double y)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  GtkNative *native;
  double shadow_x, shadow_y;
  int left, top;
  Window child;

  mw_wait_until (is_laid_out (widget));
  native = gtk_widget_get_native (widget);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), x, y, &x, &y);
  gtk_native_get_surface_transform (native, &shadow_x, &shadow_y);
  XTranslateCoordinates (display, gdk_x11_surface_get_xid (gtk_native_get_surface (native)),
                         DefaultRootWindow (display), 0, 0, &left, &top, &child);
  return GRAPHENE_POINT_INIT (left + shadow_x + x, top + shadow_y + y);
}

static gboolean
scroll_to_hold (GtkAdjustment *adjustment, double position)
{
  double page = gtk_adjustment_get_page_size (adjustment);

  if (position >= HANDLE_REACH && position < page - HANDLE_REACH)
    return FALSE;
  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + position - page / 2);
  return TRUE;
}

/* A table's cells pass on to other rows if it scrolls any further than it must. */
static gboolean
scroll_table_to_hold (MwRowPort *port, GtkWidget *widget, double middle)
{
  GtkWidget *list = mw_row_port_get_list_view (port);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (port));
  double x, y;

  if (!gtk_widget_is_ancestor (widget, list))
    return FALSE;
  gtk_widget_translate_coordinates (widget, list, 0, middle, &x, &y);

  double beyond = y - CLAMP (y, 2, gtk_widget_get_height (list) - 2);

  gtk_adjustment_set_value (down, gtk_adjustment_get_value (down) + beyond);
  return beyond != 0;
}

static graphene_point_t
get_middle (GtkWidget *widget)
{
  return GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0,
                              gtk_widget_get_height (widget) / 2.0);
}

void
mw_scroll_into_sight (GtkWidget *widget)
{
  graphene_point_t middle = get_middle (widget);

  for (GtkWidget *above = widget; !GTK_IS_NATIVE (above); above = gtk_widget_get_parent (above)) {
    GtkScrolledWindow *scroller = (GtkScrolledWindow *) above;
    double x, y;

    if (!GTK_IS_SCROLLED_WINDOW (above))
      continue;
    gtk_widget_translate_coordinates (widget, above, middle.x, middle.y, &x, &y);

    gboolean across = scroll_to_hold (gtk_scrolled_window_get_hadjustment (scroller), x);
    GtkWidget *child = gtk_scrolled_window_get_child (scroller);
    gboolean down = MW_IS_ROW_PORT (child)
                      ? scroll_table_to_hold (MW_ROW_PORT (child), widget, middle.y)
                      : scroll_to_hold (gtk_scrolled_window_get_vadjustment (scroller), y);

    if (across || down)
      mw_settle ();
    if (!gtk_widget_get_mapped (widget))
      return;
  }
}

static void
move_pointer (graphene_point_t to)
{
  pointer.on_screen = to;
  mw_xdotool ("mousemove %ld %ld", lroundf (to.x), lroundf (to.y));
}

/* The window manager leaves clicks alone, so that none is delayed, and so does not focus either. */
static void
activate_window_of (GtkWidget *widget)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));

  if (gtk_widget_get_native (widget) != GTK_NATIVE (window) || gtk_window_is_active (window))
    return;
  mw_xdotool ("windowactivate %lu",
              gdk_x11_surface_get_xid (gtk_native_get_surface (GTK_NATIVE (window))));
}

/* --- The pointer --- */

static gboolean
is_same_place (const Aim *a, const Aim *b, float distance)
{
  return graphene_point_near (&a->on_screen, &b->on_screen, distance)
         || (a->widget == b->widget
             && graphene_point_near (&a->in_widget, &b->in_widget, distance));
}

/* Two presses in one place must not run together into a double click. Each widget counts its own,
 * so they do even if it has moved, or another was pressed in between. */
static void
begin_press (void)
{
  int milliseconds, distance;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &milliseconds,
                "gtk-double-click-distance", &distance, NULL);
  for (guint i = 0; i < MIN (n_presses, REMEMBERED_PRESSES); i++)
    if (is_same_place (&pointer, &presses[i], 2 * distance))
      mw_wait_until (g_get_monotonic_time () - presses[i].pressed_at
                     > (milliseconds + 50) * G_TIME_SPAN_MILLISECOND);
}

static void
end_press (void)
{
  pointer.pressed_at = g_get_monotonic_time ();
  presses[n_presses++ % REMEMBERED_PRESSES] = pointer;
}

static void
click_at (GtkWidget *widget, double x, double y, int button, int times)
{
  mw_move_to (widget, x, y);
  begin_press ();
  mw_xdotool ("click --repeat %d --delay 10 %d", times, button);
  end_press ();
}

static void
click (GtkWidget *widget, int button, int times)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);
  graphene_point_t middle;

  mw_settle ();
  mw_wait_until (is_laid_out (held));
  middle = get_middle (held);
  mw_scroll_into_sight (held);
  click_at (held, middle.x, middle.y, button, times);
}

void
mw_click (GtkWidget *widget)
{
  click (widget, GDK_BUTTON_PRIMARY, 1);
}

void
mw_double_click (GtkWidget *widget)
{
  click (widget, GDK_BUTTON_PRIMARY, 2);
}

void
mw_right_click (GtkWidget *widget)
{
  click (widget, GDK_BUTTON_SECONDARY, 1);
}

void
mw_click_at (GtkWidget *widget, double x, double y)
{
  click_at (widget, x, y, GDK_BUTTON_PRIMARY, 1);
}

void
mw_double_click_at (GtkWidget *widget, double x, double y)
{
  click_at (widget, x, y, GDK_BUTTON_PRIMARY, 2);
}

void
mw_right_click_at (GtkWidget *widget, double x, double y)
{
  click_at (widget, x, y, GDK_BUTTON_SECONDARY, 1);
}

void
mw_move_to (GtkWidget *widget, double x, double y)
{
  activate_window_of (widget);

  graphene_point_t to = mw_locate_on_screen (widget, x, y);

  /* A hand never arrives in one jump, and GTK loses a click that does so after a popover closes. */
  move_pointer (GRAPHENE_POINT_INIT (to.x + 1, to.y));
  move_pointer (to);
  pointer.widget = widget;
  pointer.in_widget = GRAPHENE_POINT_INIT (x, y);
}

void
mw_button_down (int button)
{
  begin_press ();
  mw_xdotool ("mousedown %d", button);
  end_press ();
}

void
mw_button_up (int button)
{
  mw_xdotool ("mouseup %d", button);
}

void
mw_glide_to (GtkWidget *widget, double x, double y)
{
  graphene_point_t from = pointer.on_screen, to = mw_locate_on_screen (widget, x, y);

  for (int step = 1; step <= GLIDE_STEPS; step++) {
    graphene_point_t between;

    graphene_point_interpolate (&from, &to, (double) step / GLIDE_STEPS, &between);
    move_pointer (between);
  }
}

void
mw_drag (GtkWidget *from, double from_x, double from_y, GtkWidget *to, double to_x, double to_y)
{
  mw_move_to (from, from_x, from_y);
  mw_button_down (GDK_BUTTON_PRIMARY);
  mw_wait_until (g_get_monotonic_time () - pointer.pressed_at > HOLD_TIME);
  mw_glide_to (to, to_x, to_y);
  mw_button_up (GDK_BUTTON_PRIMARY);
}

void
mw_scroll (int clicks)
{
  enum {
    WHEEL_UP = 4,
    WHEEL_DOWN
  };

  mw_xdotool ("click --repeat %d --delay 10 %d", ABS (clicks), clicks < 0 ? WHEEL_UP : WHEEL_DOWN);
}

/* --- The keyboard --- */

static gboolean
has_active_window (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *l = windows; l; l = l->next) {
    if (gtk_widget_get_mapped (l->data) && gtk_window_is_active (l->data))
      return TRUE;
  }
  return FALSE;
}

/* After a dialog closes, keys go nowhere until the window manager has moved the focus. */
static void
wait_for_keyboard (void)
{
  mw_wait_until (has_active_window () || mw_peek_type (NULL, GTK_TYPE_POPOVER, NULL));
}

void
mw_key (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key; key++) {
    wait_for_keyboard ();
    mw_xdotool ("key --delay 0 %s", *key);
  }
}

void
mw_type (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line; line++) {
    if (line != lines)
      mw_key ("Return");
    wait_for_keyboard ();
    run_xdotool ((const char *[]){ "xdotool", "type", "--delay", "4", "--", *line, NULL });
  }
}

void
mw_retype (GtkWidget *entry, const char *text)
{
  mw_click (entry);
  mw_key ("ctrl+a BackSpace");
  if (*text)
    mw_type (text);
}

void
mw_key_down (const char *key)
{
  mw_xdotool ("keydown %s", key);
}

void
mw_key_up (const char *key)
{
  mw_xdotool ("keyup %s", key);
}
