/* Watching a society: who likes whom, the story, speech, an agent's status, and why it acts. */
#include "editor/preview/log-view.h"
#include "editor/relations/relations-area.h"
#include "support/canvas.h"
#include "support/errands.h"

/* Ann pretends to like Bo. Nobody has a goal, so nothing changes by itself. */
#define COURT                                                                                      \
  "{'characters': [{'name': 'Judge', 'social': true}, {'name': 'Statue'}],"                        \
  " 'scenes': [{'name': 'Court', 'mode': 'turns', 'agents': ["                                     \
  "   {'name': 'Ann', 'character': 'Judge', 'attitudes': [{'to': 'Bo', 'value': -60, 'seemed': "   \
  "20}]},"                                                                                         \
  "   {'name': 'Bo', 'character': 'Judge'}, {'character': 'Judge'}]},"                             \
  "  {'name': 'Garden', 'agents': [{'character': 'Statue'}]}]}"

static MwRelationsArea *
find_area (void)
{
  return mw_find_type (NULL, MW_TYPE_RELATIONS_AREA, NULL);
}

static const MwRelations *
get_relations (void)
{
  return mw_relations_area_get_relations (find_area ());
}

static MwDesktop *
open_relations (const char *json)
{
  MwDesktop *desktop = mw_desktop_open_project (json);

  mw_go_to ("Goals");
  mw_desktop_hold_at_start (desktop);
  mw_click (mw_find ("Relations"));
  mw_wait_until (get_relations ()->n_shown > 0);
  return desktop;
}

static MwDesktop *
open_town (const char *scene, const char *agent, guint steps)
{
  MwDesktop *desktop = mw_desktop_open_example ("Market Town");
  MwPreview *preview = mw_desktop_get_preview (desktop);
  const MwRow *row = mw_desktop_find_record (desktop, MW_ROW_SCENE, scene);

  mw_preview_set_playing (preview, FALSE);
  mw_preview_set_scene (preview, mw_row_get_id (row));
  mw_preview_set_agent (preview, mw_row_get_id (mw_row_find_child (row, "agents", agent)));
  mw_wait_until (mw_desktop_get_frame (desktop)->scene_source == mw_row_get_id (row));
  mw_desktop_hold_at_start (desktop);
  mw_desktop_take_steps (desktop, steps);
  return desktop;
}

static void
click_on (const MwRelationsPicture *picture, int from, int to)
{
  MwSpot spot = picture->locate (get_relations (), (MwPair){ from, to });

  mw_click_at (GTK_WIDGET (find_area ()), spot.x, spot.y);
}

static gboolean
reads (int from, int to, const char *expected)
{
  g_autofree char *figure = mw_relations_dup_figure (get_relations (), (MwPair){ from, to });

  return g_str_equal (figure, expected);
}

static const MwRow *
get_agent_row (MwDesktop *desktop, guint place)
{
  return mw_row_get_child (
    mw_document_get_record (mw_desktop_get_document (desktop), MW_ROW_SCENE, 0), "agents", place);
}

static void
a_drag_in_the_graph_sets_how_they_start_out (void)
{
  g_autoptr (MwDesktop) desktop = open_relations (COURT);
  MwSpot from = mw_relations_graph.locate (get_relations (), (MwPair){ 1, -1 });
  MwSpot to = mw_relations_graph.locate (get_relations (), (MwPair){ 2, -1 });

  mw_drag (GTK_WIDGET (find_area ()), from.x, from.y, GTK_WIDGET (find_area ()), to.x, to.y);
  mw_find ("The scene gives them no past.");
  mw_type ("-90\n");
  mw_wait_until (reads (1, 2, "−90"));

  const MwRow *attitude = mw_row_get_child (get_agent_row (desktop, 1), "attitudes", 0);

  g_assert_true (mw_row_get_target (attitude, "to") == get_agent_row (desktop, 2));
  g_assert_false (mw_row_has (attitude, "seemed"));
  g_assert_cmpuint (mw_desktop_get_frame (desktop)->n_cues, ==, 0);

  mw_key ("ctrl+z");
  mw_wait_until (mw_row_get_n_children (get_agent_row (desktop, 1), "attitudes") == 0);
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));
}

