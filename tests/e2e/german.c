/* The real window in German. */
#include "editor/form/form.h"
#include "support/cells.h"
#include "support/decimal-comma.h"
#include "support/errands.h"
#include "support/project.h"

#define MANOR "{'name': 'Manor', 'cones': [{'name': 'Near', 'range': 4}]}"

/* Types a cone's range into its form, and gives the file that is then saved. */
static const char *
type_and_save (const char *name, const char *page, const char *label, const char *typed,
               const char *shown)
{
  const char *path = mw_test_write_project (name, MANOR);
  g_autoptr (MwDesktop) desktop = mw_desktop_open_file (path);
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_go_to (page);
  mw_retype (mw_find_in (mw_find_type (NULL, MW_TYPE_FORM, NULL), label), typed);
  mw_wait_until (mw_document_can_undo (document));
  mw_assert_column (MW_ROW_CONE, "range", shown);
  mw_key ("ctrl+s");
  mw_desktop_await_title (desktop, "Manor");
  return mw_test_read_file (path);
}

static void
a_typed_comma_saves_the_same_bytes_as_a_point (void)
{
  const char *english = type_and_save ("english.json", "Cones", "Range", "0.5\n", "0.5 m");

  mw_test_use_german ();
  const char *german = type_and_save ("german.json", "Sichtkegel", "Reichweite", "0,5\n", "0,5 m");

  mw_assert_contains (english, "\"range\": 0.5");
  g_assert_cmpstr (german, ==, english);
}

static void
the_gallery_of_recipes_is_german (void)
{
  mw_test_use_german ();
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  mw_click (mw_find ("Rezepte"));
  mw_find ("Basis");
  mw_find ("Verfolgen");
}

static double
find_left_edge (GtkWidget *dialog, const char *name)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (mw_find_in (dialog, name), dialog, &bounds));
  return bounds.origin.x;
}

static void
the_rows_of_an_import_line_up (void)
{
  mw_test_use_german ();
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MANOR);

  gtk_widget_activate_action (GTK_WIDGET (mw_desktop_get_window (desktop)), "win.import-data",
                              NULL);
  mw_choose_file (mw_test_write_file ("cones.csv", "name,range\nNear,5\nFar,20\n"));

  GtkWidget *dialog = GTK_WIDGET (gtk_widget_get_root (mw_find ("Hinzufügen")));

  mw_settle ();
  g_assert_cmpfloat (find_left_edge (dialog, "Near"), ==, find_left_edge (dialog, "Far"));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/german/a-typed-comma-saves-the-same-bytes-as-a-point",
                   a_typed_comma_saves_the_same_bytes_as_a_point);
  g_test_add_func ("/german/the-gallery-of-recipes-is-german", the_gallery_of_recipes_is_german);
  g_test_add_func ("/german/the-rows-of-an-import-line-up", the_rows_of_an_import_line_up);
  return g_test_run ();
}
