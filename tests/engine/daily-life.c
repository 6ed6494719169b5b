/* Reservations, objects' variables, owners, clocks, cooldowns on one target, and tidying up. */
#include "support/play.h"

/* Ann and Bob stand near two beds, of which Soft is the nearer to both. Their one task has these
 * fields, and prefers what is near. */
static const char *
home (const char *task, const char *cues)
{
  return mw_test_format (
    "{'variables': [{'name': 'Meals', 'max': 5}, {'name': 'Dust', 'drift': 1}, {'name': 'Rest'},"
    "   {'name': 'Hour', 'scope': 'world', 'max': 24, 'initial': 21, 'drift': 2, 'wraps': true}],"
    " 'nouns': [{'name': 'Bed', 'use_at': {'x': 2, 'y': 1},"
    "            'variables': [{'variable': 'Meals', 'value': 2}, {'variable': 'Dust'}]}],"
    " 'tasks': [{'name': 'Use', 'target': 'object', %s,"
    "   'considerations': [{'input': 'distance', 'from': 50, 'to': 0}]},"
    "   {'name': 'Leave', 'forced': true}],"
    " 'brains': [{'name': 'Folk', 'tasks': ['Use'], 'think_interval': 0.1}],"
    " 'characters': [{'name': 'Folk', 'brain': 'Folk', 'speed': 5}],"
    " 'scenes': [{'name': 'Home', 'tick_rate': 10, 'cues': [%s],"
    "   'agents': [{'name': 'Ann', 'character': 'Folk'}, {'name': 'Bob', 'character': 'Folk', 'y': "
    "1}],"
    "   'objects': [{'name': 'Soft', 'noun': 'Bed', 'x': 4, 'facing': 90, 'owner': 'Bob',"
    "                'variables': [{'variable': 'Meals', 'value': 1}]},"
    "               {'name': 'Hard', 'noun': 'Bed', 'x': 8}]}]}",
    task, cues);
}

#define ALONE "{'cue': 'remove', 'name': 'Bob'}"
#define ONE_EACH "'max_per_target': 1"
#define WAIT "'tree': [{'node': 'wait', 'seconds': 1}]"

static void
a_taken_target_goes_to_the_first_and_the_next_gets_another (void)
{
  mw_assert_plays (home (WAIT, ""), 3, "task_started",
                   "0 Ann task_started Use Soft; 0 Bob task_started Use Soft");
  mw_assert_plays (home (ONE_EACH, ""), 3, "task_started",
                   "0 Ann task_started Use Soft; 0 Bob task_started Use Hard");
}

static void
a_target_is_free_again_however_its_holder_leaves (void)
{
  static const char *const ways[] = { "'cue': 'kill', 'agent': 'Ann'",
                                      "'cue': 'remove', 'name': 'Ann'" };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    mw_assert_plays (
      home (ONE_EACH,
            mw_test_format ("{'cue': 'remove', 'name': 'Hard'}, {'time': 1, %s}", ways[i])),
      15, "task_started", "0 Ann task_started Use Soft; 10 Bob task_started Use Soft");
  mw_assert_plays (
    home (ONE_EACH, "{'cue': 'remove', 'name': 'Hard'}, {'time': 1, 'cue': 'give_task', 'agent': "
                    "'Ann', 'task': 'Leave'}"),
    15, "task_started",
    "0 Ann task_started Use Soft; 10 Ann task_started Leave; 11 Bob task_started Use Soft");
}

static void
the_trace_says_who_has_taken_it (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home (ONE_EACH, ""));

  mw_assert_ok (mw_world_trace_agent (play->world, mw_test_play_agent (play, "Bob")));
  mw_test_play_run (play, 1, NULL);
  const MwDecision *decision = mw_world_get_traced_decision (play->world);
  g_assert_cmpuint (decision->candidate_count, ==, 2);
  g_assert_cmpint (decision->candidates[0].verdict, ==, MW_VERDICT_TAKEN);
  g_assert_cmpstr (decision->candidates[0].holders[0].name, ==, "Ann");
  g_assert_cmpint (decision->chosen, ==, 1);
}

