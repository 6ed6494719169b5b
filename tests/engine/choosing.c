/* Scoring, choosing, and the trace of both. The worked cases cover the rest. */
#include "support/play.h"

#include <math.h>

#define NEED "{'input': 'variable', 'variable': 'Need', 'to': 100}"
#define SET_NEED(time, value)                                                                      \
  "{'time': " #time                                                                                \
  ", 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Need', 'value': " #value "}"
#define TASK_EVENTS "task_started task_ended"

/* Ann thinks on every step, ten times a second, about the tasks A, B and C. */
static MwTestPlay *
given_tasks (const char *a, const char *b, const char *c, const char *cues)
{
  g_autofree char *json = g_strdup_printf (
    "{'variables': [{'name': 'Need'}], 'noises': [{'name': 'Thud', 'falloff': 0}],"
    " 'nouns': [{'name': 'Well'}, {'name': 'Post'}], 'factions': [{'name': 'Town'}],"
    " 'shared_considerations': [{'name': 'Off', 'enabled': false, 'input': 'random'}],"
    " 'tasks': [{'name': 'A', %s}, {'name': 'B', %s}, {'name': 'C', %s}],"
    " 'brains': [{'name': 'Mind', 'tasks': ['A', 'B', 'C'], 'think_interval': 0.1}],"
    " 'characters': [{'name': 'Thinker', 'brain': 'Mind'}, {'name': 'Stranger'},"
    "                {'name': 'Local', 'faction': 'Town'}],"
    " 'scenes': [{'name': 'Stage', 'tick_rate': 10, 'cues': [%s],"
    "   'objects': [{'name': 'Well', 'noun': 'Well', 'y': 7}, {'name': 'Post', 'noun': 'Post', "
    "'y': 1}],"
    "   'agents': [{'name': 'Ann', 'character': 'Thinker'},"
    "              {'name': 'Bob', 'character': 'Stranger', 'x': 3},"
    "              {'name': 'Cy', 'character': 'Local', 'x': -3}]}]}",
    a, b, c, cues);
  MwTestPlay *play = mw_test_play_new (json);

  mw_assert_ok (mw_world_trace_agent (play->world, mw_test_play_agent (play, "Ann")));
  return play;
}

#define OFF "'enabled': false"

static const MwDecision *
decision_after (MwTestPlay *play, guint steps)
{
  mw_test_play_run (play, steps, NULL);
  const MwDecision *decision = mw_world_get_traced_decision (play->world);
  g_assert_nonnull (decision);
  return decision;
}

static void
the_trace_gives_the_numbers_of_the_formula (void)
{
  g_autoptr (MwTestPlay) play = given_tasks (
    "'weight': 2, 'base_score': 0.1, 'priority': 5, 'considerations': [{'shared': 'Off'}, " NEED ","
    " {'input': 'nearest', 'noun': 'Well', 'from': 10, 'to': 0, 'curve': {'shape': 'linear',"
    "  'slope': 2}}]",
    OFF, OFF, SET_NEED (0, 40));
  const MwTracedCandidate *a = &decision_after (play, 1)->candidates[0];

  g_assert_cmpuint (a->consideration_count, ==, 2);
  g_assert_cmpuint (a->considerations[1].position, ==, 2);
  g_assert_cmpfloat (a->considerations[1].raw, ==, 7);
  g_assert_cmpfloat_with_epsilon (a->considerations[1].x, 0.3, 1e-6);
  g_assert_cmpfloat_with_epsilon (a->considerations[1].score, 0.6, 1e-6);
  g_assert_cmpfloat_with_epsilon (a->choice.total, 2 * 0.52 * 0.72 + 0.15, 1e-6);
}

static void
a_changed_input_reaches_the_total_in_the_same_decision (void)
{
  g_autoptr (MwTestPlay) play =
    given_tasks ("'considerations': [" NEED "]", "'weight': 0.5", OFF, SET_NEED (0, 10));
  MwVariableId need = mw_test_play_find (play, MW_RECORD_VARIABLE, "Need");

  g_assert_cmpfloat_with_epsilon (decision_after (play, 3)->candidates[0].choice.total, 0.1, 1e-6);
  mw_assert_ok (mw_variable_set (play->world, mw_test_play_agent (play, "Ann"), need, 90));

  g_assert_cmpstr (mw_test_play_run (play, 1, "task_started"), ==, "3 Ann task_started A");
  g_assert_cmpfloat_with_epsilon (decision_after (play, 0)->candidates[0].choice.total, 0.9, 1e-6);
}

