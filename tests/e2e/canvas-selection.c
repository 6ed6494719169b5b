/* Several things at once: boxes, the clipboard, the menu, the outline and the shared form. */
#include "document/problems.h"
#include "editor/canvas/scene-outline.h"
#include "support/errands.h"
#include "support/rows.h"
#include "support/yard-canvas.h"

static guint
count_selected (MwDesktop *desktop)
{
  g_autoptr (GArray) rows = mw_preview_dup_selected (mw_desktop_get_preview (desktop));

  return rows->len;
}

static void
click_holding (const char *key, double x, double y)
{
  mw_key_down (key);
  mw_click_in_scene (x, y);
  mw_key_up (key);
}

static void
point_at (double x, double y)
{
  MwSpot spot = mw_locate_in_scene (x, y);

  mw_move_to (GTK_WIDGET (mw_find_canvas ()), spot.x, spot.y);
}

static void
choose_from_menu_at (double x, double y, const char *item)
{
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  MwSpot spot = mw_locate_in_scene (x, y);

  mw_right_click_at (canvas, spot.x, spot.y);
  mw_click (mw_find_in (mw_find_type (canvas, GTK_TYPE_POPOVER_MENU, NULL), item));
}

static void
assert_walks (MwDesktop *desktop, const char *patrol, const char *route)
{
  g_assert_true (mw_row_get_target (mw_yard_get (desktop, patrol), "route")
                 == mw_yard_get (desktop, route));
}

static void
clicks_with_a_modifier_add_and_drop (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (6, 16);
  click_holding ("shift", 17, 5);
  click_holding ("ctrl", 26, 16);
  click_holding ("shift", 17, 5);
  g_assert_cmpuint (count_selected (desktop), ==, 2);
  mw_key ("Up");
  mw_yard_assert_at (desktop, "objects/Box", 6, 15.5);
  mw_yard_assert_at (desktop, "agents/Statue", 26, 15.5);
  mw_yard_assert_was_one_step (desktop);
  g_assert_cmpuint (count_selected (desktop), ==, 2);
  mw_click_in_scene (6, 16);
  g_assert_cmpuint (count_selected (desktop), ==, 1);
}

static void
a_box_takes_whole_lines_or_their_points (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_drag_in_scene (10, 1, 22, 9);
  g_assert_cmpuint (count_selected (desktop), ==, 3);
  mw_drag_in_scene (17, 5, 18, 7);
  mw_yard_assert_at (desktop, "agents/Bo", 18, 7);
  mw_yard_assert_at (desktop, "walls/2/points/2", 21, 10);
  mw_yard_assert_at (desktop, "routes/Round/waypoints/1", 13, 6);
  mw_yard_assert_at (desktop, "routes/Round/waypoints/2", 12, 10);
  mw_yard_assert_was_one_step (desktop);

  mw_begin_drag_in_scene (2, 14, 8, 18);
  g_assert_cmpuint (count_selected (desktop), ==, 1);
  mw_key ("Escape");
  mw_button_up (1);
  g_assert_cmpuint (count_selected (desktop), ==, 3);
}

static void
everything_is_selected_and_deleted (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (24, 12);
  mw_key ("ctrl+a");
  g_assert_cmpuint (count_selected (desktop), ==, 7);
  mw_key ("Delete");
  mw_wait_until (mw_desktop_get_frame (desktop)->n_agents == 0);
  g_assert_cmpuint (mw_yard_count (desktop, "", "walls"), ==, 0);
  mw_yard_assert_was_one_step (desktop);
}

static void
space_and_a_drag_pan_without_playing (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  double before = mw_locate_in_scene (0, 0).x;

  mw_click_in_scene (24, 12);
  mw_key_down ("space");
  mw_drag_in_scene (6, 16, 12, 16);
  mw_key_up ("space");
  g_assert_cmpfloat (mw_locate_in_scene (0, 0).x, >, before + 50);
  g_assert_false (mw_preview_get_playing (mw_desktop_get_preview (desktop)));
  mw_yard_assert_untouched (desktop);
}

static void
the_magnet_switches_snapping_off (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click (mw_find ("Snap to Grid"));
  mw_drag_in_scene (6, 16, 9.25, 16);
  g_assert_cmpfloat_with_epsilon (mw_row_get_number (mw_yard_get (desktop, "objects/Box"), "x"),
                                  9.25, 0.1);
}