static void
a_cell_of_the_matrix_plays_a_cue_that_can_be_kept (void)
{
  g_autoptr (MwDesktop) desktop = open_relations (COURT);

  mw_desktop_take_steps (desktop, 1);
  mw_click (mw_find ("Matrix"));
  click_on (&mw_relations_matrix, 1, 0);
  mw_find ("Bo’s attitude to Ann");
  mw_type ("-72");
  mw_click (mw_find ("Set for This Run"));
  mw_find ("1 cue");
  mw_desktop_take_steps (desktop, 1);
  g_assert_true (reads (1, 0, "0 → −72"));
  mw_desktop_take_steps (desktop, 5);
  g_assert_true (reads (1, 0, "−72"));
  g_assert_false (mw_document_can_undo (mw_desktop_get_document (desktop)));

  mw_click (mw_find ("Keep in Scene"));
  mw_wait_until (mw_row_get_n_children (mw_row_get_owner (get_agent_row (desktop, 0)), "cues"));
}

static void
the_keyboard_edits_what_seems (void)
{
  g_autoptr (MwDesktop) desktop = open_relations (COURT);

  g_assert_true (reads (0, 1, "−60"));
  mw_click (mw_find ("Seemed"));
  g_assert_true (reads (0, 1, "+20"));

  click_on (&mw_relations_graph, 1, -1);
  mw_wait_until (get_relations ()->cursor.from == 1);
  mw_key ("Up");
  mw_wait_until (get_relations ()->cursor.from == 0);
  mw_key ("Right Return");
  mw_find ("The scene starts it at −60.");
  mw_type ("45\n");
  mw_wait_until (reads (0, 1, "+45"));
  g_assert_cmpint (get_relations ()->ties[0][1].value, ==, -60);
  g_assert_cmpuint (mw_row_get_n_children (get_agent_row (desktop, 0), "attitudes"), ==, 1);
  g_assert_true (mw_has_focus (GTK_WIDGET (find_area ())));

  mw_choose_from_list ("Scene", "Garden");
  mw_find_canvas ();
  g_assert_null (mw_peek (NULL, "Relations"));
}

static MwDesktop *
open_crowd (void)
{
  g_autoptr (GString) json = g_string_new (
    "{'characters': [{'name': 'Folk', 'social': true, 'notice_range': 1}], 'scenes': [{'name': 'S',"
    " 'agents': [{'name': 'Ann', 'character': 'Folk', 'attitudes': [{'to': 'P200', 'value': 5}]}");

  for (int i = 1; i <= 200; i++)
    g_string_append_printf (json, ", {'name': 'P%d', 'character': 'Folk', 'x': %d%s}", i, 3 * i,
                            i == 200 ? ", 'attitudes': [{'to': 'P1', 'value': -40}]" : "");
  g_string_append (json, "]}]}");
  return open_relations (json->str);
}

static void
a_crowd_shows_those_closest_to_the_selected_agent (void)
{
  g_autoptr (MwDesktop) desktop = open_crowd ();
  int last = get_relations ()->n_shown - 1;

  g_assert_cmpuint (get_relations ()->n_social, ==, 201);
  g_assert_cmpstr (get_relations ()->shown[last]->name, ==, "P200");
  g_assert_true (reads (0, last, "+5"));
  g_assert_true (reads (last, 1, "−40"));
}

static void
the_matrix_scrolls_through_a_crowd (void)
{
  g_autoptr (MwDesktop) desktop = open_crowd ();
  const MwRelations *relations = get_relations ();
  const MwAxis *rows = &relations->rows, *columns = &relations->columns;

  mw_click (mw_find ("Matrix"));
  mw_move_to (GTK_WIDGET (find_area ()), 100, 100);
  mw_scroll (2);
  mw_wait_until (rows->scroll == 6);
  g_assert_cmpstr (relations->shown[rows->first]->name, ==, "P6");
  g_assert_cmpstr (relations->shown[columns->first]->name, ==, "Ann");

  gtk_adjustment_set_value (
    mw_relations_area_get_adjustment (find_area (), GTK_ORIENTATION_VERTICAL), 1000);
  g_assert_true (reads (rows->first + rows->count - 1, columns->first + 1, "−40"));
  click_on (&mw_relations_matrix, rows->first + rows->count - 1, columns->first + 1);
  mw_find ("P200’s attitude to P1");
  mw_wait_until (relations->cursor.from == rows->first + rows->count - 1);
  mw_key ("Escape");

  /* The cursor goes round both edges, and the view follows it. */
  mw_key ("Down");
  mw_wait_until (rows->scroll == 0);
  mw_key ("Left");
  mw_wait_until (columns->scroll + columns->count == 201);
  g_assert_true (reads (rows->first, columns->first + columns->count - 1, "+5"));
}

