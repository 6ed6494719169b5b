/* Society's rows in plain words. */
#include "document/reading.h"
#include "document/problems.h"
#include "support/project.h"
#include "support/rows.h"

typedef struct Case {
  const char *path;
  char *(*read) (const MwRow *row);
  const char *reading;
} Case;

static const Case cases[] = {
  { "goals/Killing out of enmity", mw_filter_dup_reading,
    "someone I hate: my attitude to them is −100 to −75" },
  { "goals/Mockery", mw_filter_dup_reading,
    "someone I dislike: my attitude to them is −60 to −30, and their meanness minus mine is at "
    "most −10" },
  { "goals/Item acquisition", mw_filter_dup_reading, "any item that appeals to me" },
  { "criteria/Money", mw_filter_dup_reading, "an item: its User 1 is at least 1" },
  { "criteria/Potential assassin/limits/1", mw_limit_dup_reading,
    "their meanness minus the objective’s is 1 to 100" },
  { "strategies/Conspiracy/steps/2/on", mw_pick_dup_reading, "step 1’s target" },
  { "strategies/Conspiracy/steps/2/a/by", mw_pick_dup_reading, "the listener" },
  { "strategies/Robbery/steps/1/a", mw_content_dup_reading, "threatens to attack the listener" },
  { "strategies/Robbery/steps/1/b", mw_content_dup_reading,
    "unless they agree to give the item to me" },
  { "strategies/Purchase/steps/1", mw_step_dup_reading,
    "Offer the objective a deal: I will give something that fits “Money” to them if they give the "
    "item to me." },
  { "strategies/Robbery", mw_strategy_dup_reading,
    "Threaten the objective: I will attack them unless they give the item to me. If that works, "
    "stop.\n"
    "Otherwise attack the objective.\n"
    "Then take the item from the objective." },
  { "strategies/Conspiracy", mw_strategy_dup_reading,
    "Tell someone who fits “Potential assassin” (not the objective) that the objective tried to "
    "attack someone else who fits “Friend of the listener”.\n"
    "Then ask step 1’s target to attack the objective. If that fails, start again with someone "
    "else." },
};

static MwDocument *
load_society (void)
{
  return mw_test_document_load (mw_test_get_case_path ("society.json"));
}

static void
rows_read_as_plain_words (void)
{
  g_autoptr (MwDocument) document = load_society ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *reading = cases[i].read (mw_test_get_row (document, cases[i].path));

    g_assert_cmpstr (reading, ==, cases[i].reading);
  }
}

static void
the_worked_cases_have_no_problems (void)
{
  g_autoptr (MwDocument) document = load_society ();

  g_assert_cmpuint (mw_document_get_problems (document)->len, ==, 0);
}

static void
broken_rows_still_read (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'actions': [{'name': 'Tell', 'speech': 'statement'}],"
    " 'criteria': [{'name': 'C', 'limits': [{'value': 'luck'}]}],"
    " 'strategies': [{'name': 'S', 'steps': [{}, {'action': 'Tell', 'on': {'step': 9}}]}]}");
  g_autofree char *criterion =
    mw_filter_dup_reading (mw_document_get_record (document, MW_ROW_CRITERION, 0));
  g_autofree char *strategy =
    mw_strategy_dup_reading (mw_document_get_record (document, MW_ROW_STRATEGY, 0));

  g_assert_cmpstr (criterion, ==, "someone: their … is anything");
  mw_assert_contains (strategy, "Then tell a missing step’s target that ….");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reading/rows-read-as-plain-words", rows_read_as_plain_words);
  g_test_add_func ("/reading/the-worked-cases-have-no-problems", the_worked_cases_have_no_problems);
  g_test_add_func ("/reading/broken-rows-still-read", broken_rows_still_read);
  return g_test_run ();
}
