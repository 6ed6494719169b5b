#include "config.h"

#include "lab/rehearsal-private.h"

#include <glib/gi18n.h>
#include <math.h>

#include "lab/agents.h"
#include "lab/run-private.h"

/* Seconds. A run that outlasts its scene grows by the scene's duration, within the first two. */
#define LEAST_GROWTH 10.0
#define MOST_GROWTH 60.0
#define LONGEST_LOOK 1800.0

/* A baseline is only ever played forward, so it needs few snapshots. */
#define BASELINE_BUDGET ((gsize) 16 << 20)

/* What has happened cannot be thinned out as snapshots are. It may take so many of their budgets.
 */
#define CHRONICLE_BUDGETS 4

static gboolean
is_full (const MwRun *run)
{
  return mw_chronicle_measure (run->chronicle) / CHRONICLE_BUDGETS > run->budget;
}

static guint32
count_steps (const MwRun *run)
{
  return mw_world_get_step_count (mw_run_get_world (run));
}

static GPtrArray *
new_plotters (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) mw_plotter_free);
}

static void
take_clear (MwTake *take)
{
  g_clear_pointer (&take->run, mw_run_free);
  g_clear_pointer (&take->plotters, g_ptr_array_unref);
}

MwRehearsal *
mw_rehearsal_new (MwRun *run)
{
  MwRehearsal *self = g_new0 (MwRehearsal, 1);

  self->take = (MwTake){ run, new_plotters () };
  return self;
}

void
mw_rehearsal_free (MwRehearsal *self)
{
  take_clear (&self->take);
  take_clear (&self->baseline);
  g_free (self);
}

MwRun *
mw_rehearsal_get_run (MwRehearsal *self)
{
  return self->take.run;
}

/* ---- Moving --------------------------------------------------------------------------------- */

gboolean
mw_rehearsal_is_seeking (const MwRehearsal *self)
{
  return self->is_seeking;
}

guint32
mw_rehearsal_get_step_count (const MwRehearsal *self)
{
  return self->is_seeking ? self->goal : count_steps (self->take.run);
}

guint32
mw_rehearsal_get_length (const MwRehearsal *self)
{
  const MwRun *run = self->take.run;
  guint32 reached = MAX (self->furthest, mw_rehearsal_get_step_count (self));
  double time = (double) (MAX (reached, 1) - 1) / mw_world_get_tick_rate (mw_run_get_world (run));
  double length = MIN (mw_run_get_duration (run), LONGEST_LOOK);
  double growth = CLAMP (length, LEAST_GROWTH, MOST_GROWTH);

  if (is_full (run))
    return MAX (mw_run_count_known_steps (run), mw_rehearsal_get_step_count (self));
  return mw_run_count_steps_to (run, length + growth * ceil (MAX (time - length, 0) / growth));
}

gboolean
mw_rehearsal_step (MwRehearsal *self, GError **error)
{
  MwRun *run = self->take.run;

  if (count_steps (run) < mw_run_count_known_steps (run) || !is_full (run))
    return mw_run_step (run, error);
  g_set_error_literal (error, MW_LAB_ERROR, MW_LAB_ERROR_FULL,
                       _ ("This run is too long to remember any more of it. Go back, or restart."));
  return FALSE;
}

void
mw_rehearsal_seek (MwRehearsal *self, guint32 step_count)
{
  self->furthest = MAX (self->furthest, count_steps (self->take.run));
  self->is_seeking = TRUE;
  self->is_stopped = FALSE;
  self->goal = step_count;
  self->origin = MW_NEVER;
}

void
mw_rehearsal_seek_decision (MwRehearsal *self, guint32 agent, gboolean forward)
{
  const MwChronicle *chronicle = mw_run_get_chronicle (self->take.run);
  int place = mw_chronicle_find_lane (chronicle, agent, (MwAgentId){ 0 });
  guint32 now = mw_rehearsal_get_step_count (self);
  const MwSpan *found = NULL;

  for (const MwSpan *span = place < 0 ? NULL : mw_chronicle_get_lane (chronicle, place)->spans;
       span && (forward ? span->step + 1 > now : !found); span = span->previous)
    if (span->label && (forward || span->step + 1 < now))
      found = span;
  if (found)
    mw_rehearsal_seek (self, found->step + 1);
}

/* ---- Changing ------------------------------------------------------------------------------- */