static void
a_limit_added_later_counts_those_at_it_already (void)
{
  const char *late = "{'time': 1, 'cue': 'spawn', 'name': 'Cy', 'character': 'Folk', 'y': 2}";
  g_autoptr (MwTestPlay) play = mw_test_play_new (home ("'weight': 1", late));

  mw_test_play_run (play, 5, NULL);
  mw_test_play_swap (play, home (ONE_EACH, late));
  g_assert_cmpstr (mw_test_play_run (play, 10, "task_started task_ended"), ==,
                   "10 Cy task_started Use Hard");
}

#define TIDY                                                                                       \
  "'on_end': [{'node': 'if', 'conditions': [{'input': 'is_dead', 'low': 1}], 'children': "         \
  "[{'node': 'say', 'text': 'Ah'}]},"                                                              \
  "  {'node': 'change_variable', 'variable': 'Meals', 'of': 'target', 'value': 2, 'seconds': 5}]"

static void
on_end_runs_however_the_task_ends (void)
{
  const char *task = TIDY ", 'cooldown': 9, " WAIT, *kinds = "said variable_changed";

  mw_assert_plays (home (task, ALONE), 15, kinds, "10 variable_changed Meals Soft 3");
  mw_assert_plays (home (TIDY ", 'cooldown': 9, 'tree': [{'node': 'next_waypoint'}]", ALONE), 15,
                   kinds, "0 variable_changed Meals Soft 3");
  mw_assert_plays (
    home (task, ALONE ", {'time': 0.5, 'cue': 'give_task', 'agent': 'Ann', 'task': 'Leave'}"), 15,
    kinds, "5 variable_changed Meals Soft 3");
  mw_assert_plays (home (task, ALONE ", {'time': 0.5, 'cue': 'kill', 'agent': 'Ann'}"), 15, kinds,
                   "5 Ann said Ah; 5 variable_changed Meals Soft 3");
  mw_assert_plays (home (task, ALONE ", {'time': 0.5, 'cue': 'remove', 'name': 'Ann'}"), 15, kinds,
                   "5 variable_changed Meals Soft 3");
}

static void
on_end_runs_when_an_edit_ends_the_task (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home (TIDY ", " WAIT, ALONE));

  mw_test_play_run (play, 3, NULL);
  mw_test_play_swap (play, home (TIDY, ALONE));
  g_assert_cmpstr (mw_test_play_run (play, 3, "task_ended variable_changed"), ==,
                   "3 Ann task_ended Use Soft interrupted; 3 variable_changed Meals Soft 3");
}

#define EAT                                                                                        \
  "'conditions': [{'input': 'variable', 'variable': 'Meals', 'of': 'target', 'low': 1}],"          \
  "'tree': [{'node': 'change_variable', 'variable': 'Meals', 'of': 'target', 'value': -1}]"

static void
each_object_keeps_its_own_values (void)
{
  mw_assert_plays (home (EAT, ALONE), 9, "variable_changed",
                   "0 variable_changed Meals Soft 0; 1 variable_changed Meals Hard 1; 2 "
                   "variable_changed Meals Hard 0");
  mw_assert_plays (
    home ("'cooldown': 9, 'tree': [{'node': 'set_variable', 'variable': 'Rest', 'of': 'target'}]",
          ALONE),
    2, "task_ended variable_changed", "0 Ann task_ended Use Soft failed");
}

