#include "editor/preview/why-chances.h"

#include "editor/pictures/inquiry.h"
#include "editor/preview/preview.h"
#include "lab/agents.h"

struct MwWhyChances {
  MwPreview *preview; /* kept alive by the inquiry */
  GtkWidget *widget;
  void (*update) (GtkWidget *widget);
  MwInquiry *inquiry;
  MwChances *chances;
};

typedef struct Job {
  MwRowId agent;
  MwMoment *moment;
  MwChances *chances;
} Job;

static gpointer
pose (gpointer owner)
{
  MwWhyChances *self = owner;

  if (mw_preview_get_playing (self->preview))
    return NULL;
  return g_memdup2 (&(Job){ .agent = mw_preview_get_agent (self->preview) }, sizeof (Job));
}

static void
gather (gpointer data, MwRun *run)
{
  Job *job = data;

  job->moment = mw_moment_new_live (run, mw_lab_find_agent (mw_run_get_world (run), job->agent));
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;

  if (job->moment)
    job->chances = mw_chances_new (job->moment, progress);
}

static void
finish (gpointer owner, gpointer job)
{
  MwWhyChances *self = owner;

  g_clear_pointer (&self->chances, mw_chances_unref);
  self->chances = job ? g_steal_pointer (&((Job *) job)->chances) : NULL;
  self->update (self->widget);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->moment, mw_moment_free);
  g_clear_pointer (&job->chances, mw_chances_unref);
  g_free (job);
}

static const MwInquiryFuncs funcs = { MW_INQUIRY_OF_MOMENT, pose, gather, work, finish, free_job };

MwWhyChances *
mw_why_chances_new (MwWorkspace *workspace, GtkWidget *widget, void (*update) (GtkWidget *widget))
{
  MwWhyChances *self = g_new0 (MwWhyChances, 1);

  self->preview = mw_workspace_get_preview (workspace);
  self->widget = widget;
  self->update = update;
  self->inquiry = mw_inquiry_new (workspace, &funcs, self, widget);
  return self;
}

void
mw_why_chances_free (MwWhyChances *self)
{
  g_object_unref (self->inquiry);
  g_clear_pointer (&self->chances, mw_chances_unref);
  g_free (self);
}

const MwChances *
mw_why_chances_get (const MwWhyChances *self, const MwWhy *why)
{
  return !mw_preview_get_playing (self->preview) && mw_chances_fit (self->chances, why)
           ? self->chances
           : NULL;
}

MwStudy *
mw_why_chances_get_study (const MwWhyChances *self)
{
  return mw_inquiry_get_study (self->inquiry);
}
