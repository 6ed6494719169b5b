/* Each kind of node, at ten steps a second. */
#include "support/play.h"

#include <math.h>

#define SAY(text) "{'node': 'say', 'text': '" text "'}"
#define WAIT(seconds) "{'node': 'wait', 'seconds': " #seconds "}"
#define CALM "'conditions': [{'input': 'variable', 'variable': 'Fear', 'high': 50}]"
#define IF_CALM "{'node': 'if', " CALM "}"
#define FAIL "{'node': 'invert', 'children': [" WAIT (0) "]}"
#define FRIGHT(time)                                                                               \
  "'cues': [{'time': " #time ", 'cue': 'set_variable', 'agent': 'Ann', 'variable': 'Fear',"        \
  " 'value': 90}]"
#define NOTHING_ELSE "'duration': 60"

/* Ann, at the origin, runs the tree once on Bob, who is 6 m along x. */
static MwTestPlay *
given_tree (const char *tree, const char *scene)
{
  g_autofree char *json = g_strdup_printf (
    "{'variables': [{'name': 'Fear'}], 'noises': [{'name': 'Cry'}],"
    " 'tasks': [{'name': 'Act', 'target': 'agent', 'cooldown': 999, 'tree': [%s]},"
    "           {'name': 'Bow', 'tree': [" SAY (
      "Bow") "]}],"
             " 'brains': [{'name': 'Actor', 'tasks': ['Act']}, {'name': 'Listener'}],"
             " 'characters': [{'name': 'Actor', 'brain': 'Actor', 'speed': 2, 'turn_rate': 90},"
             "                {'name': 'Listener', 'brain': 'Listener'}],"
             " 'scenes': [{'name': 'Stage', 'tick_rate': 10, %s,"
             "   'agents': [{'name': 'Ann', 'character': 'Actor'},"
             "              {'name': 'Bob', 'character': 'Listener', 'x': 6}]}]}",
    tree, scene);

  return mw_test_play_new (json);
}

static void
assert_tree_gives (const char *tree, const char *scene, const char *expected)
{
  g_autoptr (MwTestPlay) play = given_tree (tree, scene);
  g_autoptr (GString) log = g_string_new (mw_test_play_run (play, 100, "said task_ended"));

  g_string_replace (log, " Ann said", "", 0);
  g_string_replace (log, " Ann task_ended Act Bob", "", 0);
  g_assert_cmpstr (log->str, ==, expected);
}

/* The nodes' statuses, a character each: idle, running, succeeded, failed. */
static const char *
statuses (MwTestPlay *play)
{
  MwNodeReport nodes[16];
  guint count = mw_agent_get_nodes (play->world, mw_test_play_agent (play, "Ann"), nodes, 16);

  g_string_truncate (play->log, 0);
  for (guint i = 0; i < count; i++)
    g_string_append_c (play->log, ".>+-"[nodes[i].status]);
  return play->log->str;
}

static void
a_wait_hands_over_on_its_last_step (void)
{
  assert_tree_gives (SAY ("A") "," WAIT (0.5) "," SAY ("B"), NOTHING_ELSE, "0 A; 5 B; 5 finished");
}

static void
an_empty_tree_runs_on (void)
{
  assert_tree_gives ("", NOTHING_ELSE, "");
}

static void
a_sequence_stops_at_a_failure (void)
{
  assert_tree_gives ("{'node': 'sequence', 'children': [" SAY ("A") "," FAIL "," SAY ("B") "]}",
                     NOTHING_ELSE, "0 A; 0 failed");
}

static void
a_reactive_sequence_reruns_only_checks (void)
{
#define STEPS "'children': [" SAY ("A") "," IF_CALM "," WAIT (2) "]}"
  assert_tree_gives ("{'node': 'sequence', " STEPS, FRIGHT (1), "0 A; 20 finished");
  assert_tree_gives ("{'node': 'sequence', 'reactive': true, " STEPS, FRIGHT (1), "0 A; 10 failed");
}

static void
a_reactive_selector_lets_an_earlier_child_take_over (void)
{
#define OPTIONS "'children': [{'node': 'invert', 'children': [" IF_CALM "]}," WAIT (2) "]}"
  assert_tree_gives ("{'node': 'selector', " OPTIONS, FRIGHT (1), "20 finished");
  assert_tree_gives ("{'node': 'selector', 'reactive': true, " OPTIONS, FRIGHT (1), "10 finished");
}

static void
if_guards_its_children_on_every_step (void)
{
  assert_tree_gives ("{'node': 'if', " CALM ", 'children': [" WAIT (1) "," SAY ("A") "]}",
                     FRIGHT (1), "10 failed");
}

