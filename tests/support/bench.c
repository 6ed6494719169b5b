#include "support/bench.h"

#include <stdlib.h>
#include <time.h>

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
