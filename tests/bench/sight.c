/* Sight among 10,000 agents, 1% of them targets, beside a plain loop that counts what is seen.
 *
 * The game moves everyone, so a step has no walking in it. Sight's cost is what a step costs over
 * that of a twin world whose watchers have no cone, and so takes in events and memory too. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "support/bench.h"
#include "support/play.h"

enum {
  AGENTS = 10000,
  AGENTS_A_TARGET = 100,
  RANGE = 12, /* meters */
  ANGLE = 90,
  CELLS = 59, /* along a side, each as wide as the range, which gives an agent 50 m² */
  SIDE = CELLS * RANGE,
  TICK_RATE = 60,
  STEPS = 12 * TICK_RATE,
  RUNS = 5,
};

#define STRIDE (1.5f / TICK_RATE) /* meters */

typedef struct Walker {
  float x, y, facing_x, facing_y;
} Walker;

static gboolean
is_target (guint number)
{
  return number % AGENTS_A_TARGET == 0;
}

static void
scatter (Walker *walkers)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint i = 0; i < AGENTS; i++) {
    float angle = (float) g_rand_double_range (random, 0, 2 * G_PI);

    walkers[i].x = (float) g_rand_double_range (random, 1, SIDE - 1);
    walkers[i].y = (float) g_rand_double_range (random, 1, SIDE - 1);
    walkers[i].facing_x = cosf (angle);
    walkers[i].facing_y = sinf (angle);
  }
}

static void
walk (Walker *walkers)
{
  for (Walker *walker = walkers; walker < walkers + AGENTS; walker++) {
    if (walker->x < 1 || walker->x > SIDE - 1)
      walker->facing_x = -walker->facing_x;
    if (walker->y < 1 || walker->y > SIDE - 1)
      walker->facing_y = -walker->facing_y;
    walker->x += walker->facing_x * STRIDE;
    walker->y += walker->facing_y * STRIDE;
  }
}

/* ---- The plain loop: targets go into a grid, and each watcher looks in nine cells ---- */

static gboolean
sees (const Walker *watcher, const Walker *target, float cosine)
{
  float x = target->x - watcher->x, y = target->y - watcher->y, square = x * x + y * y;

  return square <= RANGE * RANGE
         && x * watcher->facing_x + y * watcher->facing_y >= cosine * sqrtf (square);
}

static guint
count_plainly (const Walker *walkers)
{
  int first[CELLS + 2][CELLS + 2], next[AGENTS]; /* with an empty cell all round */
  float cosine = cosf (ANGLE * (float) G_PI / 360);
  guint count = 0;

  memset (first, -1, sizeof first);
  for (int i = 0; i < AGENTS; i += AGENTS_A_TARGET) {
    int *cell = &first[(int) (walkers[i].y / RANGE) + 1][(int) (walkers[i].x / RANGE) + 1];

    next[i] = *cell;
    *cell = i;
  }
  for (guint i = 0; i < AGENTS; i++) {
    int column = (int) (walkers[i].x / RANGE), row = (int) (walkers[i].y / RANGE);

    for (int y = row; y < row + 3 && !is_target (i); y++)
      for (int x = column; x < column + 3; x++)
        for (int target = first[y][x]; target >= 0; target = next[target])
          count += sees (&walkers[i], &walkers[target], cosine);
  }
  return count;
}

/* ---- The engine ---- */

typedef struct Twin {
  MwLibrary *library;
  MwWorld *world;
  int in_sight; /* pairs, going by the events */
} Twin;

static bool
take_move (MwWorld *world, const MwTicket *ticket, void *user_data)
{
  return true;
}