/* Of a task and of a node alike, and for long enough that a rounding would add up. */
static void
a_cooldown_of_a_second_lasts_a_second_at_any_tick_rate (void)
{
  static const guint rates[] = { 2, 7, 24, 30, 49, 60, 144, 1000 };
  static const char *const tasks[] = {
    "'cooldown': 1, 'tree': [{'node': 'say', 'text': 'Hi'}]",
    ("'tree': [{'node': 'succeed', 'children': [{'node': 'cooldown', 'seconds': 1,"
     " 'children': [{'node': 'say', 'text': 'Hi'}]}]}]"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rates); i++) {
    for (gsize j = 0; j < G_N_ELEMENTS (tasks); j++) {
      g_autoptr (MwTestPlay) play = mw_test_play_new (mw_test_format (
        "{'tasks': [{'name': 'A', %s}], 'characters': [{'name': 'C', 'brain': 'B'}],"
        " 'brains': [{'name': 'B', 'tasks': ['A'], 'think_interval': 0.001}],"
        " 'scenes': [{'name': 'S', 'tick_rate': %u, 'agents': [{'name': 'Ann', 'character': "
        "'C'}]}]}",
        tasks[j], rates[i]));

      for (guint second = 0; second < 10; second++)
        g_assert_cmpstr (mw_test_play_run (play, rates[i], "said"), ==,
                         mw_test_format ("%u Ann said Hi", second * rates[i]));
    }
  }
}

static void
the_trace_says_why_a_task_has_no_total (void)
{
  g_autoptr (MwTestPlay) play = given_tasks (
    "'cooldown': 2, 'tree': [{'node': 'wait', 'seconds': 0}]",
    "'conditions': [{'input': 'severity', 'high': 0}, {'input': 'distance', 'high': 5}],"
    " 'considerations': [" NEED "]",
    "'target': 'signal'", SET_NEED (0, 40));
  const MwDecision *decision = decision_after (play, 6);
  const MwTracedCandidate *tasks = decision->candidates;

  g_assert_cmpuint (decision->candidate_count, ==, 3);
  g_assert_cmpint (decision->outcome, ==, MW_DECISION_IDLE);
  g_assert_cmpint (decision->winner, ==, -1);
  g_assert_cmpint (tasks[0].verdict, ==, MW_VERDICT_COOLING_DOWN);
  g_assert_cmpfloat (tasks[0].cooldown_left, ==, 1.5);
  g_assert_cmpint (tasks[1].verdict, ==, MW_VERDICT_CONDITION_FAILED);
  g_assert_cmpuint (tasks[1].condition, ==, 1);
  g_assert_true (isinf (tasks[1].condition_raw));
  g_assert_cmpfloat (tasks[1].considerations[0].raw, ==, 40);
  g_assert_cmpint (tasks[2].verdict, ==, MW_VERDICT_NO_TARGET);
}

static void
the_trace_gives_the_outcome (void)
{
  g_autoptr (MwTestPlay) play =
    given_tasks ("'weight': 0.5, 'min_duration': 1", "'considerations': [" NEED "]", OFF,
                 SET_NEED (0.5, 65) "," SET_NEED (1.5, 66) "," SET_NEED (2, 0));

  g_assert_cmpint (decision_after (play, 1)->outcome, ==, MW_DECISION_STARTED);
  const MwDecision *decision = decision_after (play, 1);
  g_assert_cmpint (decision->outcome, ==, MW_DECISION_CONTINUED);
  g_assert_cmpint (decision->candidates[1].verdict, ==, MW_VERDICT_TOO_LOW);
  g_assert_cmpint (decision->candidates[2].verdict, ==, MW_VERDICT_DISABLED);

  decision = decision_after (play, 4);
  g_assert_cmpint (decision->outcome, ==, MW_DECISION_MIN_DURATION);
  g_assert_cmpfloat (decision->min_duration_left, ==, 0.5);
  g_assert_true (decision->winner == 1 && decision->previous == 0 && decision->chosen == 0);

  g_assert_cmpint (decision_after (play, 5)->outcome, ==, MW_DECISION_WITHIN_MARGIN);
  g_assert_cmpint (decision_after (play, 5)->outcome, ==, MW_DECISION_BEATEN);
  g_assert_cmpint (decision_after (play, 5)->outcome, ==, MW_DECISION_NO_LONGER_CANDIDATE);
}