void
mw_rehearsal_set_baseline (MwRehearsal *self, MwBaseline baseline)
{
  if (baseline == MW_BASELINE_KEEP)
    return;

  take_clear (&self->baseline);
  self->comparison = (MwComparison){ 0 };
  if (baseline == MW_BASELINE_RENEW)
    self->baseline.run = mw_run_copy_at_start (self->take.run, NULL);
  if (!self->baseline.run)
    return;

  mw_run_set_budget (self->baseline.run, BASELINE_BUDGET);
  self->baseline.plotters = new_plotters ();
  for (guint i = 0; i < self->take.plotters->len; i++)
    g_ptr_array_add (self->baseline.plotters, mw_plotter_copy (self->take.plotters->pdata[i]));
}

/* A change leaves the run known only as far as it is the same. */
static void
follow_change (MwRehearsal *self)
{
  for (guint i = 0; i < self->take.plotters->len; i++)
    mw_plotter_truncate (self->take.plotters->pdata[i], mw_run_count_known_steps (self->take.run));
  self->comparison = (MwComparison){ 0 };
  self->is_stopped = FALSE;
}

/* The time of the first of a scene's cues that `other` has at another time, or not at all. */
static double
find_first_own_cue (const MwSceneRecord *scene, const MwSceneRecord *other)
{
  g_autoptr (GHashTable) by_source = g_hash_table_new (g_int_hash, g_int_equal);
  double first = INFINITY;

  for (guint i = 0; i < other->cues.count; i++)
    g_hash_table_insert (by_source, (gpointer) &other->cues.items[i].source,
                         (gpointer) &other->cues.items[i]);
  for (guint i = 0; i < scene->cues.count; i++) {
    const MwCueRecord *cue = &scene->cues.items[i];
    const MwCueRecord *twin = g_hash_table_lookup (by_source, &cue->source);

    if (cue->source != 0 && (!twin || twin->time != cue->time))
      first = MIN (first, cue->time);
  }
  return first;
}

/* An edit from here would not show a cue that has been moved, added or deleted in the past, so it
 * is made from there. */
static gboolean
edit_from_here (MwRehearsal *self, MwPack *pack, GError **error)
{
  MwRun *run = self->take.run;
  guint32 moment = count_steps (run);
  const MwSceneRecord *old = mw_library_scene (mw_pack_get_library (run->newest), run->scene);
  const MwSceneRecord *new =
    mw_library_scene (mw_pack_get_library (pack), mw_pack_find_scene (pack, old->source));
  double time = new && !self->has_handed_over
                  ? MIN (find_first_own_cue (old, new), find_first_own_cue (new, old))
                  : INFINITY;
  guint32 step = mw_run_count_steps_to (run, time) - 1;

  if (step >= moment)
    return mw_run_swap (run, pack, error);
  if (!mw_run_seek_step (run, step, NULL, error) || !mw_run_swap (run, pack, error))
    return FALSE;
  mw_rehearsal_seek (self, moment);
  return TRUE;
}

gboolean
mw_rehearsal_edit (MwRehearsal *self, MwPack *pack, gboolean from_start, GError **error)
{
  MwRun *run = self->take.run;
  guint32 moment = mw_rehearsal_get_step_count (self);
  guint32 tick_rate = mw_world_get_tick_rate (mw_run_get_world (run));
  MwSceneMode mode = mw_lab_get_scene (mw_run_get_world (run))->mode;
  gboolean succeeded =
    from_start ? mw_run_swap_from_start (run, pack, error) : edit_from_here (self, pack, error);

  self->has_handed_over = FALSE;
  follow_change (self);
  if (tick_rate != mw_world_get_tick_rate (mw_run_get_world (run))
      || mode != mw_lab_get_scene (mw_run_get_world (run))->mode) {
    mw_rehearsal_set_baseline (self, MW_BASELINE_DROP);
    self->is_seeking = FALSE;
    self->furthest = 0;
  } else if (from_start) {
    mw_rehearsal_seek (self, moment);
  }
  return succeeded;
}

gboolean
mw_rehearsal_cue (MwRehearsal *self, const MwLiveCue *cue, GError **error)
{
  gboolean succeeded = mw_run_cue (self->take.run, cue, error);

  mw_rehearsal_set_baseline (self, MW_BASELINE_DROP);
  follow_change (self);
  return succeeded;
}

