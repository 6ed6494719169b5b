/* Where two runs of a scene first differ. It keeps up as more of them becomes known. */
#pragma once

#include "lab/chronicle.h"

/* Start it at zero, and again whenever either run has been changed. */
typedef struct MwComparison {
  guint32 step_count; /* how far both have been read, unless they differ */
  guint n_events, n_footprints;

  gboolean differs;
  guint32 step;
  int lane; /* whose difference it is, in the newer run; -1 for nobody's */
  /* What happens on that step in each run and not in the other, borrowed from it. Either may be
   * NULL, and both are if the agent is only somewhere else. */
  const MwRunEvent *before, *after;
} MwComparison;

void mw_comparison_update (MwComparison *self, const MwChronicle *before, const MwChronicle *after);

/* Whether the eye could tell the places apart. NULL is a place of its own. */
gboolean mw_footprints_differ (const MwFootprint *a, const MwFootprint *b);
