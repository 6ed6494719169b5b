/* Building a scene with the mouse: each gesture is one undo step, and Escape leaves no trace. */
#include "editor/canvas/scene-pane.h"
#include "support/rows.h"
#include "support/yard-canvas.h"

static void
each_kind_of_point_is_dragged_and_snaps (void)
{
  static const struct {
    const char *path;
    double x, y;
  } points[] = {
    { "agents/Ann", 4, 4 },
    { "objects/Box", 6, 16 },
    { "routes/Round/waypoints/2", 12, 10 },
    { "walls/2/points/2", 20, 8 },
  };
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  for (guint i = 0; i < G_N_ELEMENTS (points); i++) {
    mw_drag_in_scene (points[i].x, points[i].y, 15.1, 13.9);
    mw_yard_assert_at (desktop, points[i].path, 15, 14);
    mw_yard_assert_was_one_step (desktop);
  }
}

static void
a_drag_shows_as_it_goes_and_escape_puts_it_back (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_begin_drag_in_scene (4, 4, 8, 14);
  mw_wait_until (mw_desktop_peek_agent (desktop, "Ann")->position.y == 14);
  mw_key ("Escape");
  mw_glide_to (GTK_WIDGET (mw_find_canvas ()), 200, 200);
  mw_button_up (1);
  mw_yard_assert_untouched (desktop);
  mw_wait_until (mw_desktop_peek_agent (desktop, "Ann")->position.y == 4);
}

static void
closing_the_window_in_a_drag_leaves_no_step_open (void)
{
  MwDesktop *desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  g_autoptr (MwDocument) document = g_object_ref (mw_desktop_get_document (desktop));

  mw_begin_drag_in_scene (6, 16, 9, 16);
  mw_desktop_free (desktop);
  mw_button_up (1);
  mw_test_set_number (document, "cones/Eyes", "range", 9);
  g_assert_true (mw_document_can_undo (document));
}

static void
control_lets_go_of_the_grid (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_key_down ("ctrl");
  mw_drag_in_scene (6, 16, 9.25, 16);
  mw_key_up ("ctrl");
  g_assert_cmpfloat_with_epsilon (mw_row_get_number (mw_yard_get (desktop, "objects/Box"), "x"),
                                  9.25, 0.1);
}

static void
a_wall_moves_whole_and_takes_a_new_point (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_drag_in_scene (20, 5, 23, 6);
  mw_yard_assert_at (desktop, "walls/2/points/1", 23, 3);
  mw_yard_assert_at (desktop, "walls/2/points/2", 23, 9);
  mw_yard_assert_was_one_step (desktop);

  mw_double_click_in_scene (20, 6);
  mw_yard_assert_at (desktop, "walls/2/points/2", 20, 6);
  mw_yard_assert_was_one_step (desktop);
}

static void
the_knob_turns_an_agent_and_arrows_nudge_it (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  MwSpot ann = mw_locate_in_scene (4, 4);

  mw_click_in_scene (4, 4);
  mw_yard_assert_untouched (desktop);
  mw_drag (canvas, ann.x + 32, ann.y, canvas, ann.x + 3, ann.y + 60);
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "agents/Ann"), "facing"), ==, 90);
  mw_yard_assert_was_one_step (desktop);

  mw_key ("Right Right Up");
  mw_yard_assert_at (desktop, "agents/Ann", 5, 3.5);
}

static void
an_agent_that_has_walked_off_is_edited_at_its_start (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_desktop_take_steps (desktop, 90);

  MwVec3 walked_to = mw_desktop_peek_agent (desktop, "Ann")->position;

  g_assert_cmpfloat (walked_to.y, >, 7);
  mw_click_in_scene (walked_to.x, walked_to.y);
  mw_find_containing (NULL, "where Ann starts");
  mw_drag_in_scene (4, 4, 4, 14);
  mw_yard_assert_at (desktop, "agents/Ann", 4, 14);
}

static void
deleting_leaves_nothing_broken (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (12, 7);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "", "routes"), ==, 0);
  g_assert_cmpuint (mw_yard_count (desktop, "agents/Ann", "patrols"), ==, 0);
  mw_wait_until (mw_desktop_get_frame (desktop)->n_routes == 0);
  mw_yard_assert_was_one_step (desktop);

  mw_click_in_scene (20, 2);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "", "walls"), ==, 1);
  mw_yard_assert_was_one_step (desktop);
}

