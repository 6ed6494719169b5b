/* Walking routes. The worked cases cover the rest. */
#include "support/play.h"

static MwTestPlay *
given_patrol (const char *mode, const char *cues)
{
  g_autofree char *json = g_strdup_printf (
    "{'tasks': [{'name': 'Patrol', 'tree': [{'node': 'next_waypoint'}]}],"
    " 'brains': [{'name': 'Guard', 'tasks': ['Patrol'], 'decay': 9, 'calm_after': 4}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Guard', 'speed': 2}],"
    " 'scenes': [{'name': 'Stage', 'tick_rate': 10, 'cues': [%s],"
    "   'routes': [{'name': 'Round', 'mode': '%s',"
    "               'waypoints': [{'x': -2}, {'x': 0, 'wait': 1, 'facing': 90}, {'x': 2}]},"
    "              {'name': 'Gate', 'waypoints': [{'y': 9}, {'y': 2, 'wait': 3}]}],"
    "   'agents': [{'name': 'Gus', 'character': 'Guard',"
    "               'patrols': [{'route': 'Round'}, {'route': 'Gate', 'alertness': 'Weak'}]}]}]}",
    cues, mode);

  return mw_test_play_new (json);
}

/* The first waypoints reached, such as "R2 R3 ". */
static char *
dup_waypoints (const char *mode, const char *cues, guint count)
{
  g_autoptr (MwTestPlay) play = given_patrol (mode, cues);
  GString *reached = g_string_new (NULL);

  for (guint step = 0; step < 200 && reached->len < (gsize) count * 3; step++) {
    mw_assert_ok (mw_world_step (play->world));
    for (guint i = 0; i < mw_world_count_events (play->world); i++) {
      const MwEvent *event = mw_world_get_event (play->world, i);

      if (event->kind == MW_EVENT_WAYPOINT_REACHED)
        g_string_append_printf (reached, "%c%u ", event->text[0], event->waypoint);
    }
  }
  return g_string_free (reached, FALSE);
}

static void
a_route_is_joined_at_the_nearest_waypoint_and_walked_by_its_mode (void)
{
  g_autofree char *loop = dup_waypoints ("loop", "", 5);
  g_autofree char *ping_pong = dup_waypoints ("ping_pong", "", 5);
  g_autofree char *once = dup_waypoints ("once", "", 5);

  g_assert_cmpstr (loop, ==, "R2 R3 R1 R2 R3 ");
  g_assert_cmpstr (ping_pong, ==, "R2 R3 R2 R1 R2 ");
  g_assert_cmpstr (once, ==, "R2 R3 ");
}

static void
alertness_changes_the_route_and_each_keeps_its_place (void)
{
  g_autofree char *reached = dup_waypoints (
    "loop", "{'time': 1.5, 'cue': 'signal', 'agent': 'Gus', 'sense': 'smell', 'weight': 0.2}", 3);

  g_assert_cmpstr (reached, ==, "R2 G2 R3 ");
}

static void
an_agent_turns_and_waits_at_a_waypoint (void)
{
  g_autoptr (MwTestPlay) play = given_patrol ("loop", "");

  g_assert_cmpstr (mw_test_play_run (play, 11, "task_ended"), ==,
                   "10 Gus task_ended Patrol finished");
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Gus").facing.y, 1, 1e-6);
}

static void
steering_takes_over_from_the_tree (void)
{
  g_autoptr (MwTestPlay) play = given_patrol (
    "loop",
    "{'cue': 'steer', 'agent': 'Gus', 'y': -5}, {'time': 1, 'cue': 'steer', 'agent': 'Gus'},"
    "{'time': 2, 'cue': 'steer', 'agent': 'Gus', 'let_go': true}");

  g_assert_cmpstr (mw_test_play_run (play, 20, "waypoint_reached"), ==,
                   "0 Gus waypoint_reached Round 2");
  g_assert_cmpfloat_with_epsilon (mw_test_play_state (play, "Gus").position.y, -2, 0.01);
  mw_assert_contains (mw_test_play_run (play, 40, "waypoint_reached"), "Round 3");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/patrols/a-route-is-joined-at-the-nearest-waypoint-and-walked-by-its-mode",
                   a_route_is_joined_at_the_nearest_waypoint_and_walked_by_its_mode);
  g_test_add_func ("/patrols/alertness-changes-the-route-and-each-keeps-its-place",
                   alertness_changes_the_route_and_each_keeps_its_place);
  g_test_add_func ("/patrols/an-agent-turns-and-waits-at-a-waypoint",
                   an_agent_turns_and_waits_at_a_waypoint);
  g_test_add_func ("/patrols/steering-takes-over-from-the-tree", steering_takes_over_from_the_tree);
  return g_test_run ();
}
