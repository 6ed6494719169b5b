/* What must hold on any level, through whole worlds. MINDWRIGHT_LEVELS says how many to try. */
#include "support/random-level.h"

#include <math.h>

#define RADIUS 0.3f

#define WATCHERS                                                                                   \
  "'cones': [{'name': 'Far', 'range': 14, 'angle': 50, 'offset': 20},"                             \
  "          {'name': 'Wide', 'range': 7, 'angle': 250}, {'name': 'Round', 'range': 3,"            \
  "           'angle': 360}],"                                                                     \
  "'brains': [{'name': 'Eyes', 'cones': ['Far', 'Wide', 'Round'], 'memory_size': 256}],"           \
  "'characters': [{'name': 'Watcher', 'brain': 'Eyes', 'speed': 0},"                               \
  "               {'name': 'Dot', 'speed': 0, 'radius': 0.02}]"

#define WALKERS                                                                                    \
  "'tasks': [{'name': 'Roam', 'tree': [{'node': 'random', 'children': [{'node': 'wait'},"          \
  "            {'node': 'wander', 'radius': 8}, {'node': 'wander', 'pace': 8}]}]},"                \
  "          {'name': 'Tag', 'target': 'agent', 'target_range': 5, 'cooldown': 4, 'weight': 2,"    \
  "           'tree': [{'node': 'timeout', 'seconds': 2, 'children': [{'node': 'move_to'}]},"      \
  "                    {'node': 'flee', 'distance': 4, 'pace': 2}]},"                              \
  "          {'name': 'Go', 'target': 'object', 'tree': [{'node': 'move_to', 'within': 0.1,"       \
  "            'pace': 3}]}],"                                                                     \
  "'brains': [{'name': 'Restless', 'tasks': ['Roam', 'Tag']}],"                                    \
  "'characters': [{'name': 'Roamer', 'brain': 'Restless'}, {'name': 'Servant'}]"

static guint
count_levels (void)
{
  const char *count = g_getenv ("MINDWRIGHT_LEVELS");

  return count ? g_ascii_strtoull (count, NULL, 10) : 4;
}

/* ---- Sight ---- */

static bool
engine_sees (const Level *level, MwAgentId watcher, MwAgentId target)
{
  MwSignalState signal = { .size = sizeof signal };

  for (guint i = 0; mw_agent_get_signal (level->play->world, watcher, i, &signal) == MW_OK; i++)
    if (signal.in_sight && signal.target.agent.generation == target.generation)
      return true;
  return false;
}

/* With cones that are `slack` meters and degrees larger. */
static bool
brute_force_sees (const Level *level, MwAgentId watcher, MwAgentId target, double slack)
{
  MwVec2 from = level_locate (level, watcher), to = level_locate (level, target);
  MwVec3 facing = level_get_agent (level, watcher).facing;
  double bearing = (atan2 (to.y - from.y, to.x - from.x) - atan2 (facing.y, facing.x)) * 180 / G_PI;
  double distance = hypot (to.x - from.x, to.y - from.y) - slack;

  bool is_covered = distance <= 3
                    || (distance <= 7 && fabs (remainder (bearing, 360)) <= 125 + slack)
                    || (distance <= 14 && fabs (remainder (bearing - 20, 360)) <= 25 + slack);
  return is_covered && !level_cuts (level, from, to, MW_BLOCKS_SIGHT);
}

static void
the_grid_sees_what_brute_force_sees (void)
{
  guint sightings = 0;

  for (guint seed = 0; seed < count_levels (); seed++) {
    g_autoptr (Level) level = level_new (WATCHERS, seed);
    MwAgentId agents[90];
    guint watchers = seed % 3 == 0 ? 90 : 25;

    for (guint i = 0; i < G_N_ELEMENTS (agents); i++)
      agents[i] = level_add_agent (level, i < watchers ? "Watcher" : "Dot", 0.05f);
    mw_assert_ok (mw_world_step (level->play->world));

    for (guint i = 0; i < watchers; i++) {
      for (guint j = 0; j < G_N_ELEMENTS (agents); j++) {
        bool sees = engine_sees (level, agents[i], agents[j]);
        double slack = sees ? 0.001 : -0.001; /* on an edge, rounding decides */

        g_assert_cmpint (sees, ==, i != j && brute_force_sees (level, agents[i], agents[j], slack));
        sightings += sees;
      }
    }
  }
  g_assert_cmpuint (sightings, >, 300);
}

