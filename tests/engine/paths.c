/* Finding a way round obstacles. */
#include "support/ground.h"

static MwPathResult
find (Ground *ground, MwVec2 from, MwVec2 goal, float radius, float within, MwPath *path)
{
  MwPathQuery query = {
    .from = from, .goal = goal, .radius = radius, .within = within, .max_length = INFINITY
  };

  return mw_pathfinder_find (ground->finder, &query, path);
}

static float
clear_length (Ground *ground, MwVec2 from, const MwPath *path, float radius)
{
  float length = 0;

  for (guint i = 0; i < path->count; from = path->points[i++]) {
    ground_assert_clear (ground, from, path->points[i], radius);
    length += mw_vec2_distance (from, path->points[i]);
  }
  return length;
}

static void
a_path_bends_only_at_the_end_of_the_wall (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwVec2 from = { -20, -7 }, wall_end = { 0, 10 }, goal = { 25, -3 };
  MwPath path;

  ground_add_wall (ground, 0, -40, wall_end.x, wall_end.y);
  g_assert_cmpint (find (ground, from, goal, 0.3, 0, &path), ==, MW_PATH_FOUND);
  for (guint i = 0; i + 1 < path.count; i++)
    g_assert_cmpfloat (mw_vec2_distance (path.points[i], wall_end), <, 0.35);
  g_assert_cmpfloat (clear_length (ground, from, &path, 0.3), <, 55.1);
}

static void
a_door_passes_only_what_fits (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwVec2 inside = { 1.6, 1.6 }, outside = { 1, 8 };
  MwPath path;

  ground_add_tiles (ground, "#####\n#...#\n#...#\n###.#\n");
  g_assert_cmpint (find (ground, inside, outside, 0.48, 0, &path), ==, MW_PATH_FOUND);
  clear_length (ground, inside, &path, 0.48);
  g_assert_cmpint (find (ground, inside, outside, 0.55, 0, &path), ==, MW_PATH_NO_WAY);

  MwObstacleId door =
    mw_space_add (ground->space, mw_obstacle_circle (mw_vec2 (3.5, 3.5), 0.3, SOLID));
  g_assert_cmpint (find (ground, outside, inside, 0.3, 0, &path), ==, MW_PATH_NO_WAY);
  mw_space_remove (ground->space, door);
  g_assert_cmpint (find (ground, outside, inside, 0.3, 0, &path), ==, MW_PATH_FOUND);
}

static void
a_path_may_start_and_end_against_a_wall (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwVec2 from = { -0.05, 0 }, goal = { 0.05, 0 };
  MwPath path;

  ground_add_wall (ground, 0, -5, 0, 5);
  g_assert_cmpint (find (ground, from, goal, 0.3, 0.5, &path), ==, MW_PATH_FOUND);
  g_assert_cmpfloat (path.points[0].x, <, 0);
  g_assert_cmpfloat (path.points[path.count - 1].x, >=, 0.299);
  g_assert_cmpfloat (mw_vec2_distance (path.points[path.count - 1], goal), <=, 0.5);

  g_assert_cmpint (find (ground, from, goal, 0.3, 0, &path), ==, MW_PATH_FOUND);
  g_assert_cmpfloat_with_epsilon (path.within, 0.27, 0.02);
}

static void
a_long_corridor_of_short_walls_is_open (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwPath path;

  ground_add_tiles (ground, "########################\n"
                            "#.####################.#\n"
                            "#......................#\n"
                            "########################\n");
  g_assert_cmpint (find (ground, mw_vec2 (1.5, 1.5), mw_vec2 (22.5, 1.5), 0.3, 0, &path), ==,
                   MW_PATH_FOUND);
  g_assert_cmpuint (path.count, <=, 5);
}

static void
flood (char *rows, int stride, int tile)
{
  if (rows[tile] != '.')
    return;
  rows[tile] = '~';
  flood (rows, stride, tile - 1);
  flood (rows, stride, tile + 1);
  flood (rows, stride, tile - stride);
  flood (rows, stride, tile + stride);
}

static void
a_tile_is_reached_exactly_when_a_flood_reaches_it (void)
{
  enum {
    SIDE = 20,
    STRIDE = SIDE + 1,
    START = 10 * STRIDE + 10
  };
  MwRandom random = { 6 };

  for (int level = 0; level < 6; level++) {
    g_autoptr (Ground) ground = ground_new ();
    char rows[SIDE * STRIDE + 1] = "";
    float radius = level % 2 ? 0.3 : 0.47;

    for (int i = 0; i < SIDE * STRIDE; i++) {
      int x = i % STRIDE, y = i / STRIDE;
      bool solid =
        x % (SIDE - 1) == 0 || y % (SIDE - 1) == 0 || mw_random_below (&random, 100) < 33;
      rows[i] = x == SIDE ? '\n' : solid && i != START ? '#' : '.';
    }
    ground_add_tiles (ground, rows);
    flood (rows, STRIDE, START);

    for (int i = 0; i < 25; i++) {
      int x = mw_random_below (&random, SIDE), y = mw_random_below (&random, SIDE);
      MwVec2 from = { 10.5, 10.5 };
      MwPath path;
      bool found =
        find (ground, from, mw_vec2 (x + 0.5, y + 0.5), radius, 0, &path) == MW_PATH_FOUND;
      g_assert_cmpint (found, ==, rows[y * STRIDE + x] == '~');
      if (found)
        clear_length (ground, from, &path, radius);
    }
  }
}

