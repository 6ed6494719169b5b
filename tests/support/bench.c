#include "support/bench.h"

#include <stdlib.h>
#include <time.h>

#include "support/play.h"

double
mw_bench_get_time (void)
{
  struct timespec now;

  g_assert_no_errno (clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now));
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare_values (const void *a, const void *b)
{
  double first = *(const double *) a, second = *(const double *) b;

  return (first > second) - (first < second);
}

MwBenchSummary
mw_bench_summarize (const double *values, guint count)
{
  g_autofree double *sorted = g_memdup2 (values, count * sizeof *values);
  double sum = 0;

  qsort (sorted, count, sizeof *sorted, compare_values);
  for (guint i = 0; i < count; i++)
    sum += sorted[i];
  return (MwBenchSummary){ sorted[0], sorted[count / 2], sum / count, sorted[count - 1] };
}

gboolean
mw_bench_check (const char *what, double figure, double most, const char *unit)
{
  g_print ("%s: %.4g %s; the aim is at most %g%s\n", what, figure, unit, most,
           figure <= most ? "." : ", so this MISSES it.");
  return figure <= most;
}

MwWorld *
mw_bench_world_new (const MwLibrary *library, guint tick_rate, const char *character, guint count)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwAgentDef agent = MW_AGENT_DEF_INIT;
  MwWorld *world;

  def.tick_rate = tick_rate;
  mw_assert_ok (mw_world_create (library, &def, &world));
  agent.character = mw_library_find (library, MW_RECORD_CHARACTER, character);
  for (guint i = 0; i < count; i++) {
    guint column = i % 100, row = i / 100;

    agent.position = (MwVec3){ 7 * (float) column, 7 * (float) row, 0 };
    mw_assert_ok (mw_agent_create (world, &agent, NULL));
  }
  return world;
}

double
mw_bench_time_step (MwWorld *world)
{
  double began = mw_bench_get_time ();

  mw_assert_ok (mw_world_step (world));
  return mw_bench_get_time () - began;
}
