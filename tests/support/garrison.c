#include "support/garrison.h"

#include <math.h>

#include "support/play.h"

enum {
  ROOM = 10, /* meters */
  GUARDS_A_ROOM = 2,
  ROOMS_AN_INTRUDER = 50,
};

static const char project[] =
  "{'variables': [{'name': 'Stamina', 'initial': 100, 'drift': -0.6}],"
  " 'tasks': ["
  "  {'name': 'Patrol', 'weight': 0.3,"
  "   'considerations': [{'input': 'variable', 'variable': 'Stamina', 'to': 100,"
  "                       'curve': {'keys': [{'y': 0.3}, {'x': 1, 'y': 1}]}}],"
  "   'tree': [{'node': 'repeat', 'children': [{'node': 'next_waypoint'}]}]},"
  "  {'name': 'Investigate', 'target': 'signal', 'min_duration': 1,"
  "   'considerations': [{'input': 'signal_weight', 'curve': {'shape': 'logistic'}},"
  "                      {'input': 'distance', 'to': 28,"
  "                       'curve': {'keys': [{'y': 1}, {'x': 1, 'y': 0.1}]}}],"
  "   'tree': [{'node': 'move_to', 'within': 1.2, 'pace': 1.4},"
  "            {'node': 'look_around', 'seconds': 2.5}, {'node': 'forget_signal'}]},"
  "  {'name': 'Rest', 'weight': 0.4,"
  "   'considerations': [{'input': 'variable', 'variable': 'Stamina', 'to': 100,"
  "                       'curve': {'keys': [{'y': 1}, {'x': 0.4, 'y': 0}]}}],"
  "   'tree': [{'node': 'wait', 'seconds': 5},"
  "            {'node': 'set_variable', 'variable': 'Stamina', 'value': 100}]}],"
  " 'cones': [{'name': 'Ahead', 'range': 12, 'angle': 90, 'falloff': 0.3, 'lose_margin': 2},"
  "           {'name': 'Beside', 'range': 4, 'angle': 220, 'rate': 0.5}],"
  " 'brains': [{'name': 'Guard', 'think_interval': 0.25, 'cones': ['Ahead', 'Beside'],"
  "             'tasks': ['Patrol', 'Investigate', 'Rest']},"
  "            {'name': 'Intruder', 'tasks': ['Patrol']}],"
  " 'factions': [{'name': 'Watch'}, {'name': 'Thieves'}],"
  " 'characters': [{'name': 'Guard', 'brain': 'Guard', 'faction': 'Watch'},"
  "                {'name': 'Intruder', 'brain': 'Intruder', 'faction': 'Thieves'}]}";

static void
add_wall (MwWorld *world, const MwVec3 *points, guint count)
{
  MwWallDef def = MW_WALL_DEF_INIT;

  def.points = points;
  def.point_count = count;
  def.closed = count > 2;
  mw_assert_ok (mw_wall_create (world, &def, NULL));
}

static void
add_walls (MwWorld *world, float x, float y)
{
  const MwVec3 across[] = { { x - 4, y, 0 }, { x + 4, y, 0 } };
  const MwVec3 along[] = { { x, y - 4, 0 }, { x, y + 4, 0 } };
  const MwVec3 pillar[] = {
    { x + 4, y + 4, 0 }, { x + 6, y + 4, 0 }, { x + 6, y + 6, 0 }, { x + 4, y + 6, 0 }
  };

  add_wall (world, across, G_N_ELEMENTS (across));
  add_wall (world, along, G_N_ELEMENTS (along));
  add_wall (world, pillar, G_N_ELEMENTS (pillar));
}

static void
add_route (MwWorld *world, GRand *random, float x, float y)
{
  const MwWaypoint round[] = {
    { .position = { x + 2, y + 2, 0 }, .wait = (float) g_rand_double (random) },
    { .position = { x + 13, y + 3, 0 } },
    { .position = { x + 13, y + 7, 0 }, .facing = { 0, 1, 0 }, .wait = 1 },
    { .position = { x + 2, y + 8, 0 } },
  };
  MwRouteDef def = MW_ROUTE_DEF_INIT;

  def.waypoints = round;
  def.waypoint_count = G_N_ELEMENTS (round);
  mw_assert_ok (mw_route_create (world, &def, NULL));
}

