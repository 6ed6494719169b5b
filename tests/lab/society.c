/* Strategies and attitudes show in frames and in Why, and follow edits. */

#include "support/runs.h"

/* Brand dislikes Wat, though not enough to act on it. */
static MwDocument *
document_new (const char *mode)
{
  g_autofree char *json = g_strdup_printf (
    "{'tasks': [{'name': 'Idle', 'weight': 0.3}], 'brains': [{'name': 'Mind', 'tasks': ['Idle']}],"
    " 'actions': [{'name': 'Glare'}], 'goals': [{'name': 'Spite', 'importance': 8,"
    "   'limits': [{'value': 'evaluator_to_target', 'high': -75}]}],"
    " 'strategies': [{'name': 'Stare down', 'goal': 'Spite', 'steps': [{'action': 'Glare'}]}],"
    " 'characters': [{'name': 'Person', 'brain': 'Mind', 'social': true, 'initial_attitude': 5}],"
    " 'scenes': [{'name': 'Lane', 'mode': '%s', 'agents': ["
    "   {'name': 'Brand', 'character': 'Person', 'attitudes': [{'to': 'Wat', 'value': -40}]},"
    "   {'name': 'Wat', 'character': 'Person', 'x': 8}]}]}",
    mode);
  return mw_test_document_new (json);
}

static MwFrame *
picture_brand (MwRun *run, MwDocument *document, double time)
{
  mw_test_swap (run, document);
  mw_test_go_to (run, time);
  return mw_frame_new (run, mw_test_find_row (document, "scenes/Lane/agents/Brand"));
}

static void
an_edited_attitude_starts_a_strategy_that_why_explains (void)
{
  g_autoptr (MwDocument) document = document_new ("space");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Lane");

  mw_test_go_to (run, 1);
  mw_test_set_number (document, "scenes/Lane/agents/Brand/attitudes/1", "value", -90);
  g_autoptr (MwFrame) frame = picture_brand (run, document, 2);
  const MwWhy *why = frame->mind->why;

  g_assert_cmpint (frame->attitudes[0].value, ==, -90);
  g_assert_cmpstr (frame->agents[0].label, ==, "Stare down");
  g_assert_cmpstr (frame->mind->strategy.objective, ==, "Wat");
  g_assert_cmpstr (why->chosen, ==, "Stare down");
  g_assert_cmpstr (why->candidates[why->ranking[0]].reason, ==,
                   "Won by 0.50 over Idle. It is a strategy of importance 8");
}

static void
a_removed_attitude_goes_back_to_the_initial_one (void)
{
  g_autoptr (MwDocument) document = document_new ("space");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Lane");

  mw_test_go_to (run, 1);
  mw_document_remove (document,
                      mw_test_find_row (document, "scenes/Lane/agents/Brand/attitudes/1"));
  g_autoptr (MwFrame) frame = picture_brand (run, document, 1);

  g_assert_cmpuint (frame->attitudes[0].to, ==, 1);
  g_assert_cmpint (frame->attitudes[0].value, ==, 5);
}

static void
an_edited_stat_reaches_the_agent (void)
{
  g_autoptr (MwDocument) document = document_new ("space");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Lane");

  mw_test_go_to (run, 1);
  mw_test_set_number (document, "characters/Person", "courage", 77);
  g_autoptr (MwFrame) frame = picture_brand (run, document, 1);

  g_assert_cmpint (
    mw_agent_get_stat (mw_run_get_world (run), frame->agents[0].id, MW_STAT_COURAGE, MW_WHICH_TRUE),
    ==, 77);
}

static void
a_strategy_of_one_round_has_its_span (void)
{
  g_autoptr (MwDocument) document = document_new ("turns");
  g_autoptr (MwRun) run = mw_test_run_new (document, "Lane");

  mw_test_go_to (run, 1);
  mw_test_set_number (document, "scenes/Lane/agents/Brand/attitudes/1", "value", -90);
  g_autoptr (MwFrame) frame = picture_brand (run, document, 4);
  const MwSpan *idle = frame->agents[0].spans;

  g_assert_true (frame->takes_turns);
  g_assert_null (idle->label);
  g_assert_cmpfloat (idle->start, ==, 3);
  g_assert_cmpstr (idle->previous->label, ==, "Stare down");
  g_assert_cmpfloat (idle->previous->start, ==, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/society/an-edited-attitude-starts-a-strategy-that-why-explains",
                   an_edited_attitude_starts_a_strategy_that_why_explains);
  g_test_add_func ("/society/a-removed-attitude-goes-back-to-the-initial-one",
                   a_removed_attitude_goes_back_to_the_initial_one);
  g_test_add_func ("/society/an-edited-stat-reaches-the-agent", an_edited_stat_reaches_the_agent);
  g_test_add_func ("/society/a-strategy-of-one-round-has-its-span",
                   a_strategy_of_one_round_has_its_span);
  return g_test_run ();
}