gboolean
mw_rehearsal_move_cue (MwRehearsal *self, guint number, guint32 step, GError **error)
{
  guint32 moment = mw_rehearsal_get_step_count (self);
  guint count = 0;

  mw_run_get_cues (self->take.run, &count);
  if (number >= count)
    return TRUE;

  gboolean succeeded = mw_run_move_cue (self->take.run, number, step, error);
  follow_change (self);
  mw_rehearsal_seek (self, moment);
  return succeeded;
}

gboolean
mw_rehearsal_hand_over_cues (MwRehearsal *self, guint count, GError **error)
{
  self->has_handed_over = TRUE;
  return mw_run_hand_over_cues (self->take.run, count, error);
}

static gboolean
has_subject (gconstpointer plotter, gconstpointer subject)
{
  return mw_plot_subjects_equal (mw_plotter_get_subject (plotter), subject);
}

static void
take_set_plots (MwTake *take, const MwPlotSubject *subjects, guint count)
{
  g_autoptr (GPtrArray) old = g_steal_pointer (&take->plotters);

  take->plotters = new_plotters ();
  for (guint i = 0; i < count; i++) {
    guint place = 0;

    g_ptr_array_add (take->plotters,
                     g_ptr_array_find_with_equal_func (old, &subjects[i], has_subject, &place)
                       ? g_ptr_array_steal_index (old, place)
                       : mw_plotter_new (&subjects[i]));
  }
}

void
mw_rehearsal_set_plots (MwRehearsal *self, const MwPlotSubject *subjects, guint count)
{
  take_set_plots (&self->take, subjects, count);
  if (self->baseline.run)
    take_set_plots (&self->baseline, subjects, count);
  self->is_stopped = FALSE;
}

/* ---- Working -------------------------------------------------------------------------------- */

/* The fewest steps that any part of it has done, up to `length`. */
static guint32
take_count_done (const MwTake *take, guint32 length)
{
  if (!take->run)
    return length;

  guint32 done = MIN (mw_run_count_known_steps (take->run), length);
  for (guint i = 0; i < take->plotters->len; i++)
    done = MIN (done, mw_plotter_get_step_count (take->plotters->pdata[i]));
  return done;
}

static guint32
count_done (const MwRehearsal *self, guint32 length)
{
  return take_count_done (&self->baseline, take_count_done (&self->take, length));
}

double
mw_rehearsal_get_progress (const MwRehearsal *self)
{
  if (self->is_seeking)
    return self->origin == MW_NEVER
             ? 0
             : (double) (count_steps (self->take.run) - self->origin) / (self->goal - self->origin);

  guint32 length = mw_rehearsal_get_length (self);
  return self->is_stopped ? 1 : (double) count_done (self, length) / length;
}

static gboolean
work_on_seek (MwRehearsal *self, gint64 deadline, GError **error)
{
  MwRun *run = self->take.run;

  if (self->origin == MW_NEVER) {
    if (!mw_run_approach (run, self->goal, error))
      return FALSE;
    self->origin = count_steps (run);
  }
  while (count_steps (run) < self->goal) {
    if (!mw_rehearsal_step (self, error))
      return FALSE;
    if (g_get_monotonic_time () >= deadline)
      break;
  }
  self->is_seeking = count_steps (run) < self->goal;
  return TRUE;
}

static gboolean
take_advance (MwTake *take, guint32 length, GError **error)
{
  if (!take->run)
    return TRUE;
  if (mw_run_count_known_steps (take->run) < length && !mw_run_look_ahead (take->run, error))
    return FALSE;

  for (guint i = 0; i < take->plotters->len; i++) {
    MwPlotter *plotter = take->plotters->pdata[i];

    if (mw_plotter_get_step_count (plotter) < length
        && !mw_plotter_advance (plotter, take->run, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean
work_ahead (MwRehearsal *self, gint64 deadline, GError **error)
{
  while (!self->is_stopped) {
    guint32 length = mw_rehearsal_get_length (self);

    if (count_done (self, length) == length)
      break;
    if (!take_advance (&self->take, length, error)
        || !take_advance (&self->baseline, length, error))
      return FALSE;
    if (g_get_monotonic_time () >= deadline)
      break;
  }
  return TRUE;
}

gboolean
mw_rehearsal_work (MwRehearsal *self, gint64 deadline, GError **error)
{
  if (self->is_seeking ? work_on_seek (self, deadline, error) : work_ahead (self, deadline, error))
    return TRUE;
  mw_rehearsal_stop (self);
  return FALSE;
}

void
mw_rehearsal_stop (MwRehearsal *self)
{
  self->is_seeking = FALSE;
  self->is_stopped = TRUE;
}
