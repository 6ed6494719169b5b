/* What it takes to reach any moment of a run again: its changes, and snapshots to start from. */
#pragma once

#include "lab/run.h"

/* A world somewhere in a recording. Start it at zero. */
typedef struct MwPlayhead {
  MwWorld *world;
  MwPack *pack;       /* which the world runs on */
  guint32 changed_at; /* the step before which it was last changed from outside, or 0 */
  MwModuleSeat *seat; /* NULL unless its first pack has a module */
} MwPlayhead;

gboolean mw_playhead_start (MwPlayhead *self, MwPack *pack, const MwWorldDef *def, GError **error);
void mw_playhead_clear (MwPlayhead *self);
/* In place of mw_world_step(), so that a module has its say. */
MwResult mw_playhead_step (MwPlayhead *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPlayhead, mw_playhead_clear)

typedef struct MwRecording MwRecording;

MwRecording *mw_recording_new (gsize budget);
MwRecording *mw_recording_copy (const MwRecording *self);
void mw_recording_free (MwRecording *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRecording, mw_recording_free)

void mw_recording_set_budget (MwRecording *self, gsize budget);

/* Each changes the playhead's world, and keeps the change if that works. There must be no later
 * snapshots. Steering replaces all later steering of that agent. */
gboolean mw_recording_swap (MwRecording *self, MwPlayhead *playhead, MwPack *pack, GError **error);
gboolean mw_recording_cue (MwRecording *self, MwPlayhead *playhead, const MwLiveCue *cue,
                           GError **error);

/* Played cues are those that have not been handed over to the scene, numbered oldest first. */
GArray *mw_recording_list_cues (const MwRecording *self);
void mw_recording_add_cue (MwRecording *self, const MwPlayedCue *played);
void mw_recording_remove_cue (MwRecording *self, guint number);
void mw_recording_hand_over_cues (MwRecording *self, guint count);

/* The guint32 step count at each swap, oldest first. */
GArray *mw_recording_list_swaps (const MwRecording *self);
/* If the last change made after `step_count` steps is a swap, forgets it. */
gboolean mw_recording_withdraw_swap (MwRecording *self, guint32 step_count);

/* Each forgets those after the moment when `step_count` steps had been taken. With the swaps go
 * the cues that were handed over, which the next library will play. */
void mw_recording_drop_swaps (MwRecording *self, guint32 step_count);
void mw_recording_drop_snapshots (MwRecording *self, guint32 step_count);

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
