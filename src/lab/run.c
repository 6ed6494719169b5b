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
  mw_playhead_clear (&self->scout);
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

static gboolean
rewind_to (const MwRun *self, MwPlayhead *playhead, guint32 step_count, GError **error)
{
  return mw_recording_rewind (self->recording, playhead, step_count, error)
         && mw_recording_apply_changes (self->recording, playhead, error);
}

MwRun *
mw_run_copy_at_start (const MwRun *self, GError **error)
{
  g_autoptr (MwRun) copy = g_new0 (MwRun, 1);

  set_newest (copy, self->newest, self->scene);
  copy->seed = self->seed;
  copy->budget = self->budget;
  copy->recording = mw_recording_copy (self->recording);
  copy->chronicle = mw_chronicle_copy (self->chronicle);
  copy->cues = g_array_copy (self->cues);
  return rewind_to (copy, &copy->playhead, 0, error) ? g_steal_pointer (&copy) : NULL;
}

MwRun *
mw_run_copy (const MwRun *self, GError **error)
{
  g_autoptr (MwRun) copy = mw_run_copy_at_start (self, error);

  if (!copy || !mw_run_seek_step (copy, get_step_count (self), NULL, error))
    return NULL;
  return g_steal_pointer (&copy);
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

static gboolean
advance (MwRun *self, MwPlayhead *playhead, GError **error)
{
  MwResult result = mw_playhead_step (playhead);
  mw_chronicle_note_step (self->chronicle, playhead->world);
  if (!mw_lab_check (result, error))
    return FALSE;
  if (mw_recording_wants_snapshot (self->recording, playhead)
      && !mw_recording_keep_snapshot (self->recording, playhead, error))
    return FALSE;
  return mw_recording_apply_changes (self->recording, playhead, error);
}

gboolean
mw_run_step (MwRun *self, GError **error)
{
  return advance (self, &self->playhead, error);
}

guint32
mw_run_count_steps_to (const MwRun *self, double time)
{
  double last = floor (time * mw_world_get_tick_rate (self->playhead.world) + 0.01);
  return (guint32) CLAMP (last, 0, MW_NEVER - 2) + 1;
}

static gboolean
play_to_step (MwRun *self, guint32 step_count, const MwCancel *cancel, GError **error)
{
  while (get_step_count (self) < step_count)
    if (!check_cancel (cancel, error) || !mw_run_step (self, error))
      return FALSE;
  return TRUE;
}

gboolean
mw_run_play_to (MwRun *self, double time, const MwCancel *cancel, GError **error)
{
  return play_to_step (self, mw_run_count_steps_to (self, time), cancel, error);
}

/* Rewinds a playhead only if that is the quickest way to `step_count`. */
static gboolean
approach (const MwRun *self, MwPlayhead *playhead, guint32 step_count, GError **error)
{
  if (playhead->world) {
    guint32 now = mw_world_get_step_count (playhead->world);

    if (now <= step_count && now >= mw_recording_find_snapshot (self->recording, step_count))
      return TRUE;
  }
  return rewind_to (self, playhead, step_count, error);
}

gboolean
mw_run_approach (MwRun *self, guint32 step_count, GError **error)
{
  return approach (self, &self->playhead, step_count, error);
}

gboolean
mw_run_seek_step (MwRun *self, guint32 step_count, const MwCancel *cancel, GError **error)
{
  return mw_run_approach (self, step_count, error)
         && play_to_step (self, step_count, cancel, error);
}

gboolean
mw_run_seek (MwRun *self, double time, const MwCancel *cancel, GError **error)
{
  return mw_run_seek_step (self, mw_run_count_steps_to (self, time), cancel, error);
}

gboolean
mw_run_look_ahead (MwRun *self, GError **error)
{
  return approach (self, &self->scout, mw_run_count_known_steps (self), error)
         && advance (self, &self->scout, error);
}

gboolean
mw_run_replay (const MwRun *self, MwPlayhead *playhead, guint32 step_count, GError **error)
{
  if (!mw_recording_rewind (self->recording, playhead, step_count, error))
    return FALSE;
  while (mw_world_get_step_count (playhead->world) < step_count)
    if (!mw_recording_apply_changes (self->recording, playhead, error)
        || !mw_lab_check (mw_playhead_step (playhead), error))
      return FALSE;
  return TRUE;
}

/* ---- Changing ------------------------------------------------------------------------------- */

static void
list_cues (MwRun *self)
{
  g_array_unref (self->cues);
  self->cues = mw_recording_list_cues (self->recording);
}

/* Forgets how the run went after `step_count` steps, but not the changes made to it. */
static void
forget_outcome (MwRun *self, guint32 step_count)
{
  mw_playhead_clear (&self->scout);
  mw_recording_drop_snapshots (self->recording, step_count);
  mw_chronicle_truncate (self->chronicle, step_count);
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
has_same_clock (const MwRun *self, const MwSceneRecord *after)
{
  const MwSceneRecord *before = mw_lab_get_scene (self->playhead.world);
  return before->mode == after->mode && before->tick_rate == after->tick_rate;
}

static gboolean
restart_with_cues (MwRun *self, GError **error)
{
  g_autoptr (GArray) cues = g_array_ref (self->cues);

  if (!mw_run_restart (self, error))
    return FALSE;
  for (guint i = 0; i < cues->len; i++)
    mw_recording_add_cue (self->recording, &g_array_index (cues, MwPlayedCue, i));
  list_cues (self);
  return mw_recording_apply_changes (self->recording, &self->playhead, error);
}

/* Makes the pack the newest, and returns its scene. */
static const MwSceneRecord *
adopt (MwRun *self, MwPack *pack, GError **error)
{
  MwSceneId scene = find_same_scene (self, pack);
  if (!check_scene (pack, scene, error))
    return NULL;

  set_newest (self, pack, scene);
  return mw_library_scene (mw_pack_get_library (pack), scene);
}

/* Later edits give way to the newest library, which has them all. */
static gboolean
swap_to_newest (MwRun *self, GError **error)
{
  mw_recording_drop_swaps (self->recording, get_step_count (self));
  forget_outcome (self, get_step_count (self));
  return take_back_swap (self, error)
         && mw_recording_swap (self->recording, &self->playhead, self->newest, error);
}

gboolean
mw_run_swap (MwRun *self, MwPack *pack, GError **error)
{
  const MwSceneRecord *scene = adopt (self, pack, error);

  if (!scene)
    return FALSE;
  if (get_step_count (self) == 0)
    return restart_with_cues (self, error);
  if (!has_same_clock (self, scene)
      || (self->seed == MW_SCENE_SEED && (guint64) scene->seed != mw_run_get_seed (self)))
    return mw_run_restart (self, error);
  return swap_to_newest (self, error);
}

gboolean
mw_run_swap_from_start (MwRun *self, MwPack *pack, GError **error)
{
  const MwSceneRecord *scene = adopt (self, pack, error);

  if (!scene)
    return FALSE;
  return has_same_clock (self, scene) ? restart_with_cues (self, error)
                                      : mw_run_restart (self, error);
}

gboolean
mw_run_cue (MwRun *self, const MwLiveCue *cue, GError **error)
{
  /* The cue may be about a record that only the newest library has. */
  if (self->playhead.pack != self->newest && !mw_run_swap (self, self->newest, error))
    return FALSE;

  forget_outcome (self, get_step_count (self));
  if (!mw_recording_cue (self->recording, &self->playhead, cue, error))
    return FALSE;
  list_cues (self);
  return TRUE;
}

gboolean
mw_run_move_cue (MwRun *self, guint number, guint32 step, GError **error)
{
  g_return_val_if_fail (number < self->cues->len, FALSE);

  MwPlayedCue played = g_array_index (self->cues, MwPlayedCue, number);
  guint32 first = MIN (played.step, step);

  played.step = step;
  mw_recording_remove_cue (self->recording, number);
  if (step != MW_NEVER)
    mw_recording_add_cue (self->recording, &played);
  list_cues (self);

  if (first < mw_recording_find_snapshot (self->recording, 0))
    return restart_with_cues (self, error);
  forget_outcome (self, first);
  return get_step_count (self) < first || rewind_to (self, &self->playhead, first, error);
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
  gboolean is_waiting = FALSE;

  for (guint i = 0; i < MIN (count, self->cues->len); i++)
    is_waiting |= g_array_index (self->cues, MwPlayedCue, i).step == get_step_count (self);
  mw_recording_hand_over_cues (self->recording, count);
  list_cues (self);
  return !is_waiting || mw_run_step (self, error);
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

guint32
mw_run_count_known_steps (const MwRun *self)
{
  return mw_chronicle_get_step_count (self->chronicle);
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
