/* Sight, hearing and memory. The worked cases cover the rest. */
#include "support/play.h"

#include <math.h>

/* Gus, at the origin, faces Tess, who is 6 m along x. */
static char *
dup_project (const char *brain, const char *thief, const char *cues)
{
  return g_strdup_printf (
    "{'cones': [{'name': 'Eyes'}], 'noises': [{'name': 'Thud', 'falloff': 0}],"
    " 'nouns': [{'name': 'Bulk', 'blocks_sight': true}], 'factions': [{'name': 'Watch'}],"
    " 'tasks': [{'name': 'Mind', 'target': 'signal'}],"
    " 'brains': [{'name': 'Guard', 'cones': ['Eyes'], 'tasks': ['Mind'], %s}],"
    " 'characters': [{'name': 'Guard', 'brain': 'Guard', 'faction': 'Watch'}, {'name': 'Thief', "
    "%s},"
    "                {'name': 'Ox', 'noun': 'Bulk', 'faction': 'Watch'}],"
    " 'scenes': [{'name': 'Stage', 'tick_rate': 10, 'cues': [%s],"
    "   'agents': [{'name': 'Gus', 'character': 'Guard'},"
    "              {'name': 'Tess', 'character': 'Thief', 'x': 6}]}]}",
    brain, thief, cues);
}

#define PLAIN "'notes': ''"
#define HIDDEN "'visibility': 0"

static MwTestPlay *
given_watch (const char *brain, const char *thief, const char *cues)
{
  g_autofree char *json = dup_project (brain, thief, cues);

  return mw_test_play_new (json);
}

static void
a_change_of_visibility_is_noticed_with_nobody_moving (void)
{
  g_autoptr (MwTestPlay) play = given_watch (PLAIN, PLAIN, "");
  g_autofree char *hidden = dup_project (PLAIN, HIDDEN, "");

  g_assert_cmpstr (mw_test_play_run (play, 3, "seen lost"), ==, "0 Gus seen Tess");
  mw_test_play_swap (play, hidden);
  g_assert_cmpstr (mw_test_play_run (play, 3, "seen lost"), ==, "3 Gus lost Tess");
}

static void
an_agent_that_blocks_sight_does_so_where_it_now_is (void)
{
  g_autoptr (MwTestPlay) play =
    given_watch (PLAIN, PLAIN,
                 "{'time': 1, 'cue': 'spawn', 'name': 'Ox', 'character': 'Ox', 'x': 3},"
                 "{'time': 2, 'cue': 'place', 'agent': 'Ox', 'x': 3, 'y': 2},"
                 "{'time': 3, 'cue': 'remove', 'name': 'Tess'}");

  g_assert_cmpstr (mw_test_play_run (play, 40, "seen lost"), ==,
                   "0 Gus seen Tess; 10 Gus lost Tess; 20 Gus seen Tess; 30 Gus lost Tess");
}

static void
the_edge_of_a_cone_is_inside_it (void)
{
  g_autoptr (MwTestPlay) play =
    given_watch (PLAIN, PLAIN,
                 "{'cue': 'place', 'agent': 'Tess', 'x': 5, 'y': 5},"
                 "{'time': 1, 'cue': 'place', 'agent': 'Tess', 'x': 12},"
                 "{'time': 2, 'cue': 'place', 'agent': 'Tess', 'x': 5, 'y': 5.01}");

  g_assert_cmpstr (mw_test_play_run (play, 30, "seen lost"), ==,
                   "0 Gus seen Tess; 20 Gus lost Tess");
}

static void
sight_is_the_same_whichever_side_is_fewer (void)
{
  g_autoptr (MwTestPlay) play = given_watch (
    PLAIN, PLAIN,
    "{'cue': 'spawn', 'name': 'Hal', 'character': 'Guard', 'y': 1},"
    "{'time': 1, 'cue': 'spawn', 'name': 'Una', 'character': 'Thief', 'x': 9, 'y': 2},"
    "{'time': 1, 'cue': 'spawn', 'name': 'Val', 'character': 'Thief', 'x': 3, 'y': -1}");

  g_assert_cmpstr (mw_test_play_run (play, 20, "seen lost"), ==,
                   "0 Gus seen Tess; 0 Hal seen Tess; 10 Gus seen Una; 10 Gus seen Val; "
                   "10 Hal seen Una; 10 Hal seen Val");
}

