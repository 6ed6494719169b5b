/* A picture of the whole of a run, as a frame is of one moment. It is immutable and may cross
 * threads. Times are seconds. */
#pragma once

#include "lab/chronicle.h"
#include "lab/rehearsal.h"

/* What is known of one run. */
typedef struct MwRunHistory {
  guint32 step_count;
  const MwLane *lanes;
  const MwPlot *plots; /* in the order in which they were asked for */
  guint n_lanes, n_plots;
  const MwRunEvent *last_event; /* may be NULL */
} MwRunHistory;

typedef struct MwDivergence {
  guint32 step;
  const MwLane *lane; /* whose it is; may be NULL */
  /* What then happens in each run and not in the other. Either may be NULL, and both are if the
   * agent is only somewhere else. */
  const MwRunEvent *before, *after;
} MwDivergence;

/* An agent that goes another way since the edit, around the timeline's moment. */
typedef struct MwGhost {
  guint32 source;
  const char *label; /* what it was doing at this moment; NULL for nothing */
  gboolean is_apart; /* at this moment it was somewhere else: */
  MwVec3 position;
  const MwVec3 *before, *after; /* its two trails, from where they part */
  guint n_before, n_after;
} MwGhost;

typedef struct MwTimeline {
  guint32 scene_source;
  gboolean takes_turns;
  guint tick_rate;
  guint32 length;     /* in steps, of which fewer may be known so far */
  guint32 step_count; /* the moment that the run is at, or is on its way to */
  gboolean is_seeking;
  double progress; /* of the work in hand; 1 when there is none */

  MwRunHistory now;
  const guint32 *edits; /* the step before which each edit from here was made */
  guint n_edits;

  const MwRunHistory *before;     /* the run before the edit; NULL if there is none to compare */
  const MwDivergence *difference; /* the first; NULL if none has been found */
  const MwGhost *ghosts;
  guint n_ghosts;
} MwTimeline;

/* In a crowd only some agents get ghosts, but the one with the source `selected` always does. */
MwTimeline *mw_timeline_new (MwRehearsal *rehearsal, guint32 selected);
MwTimeline *mw_timeline_ref (MwTimeline *self);
void mw_timeline_unref (MwTimeline *self);

/* NULL if there is none. */
const MwLane *mw_run_history_find_lane (const MwRunHistory *self, guint32 source);
/* The span that covers a step, or NULL. */
const MwSpan *mw_lane_find_span (const MwLane *self, guint32 step);
/* The event with which a span's task started or its strategy was adopted, or NULL. */
const MwRunEvent *mw_run_history_find_start (const MwRunHistory *self, const MwLane *lane,
                                             const MwSpan *span);

/* Translated: "0:11.75", or "round 3". */
char *mw_timeline_dup_moment (const MwTimeline *self, guint32 step);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTimeline, mw_timeline_unref)