static void
walls_are_drawn_open_or_closed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Wall");
  mw_click_in_scene (10, 14);
  mw_click_in_scene (16, 14);
  mw_click_in_scene (22, 12);
  mw_key ("BackSpace");
  mw_double_click_in_scene (16, 18);
  g_assert_cmpuint (mw_yard_count (desktop, "walls/3", "points"), ==, 3);
  g_assert_false (mw_row_get_boolean (mw_yard_get (desktop, "walls/3"), "closed"));
  mw_yard_assert_at (desktop, "walls/3/points/3", 16, 18);
  mw_wait_until (mw_desktop_get_frame (desktop)->n_walls == 3);
  mw_yard_assert_was_one_step (desktop);

  mw_click_in_scene (10, 14);
  mw_click_in_scene (16, 14);
  mw_click_in_scene (16, 18);
  mw_click_in_scene (10, 14);
  g_assert_true (mw_row_get_boolean (mw_yard_get (desktop, "walls/3"), "closed"));
  mw_yard_assert_was_one_step (desktop);
}

static void
a_double_click_on_the_last_corner_begins_no_wall (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Wall");
  mw_click_in_scene (10, 14);
  mw_click_in_scene (16, 14);
  mw_double_click_in_scene (16, 14);
  g_assert_cmpuint (mw_yard_count (desktop, "walls/3", "points"), ==, 2);
  mw_click_in_scene (22, 12);
  mw_double_click_in_scene (26, 12);
  g_assert_cmpuint (mw_yard_count (desktop, "walls/4", "points"), ==, 2);
}

static void
escape_drops_a_line_and_then_the_tool (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (24, 12);
  mw_key ("r");
  g_assert_true (mw_canvas_get_tool (mw_find_canvas ())->class == &mw_route_tool);
  mw_click_in_scene (10, 14);
  mw_click_in_scene (16, 14);
  mw_key ("Escape Escape");
  mw_yard_assert_untouched (desktop);
  g_assert_true (mw_canvas_get_tool (mw_find_canvas ())->class == &mw_select_tool);
}

static void
a_new_route_goes_to_the_guard_who_has_none (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Route");
  mw_find_containing (NULL, "Bo will walk it");
  mw_click_in_scene (17, 14);
  mw_click_in_scene (24, 14);
  mw_key ("Return");
  g_assert_true (mw_row_get_target (mw_yard_get (desktop, "agents/Bo/patrols/1"), "route")
                 == mw_yard_get (desktop, "routes/2"));

  mw_key ("F5");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Bo")->position.y > 6);
  mw_yard_assert_was_one_step (desktop);
}

static void
a_new_guard_takes_the_route_that_nobody_walks (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (4, 4);
  mw_key ("Delete c");
  mw_choose_from_list ("What to Place", "Guard");
  mw_drag_in_scene (15, 15, 10, 15);
  mw_yard_assert_at (desktop, "agents/Guard", 15, 15);
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "agents/Guard"), "facing"), ==, 180);
  g_assert_cmpstr (mw_row_get_text (mw_yard_get (desktop, "agents/Guard/patrols/1"), "route"), ==,
                   "Round");
  mw_find ("Why Guard would choose Patrol");

  mw_key ("ctrl+z");
  mw_yard_assert_was_one_step (desktop);
}

static void
objects_are_placed_unless_escape_says_no (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Object");
  mw_choose_from_list ("What to Place", "Barrel");
  mw_begin_drag_in_scene (15, 15, 17, 15);
  mw_key ("Escape");
  mw_button_up (1);
  mw_yard_assert_untouched (desktop);

  mw_click_in_scene (15, 15);
  mw_click_in_scene (18, 15);
  mw_yard_assert_at (desktop, "objects/Barrel 2", 18, 15);
  mw_wait_until (mw_desktop_get_frame (desktop)->n_objects == 3);
}

static void
an_empty_project_gets_a_character_to_place (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas ("{'scenes': [{'name': 'Yard'}]}");
  MwSpot middle = mw_canvas_get_view (mw_find_canvas ())->center;
  MwSpot before = mw_locate_in_scene (0, 0);

  mw_take_tool ("Character");
  mw_click_in_scene (middle.x + 3, middle.y);
  mw_wait_until (mw_desktop_get_frame (desktop)->n_agents == 1);
  mw_settle ();
  g_assert_cmpfloat (mw_spot_distance (before, mw_locate_in_scene (0, 0)), ==, 0);

  mw_key ("ctrl+z");
  g_assert_cmpuint (mw_document_get_n_records (mw_desktop_get_document (desktop), MW_ROW_CHARACTER),
                    ==, 0);
}

