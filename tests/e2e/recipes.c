/* Recipes, records from another project, and copying between windows. */
#include "editor/recipes/recipe-dialog.h"
#include "editor/recipes/record-clipboard.h"
#include "support/canvas.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/project.h"

static const char kitchen[] =
  "{'variables': [{'name': 'Hunger', 'drift': 1}], 'cones': [{'name': 'Near'}],"
  " 'tasks': [{'name': 'Snack', 'conditions': [{'variable': 'Hunger', 'low': 50}],"
  "            'tree': [{'node': 'wait'}]}]}";

static GtkWidget *
find_dialog (void)
{
  return mw_find_type (NULL, MW_TYPE_RECIPE_DIALOG, NULL);
}

static void
a_recipe_is_added_plays_passes_and_is_undone (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (kitchen);

  mw_click (mw_find ("Recipes"));
  g_assert_false (gtk_window_get_modal (GTK_WINDOW (find_dialog ())));
  mw_click (mw_find_type (find_dialog (), GTK_TYPE_FLOW_BOX_CHILD, "Eat"));
  mw_find_containing (find_dialog (), "Hunger drifts up");
  mw_find_in (find_dialog (), "Hunger as “Hunger 2”");
  mw_click (mw_find_type (find_dialog (), GTK_TYPE_BUTTON, "Add to Project"));

  mw_find_containing (NULL, "1 has a new name.");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Villager"));
  mw_find ("All 4 expectations pass.");
  g_assert_cmpfloat (
    mw_row_get_number (mw_desktop_find_record (desktop, MW_ROW_VARIABLE, "Hunger"), "drift"), ==,
    1);

  mw_click (mw_find ("Undo"));
  g_assert_false (mw_document_is_modified (mw_desktop_get_document (desktop)));
}

static void
the_gallery_works_from_the_keyboard_and_goes_with_its_project (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  GtkWidget *window = GTK_WIDGET (mw_desktop_get_window (desktop));

  mw_click (mw_find ("Recipes"));
  mw_wait_until (gtk_window_is_active (GTK_WINDOW (find_dialog ())));
  mw_key ("Right Right alt+s alt+a");
  mw_wait_until (mw_desktop_find_record (desktop, MW_ROW_TASK, "Flee"));
  g_assert_null (mw_desktop_find_record (desktop, MW_ROW_SCENE, "Flee"));

  mw_click (mw_find ("Recipes"));
  g_assert_false (
    gtk_check_button_get_active (mw_find_type (find_dialog (), GTK_TYPE_CHECK_BUTTON, NULL)));
  mw_window_set_project (MW_WINDOW (window), NULL, NULL);
  mw_wait_until (!mw_peek_type (NULL, MW_TYPE_RECIPE_DIALOG, NULL));
}

static void
chosen_records_come_from_another_file (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");

  mw_choose_from_menu ("Add from Another Project…");
  mw_choose_file (mw_test_write_project ("kitchen.json", kitchen));
  mw_retype (mw_find ("Search Records"), "task");
  mw_wait_until (!mw_peek (NULL, "Near (Cone)"));
  mw_click (mw_find ("Snack (Task)"));
  mw_find_in (find_dialog (), "Hunger");
  mw_click (mw_find ("Search Records"));
  mw_key ("Escape");
  mw_find ("Near (Cone)");
  mw_click (mw_find_type (find_dialog (), GTK_TYPE_BUTTON, "Add to Project"));

  mw_find ("Added 2 records.");
  mw_find_cell (mw_desktop_find_record (desktop, MW_ROW_TASK, "Snack"), "name");
  g_assert_null (mw_desktop_find_record (desktop, MW_ROW_CONE, "Near"));
}

static void
on_text (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
a_copy_is_records_for_another_window_and_text_for_the_rest (void)
{
  g_autoptr (MwDesktop) first = mw_desktop_open_project (kitchen);
  g_autofree char *text = NULL;

  mw_click (mw_find_cell (mw_desktop_find_record (first, MW_ROW_TASK, "Snack"), "name"));
  mw_key ("ctrl+c");
  gdk_clipboard_read_text_async (gdk_display_get_clipboard (gdk_display_get_default ()), NULL,
                                 on_text, &text);
  mw_wait_until (text);
  g_assert_true (g_str_has_prefix (text, "Snack\t"));

  g_autoptr (MwDesktop) second = mw_desktop_open_project (
    "{'tasks': [{'name': 'Snack', 'weight': 3, 'tree': [{'node': 'wait'}]}]}");

  mw_click (mw_find_cell (mw_desktop_find_record (second, MW_ROW_TASK, "Snack"), "name"));
  mw_key ("ctrl+v");
  mw_find ("Added 2 records. 1 has a new name.");
  g_assert_cmpfloat (
    mw_row_get_number (mw_desktop_find_record (second, MW_ROW_TASK, "Snack"), "weight"), ==, 3);
  g_assert_cmpuint (
    mw_row_get_n_children (mw_desktop_find_record (second, MW_ROW_TASK, "Snack 2"), "conditions"),
    ==, 1);
}

/* A second connection to the display is as foreign as another process. */
static void
a_copy_from_elsewhere_is_pasted_on_an_empty_page (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  g_autoptr (MwDocument) other = mw_test_document_new (kitchen);
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (MwRowId));
  GdkDisplay *display = gdk_display_open (NULL);
  GtkWidget *elsewhere = g_object_new (GTK_TYPE_WINDOW, "display", display, NULL);
  GdkClipboard *clipboard = gdk_display_get_clipboard (gdk_display_get_default ());

  g_array_append_vals (records, &(MwRowId){ mw_test_find_row (other, "tasks/Snack") }, 1);
  mw_copy_records (elsewhere, other, records, "Snack");
  mw_wait_until (!gdk_clipboard_is_local (clipboard)
                 && gdk_content_formats_contain_mime_type (gdk_clipboard_get_formats (clipboard),
                                                           "application/x-mindwright-records"));
  mw_go_to ("Tasks");
  mw_key ("ctrl+v");
  mw_find ("Added 2 records.");
  g_assert_nonnull (mw_desktop_find_record (desktop, MW_ROW_VARIABLE, "Hunger"));
  gtk_window_destroy (GTK_WINDOW (elsewhere));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/recipes/add", a_recipe_is_added_plays_passes_and_is_undone);
  g_test_add_func ("/recipes/keyboard",
                   the_gallery_works_from_the_keyboard_and_goes_with_its_project);
  g_test_add_func ("/recipes/another-file", chosen_records_come_from_another_file);
  g_test_add_func ("/recipes/two-windows",
                   a_copy_is_records_for_another_window_and_text_for_the_rest);
  g_test_add_func ("/recipes/elsewhere", a_copy_from_elsewhere_is_pasted_on_an_empty_page);
  return g_test_run ();
}
