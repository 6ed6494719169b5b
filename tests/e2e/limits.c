/* Goals, criteria and actions: limits as ranges, their reading, and who fits or would do it. */
#include "editor/society/limit-card.h"
#include "editor/society/slider.h"
#include "editor/society/society-editor.h"
#include "editor/society/survey-view.h"
#include "support/canvas.h"
#include "support/errands.h"

static const char project[] =
  "{'characters': [{'name': 'Saint', 'social': true, 'wickedness': -80, 'meanness': 20},"
  "                {'name': 'Brute', 'social': true, 'wickedness': 80, 'meanness': 90}],"
  " 'goals': [{'name': 'Revenge', 'limits':"
  "              [{'value': 'evaluator_to_target', 'low': -100, 'high': -75}]},"
  "           {'name': 'Envy', 'limits': [{'value': 'wealth', 'low': 60, 'high': 60}]}],"
  " 'criteria': [{'name': 'Strong', 'limits': [{'value': 'meanness', 'low': 50}]}],"
  " 'actions': [{'name': 'Rob', 'wickedness': 70}],"
  " 'scenes': [{'name': 'S', 'mode': 'turns', 'agents': ["
  "   {'name': 'Ada', 'character': 'Saint', 'attitudes': [{'to': 'Bo', 'value': -50}]},"
  "   {'name': 'Bo', 'character': 'Brute'}],"
  "   'cues': [{'time': 3, 'cue': 'set_attitude', 'agent': 'Bo', 'to': 'Ada', 'value': -90}]}]}";

static MwDocument *document;
static GtkWidget *editor;

static MwDesktop *
given_page (const char *title)
{
  MwDesktop *desktop = mw_desktop_open_project (project);

  document = mw_desktop_get_document (desktop);
  mw_desktop_hold_at_start (desktop);
  mw_go_to (title);
  editor = mw_find_type (NULL, MW_TYPE_SOCIETY_EDITOR, NULL);
  return desktop;
}

static const MwRow *
get_limit (const char *goal, guint position)
{
  return mw_row_get_child (mw_document_find_record (document, MW_ROW_GOAL, goal), "limits",
                           position);
}

static double
get_end (const char *key)
{
  return mw_row_get_number (get_limit ("Revenge", 0), key);
}

static void
type_into (const char *name, const char *text)
{
  mw_retype (mw_find_in (editor, name), text);
}

/* Takes the topmost handle there, and leaves the button down. */
static void
begin_drag (const char *handle, double to_fraction)
{
  GtkWidget *slider = mw_find_type (editor, MW_TYPE_SLIDER, NULL);

  mw_move_to (mw_find_in (slider, handle), 8, 8);
  mw_button_down (1);
  mw_glide_to (slider, 8 + (gtk_widget_get_width (slider) - 16) * to_fraction, 8);
}

static void
a_drag_is_one_undo_step (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_find ("Someone I hate: my attitude to them is −100 to −75");
  mw_find ("0 of 2");
  begin_drag ("Handle: At most", 0.35);
  mw_find ("1 of 2");
  mw_button_up (1);
  g_assert_cmpfloat_with_epsilon (get_end ("high"), -30, 2);
  mw_find_containing (editor, "Someone I dislike");

  mw_key ("ctrl+z");
  g_assert_cmpfloat (get_end ("high"), ==, -75);
  g_assert_false (mw_document_can_undo (document));
}

static void
escape_takes_a_drag_back (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  begin_drag ("Handle: At least", 0.8);
  g_assert_cmpfloat (get_end ("low"), ==, -75);
  mw_key ("Escape");
  mw_button_up (1);
  g_assert_cmpfloat (get_end ("low"), ==, -100);
  g_assert_false (mw_document_can_undo (document));
}

static void
handles_in_one_place_part_either_way (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_click (mw_find ("Envy"));
  begin_drag ("Handle: At most", 0);
  mw_button_up (1);
  mw_find ("Someone: their wealth is 0 to 60");
  mw_key ("ctrl+z");
  begin_drag ("Handle: At most", 1);
  mw_button_up (1);
  mw_find ("Someone: their wealth is 60 to 100");
}

static void
handles_follow_the_keyboard (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_click (mw_find ("Handle: At least"));
  g_assert_false (mw_document_can_undo (document));
  mw_key ("Right shift+Right Tab Page_Up Left");
  mw_find ("Someone I hate: my attitude to them is −89 to −66");
  mw_key ("End");
  g_assert_cmpfloat (get_end ("high"), ==, 100);
  mw_key ("Delete");
  mw_find ("Someone: my attitude to them is at least −89");
}

static void
an_empty_entry_is_an_open_end (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  type_into ("At least", "\n");
  mw_find ("Someone I hate: my attitude to them is at most −75");
  g_assert_false (mw_row_has (get_limit ("Revenge", 0), "low"));
}