static void
the_same_noise_in_one_place_is_one_signal (void)
{
  g_autoptr (MwTestPlay) play = given_watch (PLAIN, HIDDEN,
                                             "{'cue': 'noise', 'noise': 'Thud', 'x': 2},"
                                             "{'cue': 'noise', 'noise': 'Thud', 'x': 2.5},"
                                             "{'cue': 'noise', 'noise': 'Thud', 'x': 5}");
  MwAgentId gus = mw_test_play_agent (play, "Gus");
  MwSignalState signal = { .size = sizeof signal };

  mw_test_play_run (play, 1, NULL);
  g_assert_cmpuint (mw_world_count_sounds (play->world), ==, 3);
  g_assert_cmpuint (mw_agent_count_signals (play->world, gus), ==, 2);

  mw_test_play_run (play, 20, NULL);
  mw_assert_ok (mw_agent_get_signal (play->world, gus, 0, &signal));
  g_assert_cmpstr (signal.sense, ==, "hearing");
  g_assert_true (signal.is_top && signal.position.x == 2.5 && signal.age == 2);
  g_assert_cmpfloat_with_epsilon (signal.weight, 0.6 / G_E, 1e-5);
}

static void
sight_revives_the_signal_of_a_running_task (void)
{
  g_autoptr (MwTestPlay) play =
    given_watch ("'decay': 50", PLAIN,
                 "{'time': 1, 'cue': 'place', 'agent': 'Tess', 'x': -6},"
                 "{'time': 2, 'cue': 'place', 'agent': 'Tess', 'x': 6}");

  g_assert_cmpstr (mw_test_play_run (play, 15, "task_started"), ==, "0 Gus task_started Mind Tess");
  g_assert_cmpuint (mw_agent_count_signals (play->world, mw_test_play_agent (play, "Gus")), ==, 0);
  g_assert_cmpstr (mw_test_play_run (play, 30, "task_started task_ended"), ==, "");
  g_assert_cmpfloat (mw_test_play_state (play, "Gus").top_weight, ==, 1);
}

static void
a_cone_is_clipped_by_a_wall (void)
{
  g_autoptr (MwTestPlay) play = given_watch (PLAIN, PLAIN, "");
  const MwVec3 ends[] = { { 3, -9, 0 }, { 3, 9, 0 } };
  MwWallDef wall = MW_WALL_DEF_INIT;
  MwVec3 outline[256];

  wall.points = ends;
  wall.point_count = 2;
  mw_assert_ok (mw_wall_create (play->world, &wall, NULL));
  guint count =
    mw_agent_get_cone_outline (play->world, mw_test_play_agent (play, "Gus"), 1, outline, 256);

  g_assert_true (count >= 3 && count <= 256);
  for (guint i = 1; i < count; i++)
    g_assert_cmpfloat_with_epsilon (outline[i].x, 3, 0.01);
  g_assert_cmpstr (mw_test_play_run (play, 1, NULL), ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/senses/a-change-of-visibility-is-noticed-with-nobody-moving",
                   a_change_of_visibility_is_noticed_with_nobody_moving);
  g_test_add_func ("/senses/an-agent-that-blocks-sight-does-so-where-it-now-is",
                   an_agent_that_blocks_sight_does_so_where_it_now_is);
  g_test_add_func ("/senses/the-edge-of-a-cone-is-inside-it", the_edge_of_a_cone_is_inside_it);
  g_test_add_func ("/senses/sight-is-the-same-whichever-side-is-fewer",
                   sight_is_the_same_whichever_side_is_fewer);
  g_test_add_func ("/senses/the-same-noise-in-one-place-is-one-signal",
                   the_same_noise_in_one_place_is_one_signal);
  g_test_add_func ("/senses/sight-revives-the-signal-of-a-running-task",
                   sight_revives_the_signal_of_a_running_task);
  g_test_add_func ("/senses/a-cone-is-clipped-by-a-wall", a_cone_is_clipped_by_a_wall);
  return g_test_run ();
}
