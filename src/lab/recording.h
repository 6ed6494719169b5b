/* What it takes to reach any moment of a run again: its changes, and snapshots to start from. */
#pragma once

#include "lab/run.h"

/* A world somewhere in a recording. Start it at zero. */
typedef struct MwPlayhead {
  MwWorld *world;
  MwPack *pack;       /* which the world runs on */
  guint32 changed_at; /* the step before which it was last changed from outside, or 0 */
} MwPlayhead;

gboolean mw_playhead_start (MwPlayhead *self, MwPack *pack, const MwWorldDef *def, GError **error);
void mw_playhead_clear (MwPlayhead *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPlayhead, mw_playhead_clear)

typedef struct MwRecording MwRecording;

MwRecording *mw_recording_new (gsize budget);
void mw_recording_free (MwRecording *self);
void mw_recording_set_budget (MwRecording *self, gsize budget);

/* Each changes the playhead's world, and keeps the change if that works. */
gboolean mw_recording_swap (MwRecording *self, MwPlayhead *playhead, MwPack *pack, GError **error);
gboolean mw_recording_cue (MwRecording *self, MwPlayhead *playhead, const MwLiveCue *cue,
                           GError **error);

/* If the last change is a swap made after `step_count` steps, forgets it. */
gboolean mw_recording_withdraw_swap (MwRecording *self, guint32 step_count);
/* Forgets all that came after the moment when `step_count` steps had been taken. */
void mw_recording_truncate (MwRecording *self, guint32 step_count);

/* Makes the changes that belong to the playhead's moment. Call it once after each step or rewind.
 */
gboolean mw_recording_apply_changes (const MwRecording *self, MwPlayhead *playhead, GError **error);

/* Keeps a snapshot of a playhead whose moment's changes are still to be made. */
gboolean mw_recording_keep_snapshot (MwRecording *self, const MwPlayhead *playhead, GError **error);
gboolean mw_recording_wants_snapshot (const MwRecording *self, const MwPlayhead *playhead);

/* The step count of the last snapshot up to `step_count`, or of the first if all are later. */
guint32 mw_recording_find_snapshot (const MwRecording *self, guint32 step_count);
/* Puts the playhead at that snapshot. */
gboolean mw_recording_rewind (const MwRecording *self, MwPlayhead *playhead, guint32 step_count,
                              GError **error);
