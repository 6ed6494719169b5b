/* Agents that decide together, against the same agents deciding alone. */
#include "engine/base/maths.h"
#include "engine/library/library.h"
#include "support/play.h"

enum {
  AGENTS = 230,   /* so that one brain fills a panel and part of the next */
  VARIABLES = 40, /* more than a panel keeps at once */
  STEPS = 12,
};

static const char *const curves[] = {
  "'shape': 'linear', 'slope': -0.7, 'y_shift': 1",
  "'shape': 'polynomial', 'exponent': 2, 'y_shift': 0.2",
  "'shape': 'polynomial', 'exponent': 3, 'x_shift': 0.5, 'slope': 4, 'y_shift': 0.5",
  "'shape': 'polynomial', 'exponent': 0.4",
  "'shape': 'logistic', 'exponent': 0.6",
  "'shape': 'logit'",
  "'shape': 'normal', 'exponent': 0.2",
  "'shape': 'sine', 'slope': 0.8",
  ("'keys': [{'x': 0.1, 'y': 0.3, 'mode': 'cubic'}, {'x': 0.4, 'y': 0.9, 'mode': 'constant'},"
   " {'x': 0.5, 'y': 0.2}, {'x': 0.5, 'y': 0.6}, {'x': 0.9, 'y': 1}]"),
};

static const char *const tasks[] = {
  "'weight': 1",
  "'weight': 0.9, 'base_score': 0.1, 'priority': 3",
  "'cooldown': 0.3, 'weight': 1.4, 'tree': [{'node': 'wait', 'seconds': 0.1}]",
  "'weight': 1.2, 'tree': [{'node': 'if', 'conditions': [{'input': 'severity', 'low': 1}]}]",
  "'hold_score': true",
  "'interruptible': false, 'tree': [{'node': 'wait', 'seconds': 0.3}]",
  "'min_duration': 0.4",
  "'target': 'agent', 'target_range': 3",
  "'conditions': [{'input': 'variable', 'variable': 'V1', 'low': 50}]",
  "'forced': true, 'conditions': [{'input': 'variable', 'variable': 'V2', 'low': 93}]",
  "'weight': 1.1",
  "'enabled': false",
};

static char *
dup_project (void)
{
  GString *text = g_string_new ("{'variables': [{'name': 'V0', 'scope': 'world'}");

  for (guint i = 1; i < VARIABLES; i++)
    g_string_append_printf (text, ", {'name': 'V%u'}", i);
  g_string_append (text, "], 'tasks': [{'name': 'Tie', 'weight': 0.4},"
                         " {'name': 'Later', 'weight': 0.4}");
  for (guint i = 0; i < G_N_ELEMENTS (tasks); i++) {
    g_string_append_printf (text, ", {'name': 'T%u', %s, 'considerations': [", i, tasks[i]);
    for (guint j = 3 * i; j < 3 * i + 3; j++)
      g_string_append_printf (
        text, "{'input': 'variable', 'variable': 'V%u', 'to': 100, 'curve': {%s}}, ",
        j * 7 % VARIABLES, curves[j % G_N_ELEMENTS (curves)]);
    g_string_append (text, "{'input': 'random', 'from': -3}]}");
  }
  g_string_append (text, "], 'brains': [{'name': 'Most', 'think_interval': 0.1,"
                         " 'tasks': ['Tie', 'Later'");
  for (guint i = 0; i < G_N_ELEMENTS (tasks); i++)
    g_string_append_printf (text, ", 'T%u'", i);
  g_string_append (text, "]}, {'name': 'Few', 'think_interval': 0.1, 'minimum_score': 0.5,"
                         " 'compensate': false, 'tasks': ['T10', 'T7', 'T0']}],"
                         " 'characters': [{'name': 'Most', 'brain': 'Most'},"
                         "                {'name': 'Few', 'brain': 'Few'}],"
                         " 'scenes': [{'name': 'Stage', 'tick_rate': 10}]}");
  return g_string_free (text, FALSE);
}

static MwTestPlay *
given_crowd (void)
{
  g_autofree char *project = dup_project ();
  MwTestPlay *play = mw_test_play_new (project);

  for (guint i = 0; i < AGENTS; i++) {
    MwAgentDef def = MW_AGENT_DEF_INIT;

    def.character = mw_test_play_find (play, MW_RECORD_CHARACTER, i % 3 == 1 ? "Few" : "Most");
    def.position.x = 2 * (float) i;
    mw_assert_ok (mw_agent_create (play->world, &def, NULL));
  }
  return play;
}

static void
shuffle_variables (MwWorld *world, GRand *random)
{
  for (guint i = 0; i < AGENTS; i++)
    for (MwVariableId id = 1; id <= VARIABLES; id++)
      mw_assert_ok (mw_variable_initialize (world, mw_world_get_agent (world, i), id,
                                            (float) g_rand_int_range (random, -5, 105)));
}

static MwChoice
decide_alone (MwWorld *world, guint agent)
{
  const MwDecision *decision;

  mw_assert_ok (mw_agent_preview_decision (world, mw_world_get_agent (world, agent), &decision));
  return decision->winner >= 0 ? decision->candidates[decision->winner].choice : (MwChoice){ 0 };
}