/* A random walk proves that there is a way from its start to its end. */
static MwVec2
ramble (Ground *ground, MwRandom *random, MwVec2 place, float radius)
{
  for (int i = 0; i < 300; i++) {
    MwVec2 next = mw_vec2_add (place, random_place (random, 5));
    if (mw_space_is_passable (ground->space, place, next, radius))
      place = next;
  }
  return place;
}

static void
a_reachable_place_is_reached_whatever_came_before (void)
{
  MwRandom random = { 7 };
  g_autoptr (Ground) ground = ground_new ();
  guint n_trips = 0;

  ground_scatter (ground, &random, 70, 40);
  for (int i = 0; i < 40; i++) {
    MwVec2 from = random_place (&random, 30);
    float radius = 0.2 + 0.3 * (i % 3);
    MwPath path, fresh_path;
    if (ground_clearance (ground, from) < 1.1 * radius)
      continue;

    MwVec2 goal = ramble (ground, &random, from, 1.1 * radius);
    g_assert_cmpint (find (ground, from, goal, radius, 0, &path), ==, MW_PATH_FOUND);
    clear_length (ground, from, &path, radius);

    g_autoptr (Ground) fresh = ground_new ();
    for (guint j = ground->obstacles->len; j-- > 0;)
      ground_add (fresh, g_array_index (ground->obstacles, MwObstacle, j));
    g_assert_cmpint (find (fresh, from, goal, radius, 0, &fresh_path), ==, MW_PATH_FOUND);
    g_assert_cmpmem (path.points, path.count * sizeof (MwVec2), fresh_path.points,
                     fresh_path.count * sizeof (MwVec2));
    n_trips++;
  }
  g_assert_cmpuint (n_trips, >, 15);
}

static void
random_places_and_refuges_stay_in_the_room (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwRandom random = { 8 };
  MwVec2 from = { 2, 2 }, threat = { 2.5, 2 }, place;

  ground_add_tiles (ground, "##########\n#........#\n#........#\n#........#\n##########\n");
  for (int i = 0; i < 10; i++) {
    g_assert_cmpint (
      mw_pathfinder_random_place (ground->finder, from, 0.3, from, 5, &random, &place), ==,
      MW_PATH_FOUND);
    ground_assert_clear (ground, from, place, 0.3);
    g_assert_cmpfloat (mw_vec2_distance (from, place), <=, 5);
  }

  g_assert_cmpint (mw_pathfinder_refuge (ground->finder, from, 0.3, threat, 4, &place), ==,
                   MW_PATH_FOUND);
  ground_assert_clear (ground, from, place, 0.3);
  g_assert_cmpfloat (mw_vec2_distance (threat, place), >, 4);
  g_assert_cmpint (mw_pathfinder_refuge (ground->finder, from, 0.3, threat, 9, &place), ==,
                   MW_PATH_NO_WAY);
}

static void
each_failed_allocation_is_reported_and_harmless (void)
{
  MwVec2 from = { 1.5, 1.5 }, goal = { 1, -8 };
  MwPathResult result = MW_PATH_OUT_OF_MEMORY;
  MwPath path;

  for (guint failing = 1; result == MW_PATH_OUT_OF_MEMORY; failing++) {
    g_autoptr (Ground) ground = ground_new ();
    ground_add_tiles (ground, "#####\n#...#\n###.#\n");
    ground->memory.failing_allocation = ground->memory.allocations + failing;

    result = find (ground, from, goal, 0.3, 0, &path);
    g_assert_cmpint (result == MW_PATH_OUT_OF_MEMORY, ==,
                     ground->memory.allocations >= ground->memory.failing_allocation);
    g_assert_cmpint (find (ground, from, goal, 0.3, 0, &path), ==, MW_PATH_FOUND);
    clear_length (ground, from, &path, 0.3);
  }
}

static void
a_closed_room_is_found_out_without_searching_the_level (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwVec2 far_away = { 900, 900 }, inside = { 1.5, 1.5 };
  MwPath path;

  ground_add_wall (ground, -1000, -1000, -1000, -990);
  ground_add_wall (ground, 1000, 1000, 1000, 990);
  ground_add_tiles (ground, "###\n#.#\n###\n");
  guint before = ground->memory.allocations;
  g_assert_cmpint (find (ground, far_away, inside, 0.3, 0, &path), ==, MW_PATH_NO_WAY);

  /* Arrays grow by doubling, and searching it all would double each ten times more. */
  g_assert_cmpuint (ground->memory.allocations - before, <, 60);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/paths/straight", a_path_bends_only_at_the_end_of_the_wall);
  g_test_add_func ("/paths/door", a_door_passes_only_what_fits);
  g_test_add_func ("/paths/against-a-wall", a_path_may_start_and_end_against_a_wall);
  g_test_add_func ("/paths/long-corridor", a_long_corridor_of_short_walls_is_open);
  g_test_add_func ("/paths/tile-levels", a_tile_is_reached_exactly_when_a_flood_reaches_it);
  g_test_add_func ("/paths/random-levels", a_reachable_place_is_reached_whatever_came_before);
  g_test_add_func ("/paths/closed-room", a_closed_room_is_found_out_without_searching_the_level);
  g_test_add_func ("/paths/places", random_places_and_refuges_stay_in_the_room);
  g_test_add_func ("/paths/out-of-memory", each_failed_allocation_is_reported_and_harmless);
  return g_test_run ();
}
