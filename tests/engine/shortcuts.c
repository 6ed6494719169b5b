/* What a world remembers only to save time changes no result. */
#include <math.h>

#include "engine/base/random.h"
#include "support/barracks.h"
#include "support/garden.h"

/* Now and then one is moved beside another, steered, killed or removed, or a wall goes or comes. */
static void
meddle (MwTestPlay *play, guint step)
{
  MwWorld *world = play->world;
  MwAgentId agent = mw_world_get_agent (world, step * 7 % mw_world_count_agents (world));
  MwAgentState other = { .size = sizeof other };
  MwWallDef wall = MW_WALL_DEF_INIT;

  mw_assert_ok (mw_agent_get_state (world, mw_world_get_agent (world, 1), &other));
  MwVec3 beside = { other.position.x + 0.4f, other.position.y, 0 };
  MwVec3 points[] = { beside, { beside.x, beside.y + 1, 0 } };

  wall.points = points;
  wall.point_count = G_N_ELEMENTS (points);
  switch (step % 100) {
  case 10:
    mw_assert_ok (mw_agent_set_pose (world, agent, beside, other.facing));
    break;
  case 25:
    mw_assert_ok (mw_agent_steer (world, agent, other.facing));
    break;
  case 40:
    mw_assert_ok (mw_agent_kill (world, agent));
    break;
  case 55:
    mw_assert_ok (mw_agent_destroy (world, agent));
    break;
  case 70:
    mw_assert_ok (mw_wall_destroy (world, mw_world_get_wall (world, step / 100)));
    break;
  case 85:
    mw_assert_ok (mw_wall_create (world, &wall, NULL));
    break;
  default:
    break;
  }
}

/* Changes where one who is on patrol should be going, in each of the ways that there are. */
static void
divert (MwTestPlay *play, guint step)
{
  MwWorld *world = play->world;
  guint turn = step / 20;
  MwAgentId agent = mw_world_get_agent (world, turn % mw_world_count_agents (world));
  MwPatrol patrols[] = { { mw_world_get_route (world, 0), 0 },
                         { mw_world_get_route (world, 5), 3 } };
  MwRouteDef route = MW_ROUTE_DEF_INIT;
  MwWaypoint waypoint = { .position = { 2, 2, 0 } };

  route.waypoints = &waypoint;
  route.waypoint_count = 1;
  switch (step % 20) {
  case 2:
    mw_assert_ok (mw_agent_set_patrols (world, agent, patrols, G_N_ELEMENTS (patrols)));
    break;
  case 6:
    mw_assert_ok (mw_agent_take_waypoint (world, agent, &waypoint));
    break;
  case 10:
    mw_assert_ok (mw_agent_set_busy (world, agent, true));
    mw_assert_ok (mw_agent_add_signal (world, agent, "smell", 1, waypoint.position, agent));
    break;
  case 14:
    mw_assert_ok (mw_route_change (world, mw_world_get_route (world, 12 + turn), &route));
    break;
  case 18:
    mw_assert_ok (mw_route_destroy (world, mw_world_get_route (world, 6)));
    break;
  default:
    break;
  }
}

/* Sentries who wait and turn at their posts, strollers who are wide or hide what is behind them,
 * all in sight of each other. */
static const char courtyard[] =
  "{'nouns': [{'name': 'Giant', 'blocks_sight': true}],"
  " 'verbs': [{'name': 'Hide', 'two_word_effect': 'Hidden'}],"
  " 'effects': [{'name': 'Hidden', 'kind': 'hide'}],"
  " 'tasks': [{'name': 'Patrol', 'tree': [{'node': 'repeat', 'children': [{'node': "
  "'next_waypoint'}]}]},"
  "           {'name': 'Stroll', 'tree': [{'node': 'wander', 'radius': 6},"
  "                                       {'node': 'wait', 'seconds': 0.2, 'up_to': 10}]}],"
  " 'cones': [{'name': 'Eyes', 'range': 9, 'angle': 120, 'lose_margin': 2}],"
  " 'brains': [{'name': 'Sentry', 'cones': ['Eyes'], 'tasks': ['Patrol']},"
  "            {'name': 'Stroller', 'cones': ['Eyes'], 'tasks': ['Stroll']}],"
  " 'characters': [{'name': 'Sentry', 'brain': 'Sentry', 'speed': 3},"
  "                {'name': 'Stroller', 'brain': 'Stroller'},"
  "                {'name': 'Porter', 'brain': 'Sentry', 'radius': 0.7, 'speed': 2},"
  "                {'name': 'Giant', 'brain': 'Stroller', 'noun': 'Giant', 'radius': 0.5}],"
  " 'scenes': [{'name': 'Courtyard', 'boards': [{'name': 'Sign'}],"
  "  'walls': [{'points': [{'x': 4, 'y': -4}, {'x': 4, 'y': 0.5}]},"
  "            {'points': [{'x': -3, 'y': 4}, {'x': 2, 'y': 4}]}],"
  "  'routes': [{'name': 'Round', 'waypoints': [{'wait': 1, 'facing': 90}, {'x': 9, 'y': 1},"
  "                                             {'y': 8, 'wait': 1.5, 'facing': 0}]}],"
  "  'agents': [{'character': 'Sentry', 'patrols': [{'route': 'Round'}]},"
  "             {'character': 'Sentry', 'y': 8, 'patrols': [{'route': 'Round'}]},"
  "             {'character': 'Sentry', 'x': 9, 'patrols': [{'route': 'Round'}]},"
  "             {'character': 'Stroller', 'x': -4}, {'character': 'Stroller', 'x': 7, 'y': -3},"
  "             {'character': 'Giant', 'x': 2, 'y': 2}]}]}";

