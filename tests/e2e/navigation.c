/* Go to Anything, Back and Forward, and coming back to a project. */
#include "editor/canvas/canvas.h"
#include "editor/navigate/palette.h"
#include "editor/preview/preview.h"
#include "editor/table/table.h"
#include "editor/window/project-view.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/preview.h"
#include "support/project.h"

#define MANOR                                                                                      \
  "{'name': 'Manor', 'cones': [{'name': 'Near'}, {'name': 'Far'}, {'name': 'Côté'}],"            \
  " 'brains': [{'name': 'Lazy'}], 'characters': [{'name': 'Guard', 'brain': 'Lazy'}],"             \
  " 'scenes': [{'name': 'Hall'},"                                                                  \
  "            {'name': 'Yard', 'agents': [{'name': 'Ada', 'character': 'Guard'}]}]}"

static void
assert_place (MwDesktop *desktop, const char *page, const char *record)
{
  MwProjectPlace place =
    mw_project_view_get_place (mw_find_type (NULL, MW_TYPE_PROJECT_VIEW, NULL));
  const MwRow *row = mw_document_get_row (mw_desktop_get_document (desktop), place.record);

  g_assert_cmpstr (place.page->id, ==, page);
  g_assert_cmpstr (row ? mw_row_get_name (row) : NULL, ==, record);
}

static GtkWidget *
peek_palette (void)
{
  return mw_peek_type (NULL, MW_TYPE_PALETTE, NULL);
}

static void
search (const char *text)
{
  mw_key ("ctrl+k");
  mw_type (text);
}

/* --- Go to Anything --- */

static void
records_are_found_and_the_keys_go_on_there (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  search ("COTE\n");
  g_assert_null (peek_palette ());
  assert_place (desktop, "cones", "Côté");
  mw_key ("Up");
  assert_place (desktop, "cones", "Far");

  search ("ada\n");
  assert_place (desktop, "scenes", "Yard");
  g_assert_true (MW_IS_CANVAS (mw_get_focus ()));
  g_assert_cmpuint (mw_preview_get_selection (mw_desktop_get_preview (desktop)), ==,
                    mw_row_get_id (mw_row_get_child (
                      mw_desktop_find_record (desktop, MW_ROW_SCENE, "Yard"), "agents", 0)));

  search ("");
  mw_key ("Down Down Up Return");
  assert_place (desktop, "scenes", "Hall");
}

static void
commands_show_their_shortcuts_and_run (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  search ("pause");
  mw_find_in (mw_find_type (peek_palette (), GTK_TYPE_LIST_BOX_ROW, "Play or Pause"), "F5");
  mw_key ("Return");
  g_assert_false (mw_preview_get_playing (mw_desktop_get_preview (desktop)));

  search ("undo");
  mw_find_in (peek_palette (), "No Matches");
  mw_key ("Return ctrl+a");
  mw_type ("add noise\n");
  assert_place (desktop, "noises", "Noise");

  mw_click (mw_find ("Go to Anything"));
  mw_type ("undo");
  mw_click (mw_find_in (peek_palette (), "Ctrl+Z"));
  assert_place (desktop, "noises", NULL);
}

static void
the_table_and_the_canvas_offer_what_they_can_do (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);
  MwDocument *document = mw_desktop_get_document (desktop);

  search ("ada\n");
  search ("scene duplicate\n");
  g_assert_cmpuint (
    mw_row_get_n_children (mw_desktop_find_record (desktop, MW_ROW_SCENE, "Yard"), "agents"), ==,
    2);
  search ("wall\n");
  g_assert_true (
    gtk_toggle_button_get_active (mw_find_type (NULL, GTK_TYPE_TOGGLE_BUTTON, "Wall")));

  search ("far\n");
  search ("rename folder");
  mw_find_in (peek_palette (), "No Matches");
  mw_key ("ctrl+a");
  mw_type ("dupl");
  mw_click (mw_find_in (peek_palette (), "Cones · Ctrl+D"));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_CONE), ==, 4);

  search ("move to folder\n");
  mw_type ("Long\n");
  mw_wait_until (g_str_equal (
    mw_row_get_text (mw_document_get_record (document, MW_ROW_CONE, 2), "folder"), "Long"));
}