static void
a_paste_lands_at_the_pointer_and_keeps_its_routes (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_drag_in_scene (2, 2, 14, 12);
  mw_key ("ctrl+c");
  point_at (18, 15);
  mw_key ("ctrl+v");
  mw_wait_until (mw_yard_count (desktop, "", "agents") == 4);
  mw_yard_assert_at (desktop, "agents/Ann 2", 14, 12);
  assert_walks (desktop, "agents/Ann 2/patrols/1", "routes/Round 2");
  assert_walks (desktop, "agents/Ann/patrols/1", "routes/Round");
  g_assert_cmpuint (count_selected (desktop), ==, 2);
  mw_yard_assert_was_one_step (desktop);
}

static void
duplicates_step_aside_and_share_the_route (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (4, 4);
  mw_key ("ctrl+d ctrl+d");
  mw_yard_assert_at (desktop, "agents/Ann 3", 6, 6);
  assert_walks (desktop, "agents/Ann 3/patrols/1", "routes/Round");
  mw_key ("ctrl+z");
  mw_yard_assert_was_one_step (desktop);
}

static void
a_paste_in_another_project_brings_its_records (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (4, 4);
  mw_key ("ctrl+x");
  g_assert_cmpuint (mw_yard_count (desktop, "", "agents"), ==, 2);
  g_clear_pointer (&desktop, mw_desktop_free);

  desktop = mw_desktop_open_on_canvas ("{'scenes': [{'name': 'Yard'}]}");
  mw_click (GTK_WIDGET (mw_find_canvas ()));
  mw_key ("ctrl+v");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Ann"));
  g_assert_cmpuint (mw_desktop_peek_agent (desktop, "Ann")->n_cones, ==, 1);
  g_assert_cmpuint (mw_yard_count (desktop, "agents/Ann", "patrols"), ==, 0);
  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
}

static void
a_paste_tells_namesakes_from_its_own_records (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (
    "{'characters': [{'name': 'Cook', 'speed': 3}], 'scenes': [{'name': 'Yard', 'agents': "
    "[{'name': 'Ann', 'character': 'Cook', 'x': 4, 'y': 4}]}]}");
  MwDocument *document = mw_desktop_get_document (desktop);

  mw_click_in_scene (4, 4);
  mw_key ("ctrl+c");
  mw_document_set (document,
                   mw_row_get_id (mw_document_find_record (document, MW_ROW_CHARACTER, "Cook")),
                   mw_schema_get_field (MW_ROW_CHARACTER, "speed"), mw_value_number (2), NULL);
  mw_key ("ctrl+v");
  mw_wait_until (mw_yard_count (desktop, "", "agents") == 2);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_CHARACTER), ==, 1);
  g_clear_pointer (&desktop, mw_desktop_free);

  desktop = mw_desktop_open_on_canvas (
    "{'characters': [{'name': 'Cook', 'speed': 1}], 'scenes': [{'name': 'Yard'}]}");
  document = mw_desktop_get_document (desktop);
  mw_click (GTK_WIDGET (mw_find_canvas ()));
  mw_key ("ctrl+v ctrl+v");
  mw_wait_until (mw_yard_count (desktop, "", "agents") == 2);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_CHARACTER), ==, 2);

  const MwRow *ann =
    mw_row_find_child (mw_document_get_record (document, MW_ROW_SCENE, 0), "agents", "Ann");

  g_assert_cmpstr (mw_row_get_text (ann, "character"), ==, "Cook 2");
  g_assert_cmpfloat (mw_row_get_number (mw_row_get_target (ann, "character"), "speed"), ==, 3);
  mw_key ("ctrl+z ctrl+z");
  g_assert_false (mw_document_can_undo (document));
}

static void
count_message (guint *count)
{
  (*count)++;
}

static void
other_text_is_not_pasted (void)
{
  static const char *const texts[] = { "Dear Ann,", "{}", "{\"scenes\": [{\"agents\": 3}]}",
                                       "{\"cones\": [{\"name\": \"Far\"}], \"scenes\": [{}]}" };
  guint n_messages = 0;
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  /* The toast of one paste is still there at the next, so it shows nothing by itself. */
  g_signal_connect_swapped (mw_desktop_get_workspace (desktop), "message",
                            G_CALLBACK (count_message), &n_messages);
  mw_click_in_scene (24, 12);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++) {
    mw_paste (texts[i]);
    mw_wait_until (n_messages == i + 1);
    mw_find ("The clipboard holds nothing for this scene.");
  }
  mw_yard_assert_untouched (desktop);
}

static void
the_menu_acts_on_what_is_under_the_pointer (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  choose_from_menu_at (20, 6, "Add Point");
  mw_yard_assert_at (desktop, "walls/2/points/2", 20, 6);
  mw_yard_assert_was_one_step (desktop);

  choose_from_menu_at (6, 16, "Cut");
  choose_from_menu_at (24, 12, "Paste Here");
  mw_wait_until (mw_yard_count (desktop, "", "objects") == 1);
  mw_yard_assert_at (desktop, "objects/Box", 24, 12);
}