static void
the_first_forced_task_wins_but_waits_for_an_uninterruptible_one (void)
{
#define WHEN_NEEDED                                                                                \
  "'forced': true, 'conditions': [{'input': 'variable', 'variable': 'Need', 'low': 1}]"
  g_autoptr (MwTestPlay) play =
    given_tasks ("'interruptible': false, 'cooldown': 9, 'tree': [{'node': 'wait'}]",
                 "'weight': 0, " WHEN_NEEDED, "'weight': 9, " WHEN_NEEDED, SET_NEED (0.2, 1));

  g_assert_cmpstr (mw_test_play_run (play, 20, TASK_EVENTS), ==,
                   "0 Ann task_started A; 10 Ann task_ended A finished; 11 Ann task_started B");
}

static void
every_target_is_listed_and_a_tie_goes_to_the_earlier (void)
{
  g_autoptr (MwTestPlay) play =
    given_tasks ("'target': 'agent'", "'target': 'agent', 'target_faction': 'Town'",
                 "'target': 'object', 'target_noun': 'Well'", "");
  const MwDecision *decision = decision_after (play, 1);
  static const char *const targets[] = { "Bob", "Cy", "Cy", "Well" };

  g_assert_cmpuint (decision->candidate_count, ==, G_N_ELEMENTS (targets));
  for (guint i = 0; i < G_N_ELEMENTS (targets); i++)
    g_assert_cmpstr (decision->candidates[i].choice.target.name, ==, targets[i]);
  g_assert_cmpint (decision->chosen, ==, 0);
}

static void
a_running_task_keeps_a_target_that_leaves_its_range (void)
{
  g_autoptr (MwTestPlay) play = given_tasks ("'target': 'agent', 'target_range': 5", OFF, OFF,
                                             "{'time': 1, 'cue': 'place', 'agent': 'Bob', 'x': 50},"
                                             "{'time': 2, 'cue': 'remove', 'name': 'Bob'}");

  g_assert_cmpstr (mw_test_play_run (play, 30, TASK_EVENTS), ==,
                   "0 Ann task_started A Bob; 20 Ann task_ended A Bob interrupted; "
                   "20 Ann task_started A Cy");
}

static void
a_running_task_keeps_a_forgotten_signal (void)
{
  g_autoptr (MwTestPlay) play = given_tasks (
    "'target': 'signal', 'base_score': 0.5, 'considerations': [{'input': 'signal_weight'}],"
    " 'tree': [{'node': 'forget_signal'}, {'node': 'move_to'}]",
    OFF, OFF, "{'cue': 'noise', 'noise': 'Thud', 'y': -2}");
  const MwDecision *decision = decision_after (play, 3);

  g_assert_cmpuint (mw_agent_count_signals (play->world, decision->agent), ==, 0);
  g_assert_cmpfloat (decision->candidates[0].choice.total, ==, 0.5);
  mw_assert_contains (mw_test_play_run (play, 20, TASK_EVENTS), "task_ended A Thud finished");
  g_assert_cmpfloat (mw_test_play_state (play, "Ann").position.y, <, -1.4);
}

static void
inputs_read_time_and_signals (void)
{
  g_autoptr (MwTestPlay) play = given_tasks (
    "'cooldown': 9, 'tree': [{'node': 'wait'}]", "'weight': 0.5",
    "'weight': 0, 'considerations': [{'input': 'time_since', 'task': 'A'}, {'input': 'time_since'},"
    " {'input': 'time_running', 'task': 'B'}, {'input': 'signal_age'},"
    " {'input': 'signal_is', 'sense': 'hearing', 'noise': 'Thud'}, {'input': 'signal_is'},"
    " {'input': 'alertness'}, {'input': 'host', 'handler': 'luck', 'preview_value': 7}]",
    "{'time': 0.5, 'cue': 'noise', 'noise': 'Thud'}");
  const float expected[] = { 1, INFINITY, 0.9f, 1.5f, 1, 0, 3, 7 };
  const MwTracedCandidate *c = &decision_after (play, 21)->candidates[2];

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_cmpfloat (c->considerations[i].raw, ==, expected[i]);
}

