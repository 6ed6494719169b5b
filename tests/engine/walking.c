/* Bodies that walk, and keep out of walls and of each other. */
#include "engine/space/crowd-private.h"
#include "support/ground.h"

#define RADIUS 0.3f
#define SPEED 1.5f
#define TICK (1.0f / 30)

typedef struct Walker {
  MwVec2 position, goal;
  float within;
  MwWalkStatus status; /* one that is not under way stands */
  bool is_rooted;      /* it has no speed to make way with */
  bool never_cruises;
  MwWalk *walk; /* in the crowd, from its first step on */
} Walker;

/* Makes these the whole crowd, all standing. */
static void
enlist (Ground *ground, Walker *walkers, guint count)
{
  g_array_set_size (ground->members, 0);
  for (guint i = 0; i < count; i++) {
    g_assert_true (mw_crowd_renew_body (ground->crowd, i));
    g_array_append_val (ground->members, i);
  }
  for (guint i = 0; i < count; i++) {
    MwBody *body = &mw_crowd_get_bodies (ground->crowd)[i];

    body->position = walkers[i].position;
    mw_body_set_radius (body, RADIUS);
    walkers[i].walk = &body->walk;
  }
  g_assert_true (mw_crowd_enlist (ground->crowd, (const uint32_t *) ground->members->data, count));
}

static void
close_lane (Ground *ground, const Walker *walker)
{
  MwWalk *walk = walker->walk;

  walk->lane = mw_lane_lay (ground->space, walker->position, walk->trail->corners[0], RADIUS);
  walk->lane.is_open = false;
}

/* Gives whether anyone is still under way, having checked all that must hold on every step. */
static bool
step (Ground *ground, Walker *walkers, guint count)
{
  bool under_way = false;

  if (walkers[0].walk == NULL)
    enlist (ground, walkers, count);

  const MwBody *bodies = mw_crowd_get_bodies (ground->crowd);
  mw_crowd_begin_step (ground->crowd, false);
  for (guint i = 0; i < count; i++) {
    Walker *walker = &walkers[i];
    if (walker->never_cruises)
      close_lane (ground, walker);
    if (walker->status == MW_WALK_UNDER_WAY)
      walker->status = mw_crowd_walk (ground->crowd, i, walker->goal, walker->within, SPEED, TICK);
    else
      mw_crowd_stand (ground->crowd, i, walker->is_rooted ? 0 : SPEED, TICK);
    under_way |= walker->status == MW_WALK_UNDER_WAY;

    MwVec2 position = bodies[i].position;
    g_assert_cmpfloat (mw_vec2_distance (position, walker->position), <, SPEED * TICK + 0.001);
    g_assert_cmpfloat (ground_clearance (ground, position), >, RADIUS - 0.001);
    for (guint j = 0; j < count; j++)
      g_assert_true (j == i
                     || mw_vec2_distance (position, walkers[j].position) > 2 * RADIUS - 0.001);
    walker->position = position;
  }
  return under_way;
}

/* Gives the seconds until nobody is under way. */
static float
run (Ground *ground, Walker *walkers, guint count)
{
  int steps = 1;

  for (; step (ground, walkers, count); steps++)
    g_assert_cmpfloat (steps * TICK, <, 120);
  return steps * TICK;
}

static void
assert_all_arrive (Ground *ground, Walker *walkers, guint count, float seconds)
{
  g_assert_cmpfloat (run (ground, walkers, count), <, seconds);
  for (guint i = 0; i < count; i++)
    g_assert_cmpint (walkers[i].status, ==, MW_WALK_ARRIVED);
}

static void
a_lone_walker_keeps_its_speed_through_a_maze (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walker = { .position = { 1.5, 1.5 }, .goal = { 11.5, 3.5 } };

  ground_add_tiles (ground,
                    "#############\n#.#...#...#.#\n#.#.#.#.#.#.#\n#...#...#...#\n#############\n");
  while (step (ground, &walker, 1))
    g_assert_cmpfloat (mw_vec2_length (walker.walk->velocity), >,
                       0.9 * SPEED * (walker.walk->trail->corner_count > 0));
  g_assert_true (mw_vec2_equal (walker.position, walker.goal));
}

