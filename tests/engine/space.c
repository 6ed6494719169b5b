/* Obstacles and points in their grids, against brute force. */
#include "engine/space/fan.h"
#include "engine/space/landmark.h"
#include "engine/space/lane.h"
#include "engine/space/point-grid.h"
#include "engine/space/sight-line.h"
#include "support/ground.h"

static void
assert_line_matches_brute_force (Ground *ground, MwVec2 from, MwVec2 to)
{
  guint walls = 0, circles = 0;
  bool passable = true;

  for (guint i = 0; i < ground->obstacles->len; i++) {
    const MwObstacle *obstacle = &g_array_index (ground->obstacles, MwObstacle, i);
    if ((obstacle->blocks & MW_BLOCKS_SIGHT) && mw_obstacle_cuts_line (obstacle, from, to))
      ++*(obstacle->radius > 0 ? &circles : &walls);
    if ((obstacle->blocks & MW_BLOCKS_MOVEMENT) && mw_obstacle_stops_disc (obstacle, from, to, 0.7))
      passable = false;
  }
  g_assert_cmpuint (mw_space_count_walls (ground->space, from, to), ==, walls);
  g_assert_cmpint (mw_space_sees (ground->space, to, from, 0, 0), ==, walls + circles == 0);
  g_assert_cmpint (mw_space_is_passable (ground->space, from, to, 0.7), ==, passable);
}

static void
shuffle_and_compare (float size, guint rounds)
{
  g_autoptr (Ground) ground = ground_new ();
  MwRandom random = { 2 };

  ground_scatter (ground, &random, 200, size);
  ground_add_wall (ground, -90000, -70000, 90000, 70020);
  ground_add (ground, mw_obstacle_circle (mw_vec2 (540, 0), 500, SOLID));

  for (guint i = 0; i < rounds; i++) {
    MwObstacleId id = 1 + mw_random_below (&random, 200);
    MwObstacle *obstacle = &g_array_index (ground->obstacles, MwObstacle, id - 1);
    MwVec2 shift = random_place (&random, 5), from = random_place (&random, size);

    obstacle->a = mw_vec2_add (obstacle->a, shift);
    obstacle->b = mw_vec2_add (obstacle->b, shift);
    obstacle->blocks = mw_random_below (&random, 4);
    if (i % 2 == 0) {
      g_assert_true (mw_space_replace (ground->space, id, *obstacle));
    } else {
      mw_space_remove (ground->space, id);
      g_assert_cmpuint (mw_space_add (ground->space, *obstacle), ==, id);
    }
    assert_line_matches_brute_force (ground, from, mw_vec2_add (from, random_place (&random, 40)));
    assert_line_matches_brute_force (ground, from, mw_vec2 (from.x, from.y + 9));
  }
}

static void
the_grid_finds_what_brute_force_finds (void)
{
  shuffle_and_compare (120, 2000);
  shuffle_and_compare (12, 600); /* with dozens to a cell */
}

static void
a_line_through_a_joint_crosses_one_wall (void)
{
  g_autoptr (Ground) ground = ground_new ();

  ground_add_wall (ground, 2, -2, 2, 0);
  ground_add_wall (ground, 2, 0, 2, 2);
  g_assert_cmpuint (mw_space_count_walls (ground->space, mw_vec2 (0, 0), mw_vec2 (4, 0)), ==, 1);
  g_assert_cmpuint (mw_space_count_walls (ground->space, mw_vec2 (0, 1), mw_vec2 (2, 1)), ==, 0);
}

static void
only_a_third_things_circle_hides (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwVec2 from = { 0, 0 }, to = { 4, 0 };
  MwObstacleId watcher = ground_add (ground, mw_obstacle_circle (from, 0.5, SOLID));
  MwObstacleId target = ground_add (ground, mw_obstacle_circle (to, 0.5, SOLID));

  g_assert_true (mw_space_sees (ground->space, from, to, watcher, target));
  ground_add (ground, mw_obstacle_circle (mw_vec2 (2, 0.4), 0.5, MW_BLOCKS_SIGHT));
  g_assert_false (mw_space_sees (ground->space, from, to, watcher, target));
}

static void
moving_a_circle_allocates_nothing (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwObstacleId id = ground_add (ground, mw_obstacle_circle (mw_vec2 (2, 2), 2.5, SOLID));
  MwRandom random = { 3 };
  guint allocations = ground->memory.allocations;

  for (int i = 0; i < 500; i++)
    mw_space_replace (ground->space, id,
                      mw_obstacle_circle (random_place (&random, 50), 2.5, SOLID));
  g_assert_cmpuint (ground->memory.allocations, ==, allocations);
}

