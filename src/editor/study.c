#include "editor/study.h"

/* All in milliseconds. */
#define WATCH_INTERVAL 100
#define GRACE 400 /* an outdated job may finish if it takes no longer than this in all */
#define LEAST_REST 30
#define MOST_REST 300

typedef struct Job {
  MwStudy *study; /* NULL once it has gone; only for the main thread */
  const MwStudyFuncs *funcs;
  gpointer data;
  MwProgress progress;
  gboolean is_whole;   /* the work ended before anyone asked it to stop; only once it is back */
  gboolean is_dropped; /* its results are unwanted, even if whole */
  gint64 started_at;   /* on the monotonic clock */
} Job;

struct _MwStudy {
  GObject parent_instance;

  const MwStudyFuncs *funcs;
  GObject *owner; /* weak */

  Job *job; /* on a thread now, though it may have been told to stop */
  gboolean is_due, is_busy;
  guint rest_source, watch_source;
};

G_DEFINE_FINAL_TYPE (MwStudy, mw_study, G_TYPE_OBJECT)

enum {
  PROP_BUSY = 1,
  PROP_FRACTION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint stopped_signal;

static void start_if_due (MwStudy *self);

static gint64
get_age (const Job *job)
{
  return (g_get_monotonic_time () - job->started_at) / 1000;
}

static void
update_busy (MwStudy *self)
{
  gboolean is_busy = self->is_due || (self->job && !self->job->is_dropped);

  if (is_busy == self->is_busy)
    return;
  self->is_busy = is_busy;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static gboolean
watch (gpointer user_data)
{
  MwStudy *self = user_data;

  if (self->is_due && get_age (self->job) > GRACE)
    mw_cancel_request (&self->job->progress.cancel);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FRACTION]);
  return G_SOURCE_CONTINUE;
}

static void
end_rest (gpointer user_data)
{
  MwStudy *self = user_data;

  self->rest_source = 0;
  start_if_due (self);
}

static void
work (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  job->funcs->work (job->data, &job->progress);
  job->is_whole = mw_progress_check (&job->progress, NULL);
  g_task_return_boolean (task, TRUE);
}

static void
receive (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Job *job = user_data;
  g_autoptr (MwStudy) self = job->study ? g_object_ref (job->study) : NULL;

  if (self) {
    gint64 took = get_age (job);

    self->job = NULL;
    g_clear_handle_id (&self->watch_source, g_source_remove);
    self->rest_source = g_timeout_add_once (CLAMP (took, LEAST_REST, MOST_REST), end_rest, self);
    if (job->is_whole && !job->is_dropped)
      job->funcs->finish (self->owner, job->data);
    update_busy (self);
  }
  job->funcs->free_job (job->data);
}

static void
start_if_due (MwStudy *self)
{
  if (!self->is_due)
    return;
  self->is_due = FALSE;

  gpointer data = self->funcs->prepare (self->owner);

  if (data) {
    self->job = g_new (Job, 1);
    *self->job = (Job){
      .study = self, .funcs = self->funcs, .data = data, .started_at = g_get_monotonic_time ()
    };
    self->watch_source = g_timeout_add (WATCH_INTERVAL, watch, self);

    g_autoptr (GTask) task = g_task_new (NULL, NULL, receive, self->job);
    g_task_set_task_data (task, self->job, NULL);
    g_task_run_in_thread (task, work);
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FRACTION]);
  }
  update_busy (self);
}

static void
drop_work (MwStudy *self)
{
  self->is_due = FALSE;
  if (self->job) {
    self->job->is_dropped = TRUE;
    mw_cancel_request (&self->job->progress.cancel);
  }
}

static void
lose_owner (gpointer user_data, GObject *owner)
{
  MwStudy *self = user_data;

  self->owner = NULL;
  drop_work (self);
}

static void
mw_study_finalize (GObject *object)
{
  MwStudy *self = MW_STUDY (object);

  drop_work (self);
  if (self->job)
    self->job->study = NULL;
  if (self->owner)
    g_object_weak_unref (self->owner, lose_owner, self);
  g_clear_handle_id (&self->rest_source, g_source_remove);
  g_clear_handle_id (&self->watch_source, g_source_remove);
  G_OBJECT_CLASS (mw_study_parent_class)->finalize (object);
}

static void
mw_study_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  MwStudy *self = MW_STUDY (object);

  if (id == PROP_BUSY)
    g_value_set_boolean (value, self->is_busy);
  else if (id == PROP_FRACTION)
    g_value_set_double (value, mw_progress_get_fraction (self->job ? &self->job->progress : NULL));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
mw_study_class_init (MwStudyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->finalize = mw_study_finalize;
  object_class->get_property = mw_study_get_property;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, flags);
  properties[PROP_FRACTION] = g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  stopped_signal =
    g_signal_new ("stopped", MW_TYPE_STUDY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_study_init (MwStudy *self)
{
}

MwStudy *
mw_study_new (const MwStudyFuncs *funcs, gpointer owner)
{
  MwStudy *self = g_object_new (MW_TYPE_STUDY, NULL);

  self->funcs = funcs;
  self->owner = owner;
  g_object_weak_ref (owner, lose_owner, self);
  return self;
}

void
mw_study_request (MwStudy *self)
{
  if (!self->owner)
    return;
  self->is_due = TRUE;
  if (!self->job && !self->rest_source)
    self->rest_source = g_timeout_add_once (0, end_rest, self);
  update_busy (self);
}

void
mw_study_stop (MwStudy *self)
{
  if (!self->is_busy)
    return;
  drop_work (self);
  update_busy (self);
  g_signal_emit (self, stopped_signal, 0);
}

gboolean
mw_study_is_busy (MwStudy *self)
{
  return self->is_busy;
}

guint
mw_study_count_threads (void)
{
  guint n_processors = g_get_num_processors ();

  return MAX (n_processors / 2, 1);
}
