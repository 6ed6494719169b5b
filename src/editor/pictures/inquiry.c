#include "editor/pictures/inquiry.h"

#include "editor/preview/preview.h"

/* Milliseconds between jobs that are due only because time has passed. */
#define PACE 200

typedef struct Job {
  const MwInquiryFuncs *funcs;
  gpointer data;
} Job;

/* What tells one run from another, edits aside. */
typedef struct RunMarks {
  guint64 seed;
  guint32 scene, cues;
} RunMarks;

struct _MwInquiry {
  GObject parent_instance;

  MwPreview *preview;
  const MwInquiryFuncs *funcs;
  gpointer owner;
  GtkWidget *widget; /* not owned; may be NULL */
  MwStudy *study;

  GCancellable *gathering; /* NULL unless a job is with the preview's thread */
  Job *gathered;           /* waits for the study */
  gboolean is_due, is_stopped;
  RunMarks marks;
  guint pace_source;
};

G_DEFINE_FINAL_TYPE (MwInquiry, mw_inquiry, G_TYPE_OBJECT)

/* --- A job's way --- */

static void
free_job (gpointer data)
{
  Job *job = data;

  job->funcs->free_job (job->data);
  g_free (job);
}

static void
gather (MwRun *run, GTask *task)
{
  Job *job = g_task_get_task_data (task);

  if (run && !g_cancellable_is_cancelled (g_task_get_cancellable (task)))
    job->funcs->gather (job->data, run);
  g_task_return_pointer (task, job, free_job);
}

static void
receive (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Job *job = g_task_propagate_pointer (G_TASK (result), NULL);
  MwInquiry *self = user_data;

  /* It was canceled, and the inquiry may be gone. */
  if (!job)
    return;
  g_clear_object (&self->gathering);
  g_clear_pointer (&self->gathered, free_job);
  self->gathered = job;
  mw_study_request (self->study);
  if (self->is_due)
    mw_inquiry_request (self);
}

static gpointer
prepare (gpointer owner)
{
  return g_steal_pointer (&MW_INQUIRY (owner)->gathered);
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;

  job->funcs->work (job->data, progress);
}

static void
finish (gpointer owner, gpointer data)
{
  MwInquiry *self = owner;

  self->funcs->finish (self->owner, ((Job *) data)->data);
}

static const MwStudyFuncs study_funcs = { prepare, work, finish, free_job };

/* --- When to ask --- */

static void
drop_jobs (MwInquiry *self)
{
  g_cancellable_cancel (self->gathering);
  g_clear_object (&self->gathering);
  g_clear_pointer (&self->gathered, free_job);
  g_clear_handle_id (&self->pace_source, g_source_remove);
  self->is_due = FALSE;
}

static void
stopped (MwInquiry *self)
{
  drop_jobs (self);
  self->is_stopped = TRUE;
  self->funcs->finish (self->owner, NULL);
}

static void
hidden (MwInquiry *self)
{
  drop_jobs (self);
  g_signal_handlers_block_by_func (self->study, stopped, self);
  mw_study_stop (self->study);
  g_signal_handlers_unblock_by_func (self->study, stopped, self);
}

void
mw_inquiry_request (MwInquiry *self)
{
  self->is_stopped = FALSE;
  self->is_due = self->gathering != NULL;
  if (self->is_due || (self->widget && !gtk_widget_get_mapped (self->widget)))
    return;

  Job job = { self->funcs, self->funcs->pose (self->owner) };
  if (!job.data)
    return;
  self->gathering = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->gathering, receive, self);
  g_task_set_task_data (task, g_memdup2 (&job, sizeof job), NULL);
  mw_preview_consult (self->preview, gather, task);
}

/* Waits for the job in hand, or a long one would never be done. */
static gboolean
keep_pace (gpointer user_data)
{
  MwInquiry *self = user_data;

  if (mw_study_is_busy (self->study))
    return G_SOURCE_CONTINUE;
  self->pace_source = 0;
  mw_inquiry_request (self);
  return G_SOURCE_REMOVE;
}

/* It changes when one is played, moved or deleted. */
static guint32
hash_cues (const MwFrame *frame)
{
  guint32 hash = frame->n_cues;

  for (guint i = 0; i < frame->n_cues; i++)
    hash = hash * 1000003 + frame->cues[i].step;
  return hash;
}

static void
follow_frame (MwInquiry *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  RunMarks marks =
    frame ? (RunMarks){ frame->seed, frame->scene_source, hash_cues (frame) } : (RunMarks){ 0 };
  gboolean follows_time = self->funcs->scope == MW_INQUIRY_OF_MOMENT;
  gboolean is_other_run = memcmp (&marks, &self->marks, sizeof marks) != 0;

  self->marks = marks;
  if (is_other_run || (follows_time && !mw_preview_get_playing (self->preview)))
    mw_inquiry_request (self);
  else if (follows_time && !self->is_stopped && !self->pace_source)
    self->pace_source = g_timeout_add (PACE, keep_pace, self);
}

/* --- The type --- */

static void
mw_inquiry_dispose (GObject *object)
{
  MwInquiry *self = MW_INQUIRY (object);

  drop_jobs (self);
  g_clear_object (&self->study);
  g_clear_object (&self->preview);
  G_OBJECT_CLASS (mw_inquiry_parent_class)->dispose (object);
}

static void
mw_inquiry_class_init (MwInquiryClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mw_inquiry_dispose;
}

static void
mw_inquiry_init (MwInquiry *self)
{
  self->study = mw_study_new (&study_funcs, self);
  g_signal_connect_object (self->study, "stopped", G_CALLBACK (stopped), self, G_CONNECT_SWAPPED);
}

MwInquiry *
mw_inquiry_new (MwWorkspace *workspace, const MwInquiryFuncs *funcs, gpointer owner,
                GtkWidget *widget)
{
  MwInquiry *self = g_object_new (MW_TYPE_INQUIRY, NULL);
  GCallback request = G_CALLBACK (mw_inquiry_request);

  self->preview = g_object_ref (mw_workspace_get_preview (workspace));
  self->funcs = funcs;
  self->owner = owner;
  self->widget = widget;
  g_signal_connect_object (workspace, "refresh", request, self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (follow_frame), self,
                           G_CONNECT_SWAPPED);
  if (funcs->scope == MW_INQUIRY_OF_MOMENT)
    g_signal_connect_object (self->preview, "notify::playing", request, self, G_CONNECT_SWAPPED);
  if (widget) {
    g_signal_connect_object (widget, "unmap", G_CALLBACK (hidden), self, G_CONNECT_SWAPPED);
    g_signal_connect_object (widget, "map", request, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
  return self;
}

MwStudy *
mw_inquiry_get_study (MwInquiry *self)
{
  return self->study;
}
