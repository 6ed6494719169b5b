/* What a world remembers only to save time changes no result. */
#include "support/barracks.h"
#include "support/play.h"

static void
start_afresh (MwTestPlay *play)
{
  g_autoptr (GBytes) snapshot = mw_test_play_save (play);

  mw_assert_ok (mw_test_play_restore (play, snapshot));
}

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
    mw_agent_steer (world, agent, other.facing);
    break;
  case 40:
    mw_agent_kill (world, agent);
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

static void
a_world_that_forgets_them_plays_the_same (void)
{
  g_autofree char *text = mw_test_dup_barracks (40);
  g_autoptr (MwTestPlay) remembering = mw_test_play_new (text);
  g_autoptr (MwTestPlay) forgetting = mw_test_play_new (text);

  for (guint step = 0; step < 300; step++) {
    meddle (remembering, step);
    meddle (forgetting, step);
    if (step % 3 == 0)
      start_afresh (forgetting);
    g_assert_cmpstr (mw_test_play_run (remembering, 1, NULL), ==,
                     mw_test_play_run (forgetting, 1, NULL));
    g_assert_cmpuint (mw_world_hash (remembering->world), ==, mw_world_hash (forgetting->world));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/shortcuts/change-no-result", a_world_that_forgets_them_plays_the_same);
  return g_test_run ();
}
