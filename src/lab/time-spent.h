/* The time spent on each task and strategy, before an edit and after it. */
#pragma once

#include "lab/timeline.h"

typedef struct MwTimeSpent {
  const char *label; /* borrowed from the timeline; NULL for doing nothing */
  guint32 source;
  gboolean is_strategy;
  guint64 before, after; /* steps, added up over the agents */
} MwTimeSpent;

/* An MwTimeSpent for all that the agent with this source does in either run, or with 0 that anyone
 * does. The greatest change is first. */
GArray *mw_time_spent_compare (const MwTimeline *timeline, guint32 agent);
