/* Cones and waypoints set on the canvas itself, and a first level from nothing. */
#include <math.h>

#include "document/problems.h"
#include "document/starter.h"
#include "support/errands.h"
#include "support/yard-canvas.h"

static double
get_number (MwDesktop *desktop, const char *path, const char *key)
{
  return mw_row_get_number (mw_desktop_get_row (desktop, path), key);
}

static void
a_cone_is_dragged_by_range_angle_and_offset (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (4, 4);
  mw_begin_drag_in_scene (10, 4, 13, 4);
  mw_find_containing (NULL, "“Eyes” is shared: it changes for all who see with it (2 agents");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Bo")->cones[0].range == 9);
  mw_button_up (1);
  mw_yard_assert_was_one_step (desktop);

  mw_drag_in_scene (4 + 6 * cos (G_PI / 6), 7, 10, 10);
  g_assert_cmpfloat (get_number (desktop, "cones/Eyes", "angle"), ==, 90);
  mw_yard_assert_was_one_step (desktop);

  mw_begin_drag_in_scene (7.9, 4, 4, 12);
  g_assert_cmpfloat (get_number (desktop, "cones/Eyes", "offset"), ==, 90);
  mw_key ("Escape");
  mw_button_up (1);
  mw_yard_assert_untouched (desktop);
}

static void
each_knob_of_a_cone_can_also_be_typed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_go_to ("Cones");
  mw_retype (mw_find_type (NULL, GTK_TYPE_ENTRY, "Range"), "9\n");
  mw_retype (mw_find_type (NULL, GTK_TYPE_ENTRY, "Angle"), "90\n");
  mw_retype (mw_find_type (NULL, GTK_TYPE_ENTRY, "Offset"), "45\n");
  g_assert_cmpfloat (get_number (desktop, "cones/Eyes", "angle"), ==, 90);
  g_assert_cmpfloat (get_number (desktop, "cones/Eyes", "offset"), ==, 45);
  mw_wait_until (mw_desktop_peek_agent (desktop, "Ann")->cones[0].range == 9);

  /* The range's knob is where the three numbers put it. */
  mw_go_to ("Scenes");
  mw_click_in_scene (4, 4);
  mw_drag_in_scene (4 + 9 * cos (G_PI / 4), 4 + 9 * sin (G_PI / 4), 4 + 5 * cos (G_PI / 4),
                    4 + 5 * sin (G_PI / 4));
  g_assert_cmpfloat (get_number (desktop, "cones/Eyes", "range"), ==, 5);
}

static void
an_agent_that_cannot_see_is_given_a_cone (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (4, 4);
  g_assert_null (mw_peek (NULL, "Add Cone"));
  mw_click_in_scene (26, 16);
  mw_click (mw_find ("Add Cone"));
  mw_wait_until (mw_desktop_peek_agent (desktop, "Statue")->n_cones == 1);
  mw_yard_assert_was_one_step (desktop);
  mw_find ("Add Cone");
}

static void
a_waypoint_is_turned_and_turned_back (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  const MwRow *waypoint = mw_yard_get (desktop, "routes/Round/waypoints/2");
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  MwSpot at = mw_locate_in_scene (12, 10);

  mw_click_in_scene (12, 10);
  mw_drag (canvas, at.x, at.y + 32, canvas, at.x - 60, at.y);
  g_assert_cmpfloat (mw_row_get_number (waypoint, "facing"), ==, 180);
  mw_drag (canvas, at.x - 32, at.y, canvas, at.x, at.y);
  g_assert_false (mw_row_has (waypoint, "facing"));
  mw_key ("ctrl+z");
  mw_yard_assert_was_one_step (desktop);
}

static void
a_wait_is_typed_beside_its_waypoint (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  MwSpot at = mw_locate_in_scene (12, 10);

  mw_click_in_scene (12, 10);
  mw_click_at (canvas, at.x, at.y - 22);
  mw_find_type (canvas, GTK_TYPE_SPIN_BUTTON, "Wait");
  mw_type ("9");
  mw_key ("Escape");
  mw_yard_assert_untouched (desktop);

  mw_click_at (canvas, at.x + 14, at.y - 22);
  mw_find_type (canvas, GTK_TYPE_SPIN_BUTTON, "Wait");
  mw_type ("3\n");
  g_assert_cmpfloat (get_number (desktop, "scenes/Yard/routes/Round/waypoints/2", "wait"), ==, 3);
  g_assert_true (mw_has_focus (canvas));
  mw_yard_assert_was_one_step (desktop);
}