static void
asking_why_changes_nothing (void)
{
  g_autoptr (MwTestPlay) watched = mw_test_play_new_from_case ("yard.json");
  g_autoptr (MwTestPlay) alone = mw_test_play_new_from_case ("yard.json");
  MwAgentId gus = mw_test_play_agent (watched, "Gus");
  const MwDecision *decision;

  mw_assert_ok (mw_world_trace_agent (watched->world, gus));
  for (guint step = 0; step < 100; step++) {
    mw_assert_ok (mw_agent_preview_decision (watched->world, gus, &decision));
    g_assert_cmpstr (mw_test_play_run (watched, 1, NULL), ==, mw_test_play_run (alone, 1, NULL));
  }
  g_assert_cmpuint (mw_world_hash (watched->world), ==, mw_world_hash (alone->world));
}

static void
adding_an_agent_does_not_reshuffle_the_others (void)
{
#define DICE                                                                                       \
  "'considerations': [{'input': 'random'}], 'tree': [{'node': 'say', 'text': '1\\n2\\n3'}]"
  g_autoptr (MwTestPlay) few = given_tasks (DICE, DICE, DICE, "");
  g_autoptr (MwTestPlay) more = given_tasks (
    DICE, DICE, DICE, "{'cue': 'spawn', 'name': 'Di', 'character': 'Thinker', 'y': 4}");

  for (guint step = 0; step < 30; step++) {
    const char *ann = mw_test_play_run (few, 1, "said");

    mw_assert_contains (ann, "Ann said");
    g_assert_true (g_str_has_prefix (mw_test_play_run (more, 1, "said"), ann));
  }
}

static void
a_crowd_is_scored_as_each_would_be_alone (void)
{
  g_autoptr (MwTestPlay) play =
    given_tasks ("'considerations': [" NEED "]", "'weight': 0.505",
                 "'target': 'agent', 'target_range': 999, 'weight': 0.1", "");
  MwVariableId need = mw_test_play_find (play, MW_RECORD_VARIABLE, "Need");
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwAgentId agents[100];

  def.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Thinker");
  for (guint i = 0; i < G_N_ELEMENTS (agents); i++) {
    mw_assert_ok (mw_agent_create (play->world, &def, &agents[i]));
    mw_assert_ok (mw_variable_initialize (play->world, agents[i], need, (float) i));
  }
  g_assert_cmpuint (decision_after (play, 1)->candidate_count, ==, 2 + 102);
  for (guint i = 0; i < G_N_ELEMENTS (agents); i++) {
    MwAgentTasks tasks = { .size = sizeof tasks };

    mw_assert_ok (mw_agent_get_tasks (play->world, agents[i], &tasks));
    g_assert_cmpuint (tasks.current.task, ==, i > 50 ? 1 : 2);
  }
}

static void
thinking_alone_starts_nothing (void)
{
  g_autoptr (MwTestPlay) play = given_tasks (OFF, "'weight': 1", OFF, "");
  MwAgentId ann = mw_test_play_agent (play, "Ann");
  MwAgentTasks tasks = { .size = sizeof tasks };

  mw_assert_ok (mw_agent_think (play->world, ann));
  mw_assert_ok (mw_agent_get_tasks (play->world, ann, &tasks));
  g_assert_true (tasks.best.task == 2 && tasks.current.task == 0);

  mw_assert_ok (mw_agent_think_and_react (play->world, ann));
  mw_assert_ok (mw_agent_get_tasks (play->world, ann, &tasks));
  g_assert_cmpuint (tasks.current.task, ==, 2);
  g_assert_cmpstr (mw_test_play_run (play, 2, NULL), ==, "0 Ann task_started B");
}

