/* The considerations of a task: cards, inputs, sharing, and how they add up. */
#include "document/curve.h"
#include "editor/curve/curve-source.h"
#include "editor/task/task-editor.h"
#include "editor/tree/outline.h"
#include "support/cells.h"
#include "support/desktop.h"
#include "support/errands.h"
#include "support/home.h"

static const char project[] =
  "{'variables': [{'name': 'Hunger', 'initial': 50}, {'name': 'Cold', 'initial': 80},"
  "               {'name': 'Fear', 'min': 10, 'max': 30, 'initial': 10}],"
  " 'curves': [{'name': 'Half', 'keys': [{'x': 0, 'y': 0.5}]}],"
  " 'tasks': [{'name': 'Eat', 'considerations': [{'variable': 'Hunger', 'to': 100},"
  "                                              {'variable': 'Cold', 'to': 100}],"
  "            'conditions': [{'variable': 'Hunger', 'low': 1}]},"
  "           {'name': 'Rest', 'weight': 0.2, 'considerations':"
  "              [{'variable': 'Cold', 'shared_curve': 'Half'}]}],"
  " 'brains': [{'name': 'B', 'tasks': ['Eat', 'Rest']}],"
  " 'characters': [{'name': 'C', 'brain': 'B'}],"
  " 'scenes': [{'name': 'S', 'agents': [{'name': 'Ada', 'character': 'C'}]}]}";

static MwDocument *document;
static GtkWidget *editor;

static MwDesktop *
given_task (void)
{
  MwDesktop *desktop = mw_desktop_open_project (project);

  document = mw_desktop_get_document (desktop);
  mw_go_to ("Tasks");
  editor = mw_find_type (NULL, MW_TYPE_TASK_EDITOR, NULL);
  return desktop;
}

static const MwRow *
get_task (void)
{
  return mw_document_find_record (document, MW_ROW_TASK, "Eat");
}

static const MwRow *
get_consideration (guint position)
{
  return mw_row_get_child (get_task (), "considerations", position);
}

static GtkWidget *
find_card (guint position)
{
  return mw_outline_find_line (mw_find_type (editor, MW_TYPE_OUTLINE, NULL),
                               mw_row_get_id (get_consideration (position)));
}

static double
get_score_at (guint position, double x)
{
  g_autoptr (MwCurve) curve =
    mw_curve_new (mw_curve_source_get_curve (get_consideration (position)));

  return mw_curve_at (curve, x);
}

static void
adding_one_shows_what_it_does_to_the_winner (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();

  mw_find ("0.50 and 0.80, compensated\u00a0→\u00a00.55");
  mw_find ("Ada: total 0.55, which wins.");

  mw_choose_by_typing (editor, "Add Consideration", "fear");
  g_assert_cmpfloat (mw_row_get_number (get_consideration (2), "from"), ==, 10);
  g_assert_cmpfloat (mw_row_get_number (get_consideration (2), "to"), ==, 30);
  mw_find ("Ada: total 0.00. Rest wins with 0.10.");

  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (document));
  mw_find ("Ada: total 0.55, which wins.");
}

static void
a_lead_within_the_margin_is_not_called_a_win (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (
    "{'tasks': [{'name': 'Eat', 'weight': 0.5, 'tree': [{'node': 'wait', 'seconds': 1000}]},"
    "           {'name': 'Rest', 'weight': 0.2}],"
    " 'brains': [{'name': 'B', 'tasks': ['Eat', 'Rest']}],"
    " 'characters': [{'name': 'C', 'brain': 'B'}],"
    " 'scenes': [{'name': 'S', 'agents': [{'name': 'Ada', 'character': 'C'}]}]}");

  mw_go_to ("Tasks");
  mw_find ("Ada: total 0.50, which wins.");
  mw_test_set_number (mw_desktop_get_document (desktop), "tasks/Rest", "weight", 0.6);
  mw_find ("Ada: total 0.50. Rest leads with 0.60, but Eat keeps running.");
}

