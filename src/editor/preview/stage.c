#include "editor/preview/stage.h"

/* Microseconds. */
#define LONGEST_LAG 250000
#define EDIT_GRACE 400000

void
mw_stage_clear (MwStage *self)
{
  g_clear_pointer (&self->rehearsal, mw_rehearsal_free);
  g_clear_pointer (&self->pack, mw_pack_unref);
  g_clear_pointer (&self->plots, g_bytes_unref);
  g_clear_pointer (&self->watches, g_bytes_unref);
  g_clear_error (&self->error);
}

MwRun *
mw_stage_get_run (const MwStage *self)
{
  return self->rehearsal ? mw_rehearsal_get_run (self->rehearsal) : NULL;
}

static gboolean
is_sound (const MwStage *self)
{
  return self->rehearsal && !self->error;
}

gboolean
mw_stage_is_seeking (const MwStage *self)
{
  return is_sound (self) && mw_rehearsal_is_seeking (self->rehearsal);
}

gboolean
mw_stage_is_playing (const MwStage *self)
{
  return is_sound (self) && self->settings.performance > self->paused_performance
         && !mw_rehearsal_is_seeking (self->rehearsal);
}

gboolean
mw_stage_has_work (const MwStage *self)
{
  return is_sound (self) && mw_rehearsal_get_progress (self->rehearsal) < 1;
}

static gint64
get_step_length (const MwStage *self)
{
  guint rate = mw_world_get_tick_rate (mw_run_get_world (mw_stage_get_run (self)));

  return G_USEC_PER_SEC / (rate * self->settings.speed);
}

static void
wind_clock (MwStage *self)
{
  if (self->rehearsal)
    self->step_due = g_get_monotonic_time () + get_step_length (self);
}

/* --- Orders --- */

static gconstpointer
get_items (GBytes *bytes, gsize item_size, guint *out_count)
{
  *out_count = bytes ? g_bytes_get_size (bytes) / item_size : 0;
  return bytes ? g_bytes_get_data (bytes, NULL) : NULL;
}

static void
replace_bytes (GBytes **bytes, GBytes *other)
{
  g_bytes_unref (*bytes);
  *bytes = g_bytes_ref (other);
}

static void
set_plots (MwStage *self)
{
  guint count = 0;
  const MwPlotSubject *subjects = get_items (self->plots, sizeof *subjects, &count);

  mw_rehearsal_set_plots (self->rehearsal, subjects, count);
}

static void
start_run (MwStage *self)
{
  MwSceneId scene = mw_pack_find_scene (self->pack, self->settings.scene);
  MwRun *run = scene ? mw_run_new (self->pack, scene, self->settings.seed, &self->error) : NULL;

  if (run) {
    self->rehearsal = mw_rehearsal_new (run);
    set_plots (self);
  }
}

static void
edit (MwStage *self, const MwOrder *order)
{
  g_clear_error (&self->error);

  MwPack *pack = mw_pack_new (order->bytes, &self->error);
  if (!pack)
    return;
  mw_pack_set_module (pack, order->module);
  g_clear_pointer (&self->pack, mw_pack_unref);
  self->pack = pack;
  if (!mw_pack_find_scene (pack, self->settings.scene))
    g_clear_pointer (&self->rehearsal, mw_rehearsal_free);
  if (self->rehearsal)
    mw_rehearsal_edit (self->rehearsal, pack, order->from_start, &self->error);
  self->edit_due = g_get_monotonic_time () + EDIT_GRACE;
}

