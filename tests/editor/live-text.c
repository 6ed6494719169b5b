/* Text that changes with every frame does no more work than can be seen. */
#include "editor/preview/live-text.h"

#include "support/desktop.h"

#define LONG_TEXT "The intruder is out of range, and behind a wall, and in the dark as well as that"

typedef struct Column {
  MwDesktop *desktop;
  GtkWidget *box;
  GtkAdjustment *scroll;
  MwLiveText *top, *bottom; /* the second is scrolled out of sight */
} Column;

static MwLiveText *
add_text (GtkWidget *box)
{
  MwLiveText *text = g_object_new (MW_TYPE_LIVE_TEXT, NULL);

  mw_live_text_show (text, "1 m", TRUE);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (text));
  return text;
}

static void
set_up (Column *column, gconstpointer data)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_scrolled_window_new ());

  column->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1000);
  column->scroll = gtk_scrolled_window_get_vadjustment (scroller);
  column->top = add_text (column->box);
  column->bottom = add_text (column->box);
  gtk_scrolled_window_set_policy (scroller, GTK_POLICY_NEVER, GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_child (scroller, column->box);
  column->desktop = mw_desktop_open_widget (GTK_WIDGET (scroller), 300, 200);
  mw_settle ();
}

static void
tear_down (Column *column, gconstpointer data)
{
  mw_desktop_free (column->desktop);
}

static const char *
get_drawn (MwLiveText *text)
{
  return pango_layout_get_text (mw_live_text_get_layout (text));
}

static gboolean
fits_in_lines (MwLiveText *text, int count)
{
  PangoLayout *layout = mw_live_text_get_layout (text);
  int height;

  pango_layout_get_pixel_size (layout, NULL, &height);
  return pango_layout_get_line_count (layout) == count
         && height == gtk_widget_get_height (GTK_WIDGET (text));
}

static void
it_takes_the_lines_that_it_needs (Column *column, gconstpointer data)
{
  mw_live_text_show (column->top, "One\nTwo\nThree", TRUE);
  mw_wait_until (fits_in_lines (column->top, 3));

  mw_live_text_show (column->top, LONG_TEXT, FALSE);
  mw_wait_until (fits_in_lines (column->top, 1));
  g_assert_true (pango_layout_is_ellipsized (mw_live_text_get_layout (column->top)));
}

static void
count (guint *counter)
{
  (*counter)++;
}

/* The window manager may cause a layout or two of its own, where resizing would cause one for each
 * change. */
static void
text_of_the_same_height_lays_nothing_else_out (Column *column, gconstpointer data)
{
  const guint n_changes = 20;
  GdkFrameClock *clock = gtk_widget_get_frame_clock (column->box);
  guint n_layouts = 0, n_paints = 0;

  g_signal_connect_swapped (clock, "layout", G_CALLBACK (count), &n_layouts);
  g_signal_connect_swapped (clock, "paint", G_CALLBACK (count), &n_paints);
  for (guint i = 0; i < n_changes; i++) {
    g_autofree char *text = g_strdup_printf ("%u m", 10 + i);

    n_paints = 0;
    mw_live_text_show (column->top, text, TRUE);
    mw_wait_until (n_paints > 0);
    g_assert_cmpstr (get_drawn (column->top), ==, text);
  }
  g_signal_handlers_disconnect_by_data (clock, &n_layouts);
  g_signal_handlers_disconnect_by_data (clock, &n_paints);

  g_assert_cmpuint (n_layouts, <, n_changes / 2);
}

static void
it_waits_until_it_is_in_sight (Column *column, gconstpointer data)
{
  mw_live_text_show (column->bottom, "One\nTwo", TRUE);
  mw_live_text_show (column->top, "One\nTwo\nThree", TRUE);
  mw_wait_until (fits_in_lines (column->top, 3));
  g_assert_cmpstr (get_drawn (column->bottom), ==, "1 m");
  g_assert_true (mw_find ("One\nTwo") == GTK_WIDGET (column->bottom));

  gtk_adjustment_set_value (column->scroll, gtk_adjustment_get_upper (column->scroll));
  mw_wait_until (fits_in_lines (column->bottom, 2));
  g_assert_cmpstr (get_drawn (column->bottom), ==, "One\nTwo");
}

/* GTK remembers that the first text took one line at the lesser width. */
static void
a_width_from_before_gets_the_height_of_the_new_text (Column *column, gconstpointer data)
{
  gtk_widget_set_margin_end (column->box, 220);
  mw_settle ();
  gtk_widget_set_margin_end (column->box, 0);
  mw_settle ();
  mw_live_text_show (column->top, "Intruder 1000 m", TRUE);
  gtk_widget_set_margin_end (column->box, 220);
  mw_wait_until (fits_in_lines (column->top, 2));
  g_assert_cmpint (pango_layout_get_line (mw_live_text_get_layout (column->top), 1)->start_index,
                   ==, strlen ("Intruder "));
}

static void
add (const char *path, void (*test) (Column *, gconstpointer))
{
  g_test_add (path, Column, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  add ("/live-text/it-takes-the-lines-that-it-needs", it_takes_the_lines_that_it_needs);
  add ("/live-text/text-of-the-same-height-lays-nothing-else-out",
       text_of_the_same_height_lays_nothing_else_out);
  add ("/live-text/it-waits-until-it-is-in-sight", it_waits_until_it_is_in_sight);
  add ("/live-text/a-width-from-before-gets-the-height-of-the-new-text",
       a_width_from_before_gets_the_height_of_the_new_text);
  return g_test_run ();
}