static void
another_input_brings_its_range_in_one_step (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();

  mw_choose_by_typing (editor, "Input", "signal weight");
  g_assert_cmpstr (mw_row_get_text (get_consideration (0), "input"), ==, "signal_weight");
  g_assert_cmpfloat (mw_row_get_number (get_consideration (0), "to"), ==, 1);

  mw_key ("ctrl+z");
  g_assert_false (mw_document_can_undo (document));
  g_assert_cmpfloat (mw_row_get_number (get_consideration (0), "to"), ==, 100);
}

static void
the_range_is_typed (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();

  mw_click (find_card (1));
  mw_click (mw_find_in (editor, "To"));
  mw_key ("ctrl+a");
  mw_type ("160");
  mw_key ("Return");
  g_assert_cmpfloat (mw_row_get_number (get_consideration (1), "to"), ==, 160);
  mw_find ("0 to 160 · Keys");
}

static void
cards_are_duplicated_disabled_reordered_and_deleted (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();

  mw_click (find_card (0));
  mw_key ("ctrl+d");
  mw_click (mw_find ("Flip Upside Down"));
  g_assert_cmpfloat (get_score_at (0, 0), ==, 0);
  g_assert_cmpfloat (get_score_at (1, 0), ==, 1);

  mw_right_click (find_card (1));
  mw_click (mw_find ("Disable"));
  mw_wait_until (!mw_row_is_enabled (get_consideration (1)));

  mw_drag (find_card (1), 40, 20, find_card (0), 40, 5);
  g_assert_false (mw_row_is_enabled (get_consideration (0)));

  mw_key ("Delete Delete Delete");
  g_assert_cmpuint (mw_row_get_n_children (get_task (), "considerations"), ==, 0);
  mw_find ("No Considerations");
}

static void
a_shared_curve_says_so_and_can_be_taken_back (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();
  const MwRow *half = mw_document_find_record (document, MW_ROW_CURVE, "Half");

  mw_choose_by_typing (editor, "Sharing", "half");
  mw_find ("The curve “Half” is shared: edits change all 2 uses.");
  mw_click (mw_find ("Bell"));
  g_assert_cmpstr (mw_row_get_text (half, "shape"), ==, "normal");

  mw_click (mw_find ("Unshare"));
  g_assert_cmpfloat (get_score_at (0, 0.5), ==, 1);
  mw_click (mw_find ("Step"));
  g_assert_cmpstr (mw_row_get_text (half, "shape"), ==, "normal");

  mw_choose_by_typing (editor, "Sharing", "share the curve");
  g_assert_cmpstr (mw_row_get_text (get_consideration (0), "shared_curve"), ==, "Hunger");
  g_assert_cmpfloat (get_score_at (0, 0.4), ==, 0);
}

static void
a_consideration_is_shared_and_taken_back_whole (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();

  mw_click (mw_find ("Flip Upside Down"));
  mw_choose_by_typing (editor, "Sharing", "share the consideration");
  const MwRow *shared = mw_row_get_target (get_consideration (0), "shared");
  g_assert_cmpfloat (mw_row_get_number (shared, "to"), ==, 100);
  mw_find ("“Hunger” is shared: edits change its 1 use.");

  mw_choose_by_typing (editor, "Input", "fear");
  g_assert_cmpstr (mw_row_get_text (shared, "variable"), ==, "Fear");

  mw_click (mw_find ("Unshare"));
  g_assert_false (mw_row_has (get_consideration (0), "shared"));
  g_assert_cmpstr (mw_row_get_text (get_consideration (0), "variable"), ==, "Fear");
  g_assert_cmpfloat (get_score_at (0, 0), ==, 1);
}

