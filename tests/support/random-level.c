#include "support/random-level.h"

static void
add_wall (Level *level, MwVec2 a, MwVec2 b, uint32_t blocks)
{
  MwVec3 points[] = { { a.x, a.y, 0 }, { b.x, b.y, 0 } };
  MwWallDef def = MW_WALL_DEF_INIT;

  def.points = points;
  def.point_count = 2;
  def.blocks_sight = blocks & MW_BLOCKS_SIGHT;
  def.blocks_movement = blocks & MW_BLOCKS_MOVEMENT;
  mw_assert_ok (mw_wall_create (level->play->world, &def, NULL));
  ground_add (level->ground, mw_obstacle_wall (a, b, blocks));
}

/* Tiles at odd places are floor, and each opens up or left; a few open both ways or neither. */
static void
add_maze (Level *level)
{
  char rows[LEVEL_SIZE][LEVEL_SIZE + 1], text[sizeof rows + 1] = { 0 };
  g_autoptr (Ground) tiles = ground_new ();

  for (int y = 0; y < LEVEL_SIZE; y++) {
    memset (rows[y], '#', LEVEL_SIZE);
    rows[y][LEVEL_SIZE] = '\n';
    for (int x = 1; y % 2 == 1 && x < LEVEL_SIZE; x += 2) {
      guint draw = mw_random_below (&level->random, 20);
      rows[y][x] = '.';
      if (x > 1 && draw < 12)
        rows[y][x - 1] = '.';
      if (y > 1 && draw >= 6 && draw < 19)
        rows[y - 1][x] = '.';
    }
  }
  memcpy (text, rows, sizeof rows);
  ground_add_tiles (tiles, text);
  for (guint i = 0; i < tiles->obstacles->len; i++) {
    const MwObstacle *side = &g_array_index (tiles->obstacles, MwObstacle, i);
    add_wall (level, side->a, side->b, SOLID);
  }
}

static MwVec2
draw_place (Level *level)
{
  return mw_vec2_add (random_place (&level->random, LEVEL_SIZE),
                      mw_vec2 (LEVEL_SIZE / 2.0f, LEVEL_SIZE / 2.0f));
}

static void
add_free_walls (Level *level)
{
  static const MwVec2 corners[] = {
    { 0, 0 }, { LEVEL_SIZE, 0 }, { LEVEL_SIZE, LEVEL_SIZE }, { 0, LEVEL_SIZE }
  };
  static const uint32_t blocks[] = { SOLID, SOLID, SOLID, MW_BLOCKS_SIGHT, MW_BLOCKS_MOVEMENT };

  for (int i = 0; i < 4; i++)
    add_wall (level, corners[i], corners[(i + 1) % 4], SOLID);
  for (int i = 0; i < 30; i++) {
    MwVec2 from = draw_place (level);
    add_wall (level, from, mw_vec2_add (from, random_place (&level->random, 12)), blocks[i % 5]);
  }
}

static void
add_objects (Level *level)
{
  static const struct {
    const char *noun;
    float radius;
    uint32_t blocks;
  } kinds[] = {
    { "Rock", 0.5f, SOLID },
    { "Bush", 0.8f, MW_BLOCKS_SIGHT },
    { "Pit", 0.7f, MW_BLOCKS_MOVEMENT },
  };

  for (int i = 0; i < 9; i++) {
    MwVec2 place = draw_place (level);
    MwObjectDef def = MW_OBJECT_DEF_INIT;

    def.noun = mw_test_play_find (level->play, MW_RECORD_NOUN, kinds[i % 3].noun);
    def.position = (MwVec3){ place.x, place.y, 0 };
    mw_assert_ok (mw_object_create (level->play->world, &def, NULL));
    ground_add (level->ground,
                mw_obstacle_circle (place, kinds[i % 3].radius, kinds[i % 3].blocks));
  }
}

Level *
level_new (const char *tables, guint seed)
{
  g_autofree char *json =
    g_strdup_printf ("{%s, 'scenes': [{'name': 'Level', 'seed': %u, 'tick_rate': 15}],"
                     " 'nouns': [{'name': 'Rock', 'blocks_sight': true, 'blocks_movement': true},"
                     "           {'name': 'Bush', 'radius': 0.8, 'blocks_sight': true},"
                     "           {'name': 'Pit', 'radius': 0.7, 'blocks_movement': true}]}",
                     tables, seed);
  Level *level = g_new0 (Level, 1);

  *level = (Level){ mw_test_play_new (json), ground_new (), { seed } };
  if (seed % 2 == 0)
    add_maze (level);
  else
    add_free_walls (level);
  add_objects (level);
  return level;
}

void
level_free (Level *level)
{
  mw_test_play_free (level->play);
  ground_free (level->ground);
  g_free (level);
}

/* A random place at least `clearance` from all that blocks movement. */
static MwVec2
find_clear_place (Level *level, float clearance)
{
  MwVec2 place = draw_place (level);

  while (ground_clearance (level->ground, place) < clearance)
    place = draw_place (level);
  return place;
}

static bool
is_taken (const Level *level, MwVec2 place, float clearance)
{
  for (guint i = 0; i < mw_world_count_agents (level->play->world); i++) {
    MwAgentId other = mw_world_get_agent (level->play->world, i);
    if (mw_vec2_distance (level_locate (level, other), place)
        < clearance + level_get_agent (level, other).radius)
      return true;
  }
  return false;
}

MwAgentId
level_add_agent (Level *level, const char *character, float clearance)
{
  MwVec2 place = find_clear_place (level, clearance);
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwAgentId agent;

  while (is_taken (level, place, clearance))
    place = find_clear_place (level, clearance);
  def.character = mw_test_play_find (level->play, MW_RECORD_CHARACTER, character);
  def.position = (MwVec3){ place.x, place.y, 0 };
  def.facing = mw_facing_from_degrees (mw_random_between (&level->random, 0, 360));
  mw_assert_ok (mw_agent_create (level->play->world, &def, &agent));
  return agent;
}

MwAgentState
level_get_agent (const Level *level, MwAgentId agent)
{
  MwAgentState state = { .size = sizeof state };

  mw_assert_ok (mw_agent_get_state (level->play->world, agent, &state));
  return state;
}

MwVec2
level_locate (const Level *level, MwAgentId agent)
{
  MwVec3 position = level_get_agent (level, agent).position;

  return mw_vec2 (position.x, position.y);
}

bool
level_cuts (const Level *level, MwVec2 from, MwVec2 to, uint32_t blocks)
{
  for (guint i = 0; i < level->ground->obstacles->len; i++) {
    const MwObstacle *obstacle = &g_array_index (level->ground->obstacles, MwObstacle, i);
    if ((obstacle->blocks & blocks) && mw_obstacle_cuts_line (obstacle, from, to))
      return true;
  }
  return false;
}
