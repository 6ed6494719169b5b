/* Where two rules meet, at ten steps a second. */
#include "support/play.h"

#include <math.h>

#define SAY(text) "{'node': 'say', 'text': '" text "'}"
#define WAIT(seconds) "{'node': 'wait', 'seconds': " #seconds "}"
#define TASKS "task_started task_ended"
#define ANN "{'name': 'Ann', 'character': 'Thinker'}"
#define PATROL                                                                                     \
  "{'name': 'A', 'tree': [{'node': 'repeat', 'children': [{'node': 'next_waypoint'}]}]}"
#define BOX                                                                                        \
  "{'closed': true, 'points': [{'x': 4, 'y': -2}, {'x': 8, 'y': -2}, {'x': 8, 'y': 2},"            \
  " {'x': 4, 'y': 2}]}"
#define BOXED_BOB                                                                                  \
  "'walls': [" BOX "], 'agents': [" ANN ", {'name': 'Bob', 'character': 'Idler', 'x': 6}]"

static MwTestPlay *
given (const char *tasks, const char *brain, const char *scene)
{
  g_autofree char *json =
    g_strdup_printf ("{'tasks': [%s], 'brains': [{'name': 'Mind', %s}],"
                     " 'characters': [{'name': 'Thinker', 'brain': 'Mind'}, {'name': 'Idler'},"
                     "                {'name': 'Statue', 'speed': 0}],"
                     " 'scenes': [{'name': 'Stage', 'tick_rate': 10, %s}]}",
                     tasks, brain, scene);

  return mw_test_play_new (json);
}

static float
distance_from (MwTestPlay *play, const char *agent, MwVec3 place)
{
  MwVec3 position = mw_test_play_state (play, agent).position;

  return hypotf (position.x - place.x, position.y - place.y);
}

static void
a_task_with_no_way_gives_the_others_a_turn (void)
{
  g_autoptr (MwTestPlay) play =
    given ("{'name': 'A', 'target': 'agent', 'tree': [{'node': 'move_to'}]},"
           "{'name': 'B', 'weight': 0.5}",
           "'tasks': ['A', 'B']", BOXED_BOB);

  g_assert_cmpstr (mw_test_play_run (play, 9, TASKS), ==,
                   "0 Ann task_started A Bob; 0 Ann task_ended A Bob failed; 1 Ann task_started B");
}

static void
a_move_with_no_way_does_not_take_over_a_reactive_selector (void)
{
  g_autoptr (MwTestPlay) play = given (
    "{'name': 'A', 'target': 'agent', 'cooldown': 99, 'tree': [{'node': 'selector',"
    " 'reactive': true, 'children': [{'node': 'move_to'}, {'node': 'wander', 'radius': 2}]}]}",
    "'tasks': ['A']", BOXED_BOB);

  mw_assert_contains (mw_test_play_run (play, 30, "task_ended"), "finished");
}

static void
with_no_interval_a_pending_task_starts_unasked (void)
{
  g_autoptr (MwTestPlay) play =
    given ("{'name': 'A', 'interruptible': false, 'tree': [" WAIT (
             1) "]},"
                "{'name': 'B', 'weight': 2, 'tree': [" WAIT (0.5) "]}",
           "'tasks': ['A'], 'think_interval': 0",
           "'agents': [" ANN "], 'cues': [{'time': 0.2, 'cue': 'think', 'agent': 'Ann'},"
           " {'time': 0.5, 'cue': 'give_task', 'agent': 'Ann', 'task': 'B'},"
           " {'time': 0.5, 'cue': 'think', 'agent': 'Ann'}]");

  g_assert_cmpstr (mw_test_play_run (play, 50, TASKS), ==,
                   "2 Ann task_started A; 12 Ann task_ended A finished; 13 Ann task_started B;"
                   " 18 Ann task_ended B finished");
}

static void
a_dynamic_task_ends_with_its_target (void)
{
  g_autoptr (MwTestPlay) play = given (
    "{'name': 'A', 'target': 'agent', 'target_range': 1}", "'think_interval': 0.1",
    BOXED_BOB ", 'cues': [{'cue': 'give_task', 'agent': 'Ann', 'task': 'A', 'target': 'Bob'},"
              " {'time': 1, 'cue': 'remove', 'name': 'Bob'}]");

  g_assert_cmpstr (mw_test_play_run (play, 30, TASKS), ==,
                   "0 Ann task_started A Bob; 10 Ann task_ended A Bob interrupted");
}