static void
a_game_reads_and_sets_an_objects_variables (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home (WAIT, ""));
  MwWorld *world = play->world;
  MwObjectId bed = mw_world_find_object (world, "Hard");
  MwVariableId dust = mw_test_play_find (play, MW_RECORD_VARIABLE, "Dust");
  MwVariableId rest = mw_test_play_find (play, MW_RECORD_VARIABLE, "Rest");
  float value;

  mw_test_play_run (play, 20, NULL);
  mw_assert_ok (mw_object_get_variable (world, bed, dust, &value));
  g_assert_cmpfloat_with_epsilon (value, 2, 1e-4);
  g_assert_cmpint (mw_object_set_variable (world, bed, rest, 1), ==, MW_ERROR_NOT_FOUND);
  mw_assert_ok (mw_object_initialize_variable (world, bed, rest, 1));
  mw_assert_ok (mw_object_set_variable (world, bed, rest, 500));
  g_assert_cmpstr (mw_test_play_run (play, 1, "variable_changed"), ==,
                   "20 variable_changed Rest Hard 100");
  mw_assert_ok (mw_object_reset_variable (world, bed, rest));
  g_assert_cmpint (mw_object_get_variable (world, bed, rest, &value), ==, MW_ERROR_NOT_FOUND);
}

static void
a_new_object_inherits_nothing_from_one_removed (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home (
    WAIT, "{'cue': 'remove', 'name': 'Soft'}, {'cue': 'spawn', 'name': 'New', 'noun': 'Bed'}"));
  float meals;

  mw_test_play_run (play, 1, NULL);
  MwObjectId bed = mw_world_find_object (play->world, "New");
  g_assert_cmpuint (bed.index, ==, 0);
  g_assert_cmpuint (mw_object_get_owner (play->world, bed).generation, ==, 0);
  g_assert_cmpfloat (mw_object_get_facing (play->world, bed).x, ==, 1);
  mw_assert_ok (mw_object_get_variable (
    play->world, bed, mw_test_play_find (play, MW_RECORD_VARIABLE, "Meals"), &meals));
  g_assert_cmpfloat (meals, ==, 2);
}

static void
an_object_is_used_from_its_front (void)
{
  g_autoptr (MwTestPlay) play =
    mw_test_play_new (home ("'cooldown': 9, 'tree': [{'node': 'move_to', 'within': 0.05}]", ALONE));

  mw_test_play_run (play, 20, NULL);
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Ann").position.x, 3, 0.06);
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Ann").position.y, 2, 0.06);
}

static void
only_its_owner_uses_an_owned_object (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home ("'target_owned': true", ""));

  mw_assert_plays (
    home ("'target_owned': true",
          "{'time': 1, 'cue': 'spawn', 'name': 'Cot', 'noun': 'Bed', 'owner': 'Ann'},"
          "{'time': 2, 'cue': 'remove', 'name': 'Bob'}, {'time': 3, 'cue': 'spawn', 'name': 'Bob', "
          "'character': 'Folk', 'y': 1}"),
    32, "task_started",
    "0 Bob task_started Use Soft; 10 Ann task_started Use Cot; 30 Bob task_started Use Soft");
  mw_assert_ok (mw_object_set_owner (play->world, mw_world_find_object (play->world, "Soft"),
                                     mw_test_play_agent (play, "Ann")));
  g_assert_cmpstr (mw_test_play_run (play, 2, "task_started"), ==, "0 Ann task_started Use Soft");
}

static void
a_clock_wraps_and_night_is_not_day (void)
{
  const char *at_night = "'conditions': [{'input': 'variable', 'variable': 'Hour', 'low': 5.9, "
                         "'high': 21.9, 'not': true}]";

  mw_assert_plays (home (at_night, ALONE), 130, "task_started task_ended",
                   "5 Ann task_started Use Soft; 45 Ann task_ended Use Soft interrupted; 125 Ann "
                   "task_started Use Soft");
  mw_assert_plays (home (WAIT, "{'cue': 'set_variable', 'variable': 'Hour', 'value': -1}, {'cue': "
                               "'set_variable', 'variable': 'Hour', 'value': 48}"),
                   1, "variable_changed", "0 variable_changed Hour 23; 0 variable_changed Hour 0");
}

static void
a_cooldown_can_be_for_one_target (void)
{
  mw_assert_plays (home ("'cooldown': 3, " WAIT, ALONE), 45, "task_started",
                   "0 Ann task_started Use Soft; 40 Ann task_started Use Soft");
  mw_assert_plays (home ("'cooldown': 3, 'cooldown_per_target': true, " WAIT, ALONE), 55,
                   "task_started",
                   "0 Ann task_started Use Soft; 11 Ann task_started Use Hard; 40 Ann task_started "
                   "Use Soft; 51 Ann task_started Use Hard");
}