static void
set_up (Twin *twin, const char *cones)
{
  g_autofree char *project =
    g_strdup_printf ("{'cones': [{'name': 'Ahead', 'range': %d, 'angle': %d}],"
                     " 'brains': [{'name': 'Watcher', 'cones': [%s]}],"
                     " 'factions': [{'name': 'Watch'}, {'name': 'Thieves'}],"
                     " 'characters': [{'name': 'Watcher', 'brain': 'Watcher', 'faction': 'Watch'},"
                     "                {'name': 'Target', 'faction': 'Thieves'}]}",
                     RANGE, ANGLE, cones);
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwHost host = { .size = sizeof host, .begin_move = take_move };

  twin->library = mw_test_library_new (project);
  def.tick_rate = TICK_RATE;
  mw_assert_ok (mw_world_create (twin->library, &def, &twin->world));
  mw_assert_ok (mw_world_set_host (twin->world, &host));
  for (guint i = 0; i < AGENTS; i++) {
    MwAgentDef agent = MW_AGENT_DEF_INIT;

    agent.character =
      mw_library_find (twin->library, MW_RECORD_CHARACTER, is_target (i) ? "Target" : "Watcher");
    mw_assert_ok (mw_agent_create (twin->world, &agent, NULL));
  }
}

/* Gives the milliseconds that the step took. */
static double
take_step (Twin *twin, const Walker *walkers)
{
  MwWorld *world = twin->world;

  for (guint i = 0; i < AGENTS; i++)
    mw_assert_ok (mw_agent_set_pose (world, mw_world_get_agent (world, i),
                                     (MwVec3){ walkers[i].x, walkers[i].y, 0 },
                                     (MwVec3){ walkers[i].facing_x, walkers[i].facing_y, 0 }));
  double began = mw_bench_get_time ();

  mw_assert_ok (mw_world_step (world));
  double time = mw_bench_get_time () - began;

  for (guint i = 0; i < mw_world_count_events (world); i++) {
    MwEventKind kind = mw_world_get_event (world, i)->kind;

    twin->in_sight += (kind == MW_EVENT_SEEN) - (kind == MW_EVENT_LOST);
  }
  return time;
}

static void
tear_down (Twin *twin)
{
  mw_world_destroy (twin->world);
  mw_library_destroy (twin->library);
}

/* ---- Side by side ---- */

/* Each step at its quickest so far, which leaves out what other programs add. */
typedef struct Times {
  double plain[STEPS], seeing[STEPS], blind[STEPS];
} Times;

static void
note_time (double *least, double time)
{
  *least = *least > 0 ? fmin (*least, time) : time;
}

static void
run (Times *times, gboolean tells)
{
  g_autofree Walker *walkers = g_new (Walker, AGENTS);
  Twin seeing = { 0 }, blind = { 0 };
  int seen = 0, disputed = 0;

  scatter (walkers);
  set_up (&seeing, "'Ahead'");
  set_up (&blind, "");
  for (guint step = 0; step < STEPS; step++) {
    walk (walkers);
    double began = mw_bench_get_time ();
    int count = (int) count_plainly (walkers);

    note_time (&times->plain[step], mw_bench_get_time () - began);
    note_time (&times->seeing[step], take_step (&seeing, walkers));
    note_time (&times->blind[step], take_step (&blind, walkers));
    seen += count;
    disputed += abs (seeing.in_sight - count);
  }
  tear_down (&seeing);
  tear_down (&blind);

  /* They may differ only about a target within a hair of a cone's edge. */
  g_assert_cmpint (disputed, <, seen / 10000);
  if (tells)
    g_print ("Of %d sights, the engine and the plain loop differ on %d.\n", seen, disputed);
}

static double
get_mean_after_first_second (const double *times)
{
  return mw_bench_summarize (times + TICK_RATE, STEPS - TICK_RATE).mean;
}

int
main (void)
{
  static Times times;

  for (guint i = 0; i < RUNS; i++)
    run (&times, i == 0);

  double plain = get_mean_after_first_second (times.plain);
  double seeing = get_mean_after_first_second (times.seeing);
  double blind = get_mean_after_first_second (times.blind);

  g_print ("The plain loop: %.3f ms. A step: %.3f ms with cones and %.3f without, so %.3f ms.\n",
           plain, seeing, blind, seeing - blind);
  return mw_bench_check ("Sight", (seeing - blind) / plain, 1, "times the plain loop")
           ? EXIT_SUCCESS
           : EXIT_FAILURE;
}
