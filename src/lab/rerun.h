/* What it takes to play a run again on another thread, from its start and on its newest library,
 * with the cues that were played by hand. */
#pragma once

#include "lab/progress.h"

typedef struct MwRerun MwRerun;

MwRerun *mw_rerun_new (const MwRun *run);
void mw_rerun_free (MwRerun *self);

const MwLibrary *mw_rerun_get_library (const MwRerun *self);
/* The scene's duration, or a little past the last cue if that is later. */
double mw_rerun_get_seconds (const MwRerun *self);

/* Calls `before_step`, which must leave the world's state as it is, for each step. FALSE if it is
 * stopped or the engine fails. */
typedef void (*MwStepWatcher) (MwWorld *world, gpointer user_data);
gboolean mw_rerun_play (const MwRerun *self, MwStepWatcher before_step, gpointer user_data,
                        MwProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRerun, mw_rerun_free)
