/* Tables and curves going in and out through the real window. */
#include "editor/curve/curve-area.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/sheets.h"

#define TOWN "{'noises': [{'name': 'Bell', 'radius': 30}, {'name': '=Stone', 'radius': 5}]}"

static GtkWidget *
open_import (const char *name, const char *text)
{
  mw_choose_from_menu ("Import Table or Curves…");
  mw_choose_file (mw_test_write_file (name, text));
  return GTK_WIDGET (gtk_widget_get_root (mw_find (name)));
}

static void
an_import_is_previewed_and_is_one_undo_step (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (TOWN);
  MwDocument *document = mw_desktop_get_document (desktop);
  GtkWidget *dialog = open_import ("loud.csv", "Name;Radius;Muffling\nBell;12,5;\nHorn;40;0,1\n");

  mw_find_in (dialog, "Radius: 30 m → 12.5 m");
  mw_find_in (dialog, "1 added, 1 changed");
  mw_click (mw_find_in (dialog, "Remove the rows that the file leaves out"));
  mw_find_in (dialog, "1 added, 1 changed, 1 removed");
  g_assert_false (mw_document_is_modified (document));

  mw_click (mw_find_type (dialog, GTK_TYPE_BUTTON, "Import"));
  mw_find_containing (NULL, "Imported “loud.csv”");
  mw_find_cell (mw_document_find_record (document, MW_ROW_NOISE, "Horn"), "name");
  mw_assert_column (MW_ROW_NOISE, "radius", "12.5 m|40 m");
  mw_document_undo (document);
  mw_test_assert_project (document, TOWN);
}

#define LONG_START "It hangs in the tower by the gate, and is rung at "

static void
the_preview_shows_a_change_late_in_a_long_text (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_project ("{'noises': [{'name': 'Bell', 'notes': '" LONG_START "dawn'}]}");
  GtkWidget *dialog = open_import ("noises.csv", "name;notes\nBell;" LONG_START "dusk\n");

  mw_find_in (dialog, "Notes: …rung at dawn → …rung at dusk");
}

static void
bad_cells_are_listed_and_cannot_be_imported (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (TOWN);
  GtkWidget *dialog = open_import ("noises.csv", "name,radius\nBell,loud\n");

  mw_find_in (dialog, "Row 2, column B (radius): “loud” is not a number");
  g_assert_false (gtk_widget_is_sensitive (mw_find_type (dialog, GTK_TYPE_BUTTON, "Import")));
  mw_key ("Escape");
  mw_wait_until (!mw_peek (NULL, "noises.csv"));
}

static void
a_godot_curve_is_imported (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  GtkWidget *dialog = open_import ("Fade.tres", "[gd_resource type=\"Curve\"]\n[resource]\n"
                                                "_data = [Vector2(0, 2), 0.0, 0.0, 0, 0]\n");

  mw_find_containing (dialog, "Values from 0 to 2 were scaled");
  mw_click (mw_find_type (dialog, GTK_TYPE_BUTTON, "Import"));
  mw_wait_until (mw_desktop_find_record (desktop, MW_ROW_CURVE, "Fade"));
}

static void
a_table_is_exported_from_its_menu (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (TOWN);
  const char *path = mw_test_get_path ("out.csv");

  mw_go_to ("Noises");
  mw_right_click (mw_find_cell (
    mw_document_get_record (mw_desktop_get_document (desktop), MW_ROW_NOISE, 0), "name"));
  mw_click (mw_find ("Export as CSV…"));
  mw_click (mw_find ("Decimal commas, with semicolons between cells"));
  mw_click (mw_find ("Export…"));
  mw_choose_file (path);
  mw_find ("Exported “out.csv”");
  mw_assert_contains (mw_test_read_file (path), "\n'=Stone;;;true;5;\"0,6\";");
}

static void
pasted_cells_with_titles_go_by_name (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (TOWN);
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_go_to ("Noises");
  mw_click (mw_find_cell (mw_document_get_record (document, MW_ROW_NOISE, 1), "name"));
  g_assert_true (g_str_has_prefix (mw_copy (), "'=Stone\t5\t"));

  mw_paste ("RADIUS\tname\r\n1.000,5\t'=Stone\r\n2\tbell\r\n");
  mw_find ("Pasted by name: 2 changed");
  mw_assert_column (MW_ROW_NOISE, "radius", "2 m|1000.5 m");
}

static void
an_unreal_curve_is_pasted_and_copied_back (void)
{
  g_autoptr (MwDesktop) desktop =
    mw_desktop_open_project ("{'tasks': [{'name': 'T', 'considerations': [{'input': 'random', "
                             "'curve': {'shape': 'sine'}}]}]}");
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_go_to ("Tasks");
  gtk_widget_grab_focus (mw_find_type (NULL, MW_TYPE_CURVE_AREA, NULL));
  mw_paste ("Dear diary");
  mw_find ("There is no curve on the clipboard");
  mw_assert_contains (mw_copy (), "RCIM_Cubic");
  g_assert_false (mw_document_is_modified (document));

  mw_paste ("(EditorCurveData=(Keys=((InterpMode=RCIM_Constant,Value=1),(Time=20))))");
  mw_wait_until (mw_document_is_modified (document));
  g_assert_cmpstr (mw_copy (), ==,
                   "(Keys=((InterpMode=RCIM_Constant,Time=0,Value=1),"
                   "(InterpMode=RCIM_Linear,Time=1,Value=0)))");

  mw_paste ("(Keys=((),(Time=20,Value=5)))");
  mw_find_containing (NULL, "to run from 0 to 1 · Pasted curve: Values from 0 to 5");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/spreadsheets/an-import-is-previewed-and-is-one-undo-step",
                   an_import_is_previewed_and_is_one_undo_step);
  g_test_add_func ("/spreadsheets/the-preview-shows-a-change-late-in-a-long-text",
                   the_preview_shows_a_change_late_in_a_long_text);
  g_test_add_func ("/spreadsheets/bad-cells-are-listed-and-cannot-be-imported",
                   bad_cells_are_listed_and_cannot_be_imported);
  g_test_add_func ("/spreadsheets/a-godot-curve-is-imported", a_godot_curve_is_imported);
  g_test_add_func ("/spreadsheets/a-table-is-exported-from-its-menu",
                   a_table_is_exported_from_its_menu);
  g_test_add_func ("/spreadsheets/pasted-cells-with-titles-go-by-name",
                   pasted_cells_with_titles_go_by_name);
  g_test_add_func ("/spreadsheets/an-unreal-curve-is-pasted-and-copied-back",
                   an_unreal_curve_is_pasted_and_copied_back);
  return g_test_run ();
}
