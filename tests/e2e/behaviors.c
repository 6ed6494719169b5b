/* Zones and objects on the canvas, and the fields that stay out of the way until they are used. */
#include "editor/form/form.h"
#include "support/cells.h"
#include "support/errands.h"
#include "support/yard-canvas.h"

#define HOME                                                                                       \
  "{'variables': [{'name': 'Plain'}, {'name': 'Hour', 'wraps': true}, {'name': 'Noted', 'notes': " \
  "'Hi'}],"                                                                                        \
  " 'nouns': [{'name': 'Bed', 'use_at': {'x': 2}}], 'brains': [{'name': 'Folk', 'tasks': "         \
  "['Sleep']}],"                                                                                   \
  " 'tasks': [{'name': 'Sleep', 'target': 'object', 'conditions': [{'input': 'distance', 'low': "  \
  "90}]}],"                                                                                        \
  " 'characters': [{'name': 'Folk', 'brain': 'Folk'}],"                                            \
  " 'scenes': [{'name': 'Yard',"                                                                   \
  "   'walls': [{'closed': true, 'points': [{}, {'x': 30}, {'x': 30, 'y': 20}, {'y': 20}]}],"      \
  "   'zones': [{'name': 'Nook', 'points': [{'x': 20}, {'x': 30}, {'x': 30, 'y': 8}]}],"           \
  "   'agents': [{'name': 'Ann', 'character': 'Folk', 'x': 4, 'y': 4}],"                           \
  "   'objects': [{'name': 'Cot', 'noun': 'Bed', 'x': 10, 'y': 10, 'owner': 'Ann'}]}]}"

static void
choose_input (const MwRow *condition, const char *input)
{
  mw_double_click (mw_find_cell (condition, "input"));
  mw_pick (input);
}

static void
a_new_conditions_limit_follows_its_input_until_it_is_typed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (HOME);

  mw_go_to ("Tasks");
  mw_click (mw_find ("Conditions (1)"));
  mw_click (mw_find ("Add to Conditions"));
  mw_pick ("In zone");

  const MwRow *added = mw_desktop_get_row (desktop, "tasks/Sleep/conditions/2");
  const MwRow *tuned = mw_desktop_get_row (desktop, "tasks/Sleep/conditions/1");

  g_assert_cmpfloat (mw_row_get_number (added, "low"), ==, 1);
  g_assert_cmpstr (mw_row_get_text (added, "zone"), ==, "Nook");
  g_assert_false (mw_row_has (added, "variable"));
  choose_input (added, "Alertness");
  g_assert_cmpstr (mw_row_get_text (added, "low"), ==, "Weak");
  mw_key ("ctrl+z");
  g_assert_cmpint (mw_row_get_choice (added, "input"), ==, MW_INPUT_IN_ZONE);

  choose_input (added, "Count");
  g_assert_cmpfloat (mw_row_get_number (added, "low"), ==, 1);

  choose_input (tuned, "Time since");
  g_assert_cmpint (mw_row_get_choice (tuned, "input"), ==, MW_INPUT_TIME_SINCE);
  g_assert_cmpfloat (mw_row_get_number (tuned, "low"), ==, 90);
}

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
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);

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
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);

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
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);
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
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);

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
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);

  mw_click_in_scene (4, 4);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "", "agents"), ==, 0);
  g_assert_false (mw_row_has (mw_yard_get (desktop, "objects/Cot"), "owner"));
}

static void
a_fold_opens_itself_only_for_what_changes_play (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (HOME);

  mw_go_to ("Variables");
  GtkWidget *form = mw_find_type (NULL, MW_TYPE_FORM, NULL);
  g_assert_null (mw_peek (form, "Wraps"));
  mw_click (mw_find_cell (mw_desktop_get_row (desktop, "variables/Hour"), "name"));
  mw_find_in (form, "Wraps");
  mw_click (mw_find_cell (mw_desktop_get_row (desktop, "variables/Noted"), "name"));
  g_assert_null (mw_peek (form, "Wraps"));
}

static void
a_link_opens_the_fold_and_a_negation_gets_a_column (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (HOME);
  const MwRow *condition = mw_desktop_get_row (desktop, "tasks/Sleep/conditions/1");

  mw_go_to ("Tasks");
  mw_click (mw_find ("Conditions (1)"));
  g_assert_null (mw_peek (NULL, "Not"));
  mw_desktop_reveal (desktop, condition, "not");
  mw_key ("space");
  mw_wait_until (mw_desktop_is_doing (desktop, "Ann", "Sleep"));
  mw_find_cell (condition, "not");
}

static void
an_ending_is_added_from_the_tree_tab (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (HOME);

  mw_go_to ("Tasks");
  mw_click (mw_find ("Tree"));
  g_assert_null (mw_peek (NULL, "On End"));
  mw_click (mw_find ("On End…"));
  mw_click (mw_find ("Add Node"));
  mw_find ("Say");
  g_assert_null (mw_peek (NULL, "Wait"));
  mw_click (mw_find ("Say"));
  mw_wait_until (mw_row_get_n_children (mw_desktop_get_row (desktop, "tasks/Sleep"), "on_end")
                 == 1);
  g_assert_cmpuint (mw_row_get_n_children (mw_desktop_get_row (desktop, "tasks/Sleep"), "tree"), ==,
                    0);
  mw_click (mw_find ("Tree"));
  mw_find ("On End");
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

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/behaviors/a-shadow-is-drawn-in-one-step-and-hides-at-once",
                   a_shadow_is_drawn_in_one_step_and_hides_at_once);
  g_test_add_func ("/behaviors/two-corners-make-a-rectangle-like-the-selected-zone",
                   two_corners_make_a_rectangle_like_the_selected_zone);
  g_test_add_func ("/behaviors/a-zone-is-reshaped-moved-and-deleted-as-a-wall-is",
                   a_zone_is_reshaped_moved_and_deleted_as_a_wall_is);
  g_test_add_func ("/behaviors/an-object-is-turned-by-its-knob", an_object_is_turned_by_its_knob);
  g_test_add_func ("/behaviors/a-new-conditions-limit-follows-its-input-until-it-is-typed",
                   a_new_conditions_limit_follows_its_input_until_it_is_typed);
  g_test_add_func ("/behaviors/a-bed-outlasts-its-owner", a_bed_outlasts_its_owner);
  g_test_add_func ("/behaviors/a-fold-opens-itself-only-for-what-changes-play",
                   a_fold_opens_itself_only_for_what_changes_play);
  g_test_add_func ("/behaviors/a-link-opens-the-fold-and-a-negation-gets-a-column",
                   a_link_opens_the_fold_and_a_negation_gets_a_column);
  g_test_add_func ("/behaviors/an-ending-is-added-from-the-tree-tab",
                   an_ending_is_added_from_the_tree_tab);
  g_test_add_func ("/behaviors/why-counts-the-beds-of-others-past-the-first-few",
                   why_counts_the_beds_of_others_past_the_first_few);
  g_test_add_func ("/behaviors/an-object-with-a-use-point-is-turned-as-it-is-placed",
                   an_object_with_a_use_point_is_turned_as_it_is_placed);
  return g_test_run ();
}
