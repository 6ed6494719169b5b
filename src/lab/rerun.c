#include "lab/rerun.h"

#include "engine/library/library.h"
#include "lab/run-private.h"

/* Seconds in which the last cue can have its effect. */
#define AFTERMATH 10

struct MwRerun {
  MwPack *pack;
  MwSceneId scene;
  gint64 seed;
  MwPlayedCue *cues;
  guint n_cues;
  double seconds;
};

MwRerun *
mw_rerun_new (const MwRun *run)
{
  MwRerun *self = g_new0 (MwRerun, 1);
  const MwPlayedCue *cues = mw_run_get_cues (run, &self->n_cues);

  self->pack = mw_pack_ref (run->newest);
  self->scene = run->scene;
  self->seed = run->seed;
  self->cues = g_memdup2 (cues, self->n_cues * sizeof *cues);

  const MwSceneRecord *scene = mw_library_scene (mw_pack_get_library (self->pack), self->scene);
  double rate = mw_world_get_tick_rate (mw_run_get_world (run));
  self->seconds =
    MAX (scene->duration, self->n_cues ? cues[self->n_cues - 1].step / rate + AFTERMATH : 0);
  return self;
}

void
mw_rerun_free (MwRerun *self)
{
  mw_pack_unref (self->pack);
  g_free (self->cues);
  g_free (self);
}

const MwLibrary *
mw_rerun_get_library (const MwRerun *self)
{
  return mw_pack_get_library (self->pack);
}

double
mw_rerun_get_seconds (const MwRerun *self)
{
  return self->seconds;
}

gboolean
mw_rerun_play (const MwRerun *self, MwStepWatcher before_step, gpointer user_data,
               MwProgress *progress)
{
  g_autoptr (MwRecording) cues = mw_recording_new (0);
  g_auto (MwPlayhead) playhead = { 0 };
  MwWorldDef def = MW_WORLD_DEF_INIT;

  def.scene = self->scene;
  def.has_seed = self->seed != MW_SCENE_SEED;
  def.seed = (guint64) self->seed;
  if (!mw_playhead_start (&playhead, self->pack, &def, NULL))
    return FALSE;
  for (guint i = 0; i < self->n_cues; i++)
    mw_recording_add_cue (cues, &self->cues[i]);

  guint32 last_step = mw_world_seconds_to_steps (playhead.world, (float) self->seconds);
  mw_progress_set_total (progress, last_step + 1);
  for (guint32 step = 0; step <= last_step; step++) {
    mw_recording_apply_changes (cues, &playhead, NULL);
    before_step (playhead.world, user_data);
    if (!mw_progress_check (progress, NULL) || mw_playhead_step (&playhead) != MW_OK)
      return FALSE;
    mw_progress_advance (progress, 1);
  }
  return TRUE;
}