static void
a_crowd_decides_as_each_would_alone (void)
{
  g_autoptr (MwTestPlay) play = given_crowd ();
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwChoice *alone = g_new (MwChoice, AGENTS);
  guint winners = 0;

  for (guint step = 0; step < STEPS; step++) {
    shuffle_variables (play->world, random);
    for (guint i = 0; i < AGENTS; i++)
      alone[i] = decide_alone (play->world, i);
    mw_assert_ok (mw_world_step (play->world));
    for (guint i = 0; i < AGENTS; i++) {
      MwAgentTasks now = { .size = sizeof now };

      mw_assert_ok (mw_agent_get_tasks (play->world, mw_world_get_agent (play->world, i), &now));
      g_assert_cmpuint (now.best.task, ==, alone[i].task);
      g_assert_cmpfloat (now.best.total, ==, alone[i].total);
      g_assert_cmpuint (now.best.target.agent.generation, ==, alone[i].target.agent.generation);
      winners |= 1u << now.best.task;
    }
  }
  g_free (alone);

  /* Each task has won, and so has none, but for the disabled one and the loser of a tie. */
  guint never = 1u << mw_test_play_find (play, MW_RECORD_TASK, "Later") | 1u << 14;
  g_assert_cmphex (winners, ==, 0x7fff & ~never);
}

/* With `is_restored`, it forgets before each step whatever it only keeps to save time. */
static guint64
hash_of_run (MwSimd simd, gboolean is_traced, gboolean is_restored)
{
  g_autoptr (MwTestPlay) play = given_crowd ();
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  play->library->simd = simd;
  if (is_traced)
    mw_assert_ok (mw_world_trace_agent (play->world, mw_world_get_agent (play->world, 5)));
  for (guint step = 0; step < STEPS; step++) {
    if (is_restored)
      mw_test_play_reload (play);
    shuffle_variables (play->world, random);
    mw_assert_ok (mw_world_step (play->world));
  }
  return mw_world_hash (play->world);
}

static void
how_it_is_worked_out_changes_nothing (void)
{
  guint64 hash = hash_of_run (MW_SIMD_BASIC, FALSE, FALSE);

  for (MwSimd simd = mw_simd_detect (); simd > MW_SIMD_BASIC; simd--)
    g_assert_cmphex (hash_of_run (simd, FALSE, FALSE), ==, hash);
  g_assert_cmphex (hash_of_run (MW_SIMD_BASIC, TRUE, FALSE), ==, hash);
  g_assert_cmphex (hash_of_run (MW_SIMD_BASIC, FALSE, TRUE), ==, hash);
}

static void
saturating_is_clamping (void)
{
  const float values[] = { -INFINITY, -1, -0.0f, 0, 1e-42f, 0.5f, 1, 1.0000001f, INFINITY, NAN };

  for (guint i = 0; i < G_N_ELEMENTS (values); i++)
    g_assert_cmphex (mw_float_to_bits (mw_saturate (values[i])), ==,
                     mw_float_to_bits (mw_clamp (values[i], 0, 1)));
}

/* One that thinks only when asked is passed over on most steps, but not while a task waits. */
static void
a_waiting_task_starts_unasked (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'tasks': [{'name': 'Given', 'interruptible': false, 'tree': [{'node': 'wait'}]},"
    "           {'name': 'Next', 'weight': 2}],"
    " 'brains': [{'name': 'Mind', 'think_interval': 0}],"
    " 'characters': [{'name': 'Thinker', 'brain': 'Mind'}],"
    " 'scenes': [{'name': 'Stage', 'tick_rate': 10,"
    "             'agents': [{'name': 'Ann', 'character': 'Thinker'}]}]}");
  MwAgentId ann = mw_test_play_agent (play, "Ann");
  MwDynamicTaskDef def = MW_DYNAMIC_TASK_DEF_INIT;

  for (guint i = 0; i < 2; i++) {
    def.task = mw_test_play_find (play, MW_RECORD_TASK, i == 0 ? "Given" : "Next");
    mw_assert_ok (mw_agent_give_task (play->world, ann, &def, NULL));
    mw_assert_ok (mw_agent_ask_to_think (play->world, ann));
    mw_test_play_run (play, 2, NULL);
  }
  mw_assert_ok (mw_agent_set_busy (play->world, ann, true));
  g_assert_cmpstr (mw_test_play_run (play, 10, "task_started task_ended"), ==,
                   "10 Ann task_ended Given finished");
  mw_assert_ok (mw_agent_set_busy (play->world, ann, false));
  g_assert_cmpstr (mw_test_play_run (play, 2, "task_started"), ==, "14 Ann task_started Next");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/panels/crowd-decides-as-alone", a_crowd_decides_as_each_would_alone);
  g_test_add_func ("/panels/same-however-worked-out", how_it_is_worked_out_changes_nothing);
  g_test_add_func ("/panels/saturating-is-clamping", saturating_is_clamping);
  g_test_add_func ("/panels/waiting-task-starts-unasked", a_waiting_task_starts_unasked);
  return g_test_run ();
}
