/* New, Open, Save and Close through the real window: no work is ever lost. */
#include <glib/gstdio.h>

#include "editor/window/start-page.h"
#include "support/desktop.h"
#include "support/errands.h"
#include "support/project.h"

#define MANOR "{'name': 'Manor', 'cones': [{'name': 'Near', 'range': 4}]}"

static const MwRow *
first_cone (MwDocument *document)
{
  return mw_document_get_record (document, MW_ROW_CONE, 0);
}

static void
set_range (MwDesktop *desktop, double range)
{
  MwDocument *document = mw_desktop_get_document (desktop);

  g_assert_true (
    mw_document_set_number (document, mw_row_get_id (first_cone (document)), "range", range, NULL));
  mw_settle ();
}

static double
range_in_window (MwDesktop *desktop)
{
  return mw_row_get_number (first_cone (mw_desktop_get_document (desktop)), "range");
}

static double
range_in_file (const char *path)
{
  g_autoptr (MwDocument) document = mw_test_document_load (path);

  return mw_row_get_number (first_cone (document), "range");
}

static void
an_example_opens_as_an_unsaved_copy (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  mw_click (mw_find ("Night Watch"));

  mw_desktop_await_title (desktop, "Night Watch");
  g_assert_null (mw_window_get_file (MW_WINDOW (mw_desktop_get_window (desktop))));
  mw_key ("ctrl+w");
  mw_find_type (NULL, MW_TYPE_START_PAGE, NULL);
}

static void
a_new_project_is_saved_as_mind_and_becomes_recent (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  g_assert_null (mw_peek (NULL, "Recent Projects"));
  mw_click (mw_find ("New Project"));
  mw_desktop_await_title (desktop, "Untitled Project");
  mw_key ("ctrl+s");
  mw_choose_file (mw_test_get_path ("Tom & <Jerry>"));
  mw_desktop_await_title (desktop, "Tom & <Jerry>.mind");
  g_assert_true (
    g_str_has_prefix (mw_test_read_file (mw_test_get_path ("Tom & <Jerry>.mind")), "SQLite"));

  mw_choose_from_menu ("Close Project");
  mw_find ("Recent Projects");
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_START_PAGE, NULL), "Tom & <Jerry>.mind"));
  mw_desktop_await_title (desktop, "Tom & <Jerry>.mind");
}

static void
saving_clears_the_dirty_mark (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  set_range (desktop, 9);
  mw_desktop_await_title (desktop, "• Manor");
  mw_click (mw_find ("Save"));

  mw_desktop_await_title (desktop, "Manor");
  g_assert_cmpfloat (range_in_file (path), ==, 9);
}

static void
save_as_moves_on_to_the_new_file (void)
{
  const char *old = mw_test_write_project ("manor.json", MANOR);
  const char *copy = mw_test_get_path ("copy.json");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (old);

  mw_choose_from_menu ("Save As…");
  mw_choose_file (copy);
  mw_find_containing (NULL, "copy.json");
  set_range (desktop, 9);
  mw_key ("ctrl+s");

  mw_desktop_await_title (desktop, "Manor");
  g_assert_cmpfloat (range_in_file (copy), ==, 9);
  g_assert_cmpfloat (range_in_file (old), ==, 4);
}

static void
an_added_ending_replaces_no_file_unasked (void)
{
  const char *other = mw_test_write_file ("other.mind", "precious");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  mw_key ("ctrl+s");
  mw_choose_file (mw_test_get_path ("other"));
  mw_respond ("Replace File?", "Cancel");

  g_assert_nonnull (mw_desktop_get_document (desktop));
  g_assert_cmpstr (mw_test_read_file (other), ==, "precious");
}