static void
a_turns_scene_has_no_walls_to_draw (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Wall");
  mw_click_in_scene (10, 14);
  mw_click_in_scene (16, 14);
  mw_choose_from_list ("Scene", "Court");
  g_assert_null (mw_peek (mw_find_type (NULL, MW_TYPE_SCENE_PANE, NULL), "Wall"));
  g_assert_true (mw_canvas_get_tool (mw_find_canvas ())->class == &mw_select_tool);
  mw_yard_assert_untouched (desktop);
}

static void
undo_takes_back_a_point_of_an_unfinished_line (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  /* First with nothing in the history, and then with the first wall in it. */
  mw_take_tool ("Wall");
  for (guint i = 0; i < 2; i++) {
    g_autofree char *wall = g_strdup_printf ("walls/%u", 3 + i);

    for (int x = 10; x <= 18; x += 4)
      mw_click_in_scene (x, 13 + 4 * i);
    mw_key ("ctrl+z Return");
    g_assert_cmpuint (mw_yard_count (desktop, "", "walls"), ==, 3 + i);
    g_assert_cmpuint (mw_yard_count (desktop, wall, "points"), ==, 2);
  }
  mw_key ("ctrl+z");
  mw_yard_assert_was_one_step (desktop);
}

static void
a_click_lands_where_a_hidden_pane_had_its_handle (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  int edge = gtk_widget_get_width (canvas);

  mw_take_tool ("Object");
  mw_key ("ctrl+F9");
  mw_wait_until (gtk_widget_get_width (canvas) > edge);
  mw_click_at (canvas, edge + 1, 100);
  g_assert_cmpuint (mw_yard_count (desktop, "", "objects"), ==, 2);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/tools/each-kind-of-point-is-dragged-and-snaps",
                   each_kind_of_point_is_dragged_and_snaps);
  g_test_add_func ("/tools/a-drag-shows-as-it-goes-and-escape-puts-it-back",
                   a_drag_shows_as_it_goes_and_escape_puts_it_back);
  g_test_add_func ("/tools/closing-the-window-in-a-drag-leaves-no-step-open",
                   closing_the_window_in_a_drag_leaves_no_step_open);
  g_test_add_func ("/tools/control-lets-go-of-the-grid", control_lets_go_of_the_grid);
  g_test_add_func ("/tools/a-wall-moves-whole-and-takes-a-new-point",
                   a_wall_moves_whole_and_takes_a_new_point);
  g_test_add_func ("/tools/the-knob-turns-an-agent-and-arrows-nudge-it",
                   the_knob_turns_an_agent_and_arrows_nudge_it);
  g_test_add_func ("/tools/an-agent-that-has-walked-off-is-edited-at-its-start",
                   an_agent_that_has_walked_off_is_edited_at_its_start);
  g_test_add_func ("/tools/deleting-leaves-nothing-broken", deleting_leaves_nothing_broken);
  g_test_add_func ("/tools/walls-are-drawn-open-or-closed", walls_are_drawn_open_or_closed);
  g_test_add_func ("/tools/a-double-click-on-the-last-corner-begins-no-wall",
                   a_double_click_on_the_last_corner_begins_no_wall);
  g_test_add_func ("/tools/escape-drops-a-line-and-then-the-tool",
                   escape_drops_a_line_and_then_the_tool);
  g_test_add_func ("/tools/a-new-route-goes-to-the-guard-who-has-none",
                   a_new_route_goes_to_the_guard_who_has_none);
  g_test_add_func ("/tools/a-new-guard-takes-the-route-that-nobody-walks",
                   a_new_guard_takes_the_route_that_nobody_walks);
  g_test_add_func ("/tools/objects-are-placed-unless-escape-says-no",
                   objects_are_placed_unless_escape_says_no);
  g_test_add_func ("/tools/an-empty-project-gets-a-character-to-place",
                   an_empty_project_gets_a_character_to_place);
  g_test_add_func ("/tools/a-turns-scene-has-no-walls-to-draw", a_turns_scene_has_no_walls_to_draw);
  g_test_add_func ("/tools/undo-takes-back-a-point-of-an-unfinished-line",
                   undo_takes_back_a_point_of_an_unfinished_line);
  g_test_add_func ("/tools/a-click-lands-where-a-hidden-pane-had-its-handle",
                   a_click_lands_where_a_hidden_pane_had_its_handle);
  return g_test_run ();
}
