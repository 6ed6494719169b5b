/* Keeping a table's records in folders. */
#include "editor/table/table.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/project.h"

#define MANOR                                                                                      \
  "{'cones': [{'name': 'Wide', 'folder': 'Watch_<b>'}, {'name': 'Far'},"                           \
  "           {'name': 'Near', 'folder': 'Watch_<b>'}, {'name': 'Nose', 'folder': 'dogs'}]}"

static MwDocument *document;

static const MwRow *
cone (const char *name)
{
  return mw_document_find_record (document, MW_ROW_CONE, name);
}

static MwDesktop *
open_cones (const char *project)
{
  MwDesktop *desktop = mw_desktop_open_project (project);

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Cones");
  return desktop;
}

static void
choose (const char *choice)
{
  mw_click (mw_find_type (NULL, GTK_TYPE_BUTTON, "Folders"));
  mw_click (mw_find_in (mw_find_type (NULL, GTK_TYPE_POPOVER, NULL), choice));
}

static void
a_table_shows_one_folder_until_another_is_needed (void)
{
  g_autoptr (MwDesktop) desktop = open_cones (MANOR);

  choose ("No Folder");
  mw_assert_column (MW_ROW_CONE, "name", "Far");
  choose ("Watch_<b>");
  mw_key ("Insert Return");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Near|Cone");
  g_assert_cmpstr (mw_row_get_text (cone ("Cone"), "folder"), ==, "Watch_<b>");

  mw_desktop_reveal (desktop, cone ("Nose"), NULL);
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Far|Near|Nose|Cone");

  choose ("Group by Folder");
  mw_assert_column (MW_ROW_CONE, "name", "Nose|Wide|Near|Cone|Far");
  mw_find_cell (cone ("Nose"), "folder");
}

static void
records_move_to_a_new_folder_in_one_step (void)
{
  g_autoptr (MwDesktop) desktop =
    open_cones ("{'cones': [{'name': 'Wide'}, {'name': 'Far'}, {'name': 'Near'}]}");

  g_assert_null (mw_peek (NULL, "Folders"));
  mw_click (mw_find_cell (cone ("Far"), "name"));
  mw_key ("shift+Down ctrl+m");
  mw_pick ("Tower");
  choose ("Tower");
  mw_assert_column (MW_ROW_CONE, "name", "Far|Near");

  mw_key ("ctrl+Home ctrl+m");
  mw_pick ("None");
  mw_assert_column (MW_ROW_CONE, "name", "Near");

  mw_key ("ctrl+z ctrl+z");
  g_assert_false (mw_document_can_undo (document));
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Far|Near");
  g_assert_null (mw_peek (NULL, "Folders"));
}

static void
the_table_follows_a_rename_and_its_undoing (void)
{
  g_autoptr (MwDesktop) desktop = open_cones (MANOR);
  g_autofree char *before = mw_test_document_dup_text (document);

  choose ("Watch_<b>");
  mw_key ("Menu");
  mw_click (mw_find ("Rename Folder…"));
  mw_type (" Guards \n");
  g_assert_cmpstr (mw_row_get_text (cone ("Near"), "folder"), ==, "Guards");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Near");

  mw_key ("ctrl+z");
  mw_assert_column (MW_ROW_CONE, "name", "Wide|Near");

  mw_test_assert_document_text (document, before);
}

static void
pasted_rows_join_the_folder_that_is_shown (void)
{
  g_autoptr (MwDesktop) desktop = open_cones (MANOR);

  choose ("dogs");
  mw_key ("ctrl+c ctrl+shift+v");
  mw_wait_until (cone ("Nose 2"));
  g_assert_cmpstr (mw_row_get_text (cone ("Nose 2"), "folder"), ==, "dogs");
  mw_settle ();
  mw_assert_column (MW_ROW_CONE, "name", "Nose|Nose 2");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/folders/show", a_table_shows_one_folder_until_another_is_needed);
  g_test_add_func ("/folders/move", records_move_to_a_new_folder_in_one_step);
  g_test_add_func ("/folders/rename", the_table_follows_a_rename_and_its_undoing);
  g_test_add_func ("/folders/paste", pasted_rows_join_the_folder_that_is_shown);
  return g_test_run ();
}
