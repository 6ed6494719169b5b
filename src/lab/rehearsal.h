/* A run as a designer studies it: known ahead of its moment, plotted, and set beside the run as it
 * was before an edit.
 *
 * Every call but mw_rehearsal_work() is short. That one does whatever the others have left to do, a
 * slice at a time, so a newer edit or seek simply replaces the work of an older one. */
#pragma once

#include "lab/plot.h"

typedef struct MwRehearsal MwRehearsal;

/* Takes the run. */
MwRehearsal *mw_rehearsal_new (MwRun *run);
void mw_rehearsal_free (MwRehearsal *self);

/* It may be read, but stepped and changed only through the rehearsal. */
MwRun *mw_rehearsal_get_run (MwRehearsal *self);

/* ---- Moving --------------------------------------------------------------------------------- */

/* Takes one step. That fails with MW_LAB_ERROR_FULL where what has happened would take too much
 * memory, and the timeline ends there. */
gboolean mw_rehearsal_step (MwRehearsal *self, GError **error);
/* Sets out for the moment when `step_count` steps have been taken. */
void mw_rehearsal_seek (MwRehearsal *self, guint32 step_count);
/* The same for the step on which an agent next takes up something else, or last did. Does nothing
 * if none is known. */
void mw_rehearsal_seek_decision (MwRehearsal *self, guint32 agent, gboolean forward);
gboolean mw_rehearsal_is_seeking (const MwRehearsal *self);
/* Where it is going, or else where it is. */
guint32 mw_rehearsal_get_step_count (const MwRehearsal *self);

/* ---- Changing ------------------------------------------------------------------------------- */

/* What an edit is to be compared with. */
typedef enum MwBaseline {
  MW_BASELINE_KEEP,  /* the same as the last one, as in a drag */
  MW_BASELINE_RENEW, /* the run as it is now */
  MW_BASELINE_DROP,  /* nothing */
} MwBaseline;

void mw_rehearsal_set_baseline (MwRehearsal *self, MwBaseline baseline);

/* An edit from here reaches back to the first cue of the scene that it moves, adds or deletes. It
 * then seeks the moment that it was at, as one from the start does. A rehearsal that is seeking
 * must not be edited from here, nor given a cue. */
gboolean mw_rehearsal_edit (MwRehearsal *self, MwPack *pack, gboolean from_start, GError **error);
/* Drops the baseline, which would differ by more than the edit. */
gboolean mw_rehearsal_cue (MwRehearsal *self, const MwLiveCue *cue, GError **error);
/* As mw_run_move_cue(), but it comes back to its moment. Does nothing if there is no such cue. */
gboolean mw_rehearsal_move_cue (MwRehearsal *self, guint number, guint32 step, GError **error);
gboolean mw_rehearsal_hand_over_cues (MwRehearsal *self, guint count, GError **error);

/* Plots that it already has are kept. */
void mw_rehearsal_set_plots (MwRehearsal *self, const MwPlotSubject *subjects, guint count);

/* ---- Working -------------------------------------------------------------------------------- */

/* From 0 to 1, which means that there is no work. While seeking, it is of that alone. */
double mw_rehearsal_get_progress (const MwRehearsal *self);
/* Works until a seek arrives, all is done, or the monotonic clock passes `deadline`. */
gboolean mw_rehearsal_work (MwRehearsal *self, gint64 deadline, GError **error);
/* Gives up the work in hand, and looks no further ahead until the next edit or seek. */
void mw_rehearsal_stop (MwRehearsal *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRehearsal, mw_rehearsal_free)