static void
doorways_open_a_room_and_then_split_its_wall (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (
    "{'scenes': [{'name': 'Yard', 'walls': [{'closed': true, 'blocks_sight': false,"
    "  'points': [{}, {'x': 30}, {'x': 30, 'y': 20}, {'y': 20}]}]}]}");

  choose_from_menu_at (30, 6, "Add Doorway");
  g_assert_cmpuint (mw_yard_count (desktop, "", "walls"), ==, 1);
  g_assert_false (mw_row_get_boolean (mw_yard_get (desktop, "walls/1"), "closed"));
  mw_yard_assert_at (desktop, "walls/1/points/1", 30, 7);
  mw_yard_assert_at (desktop, "walls/1/points/6", 30, 5);

  /* Too near a corner to leave a stub. */
  choose_from_menu_at (0, 19, "Add Doorway");
  g_assert_cmpuint (mw_yard_count (desktop, "walls/1", "points"), ==, 3);
  mw_yard_assert_at (desktop, "walls/1/points/3", 0, 20);
  mw_yard_assert_at (desktop, "walls/2/points/1", 0, 18);
  g_assert_false (mw_row_get_boolean (mw_yard_get (desktop, "walls/2"), "blocks_sight"));

  mw_key ("ctrl+z ctrl+z");
  g_assert_false (mw_document_is_modified (mw_desktop_get_document (desktop)));
}

static void
f2_renames_in_place (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  const MwRow *statue = mw_yard_get (desktop, "agents/Statue");

  mw_click_in_scene (26, 16);
  mw_key ("F2");
  mw_find ("New name");
  mw_type ("Dropped");
  mw_key ("Escape");
  mw_yard_assert_untouched (desktop);

  mw_key ("F2");
  mw_find ("New name");
  mw_type ("Bo\n");
  mw_find ("The name “Bo” is already taken");
  mw_type ("Wax zero-0 cow\n");
  g_assert_cmpstr (mw_row_get_name (statue), ==, "Wax zero-0 cow");
  mw_yard_assert_was_one_step (desktop);
}

static void
a_cone_is_added_in_the_middle_of_a_wall (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_take_tool ("Wall");
  mw_click_in_scene (10, 14);
  mw_click_in_scene (16, 14);
  choose_from_menu_at (26, 16, "Add Cone");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Statue")->n_cones == 1);
  g_assert_cmpuint (mw_yard_count (desktop, "", "walls"), ==, 3);
  g_assert_cmpuint (mw_preview_get_selection (mw_desktop_get_preview (desktop)), ==,
                    mw_row_get_id (mw_yard_get (desktop, "agents/Statue")));
}

static void
arrows_move_nothing_while_a_box_is_dragged (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_begin_drag_in_scene (2, 14, 8, 18);
  g_assert_cmpuint (count_selected (desktop), ==, 1);
  mw_key ("Up Escape");
  mw_button_up (1);
  mw_yard_assert_untouched (desktop);
}

static gboolean
is_highlighted (GtkWidget *outline, const char *title)
{
  GtkWidget *text = mw_find_type (outline, GTK_TYPE_INSCRIPTION, title);

  return (gtk_widget_get_state_flags (gtk_widget_get_parent (gtk_widget_get_parent (text)))
          & GTK_STATE_FLAG_SELECTED)
         != 0;
}

static void
the_outline_shares_the_selection (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);
  GtkWidget *outline = mw_find_type (NULL, MW_TYPE_SCENE_OUTLINE, NULL);

  mw_click_in_scene (12, 10);
  g_assert_true (is_highlighted (outline, "Round"));
  mw_click (mw_find_in (outline, "Bo"));
  g_assert_false (is_highlighted (outline, "Round"));
  mw_find_containing (NULL, "where Bo starts");
  mw_key_down ("ctrl");
  mw_click (mw_find_in (outline, "Box"));
  mw_key_up ("ctrl");
  mw_key ("Delete");
  mw_wait_until (!mw_peek (outline, "Bo") && !mw_peek (outline, "Box"));
  mw_yard_assert_was_one_step (desktop);

  mw_click (mw_find_in (outline, "Agents"));
  mw_wait_until (!mw_peek (outline, "Ann"));
  mw_click (mw_find ("Search the Scene"));
  mw_type ("guard\n");
  g_assert_true (is_highlighted (outline, "Ann"));
  g_assert_null (mw_peek (outline, "Statue"));
  g_assert_cmpuint (count_selected (desktop), ==, 2);
}

