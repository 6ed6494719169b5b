#include "lab/plot.h"

#include <math.h>

#include "lab/agents.h"
#include "lab/run-private.h"
#include "lab/steps.h"

struct MwPlotter {
  MwPlotSubject subject;
  GArray *samples; /* of MwSample */
  guint32 step_count;

  MwPlayhead playhead; /* may have no world */
  MwAgentId agent;     /* in that world */
  MwPlot plot;         /* the last one handed out, for as long as the samples are the same */
};

gboolean
mw_plot_subjects_equal (const MwPlotSubject *a, const MwPlotSubject *b)
{
  return a->kind == b->kind && a->agent == b->agent && a->record == b->record
         && a->other == b->other;
}

float
mw_plot_get_value (const MwPlot *self, guint32 step)
{
  gsize size = 0;
  const MwSample *samples = g_bytes_get_data (self->samples, &size);
  guint count =
    mw_count_items_before_step (samples, size / sizeof *samples, sizeof *samples, step + 1);

  return count > 0 && step < self->step_count ? samples[count - 1].value : NAN;
}

/* ---- Reading a world ------------------------------------------------------------------------ */

static float
get_last_value (const MwPlotter *self)
{
  return self->samples->len ? g_array_index (self->samples, MwSample, self->samples->len - 1).value
                            : NAN;
}

static float
read_total (const MwPlotter *self, const MwWorld *world)
{
  const MwDecision *decision = mw_world_get_traced_decision (world);
  const MwLibrary *library = mw_world_get_library (world);
  float best = NAN;

  if (!mw_lab_get_agent (world, self->agent).alive)
    return NAN;
  if (!decision || decision->step + 1 != mw_world_get_step_count (world))
    return get_last_value (self);

  for (guint i = 0; i < decision->candidate_count; i++) {
    const MwTracedCandidate *candidate = &decision->candidates[i];

    if (candidate->verdict <= MW_VERDICT_TOO_LOW
        && mw_library_get_source (library, MW_RECORD_TASK, candidate->choice.task)
             == self->subject.record)
      best = fmaxf (best, candidate->choice.total);
  }
  return best;
}

static float
read_variable (const MwPlotter *self, const MwWorld *world)
{
  MwVariableId variable =
    mw_library_find_source (mw_world_get_library (world), MW_RECORD_VARIABLE, self->subject.record);
  float value = 0;

  return mw_variable_get (world, self->agent, variable, &value) == MW_OK ? value : NAN;
}

static gboolean
is_subject (const MwPlotSubject *subject, const MwWorld *world, const MwSignalState *signal)
{
  if (subject->other)
    return mw_lab_get_agent (world, signal->target.agent).source == subject->other;
  return !subject->record
         || mw_library_get_source (mw_world_get_library (world), MW_RECORD_NOISE, signal->noise)
              == subject->record;
}

static float
read_signal (const MwPlotter *self, const MwWorld *world)
{
  float strongest = mw_lab_get_agent (world, self->agent).alive ? 0 : NAN;

  for (guint i = 0; i < mw_agent_count_signals (world, self->agent); i++) {
    MwSignalState signal = { .size = sizeof signal };

    mw_agent_get_signal (world, self->agent, i, &signal);
    if (signal.weight > strongest && is_subject (&self->subject, world, &signal))
      strongest = signal.weight;
  }
  return strongest;
}

static float
read_attitude (const MwPlotter *self, const MwWorld *world)
{
  MwAgentId other = mw_lab_find_agent (world, self->subject.other);

  if (other.generation == 0 || !mw_lab_get_agent (world, self->agent).alive)
    return NAN;
  return (float) mw_agent_get_attitude (world, self->agent, other, MW_WHICH_TRUE);
}

static float
read_value (const MwPlotter *self, const MwWorld *world)
{
  switch (self->subject.kind) {
  case MW_PLOT_TOTAL:
    return read_total (self, world);
  case MW_PLOT_VARIABLE:
    return read_variable (self, world);
  case MW_PLOT_SIGNAL:
    return read_signal (self, world);
  case MW_PLOT_ATTITUDE:
    return read_attitude (self, world);
  }
  return NAN;
}

/* ---- Plotters ------------------------------------------------------------------------------- */

MwPlotter *
mw_plotter_new (const MwPlotSubject *subject)
{
  MwPlotter *self = g_new0 (MwPlotter, 1);

  self->subject = *subject;
  self->samples = g_array_new (FALSE, FALSE, sizeof (MwSample));
  return self;
}

MwPlotter *
mw_plotter_copy (const MwPlotter *self)
{
  MwPlotter *copy = mw_plotter_new (&self->subject);

  g_array_append_vals (copy->samples, self->samples->data, self->samples->len);
  copy->step_count = self->step_count;
  return copy;
}

void
mw_plotter_free (MwPlotter *self)
{
  mw_playhead_clear (&self->playhead);
  g_array_unref (self->samples);
  g_bytes_unref (self->plot.samples);
  g_free (self);
}

const MwPlotSubject *
mw_plotter_get_subject (const MwPlotter *self)
{
  return &self->subject;
}

guint32
mw_plotter_get_step_count (const MwPlotter *self)
{
  return self->step_count;
}

/* The agent may come late, or go and come back. */
static void
follow_agent (MwPlotter *self)
{
  MwWorld *world = self->playhead.world;

  if (mw_lab_get_agent (world, self->agent).source != self->subject.agent)
    self->agent = mw_lab_find_agent (world, self->subject.agent);
  if (self->subject.kind == MW_PLOT_TOTAL)
    mw_world_trace_agent (world, self->agent);
}

gboolean
mw_plotter_advance (MwPlotter *self, const MwRun *run, GError **error)
{
  if (!self->playhead.world && !mw_run_replay (run, &self->playhead, self->step_count, error))
    return FALSE;
  if (!mw_recording_apply_changes (run->recording, &self->playhead, error))
    return FALSE;
  follow_agent (self);
  if (!mw_lab_check (mw_playhead_step (&self->playhead), error))
    return FALSE;

  self->step_count = mw_world_get_step_count (self->playhead.world);
  MwSample sample = { self->step_count - 1, read_value (self, self->playhead.world) };
  float last = get_last_value (self);

  if (sample.value != last && !(isnan (sample.value) && isnan (last))) {
    g_array_append_val (self->samples, sample);
    g_clear_pointer (&self->plot.samples, g_bytes_unref);
  }
  return TRUE;
}

void
mw_plotter_truncate (MwPlotter *self, guint32 step_count)
{
  if (step_count >= self->step_count && step_count > 0)
    return;
  self->step_count = step_count;
  mw_playhead_clear (&self->playhead);
  g_array_set_size (self->samples, mw_count_before_step (self->samples, step_count));
  g_clear_pointer (&self->plot.samples, g_bytes_unref);
}

MwPlot
mw_plotter_dup_plot (MwPlotter *self)
{
  const MwSample *samples = (const MwSample *) self->samples->data;
  MwPlot *plot = &self->plot;

  if (!plot->samples) {
    *plot = (MwPlot){ self->subject, g_bytes_new (samples, self->samples->len * sizeof *samples),
                      .low = INFINITY, .high = -INFINITY };
    for (guint i = 0; i < self->samples->len; i++) {
      plot->low = fminf (plot->low, samples[i].value);
      plot->high = fmaxf (plot->high, samples[i].value);
    }
  }
  plot->step_count = self->step_count;
  g_bytes_ref (plot->samples);
  return *plot;
}