static void
the_palette_blocks_nothing_and_hands_the_focus_back (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  search ("far\n");

  GtkWidget *focus = mw_get_focus ();

  search ("near");
  mw_key ("Escape");
  g_assert_null (peek_palette ());
  g_assert_true (mw_get_focus () == focus);
  assert_place (desktop, "cones", "Far");

  /* Saving takes the focus from whatever is being typed in. */
  search ("");
  mw_key ("ctrl+s");
  g_assert_true (mw_get_focus () == focus);

  search ("");
  mw_go_to ("Brains");
  g_assert_null (peek_palette ());

  search ("");
  mw_key ("ctrl+w");
  g_assert_null (peek_palette ());
  search ("new proj\n");
  g_assert_nonnull (mw_desktop_get_document (desktop));
}

/* --- Back and Forward --- */

static void
press (int button)
{
  mw_button_down (button);
  mw_button_up (button);
}

static void
jumps_are_retraced_by_key_mouse_and_button (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  g_assert_false (gtk_widget_is_sensitive (mw_find ("Go Back")));
  mw_go_to ("Characters");
  mw_click (mw_find_cell (mw_desktop_find_record (desktop, MW_ROW_CHARACTER, "Guard"), "brain"));
  mw_key ("ctrl+j");
  assert_place (desktop, "brains", "Lazy");

  mw_key ("alt+Left");
  assert_place (desktop, "characters", "Guard");
  press (8);
  assert_place (desktop, "scenes", "Hall");
  g_assert_false (gtk_widget_is_sensitive (mw_find ("Go Back")));
  press (9);
  assert_place (desktop, "characters", "Guard");
  mw_click (mw_find ("Go Forward"));
  assert_place (desktop, "brains", "Lazy");

  mw_click (mw_find ("Go Back"));
  mw_go_to ("Problems");
  g_assert_false (gtk_widget_is_sensitive (mw_find ("Go Forward")));
}

static void
a_deleted_record_is_passed_over_until_it_is_back (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);
  MwDocument *document = mw_desktop_get_document (desktop);

  search ("far\n");
  search ("lazy\n");
  mw_document_remove (document,
                      mw_row_get_id (mw_desktop_find_record (desktop, MW_ROW_CONE, "Far")));
  mw_key ("alt+Left");
  assert_place (desktop, "scenes", "Hall");

  mw_document_undo (document);
  mw_key ("alt+Right");
  assert_place (desktop, "cones", "Far");
}

/* --- Coming back --- */

static void
open_as_the_desktop_does (MwDesktop *desktop, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_application_open (G_APPLICATION (gtk_window_get_application (mw_desktop_get_window (desktop))),
                      &file, 1, "");
  mw_settle ();
}

static void
a_project_opens_where_it_was_left (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  search ("yard\n");
  search ("far\n");
  mw_key ("ctrl+w");
  open_as_the_desktop_does (desktop, mw_test_write_project ("other.json", MANOR));
  assert_place (desktop, "scenes", "Hall");

  mw_key ("ctrl+w");
  open_as_the_desktop_does (desktop, path);
  assert_place (desktop, "cones", "Far");
  g_assert_cmpuint (mw_preview_get_scene (mw_desktop_get_preview (desktop)), ==,
                    mw_row_get_id (mw_desktop_find_record (desktop, MW_ROW_SCENE, "Yard")));

  mw_key ("ctrl+w");
  open_as_the_desktop_does (desktop,
                            mw_test_write_project ("manor.json", "{'cones': [{'name': 'Wide'}]}"));
  assert_place (desktop, "cones", "Wide");
}