static void
going_to_a_field_opens_its_tab (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();
  MwWorkspace *workspace = mw_desktop_get_workspace (desktop);
  const MwRow *key = mw_row_get_child (mw_row_get_part (get_consideration (1), "curve"), "keys", 1);

  mw_find ("Conditions (1)");
  mw_workspace_reveal (workspace, mw_row_get_id (get_task ()),
                       mw_row_get_field (get_task (), "min_duration"));
  mw_find_in (editor, "Minimum duration");

  mw_workspace_reveal (workspace, mw_row_get_id (key), mw_row_get_field (key, "y"));
  GtkWidget *score = mw_find_type (editor, GTK_TYPE_ENTRY, "Score");
  mw_wait_until (mw_has_focus (score));
  mw_type ("0.3");
  mw_key ("Return");
  g_assert_cmpfloat (mw_row_get_number (key, "y"), ==, 0.3);
}

static void
a_card_is_pasted_into_an_empty_list (void)
{
  g_autoptr (MwDesktop) desktop = given_task ();

  gtk_widget_grab_focus (mw_find_type (editor, MW_TYPE_OUTLINE, NULL));
  mw_key ("ctrl+x Delete");
  g_assert_cmpuint (mw_row_get_n_children (get_task (), "considerations"), ==, 0);
  gtk_widget_grab_focus (mw_find ("Add Consideration"));
  mw_key ("ctrl+v");
  mw_wait_until (mw_row_get_n_children (get_task (), "considerations") == 1);
  g_assert_true (mw_row_get_target (get_consideration (0), "variable")
                 == mw_document_find_record (document, MW_ROW_VARIABLE, "Hunger"));
}

static void
choose_input (const MwRow *condition, const char *input)
{
  mw_double_click (mw_find_cell (condition, "input"));
  mw_pick (input);
}

static void
a_new_conditions_limit_follows_its_input_until_it_is_typed (void)
{
  g_autoptr (MwDesktop) desktop = mw_desktop_open_project (MW_TEST_HOME);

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
  g_assert_cmpstr (mw_row_get_text (added, "input"), ==, "in_zone");

  choose_input (added, "Count");
  g_assert_cmpfloat (mw_row_get_number (added, "low"), ==, 1);

  choose_input (tuned, "Time since");
  g_assert_cmpstr (mw_row_get_text (tuned, "input"), ==, "time_since");
  g_assert_cmpfloat (mw_row_get_number (tuned, "low"), ==, 90);
}

int
main (int argc, char **argv)
{
  mw_desktop_init (&argc, &argv);
  g_test_add_func ("/considerations/adding-one-shows-what-it-does-to-the-winner",
                   adding_one_shows_what_it_does_to_the_winner);
  g_test_add_func ("/considerations/another-input-brings-its-range-in-one-step",
                   another_input_brings_its_range_in_one_step);
  g_test_add_func ("/considerations/the-range-is-typed", the_range_is_typed);
  g_test_add_func ("/considerations/cards-are-duplicated-disabled-reordered-and-deleted",
                   cards_are_duplicated_disabled_reordered_and_deleted);
  g_test_add_func ("/considerations/a-shared-curve-says-so-and-can-be-taken-back",
                   a_shared_curve_says_so_and_can_be_taken_back);
  g_test_add_func ("/considerations/a-consideration-is-shared-and-taken-back-whole",
                   a_consideration_is_shared_and_taken_back_whole);
  g_test_add_func ("/considerations/going-to-a-field-opens-its-tab",
                   going_to_a_field_opens_its_tab);
  g_test_add_func ("/considerations/a-lead-within-the-margin-is-not-called-a-win",
                   a_lead_within_the_margin_is_not_called_a_win);
  g_test_add_func ("/considerations/a-card-is-pasted-into-an-empty-list",
                   a_card_is_pasted_into_an_empty_list);
  g_test_add_func ("/considerations/a-new-conditions-limit-follows-its-input-until-it-is-typed",
                   a_new_conditions_limit_follows_its_input_until_it_is_typed);
  return g_test_run ();
}
