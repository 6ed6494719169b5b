/* The canvas and the panes, with no pointer at all. */
#include "editor/canvas/scene-rows.h"
#include "editor/table/sheet.h"
#include "editor/window/sidebar.h"
#include "support/errands.h"
#include "support/yard-canvas.h"

#define MOST_PANES 8

/* From wherever the focus is, as a user would. */
static MwDesktop *
open_with_canvas_in_focus (const char *json)
{
  MwDesktop *desktop = mw_desktop_open_project (json);
  GtkWidget *canvas;

  gtk_widget_activate_action (GTK_WIDGET (mw_desktop_get_window (desktop)), "win.show-page", "s",
                              "scenes");
  mw_desktop_hold_at_start (desktop);
  canvas = GTK_WIDGET (mw_find_canvas ());
  for (int i = 0; i < MOST_PANES && !mw_has_focus (canvas); i++)
    mw_key ("ctrl+F6");
  g_assert_true (mw_has_focus (canvas));
  return desktop;
}

/* Meters for each press of an arrow. */
static double
get_step (void)
{
  return mw_tool_get_snap (mw_canvas_get_tool (mw_find_canvas ()));
}

static double
get_cone_number (MwDesktop *desktop, const char *key)
{
  return mw_row_get_number (mw_desktop_find_record (desktop, MW_ROW_CONE, "Eyes"), key);
}

static void
draw_a_room_and_a_route (MwDesktop *desktop)
{
  double side = 4 * get_step ();

  /* The crosshair starts on the selection: the Statue. */
  mw_key ("Page_Down w Return Return shift+Left Return shift+Up Return period Return");
  g_assert_true (mw_row_get_boolean (mw_yard_get (desktop, "walls/3"), "closed"));
  g_assert_cmpuint (mw_yard_count (desktop, "walls/3", "points"), ==, 3);
  mw_yard_assert_at (desktop, "walls/3/points/3", 26 - side, 16 - side);
  mw_yard_assert_was_one_step (desktop);

  mw_key ("r Return shift+Down Return Return");
  g_assert_cmpuint (mw_yard_count (desktop, "routes/2", "waypoints"), ==, 2);
  mw_yard_assert_at (desktop, "routes/2/waypoints/2", 26, 16 + side);
  mw_yard_assert_was_one_step (desktop);
}

static void
place_and_turn_a_character (MwDesktop *desktop)
{
  mw_key ("c shift+Return shift+Up Return");
  mw_yard_assert_at (desktop, "agents/4", 26, 16 + 4 * get_step ());
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "agents/4"), "facing"), ==, 270);
  mw_yard_assert_was_one_step (desktop);
}

static void
lines_are_drawn_and_things_placed (void)
{
  g_autoptr (MwDesktop) desktop = open_with_canvas_in_focus (MW_TEST_YARD);

  draw_a_room_and_a_route (desktop);
  place_and_turn_a_character (desktop);
}

static void
things_are_selected_moved_and_shaped (void)
{
  g_autoptr (MwDesktop) desktop = open_with_canvas_in_focus (MW_TEST_YARD);

  mw_key ("Page_Down Page_Down Right");
  mw_yard_assert_at (desktop, "agents/Ann", 4 + get_step (), 4);
  mw_yard_assert_was_one_step (desktop);

  /* Her knobs are the facing, the range, and then the sides. */
  mw_key ("period period shift+Return shift+Right Return");
  g_assert_cmpfloat (get_cone_number (desktop, "range"), ==, 6 + 4 * get_step ());
  mw_key ("period shift+Return shift+Up");
  g_assert_cmpfloat (get_cone_number (desktop, "angle"), >, 60);
  mw_key ("Escape");
  g_assert_cmpfloat (get_cone_number (desktop, "angle"), ==, 60);
  mw_yard_assert_was_one_step (desktop);

  /* Back past the Statue to the last wall, and to the middle of it. */
  mw_key ("Page_Up Page_Up period period Menu r");
  g_assert_cmpuint (mw_yard_count (desktop, "", "walls"), ==, 3);
}

static void
a_tile_is_moved_along_its_board (void)
{
  g_autoptr (MwDesktop) desktop =
    open_with_canvas_in_focus ("{'nouns': [{'name': 'Tree'}, {'name': 'Rock'}],"
                               " 'scenes': [{'name': 'Yard', 'boards': [{'name': 'Sign', "
                               "'words': [{'noun': 'Tree'}, {'noun': 'Rock'}]}]}]}");

  mw_key ("t period shift+Return period Return");
  mw_wait_until (g_str_equal (mw_desktop_get_frame (desktop)->boards[0].sentence, "ROCK TREE"));
}

static void
a_divider_is_moved (void)
{
  g_autoptr (MwDesktop) desktop = open_with_canvas_in_focus (MW_TEST_YARD);
  GtkWidget *sidebar = mw_find_type (NULL, MW_TYPE_SIDEBAR, NULL);
  int width = gtk_widget_get_width (sidebar);

  mw_key ("ctrl+shift+F6 ctrl+shift+F6");
  g_assert_true (mw_has_focus (sidebar));
  mw_key ("ctrl+F8 Right Right Return");
  g_assert_cmpint (gtk_widget_get_width (sidebar), >, width);
  g_assert_true (mw_has_focus (sidebar));
}

static void
no_menu_opens_while_a_button_is_down (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project ("{'tasks': [{'name': 'Rest'}]}");
  GtkWidget *sheet;

  mw_go_to ("Tasks");
  sheet = mw_find_type (NULL, MW_TYPE_SHEET, "Tasks");
  mw_move_to (sheet, 60, 40);
  mw_button_down (GDK_BUTTON_PRIMARY);
  mw_glide_to (sheet, 60, 10);
  mw_key ("Menu");
  g_assert_null (mw_peek_type (NULL, GTK_TYPE_POPOVER, NULL));
  mw_button_up (GDK_BUTTON_PRIMARY);
  mw_key ("Menu");
  mw_find_type (NULL, GTK_TYPE_POPOVER, NULL);
  mw_key ("Escape");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/keyboard/lines-are-drawn-and-things-placed",
                   lines_are_drawn_and_things_placed);
  g_test_add_func ("/keyboard/things-are-selected-moved-and-shaped",
                   things_are_selected_moved_and_shaped);
  g_test_add_func ("/keyboard/a-tile-is-moved-along-its-board", a_tile_is_moved_along_its_board);
  g_test_add_func ("/keyboard/a-divider-is-moved", a_divider_is_moved);
  g_test_add_func ("/keyboard/no-menu-opens-while-a-button-is-down",
                   no_menu_opens_while_a_button_is_down);
  return g_test_run ();
}