static void
two_pass_in_a_corridor_without_slowing (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walkers[] = { { .position = { 0, 0 }, .goal = { 12, 0 } },
                       { .position = { 12, 0 }, .goal = { 0, 0 } } };

  ground_add_wall (ground, -5, -0.75, 20, -0.75);
  ground_add_wall (ground, -5, 0.75, 20, 0.75);
  assert_all_arrive (ground, walkers, 2, 12 / SPEED + 0.7);
}

static void
one_backs_out_of_a_corridor_too_narrow_for_two (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walkers[] = { { .position = { 1.5, 2.5 }, .goal = { 12.5, 2.5 } },
                       { .position = { 12.5, 2.5 }, .goal = { 1.5, 2.5 } } };

  ground_add_tiles (
    ground, "##############\n#...######...#\n#............#\n#...######...#\n##############\n");
  assert_all_arrive (ground, walkers, 2, 16);
}

static void
one_in_a_dead_end_is_let_out (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walkers[] = { { .position = { 4.5, 2.5 }, .goal = { 8.5, 2.5 } },
                       { .position = { 7.5, 2.5 }, .goal = { 1.5, 1.5 } } };

  ground_add_tiles (ground, "##########\n#...######\n#........#\n#...######\n##########\n");
  assert_all_arrive (ground, walkers, 2, 18);
}

static void
groups_get_through_a_door_from_both_sides (void)
{
  MwRandom random = { 9 };

  for (int trial = 0; trial < 12; trial++) {
    g_autoptr (Ground) ground = ground_new ();
    Walker walkers[8] = { 0 };
    guint count = 2 + trial % 7;

    ground_add_wall (ground, 0, -30, 0, -0.5);
    ground_add_wall (ground, 0, 0.5, 0, 30);
    for (guint i = 0; i < count; i++) {
      float side = mw_random_below (&random, 2) ? 1 : -1, y = (float) i - count / 2.0;
      walkers[i].position = mw_vec2 (side * mw_random_between (&random, 2, 4), y);
      walkers[i].goal = mw_vec2 (-side * 6, -1.5 * y);
    }
    assert_all_arrive (ground, walkers, count, 12 + 2 * count);
  }
}

static void
a_ring_of_walkers_crosses_its_middle (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walkers[16] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++) {
    walkers[i].position = mw_vec2_scale (mw_vec2_from_angle (i * MW_TAU / 16), 6);
    walkers[i].goal = mw_vec2_scale (walkers[i].position, -1);
  }
  assert_all_arrive (ground, walkers, G_N_ELEMENTS (walkers), 20);
}

static void
a_throng_gathers_round_one_goal (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walkers[10] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++)
    walkers[i] = (Walker){ .position = { 6, (float) i - 5 }, .within = 0.5 };
  assert_all_arrive (ground, walkers, G_N_ELEMENTS (walkers), 14);
  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++)
    g_assert_cmpfloat (mw_vec2_length (walkers[i].position), <, 2.4);
}

static void
one_who_cannot_move_is_walked_round_or_blocks_the_only_door (void)
{
  g_autoptr (Ground) ground = ground_new ();
  const Walker start = { .position = { 1.5, 1.5 }, .goal = { 1.5, 6 } };
  Walker walkers[] = { start,
                       { .position = { 2.5, 3.5 }, .status = MW_WALK_ARRIVED, .is_rooted = true },
                       { .position = { 20, 0 }, .status = MW_WALK_ARRIVED, .is_rooted = true } };

  ground_add_tiles (ground, "########\n#......#\n#......#\n##.###.#\n");
  assert_all_arrive (ground, walkers, 3, 12);

  walkers[0] = start;
  walkers[2].position = mw_vec2 (6.5, 3.5);
  run (ground, walkers, 3);
  g_assert_cmpint (walkers[0].status, ==, MW_WALK_BLOCKED);
}

