/* What a world remembers only to save time changes no result. */
#include "support/barracks.h"
#include "support/play.h"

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

static void
compare_runs (void (*interfere) (MwTestPlay *play, guint step), guint steps, guint memory_span)
{
  g_autofree char *text = mw_test_dup_barracks (40);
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
  compare_runs (meddle, 300, 3);
}

static void
one_who_coasts_heeds_a_change_of_route (void)
{
  compare_runs (divert, 80, 2);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shortcuts/change-no-result", a_world_that_forgets_them_plays_the_same);
  g_test_add_func ("/shortcuts/one-who-coasts-heeds-a-change-of-route",
                   one_who_coasts_heeds_a_change_of_route);
  return g_test_run ();
}
