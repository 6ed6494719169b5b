#include "config.h"

#include "lab/run-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/agents.h"
#include "lab/steps.h"

#define DEFAULT_BUDGET ((gsize) 128 << 20)

void
mw_cancel_request (MwCancel *self)
{
  g_atomic_int_set (&self->requested, TRUE);
}

static gboolean
check_cancel (const MwCancel *cancel, GError **error)
{
  if (!cancel || !g_atomic_int_get (&cancel->requested))
    return TRUE;
  g_set_error_literal (error, MW_LAB_ERROR, MW_LAB_ERROR_CANCELLED, _ ("The run was stopped."));
  return FALSE;
}

static gboolean
check_scene (const MwPack *pack, MwSceneId scene, GError **error)
{
  if (mw_library_scene (mw_pack_get_library (pack), scene))
    return TRUE;
  g_set_error_literal (error, MW_LAB_ERROR, MW_LAB_ERROR_NO_SCENE,
                       _ ("The scene is missing or switched off."));
  return FALSE;
}

static guint32
get_step_count (const MwRun *self)
{
  return mw_world_get_step_count (self->playhead.world);
}

static void
set_newest (MwRun *self, MwPack *pack, MwSceneId scene)
{
  mw_pack_ref (pack);
  g_clear_pointer (&self->newest, mw_pack_unref);
  self->newest = pack;
  self->scene = scene;
}

static void
forget_history (MwRun *self)
{
  g_clear_pointer (&self->recording, mw_recording_free);
  g_clear_pointer (&self->chronicle, mw_chronicle_free);
  g_clear_pointer (&self->cues, g_array_unref);
  g_clear_pointer (&self->why, mw_why_unref);
  g_clear_pointer (&self->scan_why, mw_social_why_unref);
}

MwRun *
mw_run_new (MwPack *pack, MwSceneId scene, gint64 seed, GError **error)
{
  if (!check_scene (pack, scene, error))
    return NULL;

  g_autoptr (MwRun) self = g_new0 (MwRun, 1);
  set_newest (self, pack, scene);
  self->seed = seed;
  self->budget = DEFAULT_BUDGET;
  return mw_run_restart (self, error) ? g_steal_pointer (&self) : NULL;
}

void
mw_run_free (MwRun *self)
{
  forget_history (self);
  mw_playhead_clear (&self->playhead);
  mw_pack_unref (self->newest);
  g_free (self);
}

void
mw_run_set_budget (MwRun *self, gsize bytes)
{
  self->budget = bytes;
  mw_recording_set_budget (self->recording, bytes);
}

/* ---- Playing -------------------------------------------------------------------------------- */

gboolean
mw_run_restart (MwRun *self, GError **error)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  def.scene = self->scene;
  def.has_seed = self->seed != MW_SCENE_SEED;
  def.seed = (guint64) self->seed;
  if (!mw_playhead_start (&self->playhead, self->newest, &def, error))
    return FALSE;

  forget_history (self);
  self->recording = mw_recording_new (self->budget);
  self->chronicle = mw_chronicle_new ();
  self->cues = g_array_new (FALSE, FALSE, sizeof (MwPlayedCue));
  return mw_recording_keep_snapshot (self->recording, &self->playhead, error);
}

gboolean
mw_run_step (MwRun *self, GError **error)
{
  MwResult result = mw_world_step (self->playhead.world);
  mw_chronicle_note_step (self->chronicle, self->playhead.world);
  if (!mw_lab_check (result, error))
    return FALSE;
  if (mw_recording_wants_snapshot (self->recording, &self->playhead)
      && !mw_recording_keep_snapshot (self->recording, &self->playhead, error))
    return FALSE;
  return mw_recording_apply_changes (self->recording, &self->playhead, error);
}

/* How many steps there are up to and including `time`, which may be a little short by rounding. */
static guint32
count_steps_to (const MwRun *self, double time)
{
  double last = floor (time * mw_world_get_tick_rate (self->playhead.world) + 0.01);
  return (guint32) CLAMP (last, 0, MW_NEVER - 2) + 1;
}

gboolean
mw_run_play_to (MwRun *self, double time, const MwCancel *cancel, GError **error)
{
  guint32 step_count = count_steps_to (self, time);
  while (get_step_count (self) < step_count)
    if (!check_cancel (cancel, error) || !mw_run_step (self, error))
      return FALSE;
  return TRUE;
}

gboolean
mw_run_seek (MwRun *self, double time, const MwCancel *cancel, GError **error)
{
  guint32 step_count = count_steps_to (self, time);
  gboolean is_behind = step_count < get_step_count (self);
  gboolean has_shortcut =
    mw_recording_find_snapshot (self->recording, step_count) > get_step_count (self);

  if (is_behind || has_shortcut) {
    if (!mw_recording_rewind (self->recording, &self->playhead, step_count, error)
        || !mw_recording_apply_changes (self->recording, &self->playhead, error))
      return FALSE;
  }
  return mw_run_play_to (self, time, cancel, error);
}

gboolean
mw_run_replay (const MwRun *self, MwPlayhead *playhead, guint32 step_count, GError **error)
{
  if (!mw_recording_rewind (self->recording, playhead, step_count, error))
    return FALSE;
  while (mw_world_get_step_count (playhead->world) < step_count)
    if (!mw_recording_apply_changes (self->recording, playhead, error)
        || !mw_lab_check (mw_world_step (playhead->world), error))
      return FALSE;
  return TRUE;
}

