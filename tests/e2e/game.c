/* Working beside a game, through the real window: its pack on each save, and its handlers. */
#include "support/canvas.h"
#include "support/fair.h"
#include "support/project.h"
#include "support/rows.h"

#define EXPORT_ON_SAVE "Export Pack on Each Save"
#define USE_MODULE "Preview with Game Handlers"

static void
set_weight_and_save (MwDesktop *desktop, double weight)
{
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_test_set_number (document, "tasks/Rest", "weight", weight);
  mw_key ("ctrl+s");
  mw_wait_until (!mw_document_is_modified (document));
}

/* Whether it is the pack of the project as that is now. */
static gboolean
pack_is_current (MwDesktop *desktop)
{
  mw_test_document_save (mw_desktop_get_document (desktop), mw_test_get_path ("expected.mwpack"));
  return g_bytes_equal (mw_test_read_bytes (mw_test_get_path ("game.mwpack")),
                        mw_test_read_bytes (mw_test_get_path ("expected.mwpack")));
}

static GtkFileChooser *
find_chooser (void)
{
  return mw_find_type (NULL, GTK_TYPE_FILE_CHOOSER_DIALOG, NULL);
}

static gboolean
chooser_is_beside (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = gtk_file_chooser_get_current_folder (find_chooser ());

  return folder && g_file_has_parent (file, folder);
}

static void
each_save_exports_the_pack_until_that_is_turned_off (void)
{
  const char *path = mw_test_write_project ("fair.json", MW_TEST_FAIR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  mw_choose_from_menu (EXPORT_ON_SAVE);
  mw_choose_file (mw_test_get_path ("game"));
  mw_find ("Exported “game.mwpack”, as each save now will");
  set_weight_and_save (desktop, 0.2);
  mw_find ("Saved, and exported “game.mwpack”");
  g_assert_true (pack_is_current (desktop));

  set_weight_and_save (desktop, -1);
  mw_find ("Saved, but “game.mwpack” was not exported: there is 1 error");
  mw_find ("Show Problems");
  mw_key ("ctrl+z ctrl+s");
  g_assert_true (pack_is_current (desktop));

  mw_choose_from_menu ("Close Project");
  mw_click (mw_find ("fair.json"));
  mw_wait_until (mw_desktop_get_document (desktop));
  set_weight_and_save (desktop, 0.3);
  g_assert_true (pack_is_current (desktop));

  mw_choose_from_menu (EXPORT_ON_SAVE);
  mw_find ("Saving no longer exports “game.mwpack”");
  set_weight_and_save (desktop, 0.4);
  g_assert_false (pack_is_current (desktop));

  mw_key ("ctrl+e");
  g_autofree char *offered = gtk_file_chooser_get_current_name (find_chooser ());
  g_assert_cmpstr (offered, ==, "game.mwpack");
  mw_key ("Escape");
}

static void
wait_for_ann_to (MwDesktop *desktop, const char *task)
{
  mw_wait_until (g_strcmp0 (mw_desktop_get_frame (desktop)->agents[0].label, task) == 0);
}

static void
the_preview_uses_the_module_that_is_chosen (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_FAIR);
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_test_expect_juggling (mw_desktop_get_document (desktop));
  mw_find ("The expectation fails.");
  wait_for_ann_to (desktop, "Rest");
  mw_choose_from_menu (USE_MODULE);
  mw_choose_file (mw_test_write_file ("notes.so", "Not a module"));
  mw_find ("Could Not Load the Handlers");
  mw_key ("Escape");

  mw_choose_from_menu (USE_MODULE);
  mw_choose_file (MW_TEST_MODULE);
  wait_for_ann_to (desktop, "Juggle");
  mw_wait_until (mw_preview_get_timeline (preview)->now.step_count
                 == mw_preview_get_timeline (preview)->length);
  mw_find ("The expectation passes.");
  mw_choose_from_menu (USE_MODULE);
  mw_find ("The preview no longer uses the game’s handlers");
  wait_for_ann_to (desktop, "Rest");

  mw_choose_from_menu (USE_MODULE);
  mw_wait_until (chooser_is_beside (MW_TEST_MODULE));
  mw_key ("Escape");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/game/each-save-exports-the-pack-until-that-is-turned-off",
                   each_save_exports_the_pack_until_that_is_turned_off);
  g_test_add_func ("/game/the-preview-uses-the-module-that-is-chosen",
                   the_preview_uses_the_module_that_is_chosen);
  return g_test_run ();
}
