/* What a whole step of 10,000 guards on patrol costs, in time and in memory. */
#include <stdlib.h>

#include "support/garrison.h"

enum {
  GUARDS = 10000,
  SECONDS = 30, /* a little over one round */
  RUNS = 3,
};

int
main (void)
{
  MwGarrisonCost cost = mw_garrison_measure (GUARDS, SECONDS, RUNS);
  gboolean is_met = TRUE;

  g_print ("10,000 guards reach %u waypoints and sight an intruder %u times in %d s.\n",
           cost.waypoints_reached, cost.sightings, SECONDS);
  g_print ("The first step takes %.0f ms, and the walls and routes %.0f bytes a guard.\n",
           cost.first_step, cost.level_bytes / GUARDS);
  is_met &= mw_bench_check ("The mean step", cost.step.mean, 4, "ms");
  is_met &=
    mw_bench_check ("The slowest step", cost.step.most / cost.step.median, 3, "times the median");
  is_met &= mw_bench_check ("A guard", (cost.bytes - cost.level_bytes) / GUARDS, 2048, "bytes");
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
