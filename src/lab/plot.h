/* One number of one agent over a whole run, found by playing the run again. */
#pragma once

#include "lab/run.h"

typedef enum MwPlotKind {
  MW_PLOT_TOTAL,    /* of the task `record`, on its best target, at each decision */
  MW_PLOT_VARIABLE, /* `record`; a world variable needs no agent */
  MW_PLOT_SIGNAL,   /* the weight of the noise `record`, the agent `other`, or else the strongest */
  MW_PLOT_ATTITUDE, /* to `other` */
} MwPlotKind;

/* All are source row ids, and 0 where the kind has no use for them. */
typedef struct MwPlotSubject {
  MwPlotKind kind;
  guint32 agent, record, other;
} MwPlotSubject;

gboolean mw_plot_subjects_equal (const MwPlotSubject *a, const MwPlotSubject *b);

/* A value holds until the next sample. It is NAN while there is none, as for a task that cannot
 * run. */
typedef struct MwSample {
  guint32 step;
  float value;
} MwSample;

typedef struct MwPlot {
  MwPlotSubject subject;
  GBytes *samples;    /* of MwSample, oldest first */
  guint32 step_count; /* how far they go */
  float low, high;    /* of the values; infinite if there are none */
} MwPlot;

/* NAN before the first sample and after the last step. */
float mw_plot_get_value (const MwPlot *self, guint32 step);

typedef struct MwPlotter MwPlotter;

MwPlotter *mw_plotter_new (const MwPlotSubject *subject);
MwPlotter *mw_plotter_copy (const MwPlotter *self);
void mw_plotter_free (MwPlotter *self);

const MwPlotSubject *mw_plotter_get_subject (const MwPlotter *self);
guint32 mw_plotter_get_step_count (const MwPlotter *self);
/* Reads one more step of the run, which stays where it is. */
gboolean mw_plotter_advance (MwPlotter *self, const MwRun *run, GError **error);
/* Call it when the run has been changed after `step_count` steps. */
void mw_plotter_truncate (MwPlotter *self, guint32 step_count);
/* What it has so far. Unref the samples. */
MwPlot mw_plotter_dup_plot (MwPlotter *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwPlotter, mw_plotter_free)