static void
whatever_would_lose_work_asks_and_can_be_canceled (void)
{
  const char *keys[] = { "ctrl+n", "ctrl+w", "ctrl+q" };
  const char *other = mw_test_write_project ("other.json", "{'name': 'Other'}");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  set_range (desktop, 9);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++) {
    mw_key (keys[i]);
    mw_respond ("Save Changes?", "Cancel");
  }
  gtk_window_close (mw_desktop_get_window (desktop));
  mw_respond ("Save Changes?", "Cancel");
  mw_key ("ctrl+o");
  mw_choose_file (other);
  mw_respond ("Save Changes?", "Cancel");

  g_assert_cmpfloat (range_in_window (desktop), ==, 9);
}

static void
discarding_leaves_the_file_alone (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  set_range (desktop, 9);
  mw_key ("ctrl+n");
  mw_respond ("Save Changes?", "Discard");

  mw_desktop_await_title (desktop, "Untitled Project");
  g_assert_cmpfloat (range_in_file (path), ==, 4);
}

static void
quitting_can_save_first (void)
{
  const char *path = mw_test_get_path ("manor.mind");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  set_range (desktop, 9);
  mw_key ("ctrl+q");
  mw_respond ("Save Changes?", "Save…");
  mw_choose_file (path);

  mw_wait_until (!mw_desktop_get_window (desktop));
  g_assert_cmpfloat (range_in_file (path), ==, 9);
}

static void
canceling_the_chooser_cancels_the_quit (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  set_range (desktop, 9);
  mw_key ("ctrl+q");
  mw_respond ("Save Changes?", "Save…");
  mw_respond ("Save Project", "Cancel");
  mw_key ("ctrl+s");
  mw_choose_file (mw_test_get_path ("manor.mind"));

  mw_desktop_await_title (desktop, "Manor");
  mw_settle ();
  g_assert_nonnull (mw_desktop_get_window (desktop));
}

static void
an_unreadable_file_leaves_the_project_untouched (void)
{
  const char *broken = mw_test_write_file ("broken.json", "{\n  \"cones\": [,\n");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  set_range (desktop, 9);
  mw_click (mw_find ("Open"));
  mw_choose_file (broken);
  mw_respond ("Save Changes?", "Discard");
  mw_find_containing (NULL, "broken.json");
  mw_respond ("Could Not Open the Project", "Close");

  mw_desktop_await_title (desktop, "• Manor");
  g_assert_cmpfloat (range_in_window (desktop), ==, 9);
}

static void
a_failed_save_offers_save_as (void)
{
  const char *folder = mw_test_get_path ("gone");
  const char *rescue = mw_test_get_path ("rescue.mind");
  g_autoptr (MwDesktop) desktop = NULL;
  const char *path;

  g_assert_no_errno (g_mkdir (folder, 0700));
  path = mw_test_write_project ("gone/manor.json", MANOR);
  desktop = mw_desktop_open_file (path);
  set_range (desktop, 9);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));

  mw_key ("ctrl+s");
  mw_find ("Could Not Save the Project");
  mw_desktop_await_title (desktop, "• Manor");
  mw_respond ("Could Not Save the Project", "Save As…");
  mw_choose_file (rescue);

  mw_desktop_await_title (desktop, "Manor");
  g_assert_cmpfloat (range_in_file (rescue), ==, 9);
}

static void
a_pack_is_exported_only_without_errors (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  set_range (desktop, -1);
  mw_choose_from_menu ("Export Pack…");
  mw_respond ("Could Not Export the Pack", "Show Problems");
  mw_find_containing (NULL, "1 error");

  set_range (desktop, 9);
  mw_key ("ctrl+e");
  mw_choose_file (mw_test_get_path ("manor"));

  mw_find ("Exported “manor.mwpack”");
  g_assert_true (g_file_test (mw_test_get_path ("manor.mwpack"), G_FILE_TEST_IS_REGULAR));
  mw_desktop_await_title (desktop, "• Manor");
}

static void
a_file_is_open_in_one_window_only (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  mw_key ("ctrl+shift+n");
  mw_click (mw_find ("manor.json"));

  mw_wait_until (gtk_window_is_active (mw_desktop_get_window (desktop)));
  g_assert_nonnull (mw_peek_type (NULL, MW_TYPE_START_PAGE, NULL));
}

