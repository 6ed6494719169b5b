/* Importing a level through the real window. */
#include "editor/preview/preview.h"
#include "support/desktop.h"
#include "support/errands.h"
#include "support/levels.h"
#include "support/preview.h"
#include "support/project.h"

static GtkWidget *
open_dialog (const char *path)
{
  mw_choose_from_menu ("Import Level…");
  mw_choose_file (path);
  return GTK_WIDGET (gtk_widget_get_root (mw_find ("Level preview")));
}

static void
the_ticked_levels_and_values_become_a_scene (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'scenes': [{'name': 'Yard'}]}");
  MwDocument *document = mw_desktop_get_document (desktop);
  GtkWidget *dialog = open_dialog (mw_test_get_case_path ("keep.ldtk"));

  g_assert_false (gtk_window_get_modal (GTK_WINDOW (dialog)));
  mw_find_in (dialog, "12 × 7 m · 3 walls, 2 routes");
  mw_click (mw_find_in (dialog, "deep_water in Collisions"));
  mw_find_in (dialog, "12 × 7 m · 4 walls, 2 routes");
  mw_click (mw_find_in (dialog, "Import Cellar"));
  mw_click_at (mw_find_in (dialog, "Tile size"), 15, 10);
  mw_key ("ctrl+a");
  mw_type ("2");
  mw_click (mw_find_in (dialog, "Import"));
  mw_wait_until (!mw_peek (NULL, "Level preview"));

  const MwRow *hall = mw_document_find_record (document, MW_ROW_SCENE, "Hall");
  const MwRow *corner = mw_row_get_child (mw_row_get_child (hall, "walls", 0), "points", 2);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 2);
  g_assert_cmpuint (mw_row_get_n_children (hall, "walls"), ==, 4);
  g_assert_cmpfloat (mw_row_get_number (corner, "x"), ==, 24);
  g_assert_cmpuint (mw_preview_get_scene (mw_desktop_get_preview (desktop)), ==,
                    mw_row_get_id (hall));

  mw_click (mw_find ("Undo"));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, 1);
}

static void
a_layers_tick_covers_its_values_and_escape_cancels (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  GtkWidget *dialog = open_dialog (mw_test_get_case_path ("keep.ldtk"));

  mw_click (mw_find_in (dialog, "Collisions"));
  mw_find_containing (dialog, "4 walls");
  mw_click (mw_find_in (dialog, "Collisions"));
  mw_find_containing (dialog, "No walls here");
  mw_key ("Escape");
  mw_wait_until (!mw_peek (NULL, "Level preview"));
  g_assert_false (mw_document_is_modified (mw_desktop_get_document (desktop)));
}

static void
a_missing_level_is_named_and_can_be_left_out (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");
  MwDocument *document = mw_desktop_get_document (desktop);
  GtkWidget *dialog = open_dialog (
    mw_test_write_file ("keep.ldtk", mw_test_read_file (mw_test_get_case_path ("keep.ldtk"))));

  mw_click (mw_find_in (dialog, "Import 2 Levels"));
  mw_find_containing (dialog, "Level “Cellar”: keep/Cellar.ldtkl: No such file");
  g_assert_false (mw_document_is_modified (document));

  mw_click (mw_find_in (dialog, "Cellar"));
  mw_find_containing (dialog, "keep/Cellar.ldtkl: No such file");
  mw_click (mw_find_in (dialog, "Import Cellar"));
  mw_click (mw_find_in (dialog, "Import"));
  mw_wait_until (!mw_peek (NULL, "Level preview"));
  g_assert_nonnull (mw_document_find_record (document, MW_ROW_SCENE, "Hall"));
  g_assert_null (mw_document_find_record (document, MW_ROW_SCENE, "Cellar"));
}

static void
the_dialog_goes_with_its_project (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");

  open_dialog (mw_test_get_case_path ("keep.ldtk"));
  g_action_group_activate_action (G_ACTION_GROUP (mw_desktop_get_window (desktop)), "close-project",
                                  NULL);
  mw_wait_until (!mw_peek (NULL, "Level preview"));
}

/* No other program is there to drag from, so the drop is handed to the window's target. */
static void
drop_file (GtkWindow *window, const char *path)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (window));
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean taken = FALSE;

  g_value_take_object (g_value_init (&value, G_TYPE_FILE), g_file_new_for_path (path));
  for (guint i = 0; !taken && i < g_list_model_get_n_items (controllers); i++) {
    g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);
    if (GTK_IS_DROP_TARGET (controller))
      g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &taken);
  }
  g_assert_true (taken);
}