static void
another_scene_is_listed_from_its_top (void)
{
  g_autoptr (GString) json = g_string_new (
    "{'characters': [{'name': 'Extra'}], 'scenes': [{'name': 'Yard', 'agents': ["
    "{'name': 'A', 'character': 'Extra'}, {'name': 'B', 'character': 'Extra', 'x': 2}]},"
    " {'name': 'Maze', 'walls': [");

  for (guint i = 0; i < 80; i++)
    g_string_append_printf (json, "%s{'points': [{'x': %u}, {'x': %u, 'y': 5}]}", i ? "," : "", i,
                            i);
  g_string_append (json, "]}]}");

  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (json->str);
  GtkWidget *outline = mw_find_type (NULL, MW_TYPE_SCENE_OUTLINE, NULL);
  GtkScrollable *list = mw_find_type (outline, GTK_TYPE_LIST_VIEW, NULL);
  const MwRow *maze = mw_document_get_record (mw_desktop_get_document (desktop), MW_ROW_SCENE, 1);

  mw_click (mw_find_in (outline, "B"));
  mw_preview_set_scene (mw_desktop_get_preview (desktop), mw_row_get_id (maze));
  mw_find_in (outline, "Wall 1");
  mw_settle ();
  g_assert_cmpfloat (gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (list)), ==, 0);
}

static void
the_outline_of_a_crowd_makes_few_widgets (void)
{
  g_autoptr (GString) json =
    g_string_new ("{'characters': [{'name': 'Extra'}], 'scenes': [{'name': 'Yard', 'agents': [");

  for (guint i = 0; i < 1000; i++)
    g_string_append_printf (json, "%s{'name': 'No. %u', 'character': 'Extra', 'x': %u, 'y': %u}",
                            i ? "," : "", i, i % 40 * 2, i / 40 * 2);
  g_string_append (json, "]}]}");

  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (json->str);
  GtkWidget *outline = mw_find_type (NULL, MW_TYPE_SCENE_OUTLINE, NULL);

  mw_click_in_scene (0, 40);
  g_assert_true (is_highlighted (outline, "No. 800"));

  g_autoptr (GPtrArray) titles = mw_peek_all (outline, GTK_TYPE_INSCRIPTION);

  g_assert_cmpuint (titles->len, <, 300);
}

static void
properties_change_all_that_are_selected (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click (mw_find ("Properties"));
  mw_drag_in_scene (2, 2, 18, 12);
  mw_click (mw_find ("2 Agents"));
  mw_click (mw_find ("Facing"));
  mw_key ("ctrl+a");
  mw_type ("45\n");
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "agents/Ann"), "facing"), ==, 45);
  g_assert_cmpfloat (mw_row_get_number (mw_yard_get (desktop, "agents/Bo"), "facing"), ==, 45);
  mw_yard_assert_was_one_step (desktop);
}

static void
cut_leaves_the_lone_point_that_it_cannot_copy (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (6, 16);
  click_holding ("shift", 12, 10);
  g_assert_cmpuint (count_selected (desktop), ==, 2);
  mw_key ("ctrl+x");
  g_assert_cmpuint (mw_yard_count (desktop, "", "objects"), ==, 0);
  g_assert_cmpuint (mw_yard_count (desktop, "routes/Round", "waypoints"), ==, 3);
  mw_yard_assert_was_one_step (desktop);
}

#define HOME                                                                                       \
  "{'characters': [{'name': 'Sleeper'}], 'nouns': [{'name': 'Bed'}], 'noises': [{'name': "         \
  "'Bell'}],"                                                                                      \
  " 'scenes': [{'name': 'Yard', 'agents': [{'name': 'Ann', 'character': 'Sleeper'}],"              \
  "             'objects': [{'name': 'Bed', 'noun': 'Bed', 'x': 8, 'y': 6, 'owner': 'Ann'}],"      \
  "             'cues': [{'time': 9, 'cue': 'steer', 'agent': 'Ann'},"                             \
  "                      {'time': 9, 'cue': 'steer', 'agent': 'Ann', 'noise': 'Bell'}]}],"         \
  " 'expectations': [{'name': 'Wakes', 'scene': 'Yard', 'agent': 'Ann'}]}"