static void
the_switch_covers_nothing (void)
{
  g_autoptr (MwDesktop) desktop = open_relations (COURT);
  GtkWidget *button = mw_find ("Relations");
  graphene_rect_t bounds;

  mw_click (button);
  g_assert_true (gtk_widget_compute_bounds (button, GTK_WIDGET (mw_find_canvas ()), &bounds));
  g_assert_cmpfloat (bounds.origin.y + bounds.size.height, <=, 0);
}

static void
why_gives_the_check_that_stopped_a_strategy (void)
{
  g_autoptr (MwDesktop) desktop = open_town ("Conspiracy", "Mort", 1);

  mw_find ("Why Mort chose Conspiracy, about Wat");
  mw_find_containing (NULL, "Goal “Killing out of enmity” fits Wat");
  mw_find_containing (NULL, "is −90; it needs −100 to −75");
  mw_find_containing (NULL, ": not possible");
  mw_click (mw_find_containing (NULL, ": adopted"));
  mw_find ("Robbery"); /* in the table of strategies */
}

static void
status_shows_the_plan_history_and_stats (void)
{
  g_autoptr (MwDesktop) desktop = open_town ("Conspiracy", "Mort", 1);

  mw_click (mw_find ("Status"));
  mw_find_containing (NULL, "Goal: Killing out of enmity, about Wat");
  mw_find ("Strategy: Conspiracy, step 2 of 2");
  g_assert_nonnull (mw_desktop_peek_agent (desktop, "Mort")->speech);

  mw_preview_set_agent (mw_desktop_get_preview (desktop),
                        mw_desktop_peek_agent (desktop, "Brand")->source);
  mw_find ("History");
  mw_settle ();
  mw_click (mw_find_type (NULL, GTK_TYPE_ENTRY, "Wickedness"));
  mw_key ("ctrl+a");
  mw_type ("7\n");
  mw_wait_until (mw_desktop_get_frame (desktop)->mind->society.stats[MW_STAT_WICKEDNESS].value
                 == 7);
}

static GtkWidget *
find_list (const char *name)
{
  return mw_find_type (NULL, GTK_TYPE_LIST_BOX, name);
}

static void
status_lists_a_promise_until_it_is_kept (void)
{
  /* Bo comes first in each round, so what Ann asks has to wait for the next. */
  g_autoptr (MwDesktop) desktop = open_relations (
    "{'characters': [{'name': 'Folk', 'social': true}],"
    " 'actions': [{'name': 'Ask', 'type': 'verbal', 'speech': 'request'}, {'name': 'Greet'}],"
    " 'goals': [{'name': 'Fuss', 'limits': [{'value': 'evaluator_to_target', 'high': -75}]}],"
    " 'strategies': [{'name': 'Nag', 'goal': 'Fuss',"
    "   'steps': [{'action': 'Ask', 'a': {'action': 'Greet', 'on': {'who': 'self'}}}]}],"
    " 'scenes': [{'name': 'Hall', 'mode': 'turns', 'agents': ["
    "   {'name': 'Bo', 'character': 'Folk', 'attitudes': [{'to': 'Ann', 'value': 90}]},"
    "   {'name': 'Ann', 'character': 'Folk', 'attitudes': [{'to': 'Bo', 'value': -80}]}]}]}");

  mw_click (mw_find ("Status"));
  g_assert_null (mw_peek (NULL, "Promises"));
  mw_desktop_take_steps (desktop, 1);
  mw_find_containing (find_list ("Promises"), "greet Ann");
  mw_desktop_take_steps (desktop, 1);
  mw_wait_until (!mw_peek (NULL, "Promises"));
}

static void
status_follows_what_changes_hands (void)
{
  g_autoptr (MwDesktop) desktop = open_town ("Purchase", "Hugh", 0);

  mw_click (mw_find ("Status"));
  mw_find_in (find_list ("Holdings"), "Coin");
  g_assert_null (mw_peek (find_list ("Holdings"), "Ring"));
  mw_desktop_take_steps (desktop, 1);
  mw_click (mw_find_in (find_list ("Holdings"), "Ring"));
  mw_find ("Silver cup"); /* in the table of items */
}

