#include "editor/curve/curve-tally.h"

#include "editor/pictures/inquiry.h"

struct MwCurveTally {
  MwCurveState *state;
  GtkWidget *widget;
  MwInquiry *inquiry;
  MwRowId asked; /* the row of the latest job */
  MwHistogram histogram;
};

typedef struct Job {
  MwRowId row;
  MwRerun *rerun;
  MwHistogram histogram;
} Job;

static MwRowId
get_row (const MwCurveTally *self)
{
  return mw_row_get_id (mw_curve_state_get_row (self->state));
}

static gpointer
pose (gpointer owner)
{
  MwCurveTally *self = owner;

  self->asked = get_row (self);
  return self->asked ? g_memdup2 (&(Job){ .row = self->asked }, sizeof (Job)) : NULL;
}

static void
gather (gpointer job, MwRun *run)
{
  ((Job *) job)->rerun = mw_rerun_new (run);
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;

  if (job->rerun && !mw_histogram_count (&job->histogram, job->rerun, job->row, progress))
    job->histogram.source = 0;
}

static void
finish (gpointer owner, gpointer job)
{
  MwCurveTally *self = owner;

  self->histogram = job ? ((Job *) job)->histogram : (MwHistogram){ 0 };
  gtk_widget_queue_draw (self->widget);
}

static void
free_job (gpointer job)
{
  g_clear_pointer (&((Job *) job)->rerun, mw_rerun_free);
  g_free (job);
}

static const MwInquiryFuncs funcs = { MW_INQUIRY_OF_RUN, pose, gather, work, finish, free_job };

static void
follow_state (MwCurveTally *self)
{
  if (get_row (self) != self->asked)
    mw_inquiry_request (self->inquiry);
}

MwCurveTally *
mw_curve_tally_new (MwCurveState *state, GtkWidget *widget)
{
  MwCurveTally *self = g_new0 (MwCurveTally, 1);

  self->state = g_object_ref (state);
  self->widget = widget;
  self->inquiry = mw_inquiry_new (mw_curve_state_get_workspace (state), &funcs, self, widget);
  g_signal_connect_swapped (state, "changed", G_CALLBACK (follow_state), self);
  return self;
}

void
mw_curve_tally_free (MwCurveTally *self)
{
  g_signal_handlers_disconnect_by_data (self->state, self);
  g_object_unref (self->inquiry);
  g_object_unref (self->state);
  g_free (self);
}

const MwHistogram *
mw_curve_tally_get (const MwCurveTally *self)
{
  return self->histogram.source && self->histogram.source == get_row (self) ? &self->histogram
                                                                            : NULL;
}

MwStudy *
mw_curve_tally_get_study (const MwCurveTally *self)
{
  return mw_inquiry_get_study (self->inquiry);
}