/* Anywhere in the room that is clear of its walls and its pillar. */
static MwVec3
pick_place (GRand *random, MwVec3 corner)
{
  for (;;) {
    float x = (float) g_rand_double_range (random, 0.5, ROOM - 0.5);
    float y = (float) g_rand_double_range (random, 0.5, ROOM - 0.5);

    if (fabsf (x - 5) > 1.5f || fabsf (y - 5) > 1.5f)
      return (MwVec3){ corner.x + x, corner.y + y, 0 };
  }
}

static void
add_walker (MwWorld *world, GRand *random, const char *character, MwVec3 corner, guint room)
{
  MwAgentDef def = MW_AGENT_DEF_INIT;
  MwPatrol patrol = { .route = mw_world_get_route (world, room) };
  MwAgentId agent;

  def.character = mw_library_find (mw_world_get_library (world), MW_RECORD_CHARACTER, character);
  def.position = pick_place (random, corner);
  mw_assert_ok (mw_agent_create (world, &def, &agent));
  mw_assert_ok (mw_agent_set_patrols (world, agent, &patrol, 1));
}

static MwVec3
find_corner (guint room, guint n_rooms)
{
  guint columns = (guint) ceil (sqrt (n_rooms)), row = room / columns;

  return (MwVec3){ (float) (room % columns * ROOM), (float) (row * ROOM), 0 };
}

static MwWorld *
build (const MwLibrary *library, MwGarrison garrison, MwTestMemory *memory, MwGarrisonCost *cost)
{
  guint n_rooms = garrison.guards / GUARDS_A_ROOM;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world = NULL;

  def.allocator = &memory->allocator;
  def.tick_rate = MW_GARRISON_TICK_RATE;
  mw_assert_ok (mw_world_create (library, &def, &world));
  for (guint room = 0; room < n_rooms; room++) {
    MwVec3 corner = find_corner (room, n_rooms);

    if (!garrison.is_open)
      add_walls (world, corner.x, corner.y);
    add_route (world, random, corner.x, corner.y);
  }
  cost->level_bytes = (double) memory->bytes_held;

  for (guint room = 0; room < n_rooms; room++) {
    for (guint i = 0; i < GUARDS_A_ROOM; i++)
      add_walker (world, random, "Guard", find_corner (room, n_rooms), room);
    if (room % ROOMS_AN_INTRUDER == ROOMS_AN_INTRUDER / 2)
      add_walker (world, random, "Intruder", find_corner (room, n_rooms), room);
  }
  return world;
}

/* Lowers each of `times` to what that step took, if it was quicker. */
static MwGarrisonCost
play (const MwLibrary *library, MwGarrison garrison, double *times, guint n_steps)
{
  MwGarrisonCost cost = { 0 };
  MwTestMemory memory;

  mw_test_memory_init (&memory);
  MwWorld *world = build (library, garrison, &memory, &cost);

  for (guint step = 0; step < n_steps; step++) {
    double began = mw_bench_get_time ();

    mw_assert_ok (mw_world_step (world));
    times[step] = fmin (times[step], mw_bench_get_time () - began);
    for (guint i = 0; i < mw_world_count_events (world); i++) {
      cost.waypoints_reached += mw_world_get_event (world, i)->kind == MW_EVENT_WAYPOINT_REACHED;
      cost.sightings += mw_world_get_event (world, i)->kind == MW_EVENT_SEEN;
    }
  }
  cost.bytes = (double) memory.bytes_held;
  cost.hash = mw_world_hash (world);
  mw_world_destroy (world);
  return cost;
}

MwGarrisonCost
mw_garrison_measure (MwGarrison garrison)
{
  MwLibrary *library = mw_test_library_new (project);
  guint n_steps = garrison.seconds * MW_GARRISON_TICK_RATE;
  double *times = g_new (double, n_steps);

  for (guint step = 0; step < n_steps; step++)
    times[step] = INFINITY;

  MwGarrisonCost cost = play (library, garrison, times, n_steps);

  for (guint run = 1; run < garrison.runs; run++)
    g_assert_cmpuint (play (library, garrison, times, n_steps).hash, ==, cost.hash);
  cost.first_step = times[0];
  cost.step = mw_bench_summarize (times + MW_GARRISON_TICK_RATE, n_steps - MW_GARRISON_TICK_RATE);
  g_free (times);
  mw_library_destroy (library);
  return cost;
}