static void
assert_in_sight (const MwRow *record)
{
  GtkWidget *cell = mw_find_cell (record, "name");
  GtkWidget *table = gtk_widget_get_ancestor (cell, MW_TYPE_TABLE);
  graphene_point_t corner;

  g_assert_true (gtk_widget_compute_point (cell, table, graphene_point_zero (), &corner));
  g_assert_cmpfloat (corner.y, >, 0);
  g_assert_cmpfloat (corner.y + gtk_widget_get_height (cell), <=, gtk_widget_get_height (table));
}

/* Both times the table is asked to scroll before it has a size. */
static void
a_record_far_down_its_table_comes_into_sight (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MANOR);
  const char *path = mw_test_get_path ("manor.json");

  for (guint i = 0; i < 40; i++)
    g_assert_true (mw_document_add_record (document, mw_row_new (MW_ROW_CONE), NULL));
  mw_test_document_save (document, path);

  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  search ("cone 30\n");
  assert_in_sight (mw_desktop_find_record (desktop, MW_ROW_CONE, "Cone 30"));
  mw_key ("ctrl+w");
  open_as_the_desktop_does (desktop, path);
  assert_in_sight (mw_desktop_find_record (desktop, MW_ROW_CONE, "Cone 30"));
}

/* The title's button is as wide as its column. */
static GtkWidget *
find_name_title (void)
{
  GtkWidget *title = mw_find_in (mw_find_type (NULL, GTK_TYPE_COLUMN_VIEW, NULL), "Name");

  while (!g_str_equal (gtk_widget_get_css_name (title), "button"))
    title = gtk_widget_get_parent (title);
  return title;
}

static void
a_column_keeps_the_width_that_it_was_dragged_to (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  mw_go_to ("Cones");

  GtkWidget *title = find_name_title ();
  int before = gtk_widget_get_width (title);

  mw_drag (title, before - 1, 8, title, before + 90, 8);

  int after = gtk_widget_get_width (title);

  g_assert_cmpint (after, >, before + 50);
  mw_key ("ctrl+w");
  open_as_the_desktop_does (desktop, path);
  g_assert_cmpint (gtk_widget_get_width (find_name_title ()), ==, after);
}

static void
a_second_file_gets_a_window_and_the_first_is_presented_again (void)
{
  const char *path = mw_test_write_project ("manor.json", "{}");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);
  GtkWindow *first = mw_desktop_get_window (desktop);
  GtkApplication *application = gtk_window_get_application (first);
  g_autoptr (GFile) link = g_file_new_for_path (mw_test_get_path ("link.json"));

  open_as_the_desktop_does (desktop, mw_test_write_project ("keep.json", "{}"));
  mw_wait_until (!gtk_window_is_active (first));

  g_assert_true (g_file_make_symbolic_link (link, path, NULL, NULL));
  open_as_the_desktop_does (desktop, g_file_peek_path (link));
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 2);
  mw_wait_until (gtk_window_is_active (first));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/navigation/records", records_are_found_and_the_keys_go_on_there);
  g_test_add_func ("/navigation/commands", commands_show_their_shortcuts_and_run);
  g_test_add_func ("/navigation/not-modal", the_palette_blocks_nothing_and_hands_the_focus_back);
  g_test_add_func ("/navigation/back-and-forward", jumps_are_retraced_by_key_mouse_and_button);
  g_test_add_func ("/navigation/deleted", a_deleted_record_is_passed_over_until_it_is_back);
  g_test_add_func ("/navigation/bookmark", a_project_opens_where_it_was_left);
  g_test_add_func ("/navigation/in-sight", a_record_far_down_its_table_comes_into_sight);
  g_test_add_func ("/navigation/column-width", a_column_keeps_the_width_that_it_was_dragged_to);
  g_test_add_func ("/navigation/windows",
                   a_second_file_gets_a_window_and_the_first_is_presented_again);
  g_test_add_func ("/navigation/commanders", the_table_and_the_canvas_offer_what_they_can_do);
  return g_test_run ();
}
