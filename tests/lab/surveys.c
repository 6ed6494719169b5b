/* Who fits, who would and who could, on the worked cases. */
#include "lab/survey.h"
#include "support/runs.h"

static MwSurvey *
ask (const char *scene, const char *path, MwSurveyScope scope)
{
  g_autoptr (MwDocument) document = mw_test_document_load (mw_test_get_case_path ("society.json"));
  g_autoptr (MwRun) run = mw_test_run_new (document, scene);
  guint64 hash = mw_test_get_hash (run);
  MwSurvey *survey = mw_survey_new (run, (MwQuestion){ mw_test_find_row (document, path), scope });

  g_assert_cmphex (mw_test_get_hash (run), ==, hash);
  return survey;
}

static const char *
get_reason (const MwSurvey *survey, const char *title)
{
  for (guint i = 0; i < survey->n_entries; i++)
    if (g_str_equal (survey->entries[i].title, title))
      return survey->entries[i].reason;
  return NULL;
}

static void
a_goal_lists_each_pair_with_those_that_fit_first (void)
{
  g_autoptr (MwSurvey) survey = ask ("Conspiracy", "goals/Killing out of enmity", MW_SURVEY_SCENE);

  g_assert_cmpuint (survey->n_entries, ==, 12);
  g_assert_cmpuint (survey->n_passing, ==, 1);
  g_assert_cmpstr (survey->entries[0].title, ==, "Mort → Wat");
  g_assert_cmpstr (get_reason (survey, "Brand → Edda"), ==,
                   "Brand’s attitude to Edda is 80; it needs −100 to −75");
}

static void
a_criterion_finds_a_third_person_if_it_needs_one (void)
{
  g_autoptr (MwSurvey) survey =
    ask ("Conspiracy", "criteria/Friend of the listener", MW_SURVEY_SCENE);

  g_assert_cmpstr (survey->summary, ==, "Edda");
  g_assert_cmpstr (get_reason (survey, "Mort → Edda"), ==,
                   "Brand’s attitude to Edda is 80; it needs 75 to 100");
}

static void
a_criterion_about_items_lists_holdings (void)
{
  g_autoptr (MwSurvey) survey = ask ("Purchase", "criteria/Money", MW_SURVEY_SCENE);

  g_assert_cmpuint (survey->n_passing, ==, 1);
  g_assert_cmpstr (survey->entries[0].title, ==, "Hugh’s Coin");
  g_assert_cmpstr (get_reason (survey, "Tilda’s Ring"), ==,
                   "Ring’s User 1 is 0; it needs at least 1");
}

static void
an_action_says_what_stops_each_character (void)
{
  g_autoptr (MwSurvey) attack = ask ("Purchase", "actions/Attack", MW_SURVEY_CHARACTERS);
  g_autoptr (MwSurvey) gift = ask ("Purchase", "actions/Give item", MW_SURVEY_CHARACTERS);

  g_assert_cmpstr (attack->summary, ==, "Cutthroat, Bully");
  g_assert_cmpstr (get_reason (attack, "Schemer"), ==,
                   "Bad odds. The villager seems 50; Schemer dares up to 19.5");
  g_assert_cmpstr (gift->summary, ==, "Everyone");
}

static void
an_action_in_the_scene_goes_by_attitudes_and_bystanders (void)
{
  g_autoptr (MwSurvey) survey = ask ("Friends deter an attack", "actions/Attack", MW_SURVEY_SCENE);

  g_assert_cmpstr (survey->summary, ==, "Nobody");
  g_assert_cmpstr (get_reason (survey, "Wat → Brand"), ==,
                   "Too friendly. Wat’s attitude to Brand is 0; it needs at most −10");
}

static void
a_strategy_says_who_could_use_it (void)
{
  g_autoptr (MwSurvey) plot = ask ("Conspiracy", "strategies/Conspiracy", MW_SURVEY_SCENE);
  g_autoptr (MwSurvey) attack = ask ("Conspiracy", "strategies/Lethal attack", MW_SURVEY_SCENE);
  g_autoptr (MwSurvey) robbery = ask ("Conspiracy", "strategies/Robbery", MW_SURVEY_CHARACTERS);

  g_assert_cmpstr (plot->summary, ==, "Mort");
  g_assert_cmpstr (get_reason (plot, "Edda"), ==, "Its goal fits nobody");
  mw_assert_contains (get_reason (attack, "Mort → Wat"), "Step 1, Attack: bad odds.");
  g_assert_cmpstr (robbery->summary, ==, "Cutthroat");
  g_assert_cmpstr (get_reason (robbery, "Bully"), ==,
                   "Step 1, Threat: low courage. Bully has 50; it takes 60");
}

static void
anything_else_has_no_entries (void)
{
  g_autoptr (MwSurvey) survey = ask ("Purchase", "items/Ring", MW_SURVEY_SCENE);

  g_assert_cmpuint (survey->n_entries, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/surveys/a-goal-lists-each-pair-with-those-that-fit-first",
                   a_goal_lists_each_pair_with_those_that_fit_first);
  g_test_add_func ("/surveys/a-criterion-finds-a-third-person-if-it-needs-one",
                   a_criterion_finds_a_third_person_if_it_needs_one);
  g_test_add_func ("/surveys/a-criterion-about-items-lists-holdings",
                   a_criterion_about_items_lists_holdings);
  g_test_add_func ("/surveys/an-action-says-what-stops-each-character",
                   an_action_says_what_stops_each_character);
  g_test_add_func ("/surveys/an-action-in-the-scene-goes-by-attitudes-and-bystanders",
                   an_action_in_the_scene_goes_by_attitudes_and_bystanders);
  g_test_add_func ("/surveys/a-strategy-says-who-could-use-it", a_strategy_says_who_could_use_it);
  g_test_add_func ("/surveys/anything-else-has-no-entries", anything_else_has_no_entries);
  return g_test_run ();
}