static guint
count_events (void)
{
  GtkListView *list =
    mw_find_type (mw_find_type (NULL, MW_TYPE_LOG_VIEW, NULL), GTK_TYPE_LIST_VIEW, NULL);

  return g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (list)));
}

static void
the_log_tells_the_story_of_one_agent (void)
{
  g_autoptr (MwDesktop) desktop = open_town ("Square", "Pip", 0);
  MwPreview *preview = mw_desktop_get_preview (desktop);

  mw_preview_set_speed (preview, MW_PREVIEW_MAX_SPEED);
  mw_preview_set_playing (preview, TRUE);
  mw_wait_until (mw_desktop_get_frame (desktop)->time > 30);
  mw_preview_set_playing (preview, FALSE);
  mw_click (mw_find ("Log"));

  guint story = count_events ();

  mw_click (mw_find ("Every event"));
  g_assert_cmpuint (count_events (), >, story);
  mw_click (mw_find ("Every event"));
  story = count_events ();
  mw_click (mw_find ("Only the selected agent"));
  g_assert_cmpuint (count_events (), >, 0);
  g_assert_cmpuint (count_events (), <, story);
}

static void
the_log_tells_a_line_before_its_outcome_by_the_round (void)
{
  g_autoptr (MwDesktop) desktop = open_town ("Lethal attack", "Wat", 2);

  mw_click (mw_find ("Log"));

  GtkWidget *log = mw_find_type (NULL, MW_TYPE_LOG_VIEW, NULL);
  GListModel *lines =
    G_LIST_MODEL (gtk_list_view_get_model (mw_find_type (log, GTK_TYPE_LIST_VIEW, NULL)));
  g_autoptr (GtkStringObject) line = g_list_model_get_item (lines, 1);
  g_autoptr (GtkStringObject) outcome = g_list_model_get_item (lines, 2);

  g_assert_true (g_str_has_suffix (gtk_string_object_get_string (line), "“Defend yourself!”"));
  g_assert_nonnull (strstr (gtk_string_object_get_string (outcome), "to attack Wat"));
  mw_find_in (log, "Round 1");
}

static void
undoing_a_trial_brings_back_the_town (void)
{
  g_autoptr (MwDesktop) desktop = open_town ("Square", "Pip", 0);

  mw_go_to ("Strategies");
  mw_click (mw_find ("Try It"));
  mw_wait_until (mw_desktop_peek_agent (desktop, "Doer"));
  mw_preview_set_playing (mw_desktop_get_preview (desktop), FALSE);
  mw_key ("ctrl+z");
  mw_wait_until (mw_desktop_peek_agent (desktop, "Pip"));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/relations/a-drag-in-the-graph-sets-how-they-start-out",
                   a_drag_in_the_graph_sets_how_they_start_out);
  g_test_add_func ("/relations/a-cell-of-the-matrix-plays-a-cue-that-can-be-kept",
                   a_cell_of_the_matrix_plays_a_cue_that_can_be_kept);
  g_test_add_func ("/relations/the-keyboard-edits-what-seems", the_keyboard_edits_what_seems);
  g_test_add_func ("/relations/a-crowd-shows-those-closest-to-the-selected-agent",
                   a_crowd_shows_those_closest_to_the_selected_agent);
  g_test_add_func ("/relations/the-matrix-scrolls-through-a-crowd",
                   the_matrix_scrolls_through_a_crowd);
  g_test_add_func ("/relations/the-switch-covers-nothing", the_switch_covers_nothing);
  g_test_add_func ("/relations/status-lists-a-promise-until-it-is-kept",
                   status_lists_a_promise_until_it_is_kept);
  g_test_add_func ("/relations/status-follows-what-changes-hands",
                   status_follows_what_changes_hands);
  g_test_add_func ("/relations/why-gives-the-check-that-stopped-a-strategy",
                   why_gives_the_check_that_stopped_a_strategy);
  g_test_add_func ("/relations/status-shows-the-plan-history-and-stats",
                   status_shows_the_plan_history_and_stats);
  g_test_add_func ("/relations/the-log-tells-the-story-of-one-agent",
                   the_log_tells_the_story_of_one_agent);
  g_test_add_func ("/relations/undoing-a-trial-brings-back-the-town",
                   undoing_a_trial_brings_back_the_town);
  g_test_add_func ("/relations/the-log-tells-a-line-before-its-outcome-by-the-round",
                   the_log_tells_a_line_before_its_outcome_by_the_round);
  return g_test_run ();
}