static void
those_who_stand_in_a_passage_make_way (void)
{
  for (guint idle = 1; idle <= 3; idle++) {
    g_autoptr (Ground) ground = ground_new ();
    Walker walkers[4] = { 0 };

    for (guint i = 0; i < idle; i++)
      walkers[i] = (Walker){ .position = { 6.5 - i, 2.5 }, .status = MW_WALK_ARRIVED };
    walkers[idle] = (Walker){ .position = { 1.5, 2.5 }, .goal = { 11.5, 2.5 } };
    ground_add_tiles (
      ground, "#############\n#...###.....#\n#...........#\n#...###.....#\n#############\n");
    assert_all_arrive (ground, walkers, idle + 1, 9 + 2 * idle);
  }
}

static void
a_new_wall_changes_the_path_at_once (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walker = { .position = { 2.5, 9 }, .goal = { 2.5, 1.5 } };

  ground_add_tiles (ground, "#####\n#...#\n##.##\n");
  g_assert_true (step (ground, &walker, 1));
  ground_add_wall (ground, 2, 3, 3, 3);
  step (ground, &walker, 1);
  g_assert_cmpint (walker.status, ==, MW_WALK_NO_WAY);
}

static void
steering_slides_along_a_wall (void)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walker = { 0 };

  ground_add_wall (ground, 1, -5, 1, 2);
  ground_add_wall (ground, 1, 2, 1, 50);
  enlist (ground, &walker, 1);
  for (int i = 0; i < 10; i++) {
    mw_crowd_begin_step (ground->crowd, false);
    mw_crowd_steer (ground->crowd, 0, mw_vec2 (30, 1), 0.5);
  }

  MwVec2 position = mw_crowd_get_bodies (ground->crowd)->position;
  g_assert_cmpfloat_with_epsilon (position.x, 1 - RADIUS, 0.002);
  g_assert_cmpfloat_with_epsilon (position.y, 5, 0.01);
}

static void
scatter_walkers (Ground *ground, MwRandom *random, Walker *walkers, guint count)
{
  for (guint i = 0; i < count; i++) {
    Walker *walker = &walkers[i];
    do
      walker->position = mw_vec2 (i - count / 2.0, mw_random_between (random, -10, 10));
    while (ground_clearance (ground, walker->position) < RADIUS);
    g_assert_cmpint (mw_pathfinder_random_place (ground->finder, walker->position, RADIUS,
                                                 walker->position, 15, random, &walker->goal),
                     ==, MW_PATH_FOUND);
    walker->within = 0.1;
  }
}

static void
copy_through_bytes (const MwWalk *walk, MwWalk *copy)
{
  uint8_t bytes[MW_WALK_MOST_BYTES];
  MwWriter writer = { .bytes = bytes, .capacity = sizeof bytes };

  mw_walk_write (walk, &writer);
  MwReader reader = { .bytes = bytes, .size = writer.size };
  mw_walk_read (copy, &reader);
  g_assert_false (reader.failed);
}

static void
a_restored_crowd_goes_on_identically (void)
{
  enum {
    COUNT = 16
  };
  MwRandom random = { 10 };

  for (int level = 0; level < 4; level++) {
    g_autoptr (Ground) ground = ground_new ();
    g_autoptr (Ground) restored = ground_new ();
    Walker walkers[COUNT] = { 0 }, copies[COUNT];

    ground_scatter (ground, &random, 25, 25);
    scatter_walkers (ground, &random, walkers, COUNT);
    for (int i = 0; i < 60; i++)
      step (ground, walkers, COUNT);

    for (guint i = ground->obstacles->len; i-- > 0;)
      ground_add (restored, g_array_index (ground->obstacles, MwObstacle, i));
    memcpy (copies, walkers, sizeof copies);
    enlist (restored, copies, COUNT);
    for (guint i = 0; i < COUNT; i++)
      copy_through_bytes (walkers[i].walk, copies[i].walk);

    g_assert_cmpfloat (run (ground, walkers, COUNT), ==, run (restored, copies, COUNT));
    for (guint i = 0; i < COUNT; i++) {
      g_assert_true (mw_vec2_equal (walkers[i].position, copies[i].position));
      g_assert_cmpint (walkers[i].status, !=, MW_WALK_NO_WAY);
    }
  }
}