static void
restore_in_place (MwWorld *world, MwAgentId agent)
{
  uint8_t bytes[4096];
  size_t size;

  mw_assert_ok (mw_agent_save (world, agent, bytes, sizeof bytes, &size));
  mw_assert_ok (mw_agent_restore (world, agent, bytes, size, NULL));
}

/* Takes the oldest wall away. One that comes in its place gets the same id in the space. */
static void
replace_wall (MwWorld *world, MwRandom *random)
{
  MwVec3 points[] = { { 4, -4, 0 }, { 4, mw_random_between (random, -3, 3), 0 } };
  MwWallDef wall = MW_WALL_DEF_INIT;

  wall.points = points;
  wall.point_count = G_N_ELEMENTS (points);
  wall.blocks_sight = mw_random_below (random, 2) == 0;
  mw_assert_ok (mw_wall_destroy (world, mw_world_get_wall (world, 0)));
  mw_assert_ok (mw_wall_create (world, &wall, NULL));
}

/* Seldom enough for the shortcuts to be in use by then, does something to someone at random. */
static void
unsettle (MwTestPlay *play, guint step)
{
  MwWorld *world = play->world;
  MwRandom random = { step };
  MwAgentId agent =
    mw_world_get_agent (world, mw_random_below (&random, mw_world_count_agents (world)));
  MwVec3 direction = mw_facing_from_degrees (mw_random_between (&random, 0, 360));
  MwAgentState state = { .size = sizeof state };
  MwAgentDef def = MW_AGENT_DEF_INIT;

  mw_assert_ok (mw_agent_get_state (world, agent, &state));
  def.character = 1 + mw_random_below (&random, 4);
  def.position = (MwVec3){ 5 * direction.x, 5 * direction.y, 0 };
  if (state.steered)
    mw_assert_ok (mw_agent_let_go (world, agent));

  uint32_t roll = mw_random_below (&random, 300);
  if (roll < 30)
    mw_assert_ok (mw_agent_set_pose (world, agent, state.position, direction));
  else if (roll < 34)
    mw_assert_ok (mw_agent_set_pose (world, agent, def.position, direction));
  else if (roll < 38)
    mw_assert_ok (mw_agent_steer (world, agent, direction));
  else if (roll < 43)
    mw_assert_ok (mw_agent_change (world, agent, &def));
  else if (roll < 45)
    mw_assert_ok (mw_agent_create (world, &def, NULL));
  else if (roll < 47)
    restore_in_place (world, agent);
  else if (roll < 51)
    replace_wall (world, &random);
  else if (roll < 66)
    mw_test_write (play, "Sign", roll % 2 == 0 ? "Giant Hide" : "");
}

static void
compare_runs (const char *text, void (*interfere) (MwTestPlay *play, guint step), guint steps,
              guint memory_span)
{
  g_autoptr (MwTestPlay) remembering = mw_test_play_new (text);
  g_autoptr (MwTestPlay) forgetting = mw_test_play_new (text);

  for (guint step = 0; step < steps; step++) {
    interfere (remembering, step);
    interfere (forgetting, step);
    if (step % memory_span == 0)
      mw_test_play_reload (forgetting);
    g_assert_cmpstr (mw_test_play_run (remembering, 1, NULL), ==,
                     mw_test_play_run (forgetting, 1, NULL));
    g_assert_cmpuint (mw_world_hash (remembering->world), ==, mw_world_hash (forgetting->world));
  }
}

static void
a_world_that_forgets_them_plays_the_same (void)
{
  g_autofree char *barracks = mw_test_dup_barracks (40);

  compare_runs (barracks, meddle, 300, 3);
}

static void
one_who_coasts_heeds_a_change_of_route (void)
{
  g_autofree char *barracks = mw_test_dup_barracks (40);

  compare_runs (barracks, divert, 80, 2);
}

static void
those_who_doze_or_keep_a_gait_heed_the_game (void)
{
  compare_runs (courtyard, unsettle, 1500, 1);
}