static void
parallel_decides_after_its_children_run (void)
{
#define ANY "{'node': 'parallel', 'until': 'any', 'children': ["
  assert_tree_gives ("{'node': 'parallel', 'children': [" WAIT (1) "," WAIT (2) "," SAY ("A") "]}",
                     NOTHING_ELSE, "0 A; 20 finished");
  assert_tree_gives ("{'node': 'parallel', 'children': [" FAIL "," SAY ("A") "," WAIT (1) "]}",
                     NOTHING_ELSE, "0 A; 0 failed");
  assert_tree_gives (ANY FAIL "," WAIT (2) "," WAIT (1) "]}", NOTHING_ELSE, "10 finished");
  assert_tree_gives (ANY FAIL "," FAIL "]}", NOTHING_ELSE, "0 failed");
}

static void
repeat_begins_one_lap_a_step (void)
{
  assert_tree_gives ("{'node': 'repeat', 'times': 3, 'children': [" SAY ("A") "]}", NOTHING_ELSE,
                     "0 A; 1 A; 2 A; 2 finished");
  assert_tree_gives ("{'node': 'repeat', 'children': [" IF_CALM "," SAY ("A") "," WAIT (1) "]}",
                     FRIGHT (1.5), "0 A; 10 A; 20 failed");
}

static void
succeed_hides_a_failure (void)
{
  assert_tree_gives ("{'node': 'succeed', 'children': [" WAIT (1) "," FAIL "]}", NOTHING_ELSE,
                     "10 finished");
}

static void
timeout_lets_its_last_step_count (void)
{
  assert_tree_gives ("{'node': 'timeout', 'children': [" WAIT (1) "]}", NOTHING_ELSE,
                     "10 finished");
  assert_tree_gives ("{'node': 'timeout', 'children': [" WAIT (1.1) "]}", NOTHING_ELSE,
                     "10 failed");
}

static void
cooldown_counts_from_being_abandoned (void)
{
  assert_tree_gives ("{'node': 'repeat', 'children': [{'node': 'succeed', 'children': ["
                     " {'node': 'timeout', 'children': [{'node': 'cooldown', 'seconds': 3,"
                     "   'children': [" SAY ("A") "," WAIT (5) "]}]}]}]}",
                     NOTHING_ELSE, "0 A; 40 A; 80 A");
}

static void
chance_reaches_every_child_and_line (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'repeat', 'children': [{'node': 'random', 'children': [" SAY (
                  "Aye") "," SAY ("Bee\\n\\nSea") "]}]}",
                NOTHING_ELSE);
  g_autoptr (GString) log = g_string_new (mw_test_play_run (play, 200, "said"));
  guint aye = g_string_replace (log, "Aye", "", 0), bee = g_string_replace (log, "Bee", "", 0);
  guint sea = g_string_replace (log, "Sea", "", 0);

  g_assert_cmpuint (aye + bee + sea, ==, 200);
  g_assert_true (aye > 75 && bee > 30 && sea > 30);
}

static void
a_random_wait_stays_in_its_range (void)
{
  g_autoptr (MwTestPlay) play = given_tree (
    "{'node': 'repeat', 'children': [{'node': 'wait', 'seconds': 0.5, 'up_to': 1}," SAY ("A") "]}",
    NOTHING_ELSE);
  guint shortest = G_MAXUINT, longest = 0;

  for (guint step = 0, last = 0; step < 400; step++) {
    if (*mw_test_play_run (play, 1, "said") != '\0') {
      shortest = MIN (shortest, step - last);
      longest = MAX (longest, step - last);
      last = step;
    }
  }
  g_assert_true (shortest == 5 || shortest == 6);
  g_assert_cmpuint (longest, ==, 10);
}

static void
variables_are_set_and_changed (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'set_variable', 'variable': 'Fear', 'of': 'target', 'value': 500},"
                "{'node': 'change_variable', 'variable': 'Fear', 'value': 5},"
                "{'node': 'change_variable', 'variable': 'Fear', 'value': 10, 'seconds': 1}",
                NOTHING_ELSE);

  g_assert_cmpstr (mw_test_play_run (play, 5, "variable_changed"), ==,
                   "0 Bob variable_changed Fear 100; 0 Ann variable_changed Fear 5");
  g_assert_cmpfloat (mw_test_play_variable (play, "Ann", "Fear"), ==, 9);
  g_assert_cmpstr (mw_test_play_run (play, 9, "variable_changed"), ==,
                   "10 Ann variable_changed Fear 15");
}

