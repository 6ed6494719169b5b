/* Crashes, and files that change on disk, through the real window. */
#include <glib/gstdio.h>
#include <signal.h>

#include "formats/journal/journal-file.h"
#include "formats/journal/journal.h"
#include "support/desktop.h"
#include "support/errands.h"
#include "support/project.h"

#define MANOR(near) "{'name': 'Manor', 'cones': [{'name': 'Near', " near "}]}"
#define OFFER "Recover Unsaved Edits?"

static double
get_near (MwDocument *document, const char *key)
{
  return mw_row_get_number (mw_document_get_record (document, MW_ROW_CONE, 0), key);
}

static void
type_range (const char *text)
{
  mw_go_to ("Cones");
  mw_retype (mw_find_type (NULL, GTK_TYPE_ENTRY, "Range"), text);
}

static gboolean
is_modified (MwDesktop *desktop)
{
  return mw_document_is_modified (mw_desktop_get_document (desktop));
}

/* --- Crashes --- */

/* Another editor opens the file, or with "" a project that has none, makes an edit and dies. */
static void
given_a_crash (const char *path)
{
  if (g_test_subprocess ()) {
    path = g_getenv ("CRASH_FILE");
    if (*path)
      mw_desktop_open_file (path);
    else
      mw_desktop_open_project (MANOR ("'range': 4"));
    type_range ("9\n");
    raise (SIGKILL);
  }
  mw_test_set_variable ("CRASH_FILE", path);
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
  g_test_trap_assert_failed ();
}

static MwDesktop *
start_again (void)
{
  MwDesktop *desktop = mw_desktop_open_start_page ();

  g_application_activate (g_application_get_default ());
  mw_settle ();
  return desktop;
}

static void
a_project_never_saved_is_offered_back (void)
{
  given_a_crash ("");

  g_autoptr (MwDesktop) desktop = start_again ();

  mw_find_containing (NULL, "“Manor” had unsaved edits");
  mw_respond (OFFER, "Later");
  g_application_activate (g_application_get_default ());
  mw_respond (OFFER, "Recover");

  g_assert_cmpfloat (get_near (mw_desktop_get_document (desktop), "range"), ==, 9);
  g_assert_true (is_modified (desktop));
  mw_key ("ctrl+z");
  g_assert_cmpfloat (get_near (mw_desktop_get_document (desktop), "range"), ==, 4);
  mw_key ("ctrl+w");
  g_application_activate (g_application_get_default ());
  mw_settle ();
  g_assert_null (mw_peek (NULL, OFFER));
}

static void
recovered_edits_merge_with_what_the_file_became (void)
{
  const char *path =
    g_test_subprocess () ? "" : mw_test_write_project ("manor.json", MANOR ("'range': 4"));

  given_a_crash (path);
  mw_test_write_project ("manor.json", MANOR ("'range': 4, 'angle': 30"));

  g_autoptr (MwDesktop) desktop = start_again ();

  mw_respond (OFFER, "Recover");
  mw_key ("ctrl+s");
  mw_wait_until (!is_modified (desktop));

  g_autoptr (MwDocument) saved = mw_test_document_load (path);

  g_assert_cmpfloat (get_near (saved, "range"), ==, 9);
  g_assert_cmpfloat (get_near (saved, "angle"), ==, 30);
}

static void
add_a_bad_edit_to_the_journal (void)
{
  g_autofree char *folder = mw_journal_dup_default_folder ();
  g_autoptr (GPtrArray) found = mw_recovery_list (folder);

  g_assert_true (mw_sql_execute (((MwRecovery *) found->pdata[0])->database, NULL,
                                 "INSERT INTO changes (step, address) VALUES (99, 'cones/7')"));
}

static void
a_damaged_journal_gives_back_what_it_can_and_says_so (void)
{
  given_a_crash ("");
  add_a_bad_edit_to_the_journal ();

  g_autoptr (MwDesktop) desktop = start_again ();

  mw_respond (OFFER, "Recover");
  mw_find ("Only Some Edits Were Recovered");
  g_assert_cmpfloat (get_near (mw_desktop_get_document (desktop), "range"), ==, 9);
}

static void
opening_a_project_clears_up_after_a_killed_save (void)
{
  mw_test_write_file (".mindwright-abcdef.part", "{");

  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_file (mw_test_write_project ("manor.json", MANOR ("'range': 4")));

  g_assert_false (g_file_test (mw_test_get_path (".mindwright-abcdef.part"), G_FILE_TEST_EXISTS));
}