/* Meters from a point to the nearest edge of what a cone draws: negative inside it. */
static float
measure_to_outline (const MwVec3 *points, guint count, MwVec2 point)
{
  float nearest = INFINITY;
  bool is_inside = false;

  for (guint i = 0; i < count; i++) {
    MwVec2 a = { points[i].x, points[i].y };
    MwVec2 b = { points[(i + 1) % count].x, points[(i + 1) % count].y };

    nearest = fminf (nearest, mw_vec2_distance (mw_segment_nearest_point (a, b, point), point));
    if ((a.y > point.y) != (b.y > point.y)
        && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
      is_inside = !is_inside;
  }
  return is_inside ? -nearest : nearest;
}

/* Gives how many of the dots it sees. Within a centimeter of an edge, either answer will do. */
static guint
check_drawn_cones (Level *level, MwAgentId watcher, const MwAgentId *dots, guint dot_count)
{
  static MwVec3 outlines[3][4096];
  guint counts[3], seen = 0;

  for (guint cone = 0; cone < 3; cone++) {
    counts[cone] = mw_agent_get_cone_outline (level->play->world, watcher, cone + 1, outlines[cone],
                                              G_N_ELEMENTS (outlines[cone]));
    g_assert_cmpuint (counts[cone], <, G_N_ELEMENTS (outlines[cone]));
  }
  for (guint i = 0; i < dot_count; i++) {
    MwVec2 place = level_locate (level, dots[i]);
    bool sees = engine_sees (level, watcher, dots[i]);
    float outside = INFINITY;

    for (guint cone = 0; cone < 3; cone++)
      outside = fminf (outside, measure_to_outline (outlines[cone], counts[cone], place));
    g_assert_cmpfloat (sees ? outside : -outside, <, 0.01);
    seen += sees;
  }
  return seen;
}

static void
a_drawn_cone_holds_what_the_engine_sees (void)
{
  guint sightings = 0;

  for (guint seed = 0; seed < count_levels (); seed++) {
    g_autoptr (Level) level = level_new (WATCHERS, seed);
    MwAgentId watchers[8], dots[250];

    for (guint i = 0; i < G_N_ELEMENTS (watchers); i++)
      watchers[i] = level_add_agent (level, "Watcher", RADIUS);
    for (guint i = 0; i < G_N_ELEMENTS (dots); i++)
      dots[i] = level_add_agent (level, "Dot", 0.02f);
    mw_assert_ok (mw_world_step (level->play->world));
    for (guint i = 0; i < G_N_ELEMENTS (watchers); i++)
      sightings += check_drawn_cones (level, watchers[i], dots, G_N_ELEMENTS (dots));
  }
  g_assert_cmpuint (sightings, >, 200);
}

/* ---- Moving ---- */

/* Gives the meters walked by all. */
static float
take_checked_step (Level *level, const MwAgentId *agents, guint count)
{
  g_autofree MwVec2 *before = g_new (MwVec2, count);
  float walked = 0;

  for (guint i = 0; i < count; i++)
    before[i] = level_locate (level, agents[i]);
  mw_assert_ok (mw_world_step (level->play->world));

  for (guint i = 0; i < count; i++) {
    MwVec2 place = level_locate (level, agents[i]);
    if (mw_vec2_equal (place, before[i]))
      continue;
    walked += mw_vec2_distance (place, before[i]);
    g_assert_false (level_cuts (level, before[i], place, MW_BLOCKS_MOVEMENT));
    g_assert_cmpfloat (ground_clearance (level->ground, place), >, RADIUS - 0.002);
    for (guint j = 0; j < i; j++)
      g_assert_cmpfloat (mw_vec2_distance (place, level_locate (level, agents[j])), >,
                         2 * RADIUS - 0.002);
  }
  return walked;
}

static void
nobody_crosses_a_wall (void)
{
  for (guint seed = 0; seed < count_levels (); seed++) {
    g_autoptr (Level) level = level_new (WALKERS, seed);
    MwAgentId agents[14];
    float walked = 0;

    for (guint i = 0; i < G_N_ELEMENTS (agents); i++)
      agents[i] = level_add_agent (level, "Roamer", RADIUS);
    for (guint step = 0; step < 150; step++) {
      MwVec2 direction = random_place (&level->random, 3);

      if (step % 10 == 0)
        mw_assert_ok (
          mw_agent_steer (level->play->world, agents[0], (MwVec3){ direction.x, direction.y, 0 }));
      walked += take_checked_step (level, agents, G_N_ELEMENTS (agents));
    }
    g_assert_cmpfloat (walked, >, 30);
  }
}

enum {
  CELLS_A_METER = 4,
  SIDE = LEVEL_SIZE * CELLS_A_METER,
};

static MwVec2
locate_cell (guint cell)
{
  guint row = cell / SIDE;

  return mw_vec2_scale (mw_vec2 ((float) (cell % SIDE), (float) row), 1.0f / CELLS_A_METER);
}

/* The cells that a body surely gets to from one, found with no help from the engine's paths. Two
 * cells with this clearance have the body's radius and more all the way between them. */
static GArray *
flood_from (const Level *level, guint start)
{
  g_autofree bool *is_tried = g_new0 (bool, (gsize) SIDE *SIDE);
  GArray *reached = g_array_new (FALSE, FALSE, sizeof (guint));

  g_array_append_val (reached, start);
  for (guint i = 0; i < reached->len; i++) {
    guint cell = g_array_index (reached, guint, i);
    const guint neighbors[] = { cell - 1, cell + 1, cell - SIDE, cell + SIDE };

    for (gsize j = 0; j < G_N_ELEMENTS (neighbors); j++) {
      if (is_tried[neighbors[j]])
        continue;
      is_tried[neighbors[j]] = true;
      if (ground_clearance (level->ground, locate_cell (neighbors[j])) > RADIUS + 0.1f)
        g_array_append_val (reached, neighbors[j]);
    }
  }
  return reached;
}

static guint
find_clear_cell (Level *level)
{
  for (;;) {
    guint cell = mw_random_below (&level->random, SIDE * SIDE);
    if (ground_clearance (level->ground, locate_cell (cell)) > RADIUS + 0.1f)
      return cell;
  }
}

static void
send_to (Level *level, MwAgentId agent, MwVec2 goal)
{
  MwWorld *world = level->play->world;
  MwObjectDef marker = MW_OBJECT_DEF_INIT;
  MwDynamicTaskDef errand = MW_DYNAMIC_TASK_DEF_INIT;

  marker.position = (MwVec3){ goal.x, goal.y, 0 };
  mw_assert_ok (mw_object_create (world, &marker, &errand.target_object));
  errand.task = mw_test_play_find (level->play, MW_RECORD_TASK, "Go");
  mw_assert_ok (mw_agent_give_task (world, agent, &errand, NULL));
  for (guint step = 0; mw_agent_get_dynamic_task (world, agent, 0, NULL) != 0; step++) {
    g_assert_cmpuint (step, <, 1000);
    take_checked_step (level, &agent, 1);
  }
}

static void
a_reachable_place_is_reached (void)
{
  for (guint seed = 0; seed < count_levels (); seed++) {
    g_autoptr (Level) level = level_new (WALKERS, seed);
    MwAgentId agent = level_add_agent (level, "Servant", RADIUS);
    guint start = find_clear_cell (level);
    g_autoptr (GArray) reachable = flood_from (level, start);
    MwVec2 place = locate_cell (start);

    mw_assert_ok (mw_agent_set_pose (level->play->world, agent, (MwVec3){ place.x, place.y, 0 },
                                     (MwVec3){ 0 }));
    for (guint trip = 0; trip < 6; trip++) {
      place = locate_cell (
        g_array_index (reachable, guint, mw_random_below (&level->random, reachable->len)));
      send_to (level, agent, place);
      g_assert_cmpfloat (mw_vec2_distance (level_locate (level, agent), place), <=, 0.1001);
    }
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/levels/sight", the_grid_sees_what_brute_force_sees);
  g_test_add_func ("/levels/drawn-cones", a_drawn_cone_holds_what_the_engine_sees);
  g_test_add_func ("/levels/walls-hold", nobody_crosses_a_wall);
  g_test_add_func ("/levels/reachable", a_reachable_place_is_reached);
  return g_test_run ();
}