static void
a_noise_is_heard_on_the_next_step (void)
{
  g_autoptr (MwTestPlay) play = given_tree ("{'node': 'make_noise', 'noise': 'Cry'}", NOTHING_ELSE);

  g_assert_cmpstr (mw_test_play_run (play, 3, "heard"), ==, "1 Bob heard Cry Ann");
}

static void
a_given_task_is_done_once (void)
{
  assert_tree_gives ("{'node': 'give_task', 'task': 'Bow', 'of': 'target'}", NOTHING_ELSE,
                     "0 finished; 1 Bob said Bow; 1 Bob task_ended Bow finished");
}

static void
a_subtree_runs_in_place (void)
{
  assert_tree_gives (
    "{'node': 'subtree', 'task': 'Bow'}," WAIT (1) ","
                                                   "{'node': 'subtree', 'task': 'Bow'}",
    NOTHING_ELSE, "0 Bow; 10 Bow; 10 finished");
}

static void
a_host_node_waits_where_there_is_no_game (void)
{
  assert_tree_gives ("{'node': 'host', 'handler': 'dance', 'preview_seconds': 2}", NOTHING_ELSE,
                     "20 finished");
}

static void
statuses_show_where_a_tree_is (void)
{
  g_autoptr (MwTestPlay) play = given_tree (
    "{'node': 'selector', 'children': [" FAIL "," WAIT (1) "," SAY ("A") "]}", NOTHING_ELSE);

  mw_test_play_run (play, 1, NULL);
  g_assert_cmpstr (statuses (play), ==, ">-+>.");
  mw_test_play_run (play, 10, NULL);
  g_assert_cmpstr (statuses (play), ==, "");
}

static void
move_to_goes_round_a_wall_and_home_again (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'move_to', 'within': 1}," SAY (
                  "Here") ","
                          "{'node': 'move_to', 'where': 'home', 'pace': 2}",
                "'walls': [{'points': [{'x': 3, 'y': -2}, {'x': 3, 'y': 4}]}]");
  MwVec3 path[8];

  mw_test_play_run (play, 1, NULL);
  guint corners = mw_agent_get_path (play->world, mw_test_play_agent (play, "Ann"), path, 8);
  g_assert_cmpuint (corners, >=, 2);
  g_assert_cmpfloat (path[0].y, <, -2);

  mw_assert_contains (mw_test_play_run (play, 40, "said"), "Here");
  mw_assert_contains (mw_test_play_run (play, 20, "task_ended"), "finished");
  MwVec3 end = mw_test_play_state (play, "Ann").position;
  g_assert_cmpfloat (hypotf (end.x, end.y), <=, 0.51);
}

static void
move_to_fails_where_there_is_no_way (void)
{
  assert_tree_gives ("{'node': 'move_to'}",
                     "'walls': [{'closed': true, 'points': [{'x': 4, 'y': -2}, {'x': 8, 'y': -2},"
                     "  {'x': 8, 'y': 2}, {'x': 4, 'y': 2}]}]",
                     "0 failed");
}

static void
an_abandoned_move_stops_at_once (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'if', " CALM ", 'children': [{'node': 'move_to'}]}", FRIGHT (1));

  mw_test_play_run (play, 30, NULL);
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Ann").position.x, 2, 0.01);
}

static void
flee_ends_far_enough_away (void)
{
  g_autoptr (MwTestPlay) play = given_tree ("{'node': 'flee', 'distance': 9}", NOTHING_ELSE);

  mw_assert_contains (mw_test_play_run (play, 20, "task_ended"), "finished");
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Ann").position.x, -3.15, 0.16);
}

static void
wander_stays_near_its_center (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'wander', 'around': 'target', 'radius': 2}", NOTHING_ELSE);

  mw_assert_contains (mw_test_play_run (play, 60, "task_ended"), "finished");
  MwVec3 end = mw_test_play_state (play, "Ann").position;
  g_assert_cmpfloat (hypotf (end.x - 6, end.y), <=, 2.1);
}

/* The wall is just behind Bob, and the way round it is 8 m to one side. */
static void
wander_keeps_to_its_centers_side_of_a_wall (void)
{
  for (int seed = 1; seed <= 20; seed++) {
    g_autofree char *scene = g_strdup_printf (
      "'seed': %d, 'walls': [{'points': [{'x': 6.5, 'y': -8}, {'x': 6.5, 'y': 8}]}]", seed);
    g_autoptr (MwTestPlay) play =
      given_tree ("{'node': 'wander', 'around': 'target', 'radius': 3}", scene);

    mw_assert_contains (mw_test_play_run (play, 200, "task_ended"), "finished");
    g_assert_cmpfloat (mw_test_play_state (play, "Ann").position.x, <, 6.5);
  }
}