/* --- Files that change --- */

static void
a_changed_file_is_reloaded (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_file (mw_test_write_project ("manor.json", MANOR ("'range': 4")));

  mw_test_write_project ("manor.json", MANOR ("'range': 5"));

  mw_find ("“manor.json” changed on disk, and was reloaded");
  g_assert_cmpfloat (get_near (mw_desktop_get_document (desktop), "range"), ==, 5);
  g_assert_false (is_modified (desktop));
}

static void
a_reload_of_only_unknown_keys_can_be_undone (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_file (mw_test_write_project ("manor.json", MANOR ("'hue': 4")));
  const MwRow *cone = mw_document_get_record (mw_desktop_get_document (desktop), MW_ROW_CONE, 0);

  mw_test_write_project ("manor.json", MANOR ("'hue': 5"));
  mw_find ("“manor.json” changed on disk, and was reloaded");
  mw_key ("ctrl+z");

  mw_find ("Undone: Cones › Near");
  g_assert_cmpstr (mw_row_find_extra (cone, "hue"), ==, "4");
  g_assert_true (is_modified (desktop));
}

static void
a_changed_file_is_merged_with_unsaved_edits (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_file (mw_test_write_project ("manor.json", MANOR ("'range': 4")));

  type_range ("9\n");
  mw_test_write_project ("manor.json", MANOR ("'range': 4, 'angle': 30"));
  mw_find ("“manor.json” changed on disk, and was merged with your edits");
  g_assert_cmpfloat (get_near (mw_desktop_get_document (desktop), "range"), ==, 9);
  g_assert_cmpfloat (get_near (mw_desktop_get_document (desktop), "angle"), ==, 30);
  g_assert_true (is_modified (desktop));

  mw_test_write_project ("manor.json", MANOR ("'range': 6, 'angle': 30"));
  mw_click (mw_find ("Show Problems"));
  mw_find_containing (NULL, "We changed it to 9 m, and they to 6 m");
}

static void
a_canceled_drag_does_not_take_back_a_merge (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR ("'range': 4"));
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_document_begin_step (document);
  mw_test_write_project ("manor.json", MANOR ("'range': 4, 'angle': 30"));
  mw_key ("ctrl+s");
  mw_document_cancel_step (document);

  mw_wait_until (get_near (document, "angle") == 30);
}

static void
a_deleted_file_leaves_the_project_unsaved (void)
{
  const char *path = mw_test_write_project ("manor.json", MANOR ("'range': 4"));
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);

  g_assert_no_errno (g_remove (path));
  mw_wait_until (is_modified (desktop));
  mw_key ("ctrl+s");

  mw_wait_until (!is_modified (desktop));
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
}

static void
the_changes_since_the_last_save_are_listed (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_file (mw_test_write_project ("manor.json", MANOR ("'range': 4")));

  type_range ("9\n");
  mw_go_to ("Tasks");
  mw_choose_from_menu ("Unsaved Changes");
  mw_click (mw_find ("Range changed from 4 m to 9 m"));
  mw_find_type (GTK_WIDGET (mw_desktop_get_window (desktop)), GTK_TYPE_ENTRY, "Range");

  mw_click (mw_find ("Save"));
  mw_find ("No Changes");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/recovery/never-saved", a_project_never_saved_is_offered_back);
  g_test_add_func ("/recovery/file-changed-since", recovered_edits_merge_with_what_the_file_became);
  g_test_add_func ("/recovery/damaged", a_damaged_journal_gives_back_what_it_can_and_says_so);
  g_test_add_func ("/recovery/killed-save", opening_a_project_clears_up_after_a_killed_save);
  g_test_add_func ("/disk/reloaded", a_changed_file_is_reloaded);
  g_test_add_func ("/disk/unknown-keys", a_reload_of_only_unknown_keys_can_be_undone);
  g_test_add_func ("/disk/merged", a_changed_file_is_merged_with_unsaved_edits);
  g_test_add_func ("/disk/canceled-drag", a_canceled_drag_does_not_take_back_a_merge);
  g_test_add_func ("/disk/deleted", a_deleted_file_leaves_the_project_unsaved);
  g_test_add_func ("/changes/listed", the_changes_since_the_last_save_are_listed);
  return g_test_run ();
}
