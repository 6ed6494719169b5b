/* How the cost of guards on patrol grows, at one density, from 1,000 to 100,000. */
#include <stdlib.h>

#include "support/garrison.h"

enum {
  FEWEST = 1000,
  MOST = 100000,
  SECONDS = 10,
  RUNS = 3,
  MOST_GROWTH = 12,
};

static MwGarrisonCost
measure (guint n_guards)
{
  MwGarrisonCost cost = mw_garrison_measure ((MwGarrison){ n_guards, SECONDS, RUNS, FALSE });

  g_print ("%u guards: %.3f ms a step, %.1f MB\n", n_guards, cost.step.mean, cost.bytes / 1e6);
  return cost;
}

int
main (void)
{
  MwGarrisonCost fewer = measure (FEWEST);
  gboolean is_met = TRUE;

  for (guint n_guards = 10 * FEWEST; n_guards <= MOST; n_guards *= 10) {
    MwGarrisonCost more = measure (n_guards);

    is_met &= mw_bench_check ("  Time", more.step.mean / fewer.step.mean, MOST_GROWTH, "times");
    is_met &= mw_bench_check ("  Memory", more.bytes / fewer.bytes, MOST_GROWTH, "times");
    fewer = more;
  }
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
