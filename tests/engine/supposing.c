/* Deciding under suppositions, and observing decisions. */
#include <math.h>

#include "support/play.h"
#include "support/watch.h"

static MwSupposition
suppose_hunger (MwTestPlay *play, float value)
{
  return (MwSupposition){ .size = sizeof (MwSupposition),
                          .task = mw_test_play_find (play, MW_RECORD_TASK, "Eat"),
                          .value = value };
}

static void
a_supposition_changes_the_decision_and_nothing_else (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (MW_TEST_WATCH);
  MwAgentId gus = mw_test_play_agent (play, "Gus");
  MwSupposition hunger = suppose_hunger (play, 100);
  guint64 hash = mw_world_hash (play->world);
  const MwDecision *decision = NULL;

  mw_assert_ok (mw_agent_suppose (play->world, gus, &hunger, 1, &decision));
  g_assert_cmpint (decision->chosen, ==, 1);
  g_assert_cmpfloat (decision->candidates[1].considerations[0].raw, ==, 100);
  g_assert_cmpfloat (decision->candidates[1].considerations[1].raw, ==, 9);

  mw_assert_ok (mw_agent_preview_decision (play->world, gus, &decision));
  g_assert_cmpint (decision->chosen, ==, 0);
  mw_assert_ok (mw_agent_read_actual (play->world, gus, &hunger));
  g_assert_cmpfloat (hunger.value, ==, 20);
  g_assert_cmphex (mw_world_hash (play->world), ==, hash);
}

static void
bad_suppositions_are_refused (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (MW_TEST_WATCH);
  MwAgentId gus = mw_test_play_agent (play, "Gus");
  MwSupposition good = suppose_hunger (play, 1), bad[] = { good, good, good, good, good, good };
  const MwDecision *decision = NULL;

  bad[0].size = 4;
  bad[1].value = NAN;
  bad[2].kind = (MwSuppositionKind) 99;
  bad[3].task = 99;
  bad[4].position = 2;
  bad[5].kind = MW_SUPPOSE_CONDITION;
  for (guint i = 0; i < G_N_ELEMENTS (bad); i++)
    g_assert_cmpint (mw_agent_suppose (play->world, gus, &bad[i], 1, &decision), ==,
                     i < 3 ? MW_ERROR_INVALID_ARGUMENT : MW_ERROR_NOT_FOUND);
  g_assert_cmpint (mw_agent_suppose (play->world, gus, NULL, 1, &decision), ==,
                   MW_ERROR_INVALID_ARGUMENT);
  g_assert_cmpint (mw_agent_suppose (play->world, gus, bad, MW_MAX_SUPPOSITIONS + 1, &decision), ==,
                   MW_ERROR_LIMIT);
  g_assert_cmpint (mw_agent_suppose (play->world, (MwAgentId){ 0 }, &good, 1, &decision), ==,
                   MW_ERROR_NOT_FOUND);
}

typedef struct Observed {
  MwSupposition hunger;
  guint count;
} Observed;

static void
observe (MwWorld *world, MwAgentId agent, void *user_data)
{
  Observed *observed = user_data;
  const MwDecision *decision = NULL;

  mw_assert_ok (mw_agent_suppose (world, agent, &observed->hunger, 1, &decision));
  g_assert_cmpint (decision->winner, ==, 1);
  g_assert_cmpint (mw_world_step (world), ==, MW_ERROR_STEPPING);
  g_assert_cmpint (mw_world_observe_decisions (world, NULL, NULL), ==, MW_ERROR_STEPPING);
  observed->count++;
}

static void
an_observer_sees_each_decision_and_leaves_the_run_alone (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (MW_TEST_WATCH);
  g_autoptr (MwTestPlay) left_alone = mw_test_play_new (MW_TEST_WATCH);
  Observed observed = { suppose_hunger (play, 100), 0 };

  mw_assert_ok (mw_world_observe_decisions (play->world, observe, &observed));
  g_assert_cmpstr (mw_test_play_run (play, 100, NULL), ==,
                   mw_test_play_run (left_alone, 100, NULL));
  g_assert_cmphex (mw_world_hash (play->world), ==, mw_world_hash (left_alone->world));
  g_assert_cmpuint (observed.count, ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/supposing/a-supposition-changes-the-decision-and-nothing-else",
                   a_supposition_changes_the_decision_and_nothing_else);
  g_test_add_func ("/supposing/bad-suppositions-are-refused", bad_suppositions_are_refused);
  g_test_add_func ("/supposing/an-observer-sees-each-decision-and-leaves-the-run-alone",
                   an_observer_sees_each_decision_and_leaves_the_run_alone);
  return g_test_run ();
}
