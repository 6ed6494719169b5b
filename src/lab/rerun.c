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
  g_autoptr (MwRun) run = mw_run_new (self->pack, self->scene, self->seed, NULL);
  if (!run)
    return FALSE;

  guint32 last_step = mw_world_seconds_to_steps (mw_run_get_world (run), (float) self->seconds);
  mw_run_set_budget (run, 0);
  mw_progress_set_total (progress, last_step + 1);
  for (guint32 step = 0, cue = 0; step <= last_step; step++) {
    /* A cue for somebody who is no longer there does nothing. */
    for (; cue < self->n_cues && self->cues[cue].step <= step; cue++)
      mw_run_cue (run, &self->cues[cue].cue, NULL);
    before_step (mw_run_inspect_world (run), user_data);
    if (!mw_progress_check (progress, NULL) || !mw_run_step (run, NULL))
      return FALSE;
    mw_progress_advance (progress, 1);
  }
  return TRUE;
}