/* Bystanders make the grid of agents wide, so that the runner goes through many of its cells. */
static void
one_who_comes_from_afar_is_seen_and_lost_on_time (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'tasks': [{'name': 'Run', 'tree': [{'node': 'next_waypoint'}, {'node': 'wait'}]}],"
    " 'cones': [{'name': 'Round', 'range': 5, 'angle': 360, 'lose_margin': 3}],"
    " 'brains': [{'name': 'Watcher', 'cones': ['Round']}, {'name': 'Runner', 'tasks': ['Run']}],"
    " 'characters': [{'name': 'Watcher', 'brain': 'Watcher'},"
    "                {'name': 'Runner', 'brain': 'Runner', 'speed': 2}],"
    " 'scenes': [{'name': 'Field', 'tick_rate': 10,"
    "  'routes': [{'name': 'Past', 'waypoints': [{'x': -20, 'y': 3}]}],"
    "  'agents': [{'name': 'Ann', 'character': 'Watcher'},"
    "             {'name': 'Bob', 'character': 'Runner', 'x': 44.1, 'y': 3,"
    "              'patrols': [{'route': 'Past'}]}]}]}");
  MwAgentDef bystander = MW_AGENT_DEF_INIT;

  for (guint i = 0; i < 60; i++) {
    bystander.position = (MwVec3){ 3 * (float) i, 50, 0 };
    mw_assert_ok (mw_agent_create (play->world, &bystander, NULL));
  }
  /* He is in range from x = 4, and in its margin up to x = -7.42. */
  g_assert_cmpstr (mw_test_play_run (play, 300, "seen lost"), ==,
                   "201 Ann seen Bob; 258 Ann lost Bob");
}

static void
one_who_grows_on_the_way_keeps_out_of_a_wall (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'tasks': [{'name': 'Go', 'tree': [{'node': 'next_waypoint'}, {'node': 'wait'}]}],"
    " 'brains': [{'name': 'Goer', 'tasks': ['Go']}],"
    " 'characters': [{'name': 'Thin', 'brain': 'Goer', 'radius': 0.3},"
    "                {'name': 'Wide', 'brain': 'Goer', 'radius': 0.8}],"
    " 'scenes': [{'name': 'Lane', 'tick_rate': 10,"
    "  'walls': [{'points': [{'x': 5, 'y': 0.5}, {'x': 5, 'y': 4}]}],"
    "  'routes': [{'name': 'Past', 'waypoints': [{'x': 10}]}],"
    "  'agents': [{'name': 'Ann', 'character': 'Thin', 'patrols': [{'route': 'Past'}]}]}]}");
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwVec3 place = { 0 };

  mw_test_play_run (play, 5, NULL);
  def.name = "Ann";
  def.character = mw_test_play_find (play, MW_RECORD_CHARACTER, "Wide");
  mw_assert_ok (mw_agent_change (play->world, mw_test_play_agent (play, "Ann"), &def));
  for (guint step = 0; step < 100; step++) {
    mw_test_play_run (play, 1, NULL);
    place = mw_test_play_state (play, "Ann").position;
    g_assert_cmpfloat (hypotf (place.x - 5, place.y - 0.5f), >, 0.799f);
  }
  g_assert_cmpfloat (place.x, >, 9);
}

static void
one_who_waits_at_a_post_faces_its_way_while_walking (void)
{
  g_autoptr (MwTestPlay) play = mw_test_play_new (
    "{'tasks': [{'name': 'Both', 'tree': [{'node': 'parallel', 'children': ["
    "  {'node': 'next_waypoint'},"
    "  {'node': 'sequence', 'children': [{'node': 'wait', 'seconds': 1},"
    "                                    {'node': 'wander', 'radius': 5}]}]}]}],"
    " 'brains': [{'name': 'Fidget', 'tasks': ['Both']}],"
    " 'characters': [{'name': 'Fidget', 'brain': 'Fidget'}],"
    " 'scenes': [{'name': 'Post', 'tick_rate': 10,"
    "  'routes': [{'name': 'Post', 'waypoints': [{'wait': 5, 'facing': 0}]}],"
    "  'agents': [{'name': 'Ann', 'character': 'Fidget', 'patrols': [{'route': 'Post'}]}]}]}");

  for (guint step = 0; step < 30; step++) {
    mw_test_play_run (play, 1, NULL);
    g_assert_cmpfloat (mw_test_play_state (play, "Ann").facing.x, ==, 1);
  }
  g_assert_cmpfloat (fabsf (mw_test_play_state (play, "Ann").position.y), >, 0.1f);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shortcuts/change-no-result", a_world_that_forgets_them_plays_the_same);
  g_test_add_func ("/shortcuts/one-who-coasts-heeds-a-change-of-route",
                   one_who_coasts_heeds_a_change_of_route);
  g_test_add_func ("/shortcuts/dozing-and-gaits", those_who_doze_or_keep_a_gait_heed_the_game);
  g_test_add_func ("/shortcuts/from-afar", one_who_comes_from_afar_is_seen_and_lost_on_time);
  g_test_add_func ("/shortcuts/growing", one_who_grows_on_the_way_keeps_out_of_a_wall);
  g_test_add_func ("/shortcuts/post", one_who_waits_at_a_post_faces_its_way_while_walking);
  return g_test_run ();
}
