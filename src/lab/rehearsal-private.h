/* The inside of a rehearsal, of which a timeline is the picture. */
#pragma once

#include "lab/comparison.h"
#include "lab/rehearsal.h"

/* A run and its plots. */
typedef struct MwTake {
  MwRun *run;
  GPtrArray *plotters;
} MwTake;

struct MwRehearsal {
  MwTake take;
  MwTake baseline; /* all NULL for none */
  MwComparison comparison;

  gboolean is_seeking, is_stopped;
  gboolean has_handed_over; /* the cues that the next edit adds have been played */
  guint32 goal;
  guint32 origin;   /* where the seek began to step, or MW_NEVER before that */
  guint32 furthest; /* the latest moment that it has left by seeking */
};

/* How many steps the timeline has. */
guint32 mw_rehearsal_get_length (const MwRehearsal *self);