static void
a_dynamic_task_keeps_its_handle_and_its_target (void)
{
  g_autoptr (MwTestPlay) play = given_tasks ("'target': 'agent', 'target_range': 1", OFF, OFF, "");
  MwAgentId bob = mw_test_play_agent (play, "Bob");
  MwDynamicTaskDef def = MW_DYNAMIC_TASK_DEF_INIT;
  MwTaskHandle handle, again;

  def.task = 1;
  def.target_agent = mw_test_play_agent (play, "Cy");
  mw_assert_ok (mw_agent_give_task (play->world, bob, &def, &handle));
  g_assert_cmpstr (mw_test_play_run (play, 3, NULL), ==, "0 Bob task_started A Cy");

  def.weight = 0;
  mw_assert_ok (mw_agent_give_task (play->world, bob, &def, &again));
  g_assert_cmpuint (again, ==, handle);
  g_assert_cmpstr (mw_test_play_run (play, 3, NULL), ==, "4 Bob task_ended A Cy interrupted");
  g_assert_cmpuint (mw_agent_get_dynamic_task (play->world, bob, 0, NULL), ==, handle);

  mw_assert_ok (mw_agent_remove_task (play->world, bob, handle));
  g_assert_cmpint (mw_agent_enable_task (play->world, bob, handle, true), ==, MW_ERROR_NOT_FOUND);
}

static void
death_interrupts_once (void)
{
  g_autoptr (MwTestPlay) play = given_tasks (
    "'interruptible': false", OFF, OFF,
    "{'time': 1, 'cue': 'kill', 'agent': 'Ann'}, {'time': 2, 'cue': 'remove', 'name': 'Ann'}");

  g_assert_cmpstr (mw_test_play_run (play, 30, NULL), ==,
                   "0 Ann task_started A; 10 Ann died; 10 Ann task_ended A interrupted");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/choosing/the-trace-gives-the-numbers-of-the-formula",
                   the_trace_gives_the_numbers_of_the_formula);
  g_test_add_func ("/choosing/the-trace-says-why-a-task-has-no-total",
                   the_trace_says_why_a_task_has_no_total);
  g_test_add_func ("/choosing/the-trace-gives-the-outcome", the_trace_gives_the_outcome);
  g_test_add_func ("/choosing/the-first-forced-task-wins-but-waits-for-an-uninterruptible-one",
                   the_first_forced_task_wins_but_waits_for_an_uninterruptible_one);
  g_test_add_func ("/choosing/every-target-is-listed-and-a-tie-goes-to-the-earlier",
                   every_target_is_listed_and_a_tie_goes_to_the_earlier);
  g_test_add_func ("/choosing/a-running-task-keeps-a-target-that-leaves-its-range",
                   a_running_task_keeps_a_target_that_leaves_its_range);
  g_test_add_func ("/choosing/a-running-task-keeps-a-forgotten-signal",
                   a_running_task_keeps_a_forgotten_signal);
  g_test_add_func ("/choosing/inputs-read-time-and-signals", inputs_read_time_and_signals);
  g_test_add_func ("/choosing/asking-why-changes-nothing", asking_why_changes_nothing);
  g_test_add_func ("/choosing/adding-an-agent-does-not-reshuffle-the-others",
                   adding_an_agent_does_not_reshuffle_the_others);
  g_test_add_func ("/choosing/a-crowd-is-scored-as-each-would-be-alone",
                   a_crowd_is_scored_as_each_would_be_alone);
  g_test_add_func ("/choosing/thinking-alone-starts-nothing", thinking_alone_starts_nothing);
  g_test_add_func ("/choosing/a-dynamic-task-keeps-its-handle-and-its-target",
                   a_dynamic_task_keeps_its_handle_and_its_target);
  g_test_add_func ("/choosing/death-interrupts-once", death_interrupts_once);
  g_test_add_func ("/choosing/a-changed-input-reaches-the-total-in-the-same-decision",
                   a_changed_input_reaches_the_total_in_the_same_decision);
  g_test_add_func ("/choosing/a-cooldown-of-a-second-lasts-a-second-at-any-tick-rate",
                   a_cooldown_of_a_second_lasts_a_second_at_any_tick_rate);
  return g_test_run ();
}