static bool
outline_contains (const MwOutline *outline, MwVec2 point, float *out_distance)
{
  bool inside = false;

  *out_distance = INFINITY;
  for (guint i = 0; i < outline->count; i++) {
    MwVec2 a = outline->items[i], b = outline->items[(i + 1) % outline->count];
    if ((a.y > point.y) != (b.y > point.y)
        && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x))
      inside = !inside;
    *out_distance =
      fminf (*out_distance, mw_vec2_distance (point, mw_segment_nearest_point (a, b, point)));
  }
  return inside;
}

static void
a_clipped_sector_holds_what_is_seen (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwRandom random = { 4 };
  MwOutline outline = { 0 };

  ground_scatter (ground, &random, 40, 50);
  ground_add_tiles (ground, "#.##\n...#\n#.##\n");
  for (int i = 0; i < 40; i++) {
    MwSector sector = { .apex = random_place (&random, 30), .range = 15 };
    sector.direction = mw_random_between (&random, -10, 10);
    sector.half_angle = mw_random_between (&random, 0.2, 4);
    g_assert_true (mw_space_clip_sector (ground->space, &sector, NULL, &outline));

    for (int j = 0; j < 200; j++) {
      MwVec2 offset = random_place (&random, 30), point = mw_vec2_add (sector.apex, offset);
      float turn = mw_wrap_angle (mw_vec2_angle (offset) - sector.direction), from_edge;
      bool seen = mw_vec2_length (offset) <= sector.range && fabsf (turn) <= sector.half_angle
                  && mw_space_sees (ground->space, sector.apex, point, 0, 0);
      if (outline_contains (&outline, point, &from_edge) != seen)
        g_assert_cmpfloat (from_edge, <, 0.01);
    }
  }
  mw_array_release (NULL, &outline);
}

static void
the_point_grid_finds_each_near_point_once (void)
{
  MwRandom random = { 5 };
  MwPointGrid grid = { 0 };
  MwVec2 points[300];

  for (guint count = 0; count < G_N_ELEMENTS (points); count += 1 + count / 3) {
    g_assert_true (mw_point_grid_clear (&grid, NULL, count));
    for (guint i = 0; i < count; i++) {
      points[i] = random_place (&random, 200);
      mw_point_grid_add (&grid, points[i], i);
    }
    mw_point_grid_sort (&grid, 4);

    for (int j = 0; j < 50; j++) {
      MwVec2 center = random_place (&random, 200);
      float radius = j == 0 ? INFINITY : mw_random_between (&random, 0, 60);
      guint8 visits[G_N_ELEMENTS (points)] = { 0 };
      MwPointSearch search = mw_point_grid_search (&grid, center, radius);
      for (const MwGridPoint *point; (point = mw_point_search_next (&search));)
        visits[point->item]++;
      for (guint i = 0; i < count; i++)
        g_assert_cmpint (visits[i], ==, mw_vec2_distance (points[i], center) <= radius);
    }
  }
  mw_point_grid_release (&grid, NULL);
}

static void
the_point_grid_follows_points_that_creep (void)
{
  MwRandom random = { 6 };
  MwPointGrid grid = { 0 };
  MwVec2 points[200];
  guint32 found[G_N_ELEMENTS (points)], rounds = 60;

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    points[i] = random_place (&random, 20);
  for (guint round = 0; round < rounds; round++) {
    g_assert_true (mw_point_grid_clear (&grid, NULL, G_N_ELEMENTS (points)));
    for (guint i = 0; i < G_N_ELEMENTS (points); i++) {
      points[i] = mw_vec2_advance (points[i], mw_vec2_from_angle ((float) i), 0.06f);
      mw_point_grid_add (&grid, points[i], i);
    }
    mw_point_grid_sort (&grid, 1);

    for (int j = 0; j < 20; j++) {
      MwVec2 center = random_place (&random, 20);
      guint near = 0, count = mw_point_grid_list (&grid, center, 4, found);

      for (guint i = 0; i < count; i++)
        g_assert_cmpfloat (mw_vec2_distance_squared (points[found[i]], center), <=, 16);
      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        near += mw_vec2_distance_squared (points[i], center) <= 16;
      g_assert_cmpuint (count, ==, near);
    }
  }
  g_assert_cmpuint (grid.anchorings, >, 1);
  g_assert_cmpuint (grid.anchorings, <, rounds / 4);
  mw_point_grid_release (&grid, NULL);
}