static void
deleting_an_agent_spares_what_can_do_without_it (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);
  MwDocument *document = mw_desktop_get_document (desktop);

  /* It still holds the agent, in a field that no longer applies. */
  mw_document_set_text (document, mw_row_get_id (mw_yard_get (desktop, "cues/2")), "cue", "noise",
                        NULL);
  mw_click_in_scene (0, 0);
  mw_key ("Delete");
  g_assert_cmpuint (mw_yard_count (desktop, "", "agents"), ==, 0);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_EXPECTATION), ==, 1);
  g_assert_nonnull (mw_document_find_problem (
    document, mw_row_get_id (mw_document_get_record (document, MW_ROW_EXPECTATION, 0)),
    mw_schema_get_field (MW_ROW_EXPECTATION, "agent")));
  g_assert_cmpuint (mw_yard_count (desktop, "", "cues"), ==, 1);
  g_assert_cmpstr (mw_row_get_text (mw_yard_get (desktop, "cues/1"), "cue"), ==, "noise");
  g_assert_false (mw_row_has (mw_yard_get (desktop, "objects/Bed"), "owner"));
}

static void
an_object_is_pasted_without_its_absent_owner (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (HOME);

  mw_click_in_scene (8, 6);
  mw_key ("ctrl+x");
  mw_click_in_scene (0, 0);
  mw_key ("Delete ctrl+v");
  mw_wait_until (mw_yard_count (desktop, "", "objects") == 1);
  g_assert_false (mw_row_has (mw_yard_get (desktop, "objects/Bed"), "owner"));
}

static void
forward_to_nowhere_nudges_nothing (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_on_canvas (MW_TEST_YARD);

  mw_click_in_scene (6, 16);
  mw_key ("alt+Right");
  mw_yard_assert_untouched (desktop);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/selection/clicks-with-a-modifier-add-and-drop",
                   clicks_with_a_modifier_add_and_drop);
  g_test_add_func ("/selection/a-box-takes-whole-lines-or-their-points",
                   a_box_takes_whole_lines_or_their_points);
  g_test_add_func ("/selection/everything-is-selected-and-deleted",
                   everything_is_selected_and_deleted);
  g_test_add_func ("/selection/space-and-a-drag-pan-without-playing",
                   space_and_a_drag_pan_without_playing);
  g_test_add_func ("/selection/the-magnet-switches-snapping-off", the_magnet_switches_snapping_off);
  g_test_add_func ("/selection/a-paste-lands-at-the-pointer-and-keeps-its-routes",
                   a_paste_lands_at_the_pointer_and_keeps_its_routes);
  g_test_add_func ("/selection/duplicates-step-aside-and-share-the-route",
                   duplicates_step_aside_and_share_the_route);
  g_test_add_func ("/selection/a-paste-in-another-project-brings-its-records",
                   a_paste_in_another_project_brings_its_records);
  g_test_add_func ("/selection/a-paste-tells-namesakes-from-its-own-records",
                   a_paste_tells_namesakes_from_its_own_records);
  g_test_add_func ("/selection/other-text-is-not-pasted", other_text_is_not_pasted);
  g_test_add_func ("/selection/the-menu-acts-on-what-is-under-the-pointer",
                   the_menu_acts_on_what_is_under_the_pointer);
  g_test_add_func ("/selection/doorways-open-a-room-and-then-split-its-wall",
                   doorways_open_a_room_and_then_split_its_wall);
  g_test_add_func ("/selection/f2-renames-in-place", f2_renames_in_place);
  g_test_add_func ("/selection/a-cone-is-added-in-the-middle-of-a-wall",
                   a_cone_is_added_in_the_middle_of_a_wall);
  g_test_add_func ("/selection/arrows-move-nothing-while-a-box-is-dragged",
                   arrows_move_nothing_while_a_box_is_dragged);
  g_test_add_func ("/selection/the-outline-shares-the-selection", the_outline_shares_the_selection);
  g_test_add_func ("/selection/the-outline-of-a-crowd-makes-few-widgets",
                   the_outline_of_a_crowd_makes_few_widgets);
  g_test_add_func ("/selection/properties-change-all-that-are-selected",
                   properties_change_all_that_are_selected);
  g_test_add_func ("/selection/another-scene-is-listed-from-its-top",
                   another_scene_is_listed_from_its_top);
  g_test_add_func ("/selection/cut-leaves-the-lone-point-that-it-cannot-copy",
                   cut_leaves_the_lone_point_that_it_cannot_copy);
  g_test_add_func ("/selection/deleting-an-agent-spares-what-can-do-without-it",
                   deleting_an_agent_spares_what_can_do_without_it);
  g_test_add_func ("/selection/an-object-is-pasted-without-its-absent-owner",
                   an_object_is_pasted_without_its_absent_owner);
  g_test_add_func ("/selection/forward-to-nowhere-nudges-nothing",
                   forward_to_nowhere_nudges_nothing);
  return g_test_run ();
}
