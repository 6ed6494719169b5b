/* The scenes that Try It makes. */
#include "document/trial.h"
#include "document/problems.h"
#include "document/reading.h"
#include "document/steps.h"
#include "support/runs.h"

static MwDocument *
given_cases (void)
{
  return mw_test_document_load (mw_test_get_case_path ("society.json"));
}

static MwTrial
try_it (MwDocument *document, const char *strategy)
{
  g_autoptr (GError) error = NULL;
  MwTrial trial;

  mw_trial_prepare (document,
                    mw_row_get_id (mw_document_find_record (document, MW_ROW_STRATEGY, strategy)),
                    &trial, &error);
  g_assert_no_error (error);
  return trial;
}

static void
assert_finishes (MwDocument *document, const char *strategy)
{
  MwTrial trial = try_it (document, strategy);
  g_autoptr (MwRun) run =
    mw_test_run_new (document, mw_row_get_name (mw_document_get_row (document, trial.scene)));

  mw_test_go_to (run, mw_run_get_duration (run));

  g_autofree char *log = mw_test_dup_log (run);
  const MwRunEvent *end = mw_test_find_event (run, MW_EVENT_STRATEGY_ENDED, "Doer", strategy);

  if (!end || end->how != MW_ENDING_FINISHED)
    g_error ("%s was not finished:\n%s", strategy, log);
  g_assert_false (trial.needs_past);
  g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
}

static void
every_strategy_is_finished (gconstpointer file)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path (file));

  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_STRATEGY), >, 0);
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_STRATEGY); i++)
    assert_finishes (document,
                     mw_row_get_name (mw_document_get_record (document, MW_ROW_STRATEGY, i)));
}

static void
every_kind_of_limit_is_met (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'characters': [{'name': 'King', 'social': true}],"
    " 'actions': [{'name': 'Bless', 'wickedness': -90, 'min_intelligence': 90, 'courage': 10},"
    "             {'name': 'Take', 'outcome': 'take_item'}],"
    " 'criteria': [{'name': 'I am rich', 'compare': 'evaluator',"
    "               'limits': [{'value': 'wealth', 'low': 95}]},"
    "              {'name': 'Loyal', 'named_character': 'King',"
    "               'limits': [{'value': 'target_to_named', 'low': 60},"
    "                          {'value': 'objective_to_target', 'high': -20}]},"
    "              {'name': 'Jewel', 'subject': 'item', 'limits': [{'value': 'beauty', 'low': "
    "70}]}],"
    " 'goals': [{'name': 'Pity', 'compare': 'relative_to_evaluator', 'includes': 'I am rich',"
    "            'limits': [{'value': 'beauty', 'low': 80}, {'value': 'wealth', 'high': -90}]}],"
    " 'strategies': [{'name': 'Alms', 'goal': 'Pity', 'steps': ["
    "   {'action': 'Take', 'item': 'Jewel', 'on': {'criterion': 'Loyal'}}, {'action': "
    "'Bless'}]}]}");

  assert_finishes (document, "Alms");
}

static void
a_trial_is_one_step_and_is_reused (void)
{
  g_autoptr (MwDocument) document = given_cases ();
  g_autofree char *before = mw_test_document_dup_text (document);
  MwRowId scene = try_it (document, "Purchase").scene;

  g_assert_cmpuint (try_it (document, "Purchase").scene, ==, scene);
  mw_document_undo (document);

  mw_test_assert_document_text (document, before);
}

static void
a_trial_follows_its_goal_unless_kept (void)
{
  g_autoptr (MwDocument) document = given_cases ();
  guint n_scenes = mw_document_get_n_records (document, MW_ROW_SCENE);

  try_it (document, "Lethal attack");
  mw_test_set_number (document, "goals/Killing out of enmity/limits/1", "high", -99);
  assert_finishes (document, "Lethal attack");
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_SCENE), ==, n_scenes + 1);

  MwRowId kept = try_it (document, "Lethal attack").scene;

  mw_document_set_text (document, kept, "notes", "Mine", NULL);
  g_assert_cmpuint (try_it (document, "Lethal attack").scene, !=, kept);
  g_assert_nonnull (mw_document_get_row (document, kept));
  g_assert_cmpuint (mw_document_count_errors (document), ==, 0);
}