static void
a_dropped_file_opens (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (mw_test_write_project ("manor.json", MANOR));
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();
  GtkWidget *icon = gtk_label_new ("manor.json");
  GtkDragSource *source = gtk_drag_source_new ();
  g_autoptr (MwDesktop) file_manager = NULL;

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (icon, GTK_EVENT_CONTROLLER (source));
  file_manager = mw_desktop_open_widget (icon, 200, 100);

  mw_drag (icon, 20, 20, mw_find_type (NULL, MW_TYPE_START_PAGE, NULL), 100, 400);

  mw_desktop_await_title (desktop, "Manor");
  g_assert_nonnull (mw_desktop_get_window (file_manager));
}

static void
a_file_that_cannot_be_merged_is_not_replaced_unasked (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  set_range (desktop, 9);
  mw_test_write_file ("manor.json", "<<<<<<< HEAD");
  mw_key ("ctrl+q");
  mw_respond ("Save Changes?", "Save");
  mw_respond ("Replace the Changed File?", "Cancel");
  g_assert_cmpstr (mw_test_read_file (path), ==, "<<<<<<< HEAD");

  mw_key ("ctrl+s");
  mw_respond ("Replace the Changed File?", "Replace");
  mw_desktop_await_title (desktop, "Manor");
  set_range (desktop, 10);
  mw_key ("ctrl+s");
  mw_desktop_await_title (desktop, "Manor");
  g_assert_cmpfloat (range_in_file (path), ==, 10);
}

static void
quitting_can_discard_or_save_in_place (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR);
  const char *buttons[] = { "Discard", "Save" };

  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++) {
    g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

    set_range (desktop, 9);
    mw_key ("ctrl+q");
    mw_respond ("Save Changes?", buttons[i]);

    mw_wait_until (!mw_desktop_get_window (desktop));
    g_assert_cmpfloat (range_in_file (path), ==, i == 0 ? 4 : 9);
  }
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/files/an-example-opens-as-an-unsaved-copy",
                   an_example_opens_as_an_unsaved_copy);
  g_test_add_func ("/files/a-new-project-is-saved-as-mind-and-becomes-recent",
                   a_new_project_is_saved_as_mind_and_becomes_recent);
  g_test_add_func ("/files/saving-clears-the-dirty-mark", saving_clears_the_dirty_mark);
  g_test_add_func ("/files/save-as-moves-on-to-the-new-file", save_as_moves_on_to_the_new_file);
  g_test_add_func ("/files/an-added-ending-replaces-no-file-unasked",
                   an_added_ending_replaces_no_file_unasked);
  g_test_add_func ("/files/whatever-would-lose-work-asks-and-can-be-canceled",
                   whatever_would_lose_work_asks_and_can_be_canceled);
  g_test_add_func ("/files/discarding-leaves-the-file-alone", discarding_leaves_the_file_alone);
  g_test_add_func ("/files/quitting-can-save-first", quitting_can_save_first);
  g_test_add_func ("/files/canceling-the-chooser-cancels-the-quit",
                   canceling_the_chooser_cancels_the_quit);
  g_test_add_func ("/files/an-unreadable-file-leaves-the-project-untouched",
                   an_unreadable_file_leaves_the_project_untouched);
  g_test_add_func ("/files/a-failed-save-offers-save-as", a_failed_save_offers_save_as);
  g_test_add_func ("/files/a-pack-is-exported-only-without-errors",
                   a_pack_is_exported_only_without_errors);
  g_test_add_func ("/files/a-file-is-open-in-one-window-only", a_file_is_open_in_one_window_only);
  g_test_add_func ("/files/a-dropped-file-opens", a_dropped_file_opens);
  g_test_add_func ("/files/a-file-that-cannot-be-merged-is-not-replaced-unasked",
                   a_file_that_cannot_be_merged_is_not_replaced_unasked);
  g_test_add_func ("/files/quitting-can-discard-or-save-in-place",
                   quitting_can_discard_or_save_in_place);
  return g_test_run ();
}