/* ---- Changing ------------------------------------------------------------------------------- */

static void
drop_future (MwRun *self)
{
  guint32 step_count = get_step_count (self);
  mw_recording_truncate (self->recording, step_count);
  mw_chronicle_truncate (self->chronicle, step_count);
  g_array_set_size (self->cues, mw_count_before_step (self->cues, step_count + 1));
  if (self->why_step >= step_count)
    g_clear_pointer (&self->why, mw_why_unref);
  if (self->scan_step >= step_count)
    g_clear_pointer (&self->scan_why, mw_social_why_unref);
}

/* Of several swaps at one moment only the last counts, so that an edit undone while paused leaves
 * no trace, and a drag keeps one library and not hundreds. */
static gboolean
take_back_swap (MwRun *self, GError **error)
{
  guint32 step_count = get_step_count (self);
  if (!mw_recording_withdraw_swap (self->recording, step_count))
    return TRUE;
  return mw_run_replay (self, &self->playhead, step_count, error)
         && mw_recording_keep_snapshot (self->recording, &self->playhead, error)
         && mw_recording_apply_changes (self->recording, &self->playhead, error);
}

/* Matches as the engine does: by source where both have one, and otherwise by key. */
static MwSceneId
find_same_scene (const MwRun *self, const MwPack *pack)
{
  const MwSceneRecord *scene = mw_library_scene (mw_pack_get_library (self->newest), self->scene);
  const MwProjectRecord *project = &mw_pack_get_library (pack)->project;

  for (guint i = 0; i < project->scenes.count; i++) {
    const MwSceneRecord *other = &project->scenes.items[i];
    if (scene->source != 0 && other->source != 0
          ? scene->source == other->source
          : g_str_equal (scene->heading.key, other->heading.key))
      return i + 1;
  }
  return 0;
}

static gboolean
can_go_on (const MwRun *self, const MwSceneRecord *after)
{
  const MwSceneRecord *before = mw_lab_get_scene (self->playhead.world);
  return get_step_count (self) > 0 && before->mode == after->mode
         && before->tick_rate == after->tick_rate
         && (self->seed != MW_SCENE_SEED || before->seed == after->seed);
}

/* Cues that were waiting for the first step wait again. */
static gboolean
begin_again (MwRun *self, GError **error)
{
  guint count = get_step_count (self) == 0 ? self->cues->len : 0;
  g_autoptr (GArray) cues = g_array_ref (self->cues);

  if (!mw_run_restart (self, error))
    return FALSE;
  for (guint i = 0; i < count; i++)
    mw_run_cue (self, &g_array_index (cues, MwPlayedCue, i).cue, NULL);
  return TRUE;
}

gboolean
mw_run_swap (MwRun *self, MwPack *pack, GError **error)
{
  MwSceneId scene = find_same_scene (self, pack);
  if (!check_scene (pack, scene, error))
    return FALSE;

  set_newest (self, pack, scene);
  if (!can_go_on (self, mw_library_scene (mw_pack_get_library (pack), scene)))
    return begin_again (self, error);

  drop_future (self);
  return take_back_swap (self, error)
         && mw_recording_swap (self->recording, &self->playhead, pack, error);
}

gboolean
mw_run_cue (MwRun *self, const MwLiveCue *cue, GError **error)
{
  MwPlayedCue played = { get_step_count (self), *cue };

  drop_future (self);
  if (!mw_recording_cue (self->recording, &self->playhead, cue, error))
    return FALSE;
  g_array_append_val (self->cues, played);
  return TRUE;
}

const MwPlayedCue *
mw_run_get_cues (const MwRun *self, guint *out_count)
{
  *out_count = self->cues->len;
  return (const MwPlayedCue *) self->cues->data;
}

gboolean
mw_run_hand_over_cues (MwRun *self, guint count, GError **error)
{
  count = MIN (count, self->cues->len);
  if (count == 0)
    return TRUE;

  guint32 last_step = g_array_index (self->cues, MwPlayedCue, count - 1).step;
  g_array_remove_range (self->cues, 0, count);
  return last_step != get_step_count (self) || mw_run_step (self, error);
}

/* ---- Reading -------------------------------------------------------------------------------- */

MwPack *
mw_run_get_pack (const MwRun *self)
{
  return self->playhead.pack;
}

const MwWorld *
mw_run_get_world (const MwRun *self)
{
  return self->playhead.world;
}

MwWorld *
mw_run_inspect_world (MwRun *self)
{
  return self->playhead.world;
}

const MwChronicle *
mw_run_get_chronicle (const MwRun *self)
{
  return self->chronicle;
}

guint64
mw_run_get_seed (const MwRun *self)
{
  return self->seed != MW_SCENE_SEED ? self->seed : mw_lab_get_scene (self->playhead.world)->seed;
}

double
mw_run_get_time (const MwRun *self)
{
  return (double) (MAX (get_step_count (self), 1) - 1)
         / mw_world_get_tick_rate (self->playhead.world);
}

double
mw_run_get_duration (const MwRun *self)
{
  return mw_lab_get_scene (self->playhead.world)->duration;
}

guint
mw_run_count_events (const MwRun *self)
{
  return mw_chronicle_count_events (self->chronicle, get_step_count (self));
}

const MwRunEvent *
mw_run_get_event (const MwRun *self, guint number)
{
  return mw_chronicle_get_event (self->chronicle, number);
}