static void
a_level_dropped_on_the_start_page_goes_into_a_new_project (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  drop_file (mw_desktop_get_window (desktop), mw_test_get_case_path ("keep.ldtk"));
  mw_click (mw_find ("Import 2 Levels"));
  mw_wait_until (!mw_peek (NULL, "Level preview"));
  g_assert_nonnull (mw_desktop_find_record (desktop, MW_ROW_SCENE, "Cellar"));
}

/* A strip of three tiles, a sentry and a path, as JSON. */
static const char *
write_yard (const char *tiles, int path_end)
{
  return mw_test_write_level (
    "yard.json",
    "{'orientation': 'orthogonal', 'width': 3, 'height': 2, 'tilewidth': 10, 'tileheight': 10,"
    " 'layers': [{'type': 'tilelayer', 'name': 'Hedge', 'width': 3, 'height': 1, 'data': [%s]},"
    " {'type': 'objectgroup', 'name': 'Things', 'objects': [{'id': 1, 'type': 'Sentry', 'y': 15},"
    " {'id': 2, 'name': 'Round', 'y': 15, 'polyline': [{'x': 0, 'y': 0}, {'x': %d, 'y': 0}]}]}]}",
    tiles, path_end);
}

static void
a_tiled_map_is_imported_and_then_imported_again (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'characters': [{'name': 'Guard'}]}");
  MwDocument *document = mw_desktop_get_document (desktop);
  GtkWidget *dialog = open_dialog (write_yard ("1, 0, 1", 20));

  mw_find_containing (dialog, "No walls here");
  mw_click (mw_find_in (dialog, "Hedge"));
  mw_click (mw_find_in (dialog, "What Sentry becomes"));
  mw_click (mw_find ("Agent: Guard"));
  mw_find_in (dialog, "3 × 2 m · 2 walls, 1 route, 1 agent");
  mw_click (mw_find_in (dialog, "Import"));
  mw_wait_until (!mw_peek (NULL, "Level preview"));

  const MwRow *yard = mw_document_find_record (document, MW_ROW_SCENE, "yard");
  const MwRow *sentry = mw_row_find_child (yard, "agents", "Sentry");
  MwRow *patrol = mw_row_new (MW_ROW_PATROL);
  mw_row_set_text (patrol, "route", "Round");
  MwRowId patrol_id = mw_document_insert (document, mw_row_get_id (sentry),
                                          mw_row_get_field (sentry, "patrols"), 0, patrol, NULL);

  drop_file (mw_desktop_get_window (desktop), write_yard ("1, 1, 1", 30));
  mw_find_containing (NULL, "Updates the scene “yard”");
  mw_find ("3 × 2 m · 1 wall, 1 route, 1 agent");
  mw_click (mw_find ("Import"));
  mw_wait_until (!mw_peek (NULL, "Level preview"));
  mw_test_assert_shapes (yard, "walls", "0,0 3,0 3,1 0,1");
  mw_test_assert_shapes (yard, "routes", "0,1.5 3,1.5");
  g_assert_nonnull (mw_row_get_target (mw_document_get_row (document, patrol_id), "route"));

  mw_click (mw_find ("Undo"));
  mw_test_assert_shapes (yard, "routes", "0,1.5 2,1.5");
}

static void
a_dropped_json_project_is_opened (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_start_page ();

  drop_file (mw_desktop_get_window (desktop),
             mw_test_write_project ("game.json", "{'scenes': [{'name': 'Yard'}]}"));
  mw_wait_until (mw_desktop_get_document (desktop));
  g_assert_nonnull (mw_desktop_find_record (desktop, MW_ROW_SCENE, "Yard"));
}

static void
an_unreadable_file_is_explained (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{}");

  mw_choose_from_menu ("Import Level…");
  mw_choose_file (mw_test_write_file ("odd.ldtk", "{}"));
  mw_find_containing (NULL, "odd.ldtk: This is not an LDtk project");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/import/choices", the_ticked_levels_and_values_become_a_scene);
  g_test_add_func ("/import/layer-and-escape", a_layers_tick_covers_its_values_and_escape_cancels);
  g_test_add_func ("/import/closes-with-project", the_dialog_goes_with_its_project);
  g_test_add_func ("/import/drop", a_level_dropped_on_the_start_page_goes_into_a_new_project);
  g_test_add_func ("/import/tiled-and-again", a_tiled_map_is_imported_and_then_imported_again);
  g_test_add_func ("/import/drop-project", a_dropped_json_project_is_opened);
  g_test_add_func ("/import/unreadable", an_unreadable_file_is_explained);
  g_test_add_func ("/import/missing-level", a_missing_level_is_named_and_can_be_left_out);
  return g_test_run ();
}