static double
measure_way_to (MwDesktop *desktop, double x, double y)
{
  MwVec3 position = mw_desktop_peek_agent (desktop, "Guard")->position;

  return hypot (position.x - x, position.y - y);
}

static void
a_new_project_gets_a_guard_who_investigates_and_returns (void)
{
  static const MwSpot room[] = { { -8, -5 }, { 8, -5 }, { 8, 5 }, { -8, 5 }, { -8, -5 } };
  static const MwSpot route[] = { { -6, -3 }, { -2, -3 }, { -2, 0 }, { -6, -3 } };
  g_autoptr (MwDocument) document = mw_starter_new_document ("First");
  g_autoptr (MwDesktop) desktop = mw_desktop_open_document (document);

  mw_go_to ("Scenes");
  mw_desktop_hold_at_start (desktop);

  MwSpot o = mw_canvas_get_view (mw_find_canvas ())->center;

  mw_take_tool ("Wall");
  for (guint i = 0; i < G_N_ELEMENTS (room); i++)
    mw_click_in_scene (o.x + room[i].x, o.y + room[i].y);
  mw_take_tool ("Route");
  for (guint i = 0; i < G_N_ELEMENTS (route); i++)
    mw_click_in_scene (o.x + route[i].x, o.y + route[i].y);
  mw_take_tool ("Character");
  mw_click_in_scene (o.x - 6, o.y);
  mw_take_tool ("Select");
  mw_drag_in_scene (o.x, o.y, o.x + 2, o.y);
  mw_wait_until (mw_desktop_peek_agent (desktop, "Guard")
                 && mw_desktop_peek_agent (desktop, "Guard")->cones[0].range == 8);
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->n_walls, ==, 1);
  g_assert_true (mw_desktop_get_frame (desktop)->walls[0].closed);
  mw_desktop_take_steps (desktop, 30);
  g_assert_true (mw_desktop_is_doing (desktop, "Guard", "Patrol"));

  mw_take_tool ("Noise");
  mw_click_in_scene (o.x + 1, o.y + 3);
  mw_wait_until (mw_desktop_is_doing (desktop, "Guard", "Investigate"));
  mw_key ("F5");
  mw_wait_until (!mw_preview_get_playing (mw_desktop_get_preview (desktop)));
  mw_settle ();
  while (measure_way_to (desktop, o.x + 1, o.y + 3) > 1.5)
    mw_desktop_take_steps (desktop, 5);
  g_assert_true (mw_desktop_is_doing (desktop, "Guard", "Investigate"));
  while (measure_way_to (desktop, o.x - 2, o.y - 3) > 0.5)
    mw_desktop_take_steps (desktop, 5);
  g_assert_true (mw_desktop_is_doing (desktop, "Guard", "Patrol"));
  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/knobs/a-cone-is-dragged-by-range-angle-and-offset",
                   a_cone_is_dragged_by_range_angle_and_offset);
  g_test_add_func ("/knobs/each-knob-of-a-cone-can-also-be-typed",
                   each_knob_of_a_cone_can_also_be_typed);
  g_test_add_func ("/knobs/an-agent-that-cannot-see-is-given-a-cone",
                   an_agent_that_cannot_see_is_given_a_cone);
  g_test_add_func ("/knobs/a-waypoint-is-turned-and-turned-back",
                   a_waypoint_is_turned_and_turned_back);
  g_test_add_func ("/knobs/a-wait-is-typed-beside-its-waypoint",
                   a_wait_is_typed_beside_its_waypoint);
  g_test_add_func ("/knobs/a-new-project-gets-a-guard-who-investigates-and-returns",
                   a_new_project_gets_a_guard_who_investigates_and_returns);
  return g_test_run ();
}
