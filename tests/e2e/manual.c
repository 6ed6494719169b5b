/* The manual in its window. */
#include "editor/manual/article-view.h"
#include "editor/manual/manual-window.h"
#include "support/desktop.h"
#include "support/errands.h"

static MwReadingPlace
get_place (void)
{
  return mw_article_view_get_place (mw_find_type (NULL, MW_TYPE_ARTICLE_VIEW, NULL));
}

static GtkWidget *
peek_heading (const char *title)
{
  g_autoptr (GPtrArray) labels =
    mw_peek_all (mw_find_type (NULL, MW_TYPE_ARTICLE_VIEW, NULL), GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    if (gtk_accessible_get_accessible_role (labels->pdata[i]) == GTK_ACCESSIBLE_ROLE_HEADING
        && g_str_equal (gtk_label_get_text (labels->pdata[i]), title))
      return labels->pdata[i];
  }
  return NULL;
}

static GtkWidget *
find_heading (const char *title)
{
  mw_wait_until (peek_heading (title));
  return peek_heading (title);
}

static void
assert_shows (const char *path, const char *heading)
{
  mw_wait_until (g_str_equal (get_place ().article->path, path));
  mw_settle ();
  g_assert_true (mw_is_in_sight (find_heading (heading), MW_TYPE_ARTICLE_VIEW));
}

static GtkWidget *
press_f1 (void)
{
  GtkWidget *window;

  mw_key ("F1");
  window = GTK_WIDGET (gtk_widget_get_root (mw_find_type (NULL, MW_TYPE_ARTICLE_VIEW, NULL)));
  mw_wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  return window;
}

/* In the first label of the article that has these words. */
static void
click_words (const char *words)
{
  GtkWidget *view = mw_find_type (NULL, MW_TYPE_ARTICLE_VIEW, NULL);
  g_autoptr (GPtrArray) labels = mw_peek_all (view, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++) {
    GtkLabel *label = labels->pdata[i];
    const char *text = gtk_label_get_text (label), *found = strstr (text, words);
    PangoRectangle letter;
    int x, y;

    if (found) {
      pango_layout_index_to_pos (gtk_label_get_layout (label), (int) (found - text) + 1, &letter);
      gtk_label_get_layout_offsets (label, &x, &y);
      mw_click_at (GTK_WIDGET (label), x + PANGO_PIXELS (letter.x),
                   y + PANGO_PIXELS (letter.y + letter.height / 2));
      return;
    }
  }
  g_assert_not_reached ();
}

static void
f1_opens_it_at_the_page_in_view (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  GtkWidget *window;

  mw_go_to ("Brains");
  window = press_f1 ();
  g_assert_false (gtk_window_get_modal (GTK_WINDOW (window)));
  assert_shows ("docs/characters.md", "Brains");
  g_assert_false (mw_is_in_sight (find_heading ("Characters and brains"), MW_TYPE_ARTICLE_VIEW));

  gtk_window_present (mw_desktop_get_window (desktop));
  mw_wait_until (gtk_window_is_active (mw_desktop_get_window (desktop)));
  mw_key ("ctrl+shift+m");
  g_assert_true (press_f1 () == window);
  assert_shows ("docs/window.md", "Problems");

  mw_key ("Escape");
  mw_wait_until (!mw_peek_type (NULL, MW_TYPE_ARTICLE_VIEW, NULL));
}

static void
links_are_followed_and_retraced (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();
  GtkWidget *window = press_f1 ();
  MwReadingPlace left;

  assert_shows ("docs/tutorial.md", "Tutorial: a guard of your own");
  g_assert_false (gtk_widget_is_sensitive (mw_find_in (window, "Back")));
  g_assert_cmpint (gtk_widget_get_height (mw_find_type (window, GTK_TYPE_PICTURE, NULL)), >, 200);

  mw_click (mw_find_in (mw_find_in (window, "Contents"), "Characters and brains"));
  click_words ("Noises");
  assert_shows ("docs/characters.md", "Noises");
  left = get_place ();
  click_words ("muffle");
  assert_shows ("docs/rules.md", "Sensing");

  mw_click (mw_find_in (window, "Back"));
  assert_shows ("docs/characters.md", "Noises");
  g_assert_true (get_place ().passage == left.passage);
  g_assert_cmpfloat_with_epsilon (get_place ().past, left.past, 0.05);
  mw_key ("alt+Right");
  assert_shows ("docs/rules.md", "Sensing");
}

static void
a_search_goes_to_the_words (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();
  GtkWidget *window = press_f1 ();

  mw_key ("ctrl+f");
  mw_type ("<b> (*");
  mw_find_in (window, "No Results");
  mw_key ("ctrl+f");
  mw_type ("ADD doorw\n");
  assert_shows ("docs/canvas.md", "Doorways");

  mw_key ("Escape");
  mw_find_in (window, "Contents");
  assert_shows ("docs/canvas.md", "Doorways");
}

static void
links_are_followed_by_keyboard (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");

  mw_go_to ("Brains");
  press_f1 ();
  assert_shows ("docs/characters.md", "Brains");
  mw_key ("Tab");
  g_assert_true (GTK_IS_LABEL (mw_get_focus ()));
  g_assert_true (mw_has_focus (mw_find_type (NULL, MW_TYPE_ARTICLE_VIEW, NULL)));

  mw_key ("Tab Tab Tab Return");
  mw_wait_until (g_str_equal (get_place ().article->path, "docs/curves.md"));
}

static guint
count_widgets (GtkWidget *widget)
{
  guint count = 1;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    count += count_widgets (child);
  return count;
}

static void
a_long_page_grows_around_the_place_that_is_read (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();
  GtkWidget *view = mw_find_type (press_f1 (), MW_TYPE_ARTICLE_VIEW, NULL);

  gtk_widget_activate_action (view, "manual.go", "s", "docs/reference.md#brain");

  guint at_first = count_widgets (view);

  find_heading (get_place ().article->title);
  assert_shows ("docs/reference.md", "brain");
  g_assert_cmpuint (at_first, <, count_widgets (view) / 4);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/manual/f1-opens-it-at-the-page-in-view", f1_opens_it_at_the_page_in_view);
  g_test_add_func ("/manual/links-are-followed-and-retraced", links_are_followed_and_retraced);
  g_test_add_func ("/manual/a-search-goes-to-the-words", a_search_goes_to_the_words);
  g_test_add_func ("/manual/links-are-followed-by-keyboard", links_are_followed_by_keyboard);
  g_test_add_func ("/manual/a-long-page-grows", a_long_page_grows_around_the_place_that_is_read);
  return g_test_run ();
}
