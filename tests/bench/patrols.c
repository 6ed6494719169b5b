/* What a whole step of 10,000 guards on patrol costs, in time and in memory. A guard's memory is
 * measured on open ground, to tell it from the map that the engine makes of a level. */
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
  MwGarrisonCost cost = mw_garrison_measure ((MwGarrison){ GUARDS, SECONDS, RUNS, FALSE });
  MwGarrisonCost open = mw_garrison_measure ((MwGarrison){ GUARDS, SECONDS, 1, TRUE });
  double guard_bytes = (open.bytes - open.level_bytes) / GUARDS;
  gboolean is_met = TRUE;

  g_print ("10,000 guards reach %u waypoints and sight an intruder %u times in %d s.\n",
           cost.waypoints_reached, cost.sightings, SECONDS);
  g_print (
    "The first step takes %.0f ms. For each guard, the level takes %.0f bytes, and the map of"
    " its ways %.0f.\n",
    cost.first_step, cost.level_bytes / GUARDS,
    (cost.bytes - cost.level_bytes) / GUARDS - guard_bytes);
  is_met &= mw_bench_check ("The mean step", cost.step.mean, 4, "ms");
  is_met &=
    mw_bench_check ("The slowest step", cost.step.most / cost.step.median, 3, "times the median");
  is_met &= mw_bench_check ("A guard", guard_bytes, 2048, "bytes");
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