static void
an_error_shows_on_its_limit_and_stops_the_survey (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_find ("0 of 2");
  type_into ("At most", "700\n");
  mw_find_containing (mw_find_type (editor, MW_TYPE_LIMIT_CARD, NULL), "700 is out of range");
  mw_find ("Nobody can be asked until this has no errors.");
  g_assert_null (mw_peek (editor, "0 of 2"));
}

static void
a_limit_is_added_typed_and_removed (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_choose_by_typing (editor, "Add Limit", "wealth");
  mw_type ("70\t90\n");
  mw_find_containing (editor, "−75, and their wealth is 70 to 90");

  mw_click (mw_find_in (mw_find_type (editor, MW_TYPE_LIMIT_CARD, NULL), "Remove Limit"));
  mw_find ("Someone: their wealth is 70 to 90");
  mw_key ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_false (mw_document_can_undo (document));
}

static void
the_scale_suits_what_is_measured (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");
  MwRowId goal = mw_row_get_id (mw_document_find_record (document, MW_ROW_GOAL, "Revenge"));

  mw_find ("−100 hate");
  mw_choose_by_typing (editor, "What It Measures", "beauty");
  mw_find ("Someone: their beauty is 0 to 100");
  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (document));

  mw_choose_by_typing (editor, "What It Measures", "wickedness");
  mw_find ("100 evil");
  g_assert_cmpfloat (get_end ("high"), ==, -75);
  mw_document_set_text (document, goal, "compare", "relative_to_evaluator", NULL);
  mw_find ("200 more");
}

static void
who_fits_follows_the_scene (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_find ("0 of 2");
  mw_find_containing (editor, "is −50; it needs −100 to −75");
  for (int i = 0; i < 5; i++)
    mw_preview_step (mw_desktop_get_preview (desktop));
  mw_find ("1 of 2");
}

static void
a_criterion_has_limits_but_no_strategies (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Criteria");

  mw_find ("1 of 2");
  type_into ("At least", "10\n");
  mw_find ("2 of 2");
  g_assert_null (mw_peek (editor, "Add Strategy"));
}

static void
a_strategy_is_added_from_its_goal (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_click (mw_find ("Envy"));
  mw_click (mw_find ("Add Strategy"));
  mw_type ("Mugging\n");
  const MwRow *strategy = mw_document_find_record (document, MW_ROW_STRATEGY, "Mugging");
  g_assert_nonnull (strategy);
  g_assert_cmpstr (mw_row_get_text (strategy, "goal"), ==, "Envy");

  mw_go_to ("Goals");
  mw_click (mw_find_in (editor, "Mugging"));
  mw_wait_until (!gtk_widget_get_mapped (editor));
}

static void
who_would_do_it_follows_edits (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Actions");
  GtkWidget *survey = mw_find_type (editor, MW_TYPE_SURVEY_VIEW, NULL);

  mw_find_in (survey, "1 of 2");
  mw_find_containing (survey, "wickedness 70");
  type_into ("Wickedness", "0\n");
  mw_find_in (survey, "2 of 2");

  mw_click (mw_find ("Ask in the Scene"));
  mw_find_in (survey, "Ada → Bo");
}

static void
without_a_scene_the_survey_says_so (void)
{
  g_autoptr (MwDesktop) desktop = given_page ("Goals");

  mw_find ("0 of 2");
  mw_find_in (editor, "Ada → Bo");
  mw_document_remove (document, mw_row_get_id (mw_document_get_record (document, MW_ROW_SCENE, 0)));
  mw_find_containing (editor, "There is no scene");
  g_assert_null (mw_peek (editor, "Ada → Bo"));
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/limits/a-drag-is-one-undo-step", a_drag_is_one_undo_step);
  g_test_add_func ("/limits/escape-takes-a-drag-back", escape_takes_a_drag_back);
  g_test_add_func ("/limits/handles-in-one-place-part-either-way",
                   handles_in_one_place_part_either_way);
  g_test_add_func ("/limits/handles-follow-the-keyboard", handles_follow_the_keyboard);
  g_test_add_func ("/limits/an-empty-entry-is-an-open-end", an_empty_entry_is_an_open_end);
  g_test_add_func ("/limits/an-error-shows-on-its-limit-and-stops-the-survey",
                   an_error_shows_on_its_limit_and_stops_the_survey);
  g_test_add_func ("/limits/a-limit-is-added-typed-and-removed",
                   a_limit_is_added_typed_and_removed);
  g_test_add_func ("/limits/the-scale-suits-what-is-measured", the_scale_suits_what_is_measured);
  g_test_add_func ("/limits/who-fits-follows-the-scene", who_fits_follows_the_scene);
  g_test_add_func ("/limits/a-criterion-has-limits-but-no-strategies",
                   a_criterion_has_limits_but_no_strategies);
  g_test_add_func ("/limits/a-strategy-is-added-from-its-goal", a_strategy_is_added_from_its_goal);
  g_test_add_func ("/limits/who-would-do-it-follows-edits", who_would_do_it_follows_edits);
  g_test_add_func ("/limits/without-a-scene-the-survey-says-so",
                   without_a_scene_the_survey_says_so);
  return g_test_run ();
}