static void
assert_same_walk (const MwWalk *a, const MwWalk *b)
{
  uint8_t bytes[2][MW_WALK_MOST_BYTES];
  MwWriter first = { .bytes = bytes[0], .capacity = MW_WALK_MOST_BYTES };
  MwWriter second = { .bytes = bytes[1], .capacity = MW_WALK_MOST_BYTES };

  mw_walk_write (a, &first);
  mw_walk_write (b, &second);
  g_assert_cmpmem (bytes[0], first.size, bytes[1], second.size);
}

static void
cruising_changes_no_step (void)
{
  enum {
    COUNT = 16
  };
  MwRandom random = { 11 };
  guint careful_steps = 0, other_steps = 0;

  for (int level = 0; level < 4; level++) {
    g_autoptr (Ground) ground = ground_new ();
    g_autoptr (Ground) twin = ground_new ();
    Walker walkers[COUNT] = { 0 }, copies[COUNT];

    ground_scatter (ground, &random, 25, 25);
    scatter_walkers (ground, &random, walkers, COUNT);
    for (guint i = 0; i < ground->obstacles->len; i++)
      ground_add (twin, g_array_index (ground->obstacles, MwObstacle, i));
    for (guint i = 0; i < COUNT; i++) {
      copies[i] = walkers[i];
      copies[i].never_cruises = true;
    }

    for (int now = 0; now < 400 && step (ground, walkers, COUNT); now++) {
      step (twin, copies, COUNT);
      for (guint i = 0; i < COUNT; i++) {
        g_assert_true (mw_vec2_is_copy (walkers[i].position, copies[i].position));
        assert_same_walk (walkers[i].walk, copies[i].walk);
      }
      careful_steps += twin->crowd->troubled_next.count;
      other_steps += ground->crowd->troubled_next.count;
    }
  }
  g_assert_cmpuint (other_steps, <, careful_steps / 2);
}

/* Sixteen who cross a circle, and so have all to dodge in its middle. Gives how long they take. */
static float
cross_circle (MwSimd simd, MwVec2 *out_ends)
{
  g_autoptr (Ground) ground = ground_new ();
  Walker walkers[16] = { 0 };

  ground->crowd->dodges.simd = simd;
  ground_add_wall (ground, 1, 1, 2, 2.5f);
  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++) {
    walkers[i].position = mw_vec2_scale (mw_vec2_from_angle ((float) i * MW_TAU / 16), 5);
    walkers[i].goal = mw_vec2_scale (walkers[i].position, -1);
    walkers[i].within = 0.2f;
  }

  float seconds = run (ground, walkers, G_N_ELEMENTS (walkers));
  for (guint i = 0; i < G_N_ELEMENTS (walkers); i++)
    out_ends[i] = walkers[i].position;
  return seconds;
}

static void
the_width_of_vectors_changes_no_dodge (void)
{
  MwVec2 plain[16], wide[16];
  float seconds = cross_circle (MW_SIMD_BASIC, plain);

  if (mw_simd_detect () == MW_SIMD_BASIC)
    g_test_skip ("This processor or build has no wider vectors");
  for (MwSimd simd = mw_simd_detect (); simd > MW_SIMD_BASIC; simd--) {
    g_assert_cmpfloat (cross_circle (simd, wide), ==, seconds);
    g_assert_cmpmem (wide, sizeof wide, plain, sizeof plain);
  }
}