static void
a_cooldown_node_outlasts_its_task (void)
{
  g_autoptr (MwTestPlay) play =
    given ("{'name': 'A', 'tree': [{'node': 'succeed', 'children': [{'node': 'cooldown',"
           " 'seconds': 1, 'children': [" SAY ("Hi") "]}]}]}",
           "'tasks': ['A']", "'agents': [" ANN "]");

  g_assert_cmpstr (mw_test_play_run (play, 25, "said"), ==,
                   "0 Ann said Hi; 10 Ann said Hi; 20 Ann said Hi");
}

static void
a_post_is_reached_once (void)
{
  g_autoptr (MwTestPlay) play =
    given (PATROL, "'tasks': ['A']",
           "'routes': [{'name': 'Post', 'waypoints': [{}]}],"
           "'agents': [{'name': 'Ann', 'character': 'Thinker', 'patrols': [{'route': 'Post'}]}],"
           "'cues': [{'time': 3, 'cue': 'place', 'agent': 'Ann', 'x': 1.4}]");

  g_assert_cmpstr (mw_test_play_run (play, 60, "waypoint_reached"), ==,
                   "0 Ann waypoint_reached Post 1; 40 Ann waypoint_reached Post 1");
}

static void
a_sentry_in_the_only_door_makes_way_and_goes_back (void)
{
  g_autoptr (MwTestPlay) play = given (
    PATROL, "'tasks': ['A']",
    "'walls': [{'points': [{'y': 0.5}, {'y': 4}, {'x': 8, 'y': 4}, {'x': 8, 'y': -4}, {'y': -4},"
    "                      {'y': -0.5}]}],"
    "'routes': [{'name': 'Door', 'waypoints': [{}]}, {'name': 'In', 'waypoints': [{'x': 6}]}],"
    "'agents': [{'name': 'Ann', 'character': 'Thinker', 'patrols': [{'route': 'Door'}]},"
    "  {'name': 'Bob', 'character': 'Thinker', 'x': -3, 'patrols': [{'route': 'In'}]}]");

  g_assert_cmpstr (mw_test_play_run (play, 100, "task_ended"), ==, "");
  g_assert_cmpfloat (distance_from (play, "Bob", (MwVec3){ 6, 0, 0 }), <, 0.06);
  g_assert_cmpfloat (distance_from (play, "Ann", (MwVec3){ 0 }), <, 0.06);
}

static void
those_placed_on_each_other_part (void)
{
  static const char *const names[] = { "Ann", "Bob", "Cy", "Stone" };
  g_autoptr (MwTestPlay) play = given (
    "", "'tasks': []",
    "'agents': [" ANN ", {'name': 'Bob', 'character': 'Idler'},"
    " {'name': 'Cy', 'character': 'Idler', 'x': 0.1}, {'name': 'Stone', 'character': 'Statue'}]");

  mw_test_play_run (play, 20, NULL);
  g_assert_cmpfloat (distance_from (play, "Stone", (MwVec3){ 0 }), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    for (gsize j = 0; j < i; j++)
      g_assert_cmpfloat (
        distance_from (play, names[i], mw_test_play_state (play, names[j]).position), >, 0.595);
}

static void
a_move_succeeds_when_it_is_steered_to_its_goal (void)
{
  g_autoptr (MwTestPlay) play = given (
    "{'name': 'A', 'target': 'agent', 'cooldown': 99, 'tree': [{'node': 'move_to', 'within': 1},"
    " {'node': 'face'}]}",
    "'tasks': ['A']",
    "'agents': [" ANN ", {'name': 'Bob', 'character': 'Idler', 'x': 3, 'y': 0.3}],"
    "'cues': [{'cue': 'steer', 'agent': 'Ann', 'x': 1}]");

  g_assert_cmpstr (mw_test_play_run (play, 40, "task_ended"), ==,
                   "14 Ann task_ended A Bob finished");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/corners/no-way", a_task_with_no_way_gives_the_others_a_turn);
  g_test_add_func ("/corners/no-way-in-a-selector",
                   a_move_with_no_way_does_not_take_over_a_reactive_selector);
  g_test_add_func ("/corners/pending-unasked", with_no_interval_a_pending_task_starts_unasked);
  g_test_add_func ("/corners/removed-target", a_dynamic_task_ends_with_its_target);
  g_test_add_func ("/corners/cooldown-node", a_cooldown_node_outlasts_its_task);
  g_test_add_func ("/corners/post", a_post_is_reached_once);
  g_test_add_func ("/corners/sentry", a_sentry_in_the_only_door_makes_way_and_goes_back);
  g_test_add_func ("/corners/overlap", those_placed_on_each_other_part);
  g_test_add_func ("/corners/steered-to-goal", a_move_succeeds_when_it_is_steered_to_its_goal);
  return g_test_run ();
}
