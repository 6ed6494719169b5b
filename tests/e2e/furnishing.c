/* Zones and objects on the canvas, and who owns what. */
#include "support/home.h"
#include "support/yard-canvas.h"

static void
a_shadow_is_drawn_in_one_step_and_hides_at_once (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Zone");
  mw_click_in_scene (22, 12);
  mw_click_in_scene (28, 12);
  mw_click_in_scene (26, 18);
  mw_click_in_scene (22, 12);
  mw_yard_assert_at (desktop, "zones/1/points/3", 26, 18);
  mw_wait_until (mw_desktop_get_frame (desktop)->n_zones == 1);
  g_assert_cmpfloat (mw_desktop_get_frame (desktop)->zones[0].visibility, <, 1);
  mw_yard_assert_was_one_step (desktop);
}

static void
two_corners_make_a_rectangle_like_the_selected_zone (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_HOME);

  mw_click_in_scene (27, 3);
  mw_key ("z");
  mw_click_in_scene (14, 12);
  mw_double_click_in_scene (20, 16);
  g_assert_cmpuint (mw_yard_count (desktop, "zones/2", "points"), ==, 4);
  mw_yard_assert_at (desktop, "zones/2/points/2", 20, 12);
  g_assert_cmpstr (mw_row_get_name (mw_yard_get (desktop, "zones/2")), ==, "Nook");
}

static void
a_zone_is_reshaped_moved_and_deleted_as_a_wall_is (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_HOME);

  mw_drag_in_scene (20, 0, 18, 2);
  mw_yard_assert_at (desktop, "zones/1/points/1", 18, 2);
  mw_drag_in_scene (24, 5, 20, 9);
  mw_yard_assert_at (desktop, "zones/1/points/3", 26, 12);
  mw_double_click_in_scene (26, 8);
  g_assert_cmpuint (mw_yard_count (desktop, "zones/1", "points"), ==, 4);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "zones/1", "points"), ==, 3);
  mw_click_in_scene (26, 12);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "", "zones"), ==, 0);
}

static void
an_object_is_turned_by_its_knob (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_HOME);
  MwSpot use_point = mw_locate_in_scene (12, 10), below = mw_locate_in_scene (10, 15);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());

  mw_click_in_scene (10, 10);
  mw_drag (canvas, use_point.x + 16, use_point.y, canvas, below.x, below.y);
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "objects/Cot"), "facing"), ==, 90);
  mw_wait_until (mw_desktop_get_frame (desktop)->objects[0].use_point.y > 11.9);
}

static void
an_object_with_a_use_point_is_turned_as_it_is_placed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_HOME);

  mw_take_tool ("Object");

  MwSpot from = mw_locate_in_scene (14, 6), to = mw_locate_in_scene (14, 10);
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());

  mw_drag (canvas, from.x, from.y, canvas, to.x, to.y);
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "objects/Bed"), "y"), ==, 6);
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "objects/Bed"), "facing"), ==, 90);
}

static void
a_bed_outlasts_its_owner (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_HOME);

  mw_click_in_scene (4, 4);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "", "agents"), ==, 0);
  g_assert_false (mw_row_has (mw_yard_get (desktop, "objects/Cot"), "owner"));
}

static void
why_counts_the_beds_of_others_past_the_first_few (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{'nouns': [{'name': 'Bed'}], 'brains': [{'name': 'Folk', 'tasks': ['Sleep']}],"
    " 'tasks': [{'name': 'Sleep', 'target': 'object', 'target_owned': true}],"
    " 'characters': [{'name': 'Folk', 'brain': 'Folk'}],"
    " 'scenes': [{'name': 'Inn', 'agents': [{'name': 'Ann', 'character': 'Folk'}], 'objects': ["
    "   {'name': 'Cot', 'noun': 'Bed'}, {'noun': 'Bed'}, {'noun': 'Bed'}, {'noun': 'Bed'},"
    "   {'noun': 'Bed', 'owner': 'Ann'}]}]}");

  mw_find_containing (NULL, "Cot has no owner, and must be its own");
  mw_find_containing (NULL, "2 more targets are not of the kind wanted");
}

#define VILLAGE                                                                                    \
  "{'nouns': [{'name': 'Bed'}], 'brains': [{'name': 'Folk', 'tasks': "                             \
  "['Sleep']}],"                                                                                   \
  " 'tasks': [{'name': 'Sleep', 'target': 'object', 'target_noun': 'Bed', 'target_owned': true,"   \
  "   'conditions': [{'input': 'distance', 'low': 90}]}],"                                         \
  " 'characters': [{'name': 'Folk', 'brain': 'Folk'}],"                                            \
  " 'scenes': [{'name': 'Yard',"                                                                   \
  "   'walls': [{'closed': true, 'points': [{}, {'x': 30}, {'x': 30, 'y': 20}, {'y': 20}]}],"      \
  "   'agents': [{'name': 'Ann', 'character': 'Folk', 'x': 4, 'y': 4},"                            \
  "              {'name': 'Ben', 'character': 'Folk', 'x': 20, 'y': 4}]}]}"

static const char *
get_owner (MwDesktop *desktop, const char *path)
{
  return mw_row_get_text (mw_yard_get (desktop, path), "owner");
}

static void
each_gets_the_nearest_free_bed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (VILLAGE);

  mw_take_tool ("Object");
  mw_click_in_scene (20, 8);
  g_assert_cmpstr (get_owner (desktop, "objects/Bed"), ==, "Ben");
  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
  mw_click_in_scene (20, 8);
  mw_click_in_scene (24, 8);
  g_assert_cmpstr (get_owner (desktop, "objects/Bed 2"), ==, "Ann");
  mw_click_in_scene (12, 8);
  g_assert_false (mw_row_has (mw_yard_get (desktop, "objects/Bed 3"), "owner"));
  mw_take_tool ("Character");
  mw_click_in_scene (26, 4);
  g_assert_cmpstr (get_owner (desktop, "objects/Bed 3"), ==, "Folk");
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/furnishing/a-shadow-is-drawn-in-one-step-and-hides-at-once",
                   a_shadow_is_drawn_in_one_step_and_hides_at_once);
  g_test_add_func ("/furnishing/two-corners-make-a-rectangle-like-the-selected-zone",
                   two_corners_make_a_rectangle_like_the_selected_zone);
  g_test_add_func ("/furnishing/a-zone-is-reshaped-moved-and-deleted-as-a-wall-is",
                   a_zone_is_reshaped_moved_and_deleted_as_a_wall_is);
  g_test_add_func ("/furnishing/an-object-is-turned-by-its-knob", an_object_is_turned_by_its_knob);
  g_test_add_func ("/furnishing/a-bed-outlasts-its-owner", a_bed_outlasts_its_owner);
  g_test_add_func ("/furnishing/why-counts-the-beds-of-others-past-the-first-few",
                   why_counts_the_beds_of_others_past_the_first_few);
  g_test_add_func ("/furnishing/an-object-with-a-use-point-is-turned-as-it-is-placed",
                   an_object_with_a_use_point_is_turned_as_it_is_placed);
  g_test_add_func ("/furnishing/each-gets-the-nearest-free-bed", each_gets_the_nearest_free_bed);
  return g_test_run ();
}
