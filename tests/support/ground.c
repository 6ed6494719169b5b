#include "support/ground.h"

Ground *
ground_new (void)
{
  Ground *ground = g_new0 (Ground, 1);

  mw_test_memory_init (&ground->memory);
  ground->space = mw_space_create (&ground->memory.allocator);
  ground->finder = mw_pathfinder_create (&ground->memory.allocator, ground->space, MW_SIMD_BASIC);
  ground->crowd =
    mw_crowd_create (&ground->memory.allocator, ground->space, ground->finder, MW_SIMD_BASIC);
  ground->obstacles = g_array_new (FALSE, FALSE, sizeof (MwObstacle));
  ground->members = g_array_new (FALSE, FALSE, sizeof (guint));
  return ground;
}

void
ground_free (Ground *ground)
{
  mw_crowd_destroy (ground->crowd);
  mw_pathfinder_destroy (ground->finder);
  mw_space_destroy (ground->space);
  g_assert_cmpuint (ground->memory.bytes_held, ==, 0);
  g_array_unref (ground->obstacles);
  g_array_unref (ground->members);
  g_free (ground);
}

MwObstacleId
ground_add (Ground *ground, MwObstacle obstacle)
{
  MwObstacleId id = mw_space_add (ground->space, obstacle);

  if (id != 0)
    g_array_append_val (ground->obstacles, obstacle);
  return id;
}

MwObstacleId
ground_add_wall (Ground *ground, float x0, float y0, float x1, float y1)
{
  return ground_add (ground, mw_obstacle_wall (mw_vec2 (x0, y0), mw_vec2 (x1, y1), SOLID));
}

void
ground_add_tiles (Ground *ground, const char *rows)
{
  int stride = strchr (rows, '\n') - rows + 1, size = strlen (rows);

  for (int i = 0; i < size; i++) {
    int x = i % stride, y = i / stride;
    if (rows[i] != '#')
      continue;
    if (y == 0 || rows[i - stride] != '#')
      ground_add_wall (ground, x, y, x + 1, y);
    if (i + stride >= size || rows[i + stride] != '#')
      ground_add_wall (ground, x, y + 1, x + 1, y + 1);
    if (x == 0 || rows[i - 1] != '#')
      ground_add_wall (ground, x, y, x, y + 1);
    if (rows[i + 1] != '#')
      ground_add_wall (ground, x + 1, y, x + 1, y + 1);
  }
}

MwVec2
random_place (MwRandom *random, float size)
{
  float x = mw_random_between (random, -size / 2, size / 2);

  return mw_vec2 (x, mw_random_between (random, -size / 2, size / 2));
}

void
ground_scatter (Ground *ground, MwRandom *random, guint count, float size)
{
  for (guint i = 0; i < count; i++) {
    MwVec2 place = random_place (random, size);
    if (i % 5 == 4)
      ground_add (ground, mw_obstacle_circle (place, mw_random_between (random, 0.1, 2), SOLID));
    else
      ground_add (ground,
                  mw_obstacle_wall (place, mw_vec2_add (place, random_place (random, 16)), SOLID));
  }
}

float
ground_clearance (const Ground *ground, MwVec2 place)
{
  float least = INFINITY;

  for (guint i = 0; i < ground->obstacles->len; i++) {
    const MwObstacle *obstacle = &g_array_index (ground->obstacles, MwObstacle, i);
    if (obstacle->blocks & MW_BLOCKS_MOVEMENT)
      least = fminf (least, mw_obstacle_distance (obstacle, place));
  }
  return least;
}

void
ground_assert_clear (const Ground *ground, MwVec2 from, MwVec2 to, float radius)
{
  MwVec2 direction = mw_vec2_direction (from, to);
  float length = mw_vec2_distance (from, to), gone = 0;

  while (gone < length) {
    float clearance = ground_clearance (ground, mw_vec2_advance (from, direction, gone));
    g_assert_cmpfloat (clearance, >=, radius - 0.002);
    gone += fmaxf (clearance - radius, 0.05);
  }
  g_assert_cmpfloat (ground_clearance (ground, to), >=, radius - 0.002);
}
