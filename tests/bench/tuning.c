/* The studies behind Why and the pictures of tuning, on Night Watch, in processor time. */
#include <time.h>

#include "formats/examples.h"
#include "lab/chances.h"
#include "lab/decision-map.h"
#include "lab/exposure.h"
#include "lab/histogram.h"
#include "support/runs.h"

static void
report (const char *what, clock_t *since)
{
  g_print ("%-28s %8.1f ms\n", what, 1000.0 * (double) (clock () - *since) / CLOCKS_PER_SEC);
  *since = clock ();
}

int
main (void)
{
  g_autoptr (MwDocument) document = mw_examples_load ("Night Watch", NULL);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Manor");
  MwRowId task = mw_test_find_row (document, "tasks/Investigate");
  MwRowId curve = mw_test_find_row (document, "tasks/Patrol/considerations/1");
  MwHistogram histogram;

  mw_test_go_to (run, 4);
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);
  g_autoptr (MwRerun) rerun = mw_rerun_new (run);
  clock_t since = clock ();

  g_autoptr (MwMoment) moment = mw_moment_new_at_decision (run, frame->agents[0].id);
  g_autoptr (MwChances) chances = mw_chances_new (moment, NULL);
  report ("What would have won", &since);
  g_autoptr (MwDecisionMap) map = mw_decision_map_new (moment, task, NULL, NULL, NULL);
  report ("Decision map", &since);
  mw_histogram_count (&histogram, rerun, curve, NULL);
  report ("Histogram", &since);
  g_autoptr (MwExposure) exposure = mw_exposure_new (rerun, frame->bounds, 0, NULL);
  report ("Exposure map", &since);
  g_print ("%u chances, %u regions, %u readings; %u cells over %g s\n", chances->n_items,
           map->n_winners, histogram.total, exposure->columns * exposure->rows, exposure->seconds);
  return 0;
}
