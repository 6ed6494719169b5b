/* How often each part of a curve was used in a run. */
#pragma once

#include "lab/rerun.h"

#define MW_HISTOGRAM_BINS 40

typedef struct MwHistogram {
  guint32 source;
  guint bins[MW_HISTOGRAM_BINS]; /* from the curve's left end to its right; the ends take in what
                                    lies past them */
  guint total;
} MwHistogram;

/* Counts, over every decision of every agent, the readings that went into a total by way of the
 * consideration, shared consideration or shared curve with this row id. FALSE if it is stopped. */
gboolean mw_histogram_count (MwHistogram *self, const MwRerun *rerun, guint32 source,
                             MwProgress *progress);