#define EVERYTHING                                                                                 \
  "'hold_score': true, 'cooldown': 1, 'cooldown_per_target': true, " ONE_EACH ", " TIDY ", " WAIT

static void
a_steady_step_allocates_nothing (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home (EVERYTHING, ""));

  mw_test_play_run (play, 60, NULL);
  guint before = play->memory.allocations;
  g_assert_cmpstr (mw_test_play_run (play, 60, "task_started"), !=, "");
  g_assert_cmpuint (play->memory.allocations, ==, before);
}

static void
any_allocation_may_fail (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (home (EVERYTHING, ""));
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwResult result = MW_ERROR_OUT_OF_MEMORY;

  mw_test_play_run (play, 25, NULL);
  g_autoptr (GBytes) snapshot = mw_test_play_save (play);
  def.scene = 1;
  for (guint failing = 1; result == MW_ERROR_OUT_OF_MEMORY; failing++) {
    MwTestMemory memory;
    MwWorld *world;

    mw_test_memory_init (&memory);
    memory.failing_allocation = failing;
    def.allocator = &memory.allocator;
    result = mw_world_create (play->library, &def, &world);
    for (guint step = 0; step < 25 && result == MW_OK; step++)
      result = mw_world_step (world);
    if (result == MW_OK)
      result =
        mw_world_restore (world, g_bytes_get_data (snapshot, NULL), g_bytes_get_size (snapshot));
    g_assert_true ((result == MW_OK) == (memory.allocations < failing));
    mw_world_destroy (world);
    g_assert_cmpuint (memory.bytes_held, ==, 0);
  }
  mw_assert_ok (result);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/daily-life/a-taken-target-goes-to-the-first-and-the-next-gets-another",
                   a_taken_target_goes_to_the_first_and_the_next_gets_another);
  g_test_add_func ("/daily-life/a-target-is-free-again-however-its-holder-leaves",
                   a_target_is_free_again_however_its_holder_leaves);
  g_test_add_func ("/daily-life/the-trace-says-who-has-taken-it", the_trace_says_who_has_taken_it);
  g_test_add_func ("/daily-life/a-limit-added-later-counts-those-at-it-already",
                   a_limit_added_later_counts_those_at_it_already);
  g_test_add_func ("/daily-life/on-end-runs-however-the-task-ends",
                   on_end_runs_however_the_task_ends);
  g_test_add_func ("/daily-life/on-end-runs-when-an-edit-ends-the-task",
                   on_end_runs_when_an_edit_ends_the_task);
  g_test_add_func ("/daily-life/each-object-keeps-its-own-values",
                   each_object_keeps_its_own_values);
  g_test_add_func ("/daily-life/a-game-reads-and-sets-an-objects-variables",
                   a_game_reads_and_sets_an_objects_variables);
  g_test_add_func ("/daily-life/a-new-object-inherits-nothing-from-one-removed",
                   a_new_object_inherits_nothing_from_one_removed);
  g_test_add_func ("/daily-life/an-object-is-used-from-its-front",
                   an_object_is_used_from_its_front);
  g_test_add_func ("/daily-life/only-its-owner-uses-an-owned-object",
                   only_its_owner_uses_an_owned_object);
  g_test_add_func ("/daily-life/a-clock-wraps-and-night-is-not-day",
                   a_clock_wraps_and_night_is_not_day);
  g_test_add_func ("/daily-life/a-cooldown-can-be-for-one-target",
                   a_cooldown_can_be_for_one_target);
  g_test_add_func ("/daily-life/a-steady-step-allocates-nothing", a_steady_step_allocates_nothing);
  g_test_add_func ("/daily-life/any-allocation-may-fail", any_allocation_may_fail);
  return g_test_run ();
}
