#include "lab/dry-run.h"

#include <math.h>

#include "lab/recording.h"

gboolean
mw_dry_run_play (const MwDryRun *self, MwProgress *progress, GError **error)
{
  g_auto (MwPlayhead) playhead = { 0 };
  MwWorldDef def = MW_WORLD_DEF_INIT;

  def.scene = self->scene;
  def.has_seed = true;
  def.seed = self->seed;
  if (!mw_playhead_start (&playhead, self->pack, &def, error))
    return FALSE;

  /* The time may be a little short by rounding. */
  guint64 n_steps =
    (guint64) floor (self->seconds * mw_world_get_tick_rate (playhead.world) + 0.01) + 1;
  guint reported = 0;

  for (guint64 step = 0; step < n_steps; step++) {
    guint units = (guint) (step * MW_DRY_RUN_UNITS / n_steps);

    if (units > reported)
      mw_progress_advance (progress, units - reported);
    reported = units;
    if (!mw_progress_check (progress, error) || !mw_lab_check (mw_playhead_step (&playhead), error))
      return FALSE;
    if (!self->watch (playhead.world, self->user_data))
      break;
  }
  mw_progress_advance (progress, MW_DRY_RUN_UNITS - reported);
  return TRUE;
}