static void
face_turns_at_the_turn_rate (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'face'}", "'cues': [{'cue': 'place', 'agent': 'Ann', 'facing': 85}]");

  g_assert_cmpstr (mw_test_play_run (play, 20, "task_ended"), ==,
                   "9 Ann task_ended Act Bob finished");
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Ann").facing.x, 1, 1e-6);
}

static void
look_around_sweeps_both_ways (void)
{
  g_autoptr (MwTestPlay) play =
    given_tree ("{'node': 'look_around', 'seconds': 4, 'angle': 60}", NOTHING_ELSE);
  static const float expected[] = { 30, 0, -30, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++) {
    mw_test_play_run (play, 10, NULL);
    g_assert_cmpfloat_with_epsilon (mw_facing_to_degrees (mw_test_play_state (play, "Ann").facing),
                                    expected[i], 0.1);
  }
  mw_assert_contains (mw_test_play_run (play, 1, "task_ended"), "finished");
}

static void
a_node_fails_without_its_target (void)
{
  assert_tree_gives (
    "{'node': 'change_variable', 'variable': 'Fear', 'of': 'target', 'seconds': 5}",
    "'cues': [{'time': 1, 'cue': 'remove', 'name': 'Bob'}]", "10 failed");
  assert_tree_gives ("{'node': 'next_waypoint'}", NOTHING_ELSE, "0 failed");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/trees/a-wait-hands-over-on-its-last-step", a_wait_hands_over_on_its_last_step);
  g_test_add_func ("/trees/an-empty-tree-runs-on", an_empty_tree_runs_on);
  g_test_add_func ("/trees/a-sequence-stops-at-a-failure", a_sequence_stops_at_a_failure);
  g_test_add_func ("/trees/a-reactive-sequence-reruns-only-checks",
                   a_reactive_sequence_reruns_only_checks);
  g_test_add_func ("/trees/a-reactive-selector-lets-an-earlier-child-take-over",
                   a_reactive_selector_lets_an_earlier_child_take_over);
  g_test_add_func ("/trees/if-guards-its-children-on-every-step",
                   if_guards_its_children_on_every_step);
  g_test_add_func ("/trees/parallel-decides-after-its-children-run",
                   parallel_decides_after_its_children_run);
  g_test_add_func ("/trees/repeat-begins-one-lap-a-step", repeat_begins_one_lap_a_step);
  g_test_add_func ("/trees/succeed-hides-a-failure", succeed_hides_a_failure);
  g_test_add_func ("/trees/timeout-lets-its-last-step-count", timeout_lets_its_last_step_count);
  g_test_add_func ("/trees/cooldown-counts-from-being-abandoned",
                   cooldown_counts_from_being_abandoned);
  g_test_add_func ("/trees/chance-reaches-every-child-and-line",
                   chance_reaches_every_child_and_line);
  g_test_add_func ("/trees/a-random-wait-stays-in-its-range", a_random_wait_stays_in_its_range);
  g_test_add_func ("/trees/variables-are-set-and-changed", variables_are_set_and_changed);
  g_test_add_func ("/trees/a-noise-is-heard-on-the-next-step", a_noise_is_heard_on_the_next_step);
  g_test_add_func ("/trees/a-given-task-is-done-once", a_given_task_is_done_once);
  g_test_add_func ("/trees/a-subtree-runs-in-place", a_subtree_runs_in_place);
  g_test_add_func ("/trees/a-host-node-waits-where-there-is-no-game",
                   a_host_node_waits_where_there_is_no_game);
  g_test_add_func ("/trees/statuses-show-where-a-tree-is", statuses_show_where_a_tree_is);
  g_test_add_func ("/trees/move-to-goes-round-a-wall-and-home-again",
                   move_to_goes_round_a_wall_and_home_again);
  g_test_add_func ("/trees/move-to-fails-where-there-is-no-way",
                   move_to_fails_where_there_is_no_way);
  g_test_add_func ("/trees/an-abandoned-move-stops-at-once", an_abandoned_move_stops_at_once);
  g_test_add_func ("/trees/flee-ends-far-enough-away", flee_ends_far_enough_away);
  g_test_add_func ("/trees/wander-stays-near-its-center", wander_stays_near_its_center);
  g_test_add_func ("/trees/wander-keeps-to-its-centers-side-of-a-wall",
                   wander_keeps_to_its_centers_side_of_a_wall);
  g_test_add_func ("/trees/face-turns-at-the-turn-rate", face_turns_at_the_turn_rate);
  g_test_add_func ("/trees/look-around-sweeps-both-ways", look_around_sweeps_both_ways);
  g_test_add_func ("/trees/a-node-fails-without-its-target", a_node_fails_without_its_target);
  return g_test_run ();
}