/* Counts the sharp turns that take back one made less than a sixth of a second before. */
static guint
count_zigzags (Ground *ground, Walker *walkers, guint count)
{
  g_autofree MwVec2 *courses = g_new0 (MwVec2, count);
  g_autofree float *turns = g_new0 (float, count);
  g_autofree int *turned_at = g_new0 (int, count);
  guint zigzags = 0;

  for (int now = 0; step (ground, walkers, count); now++) {
    for (guint i = 0; i < count; i++) {
      MwVec2 velocity = walkers[i].walk->velocity;
      MwVec2 course =
        mw_vec2_length (velocity) > SPEED / 3 ? mw_vec2_normalize (velocity) : mw_vec2 (0, 0);
      float turn = mw_vec2_cross (courses[i], course);

      courses[i] = course;
      if (fabsf (turn) < 0.1f)
        continue;
      zigzags += turn * turns[i] < 0 && now - turned_at[i] < 5;
      turns[i] = turn;
      turned_at[i] = now;
    }
  }
  return zigzags;
}

static void
walkers_who_cross_seldom_zigzag (void)
{
  MwRandom random = { 11 };
  guint zigzags = 0, walker_count = 0;

  for (int trial = 0; trial < 30; trial++) {
    g_autoptr (Ground) ground = ground_new ();
    Walker walkers[8] = { 0 };
    guint count = 2 + trial % 7;

    for (guint i = 0; i < count; i++) {
      MwVec2 side = mw_vec2_from_angle ((i + 0.6f * mw_random_fraction (&random)) * MW_TAU / count);
      walkers[i].position = mw_vec2_scale (side, mw_random_between (&random, 4, 6));
      walkers[i].goal = mw_vec2_advance (random_place (&random, 2), side, -6);
    }
    zigzags += count_zigzags (ground, walkers, count);
    walker_count += count;
  }
  g_assert_cmpuint (zigzags, <, walker_count / 2);
}

static void
a_second_lap_allocates_nothing (void)
{
  g_autoptr (Ground) ground = ground_new ();
  guint allocations = 0;

  ground_add_wall (ground, 0, -3, 0, 3);
  for (int lap = 0; lap < 2; lap++) {
    Walker walkers[] = { { .position = { -4, 1 }, .goal = { 4, 1 } },
                         { .position = { 4, 1 }, .goal = { -4, 1 } } };
    allocations = ground->memory.allocations;
    assert_all_arrive (ground, walkers, 2, 9);
  }
  g_assert_cmpuint (ground->memory.allocations, ==, allocations);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walking/maze", a_lone_walker_keeps_its_speed_through_a_maze);
  g_test_add_func ("/walking/corridor", two_pass_in_a_corridor_without_slowing);
  g_test_add_func ("/walking/narrow-corridor", one_backs_out_of_a_corridor_too_narrow_for_two);
  g_test_add_func ("/walking/dead-end", one_in_a_dead_end_is_let_out);
  g_test_add_func ("/walking/door", groups_get_through_a_door_from_both_sides);
  g_test_add_func ("/walking/ring", a_ring_of_walkers_crosses_its_middle);
  g_test_add_func ("/walking/throng", a_throng_gathers_round_one_goal);
  g_test_add_func ("/walking/rooted", one_who_cannot_move_is_walked_round_or_blocks_the_only_door);
  g_test_add_func ("/walking/make-way", those_who_stand_in_a_passage_make_way);
  g_test_add_func ("/walking/zigzag", walkers_who_cross_seldom_zigzag);
  g_test_add_func ("/walking/new-wall", a_new_wall_changes_the_path_at_once);
  g_test_add_func ("/walking/steering", steering_slides_along_a_wall);
  g_test_add_func ("/walking/vectors", the_width_of_vectors_changes_no_dodge);
  g_test_add_func ("/walking/restored", a_restored_crowd_goes_on_identically);
  g_test_add_func ("/walking/steady", a_second_lap_allocates_nothing);
  g_test_add_func ("/walking/cruising", cruising_changes_no_step);
  return g_test_run ();
}