static void
direct (MwStage *self, const MwOrder *order)
{
  MwRehearsal *rehearsal = self->rehearsal;
  MwRun *run = mw_rehearsal_get_run (rehearsal);
  gint64 now = mw_rehearsal_get_step_count (rehearsal);

  switch (order->kind) {
  case MW_ORDER_SEEK:
    mw_rehearsal_seek (rehearsal, mw_run_count_steps_to (run, order->time));
    break;
  case MW_ORDER_STEP:
    mw_rehearsal_seek (rehearsal, MAX (now + order->count, MIN (now, 1)));
    break;
  case MW_ORDER_JUMP:
    mw_rehearsal_seek_decision (rehearsal, self->settings.agent, order->count > 0);
    break;
  case MW_ORDER_CUE:
    /* A cue for somebody who has just died or gone does nothing, as in a scene. */
    mw_rehearsal_cue (rehearsal, &order->cue, NULL);
    break;
  case MW_ORDER_MOVE_CUE:
    mw_rehearsal_move_cue (rehearsal, order->count, order->step, &self->error);
    break;
  case MW_ORDER_KEEP_CUES:
    mw_rehearsal_hand_over_cues (rehearsal, order->count, &self->error);
    break;
  case MW_ORDER_PLOT:
    set_plots (self);
    break;
  case MW_ORDER_STOP:
    mw_rehearsal_stop (rehearsal);
    break;
  default:
    break;
  }
}

static gboolean
starts_afresh (const MwStage *self, const MwOrder *order)
{
  if (order->kind == MW_ORDER_EDIT && self->pack
      && order->module != mw_pack_get_module (self->pack))
    return TRUE;
  return order->kind == MW_ORDER_RESTART || order->settings.scene != self->settings.scene
         || order->settings.seed != self->settings.seed;
}

gboolean
mw_stage_can_obey (const MwStage *self, const MwOrder *order)
{
  gboolean waits = order->kind == MW_ORDER_EDIT
                     ? !order->from_start || g_get_monotonic_time () < self->edit_due
                     : order->kind == MW_ORDER_CUE || order->kind == MW_ORDER_KEEP_CUES;

  return !waits || !mw_stage_is_seeking (self) || starts_afresh (self, order);
}

void
mw_stage_obey (MwStage *self, const MwOrder *order)
{
  gboolean afresh = starts_afresh (self, order);
  gboolean keeps_time =
    mw_stage_is_playing (self) && !afresh && order->settings.speed == self->settings.speed;

  self->settings = order->settings;
  if (afresh)
    g_clear_pointer (&self->rehearsal, mw_rehearsal_free);
  if (afresh || g_error_matches (self->error, MW_LAB_ERROR, MW_LAB_ERROR_FULL))
    g_clear_error (&self->error);
  if (self->rehearsal)
    mw_rehearsal_set_baseline (self->rehearsal, order->baseline);

  if (order->kind == MW_ORDER_EDIT)
    edit (self, order);
  else if (order->kind == MW_ORDER_PLOT)
    replace_bytes (&self->plots, order->bytes);
  else if (order->kind == MW_ORDER_WATCH)
    replace_bytes (&self->watches, order->bytes);

  if (!self->rehearsal && !self->error && self->pack && self->settings.scene)
    start_run (self);
  if (is_sound (self))
    direct (self, order);
  if (!keeps_time)
    wind_clock (self);
}

/* --- Playing --- */

/* A scene too heavy for its speed slows down, and still shows. */
const MwRunEvent *
mw_stage_catch_up (MwStage *self)
{
  gint64 began = g_get_monotonic_time ();
  guint n_watches = 0;
  const MwWatch *watches = get_items (self->watches, sizeof *watches, &n_watches);
  const MwRunEvent *watched = NULL;

  self->step_due = MAX (self->step_due, began - LONGEST_LAG);
  self->frame_due = began + MW_FRAME_INTERVAL;
  while (mw_stage_is_playing (self) && self->step_due <= began
         && g_get_monotonic_time () < self->frame_due) {
    if (!mw_rehearsal_step (self->rehearsal, &self->error))
      break;
    self->step_due += get_step_length (self);
    watched = mw_watches_check (watches, n_watches, mw_stage_get_run (self));
    if (watched)
      self->paused_performance = self->settings.performance;
  }
  return watched;
}

void
mw_stage_work (MwStage *self, gint64 deadline)
{
  gboolean was_seeking = mw_stage_is_seeking (self);

  if (is_sound (self))
    mw_rehearsal_work (self->rehearsal, deadline, &self->error);
  if (was_seeking)
    wind_clock (self);
}