static void
a_renamed_strategy_leaves_no_trial_behind (void)
{
  g_autoptr (MwDocument) document = given_cases ();
  MwRowId other = try_it (document, "Lethal attack").scene;
  MwRowId old = try_it (document, "Purchase").scene;
  guint n_characters = mw_document_get_n_records (document, MW_ROW_CHARACTER);
  guint n_items = mw_document_get_n_records (document, MW_ROW_ITEM);

  mw_test_set_text (document, "strategies/Purchase", "name", "Haggling");
  assert_finishes (document, "Haggling");
  g_assert_null (mw_document_get_row (document, old));
  g_assert_nonnull (mw_document_get_row (document, other));
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_CHARACTER), ==, n_characters);
  g_assert_cmpuint (mw_document_get_n_records (document, MW_ROW_ITEM), ==, n_items);
}

static void
a_kept_scene_keeps_its_cast_after_a_rename (void)
{
  g_autoptr (MwDocument) document = given_cases ();

  mw_document_set_text (document, try_it (document, "Purchase").scene, "notes", "Mine", NULL);
  mw_test_set_text (document, "strategies/Purchase", "name", "Haggling");
  assert_finishes (document, "Haggling");
  g_assert_nonnull (mw_document_find_record (document, MW_ROW_CHARACTER, "Doer in Purchase"));
}

static void
an_unfinished_strategy_is_refused (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new ("{'strategies': [{'name': 'S'}]}");
  g_autoptr (GError) error = NULL;
  MwTrial trial;

  g_assert_false (
    mw_trial_prepare (document, mw_test_find_row (document, "strategies/S"), &trial, &error));
  mw_assert_contains (error->message, "goal");
  g_assert_false (mw_document_can_undo (document));
}

static void
disabled_steps_are_passed_over (void)
{
  g_autoptr (MwDocument) document = given_cases ();
  const MwRow *robbery = mw_document_find_record (document, MW_ROW_STRATEGY, "Robbery");

  mw_document_set_boolean (document, mw_test_find_row (document, "strategies/Robbery/steps/2"),
                           "enabled", FALSE, NULL);

  g_autofree char *reading = mw_strategy_dup_reading (robbery);

  mw_assert_contains (reading, "stop.\nOtherwise take the item");
  g_assert_cmpuint (mw_strategy_get_difficulty (robbery), ==, 4);
  g_assert_null (mw_document_find_problem (document, mw_row_get_id (robbery), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/trial/worked-strategies-are-finished", "society.json",
                        every_strategy_is_finished);
  g_test_add_data_func ("/trial/the-towns-strategies-are-finished",
                        "../../data/examples/market-town.json", every_strategy_is_finished);
  g_test_add_func ("/trial/every-kind-of-limit-is-met", every_kind_of_limit_is_met);
  g_test_add_func ("/trial/is-one-step-and-is-reused", a_trial_is_one_step_and_is_reused);
  g_test_add_func ("/trial/follows-its-goal-unless-kept", a_trial_follows_its_goal_unless_kept);
  g_test_add_func ("/trial/a-renamed-strategy-leaves-none-behind",
                   a_renamed_strategy_leaves_no_trial_behind);
  g_test_add_func ("/trial/a-kept-scene-keeps-its-cast-after-a-rename",
                   a_kept_scene_keeps_its_cast_after_a_rename);
  g_test_add_func ("/trial/an-unfinished-strategy-is-refused", an_unfinished_strategy_is_refused);
  g_test_add_func ("/trial/disabled-steps-are-passed-over", disabled_steps_are_passed_over);
  return g_test_run ();
}