static void
the_bounds_follow_what_comes_and_goes (void)
{
  MwSpace *space = mw_space_create (NULL);
  MwVec2 low, high;

  mw_space_add (space, mw_obstacle_wall (mw_vec2 (1, 2), mw_vec2 (3, 4), MW_BLOCKS_MOVEMENT));
  mw_space_bounds (space, &low, &high);
  MwObstacleId far =
    mw_space_add (space, mw_obstacle_circle (mw_vec2 (9, 3), 1, MW_BLOCKS_MOVEMENT));
  mw_space_bounds (space, &low, &high);
  g_assert_cmpfloat (high.x, ==, 10);
  mw_space_remove (space, far);
  mw_space_bounds (space, &low, &high);
  g_assert_cmpfloat (low.x, ==, 1);
  g_assert_cmpfloat (high.x, ==, 3);
  mw_space_destroy (space);
}

/* Landmarks, from which ways graze the obstacles, and places anywhere, even inside one. */
static MwPlaces
list_awkward_places (Ground *ground, MwRandom *random, float radius)
{
  MwPlaces places = { 0 };

  ground_scatter (ground, random, 25, 20);
  g_assert_true (
    mw_landmarks_collect (ground->space, radius, mw_vec2 (-8, -8), mw_vec2 (8, 8), NULL, &places));
  for (int i = 0; i < 30; i++)
    g_assert_true (mw_array_push (NULL, &places, random_place (random, 16)));
  return places;
}

static void
a_fan_reaches_what_is_passable (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwRandom random = { 7 };
  const float radius = 0.3f, reach = 8;
  MwPlaces places = list_awkward_places (ground, &random, radius);
  MwFan fan = { .simd = mw_simd_detect () };
  guint counts[2] = { 0 };

  for (guint i = 0; i < places.count; i++) {
    MwVec2 from = places.items[i];

    g_assert_true (mw_fan_spread (&fan, NULL, ground->space, from, radius, reach));
    for (guint j = 0; j < places.count; j++) {
      float length = mw_vec2_distance (from, places.items[j]);
      if (length > reach)
        continue;

      bool is_reached = mw_fan_reaches (&fan, places.items[j]);
      g_assert_cmpint (is_reached, ==,
                       mw_space_is_passable (ground->space, from, places.items[j], radius));
      counts[is_reached]++;
    }
  }
  g_assert_cmpuint (MIN (counts[false], counts[true]), >, 500);
  mw_fan_release (&fan, NULL);
  mw_array_release (NULL, &places);
}

static void
nothing_is_met_in_an_open_lane (void)
{
  g_autoptr (Ground) ground = ground_new ();
  MwRandom random = { 8 };
  const float radius = 0.3f;
  MwPlaces places = list_awkward_places (ground, &random, radius);
  guint covered = 0;

  for (guint i = 0; i < 20000; i++) {
    MwVec2 start = places.items[mw_random_below (&random, places.count)];
    MwVec2 end = places.items[mw_random_below (&random, places.count)];
    MwVec2 place = mw_vec2_add (mw_vec2_mix (start, end, mw_random_between (&random, -0.1f, 1)),
                                random_place (&random, 0.02f));
    MwLane lane = mw_lane_lay (ground->space, start, end, radius);

    if (!lane.is_open || !mw_lane_covers (&lane, place))
      continue;
    g_assert_cmpfloat (ground_clearance (ground, place), >, radius);
    g_assert_true (mw_space_is_passable (ground->space, place, end, radius));
    covered++;
  }
  g_assert_cmpuint (covered, >, 100);
  mw_array_release (NULL, &places);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/space/grid-matches-brute-force", the_grid_finds_what_brute_force_finds);
  g_test_add_func ("/space/joint", a_line_through_a_joint_crosses_one_wall);
  g_test_add_func ("/space/own-circles", only_a_third_things_circle_hides);
  g_test_add_func ("/space/moving-circle", moving_a_circle_allocates_nothing);
  g_test_add_func ("/space/clipped-sector", a_clipped_sector_holds_what_is_seen);
  g_test_add_func ("/space/point-grid", the_point_grid_finds_each_near_point_once);
  g_test_add_func ("/space/creeping-points", the_point_grid_follows_points_that_creep);
  g_test_add_func ("/space/bounds", the_bounds_follow_what_comes_and_goes);
  g_test_add_func ("/space/fan", a_fan_reaches_what_is_passable);
  g_test_add_func ("/space/lane", nothing_is_met_in_an_open_lane);
  return g_test_run ();
}
