#include "support/tutorial.h"

#include "document/problems.h"
#include "editor/curve/curve-area.h"
#include "support/play.h"

#define MOST_STEPS 20

static const char *text_of_page;
static GMatchInfo *steps;
static guint n_taken;

gboolean
mw_tutorial_takes_pictures (void)
{
  return g_getenv ("MINDWRIGHT_SCREENSHOTS") != NULL;
}

void
mw_tutorial_begin (const char *page)
{
  g_autoptr (GRegex) step = g_regex_new ("^(\\d+)\\. (.*(\\n .*)*)", G_REGEX_MULTILINE, 0, NULL);

  if (mw_tutorial_takes_pictures ())
    g_object_set (gtk_settings_get_default (), "gtk-font-name", "Cantarell 11", NULL);
  n_taken = 0;
  text_of_page = mw_test_read_file (g_test_get_filename (G_TEST_DIST, "..", "docs", page, NULL));
  g_regex_match (step, text_of_page, 0, &steps);
}

void
mw_tutorial_end (MwDesktop *desktop)
{
  g_assert_false (g_match_info_matches (steps));
  g_assert_cmpuint (n_taken, <=, MOST_STEPS);
  g_assert_cmpuint (mw_document_get_problems (mw_desktop_get_document (desktop))->len, ==, 0);
  g_clear_pointer (&steps, g_match_info_free);
}

void
mw_tutorial_read_step (const char *first, const char *second)
{
  g_assert_true (g_match_info_matches (steps));

  g_autofree char *number = g_match_info_fetch (steps, 1);
  g_autofree char *text = g_match_info_fetch (steps, 2);
  g_auto (GStrv) parts = g_regex_split_simple ("\\*\\*|`", text, 0, 0);
  g_autofree char *on_one_line = g_strdelimit (g_strdup (first), "\n", ' ');

  g_assert_cmpuint (g_ascii_strtoull (number, NULL, 10), ==, ++n_taken);
  g_assert_cmpuint (g_strv_length (parts), ==, second ? 5 : 3);
  g_assert_cmpstr (parts[1], ==, on_one_line);
  if (second)
    g_assert_cmpstr (parts[3], ==, second);
  g_match_info_next (steps, NULL);
}

void
mw_tutorial_click (const char *name)
{
  mw_tutorial_read_step (name, NULL);
  mw_click (mw_find (name));
}

void
mw_tutorial_go_to (const char *page)
{
  mw_tutorial_read_step (page, NULL);
  mw_go_to (page);
}

void
mw_tutorial_type (const char *text)
{
  mw_tutorial_read_step (text, NULL);
  mw_type (text);
  mw_key ("Return");
}

void
mw_tutorial_enter (GtkWidget *within, const char *box, const char *text)
{
  mw_tutorial_read_step (box, text);
  mw_retype (mw_find_type (within, GTK_TYPE_ENTRY, box), text);
  mw_key ("Return");
}

/* The window fills the screen, so a place on its surface is that place in a screenshot. */
static const char *
locate_on_screen (GtkWidget *widget)
{
  GtkNative *window = gtk_widget_get_native (widget);
  graphene_rect_t bounds;
  double x, y;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));
  gtk_native_get_surface_transform (window, &x, &y);
  return mw_test_format ("%.0fx%.0f+%.0f+%.0f", bounds.size.width, bounds.size.height,
                         bounds.origin.x + x, bounds.origin.y + y);
}

/* A study's bar shows only after a while, so its absence does not mean that the work is done. */
static void
wait_for_histogram (void)
{
  MwCurveArea *area = mw_peek_type (NULL, MW_TYPE_CURVE_AREA, NULL);
  const MwCurveTally *tally = area ? mw_curve_area_get_tally (area) : NULL;

  if (tally)
    mw_wait_until (mw_curve_tally_get (tally)
                   && !mw_study_is_busy (mw_curve_tally_get_study (tally)));
}

void
mw_tutorial_illustrate (const char *name, gpointer widget)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "docs", "images", name, NULL);
  int status;

  mw_assert_contains (text_of_page, mw_test_format ("images/%s)", name));
  if (!mw_tutorial_takes_pictures ())
    return;

  /* Nothing there lights up or has a tooltip. */
  mw_move_to (GTK_WIDGET (gtk_widget_get_native (widget)), 1, 1);
  wait_for_histogram ();
  mw_wait_until (!mw_peek (NULL, "Stop")); /* of a study that is under way */
  mw_settle ();
  mw_take_screenshot (path);

  const char *argv[] = { "mogrify", "-crop",   locate_on_screen (widget),
                         "+repage", "+dither", "-colors",
                         "255",     "-strip",  path,
                         NULL };

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}
