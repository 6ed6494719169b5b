#include "editor/preview/surveyor.h"

/* After each answer the preview gets this many times as long to itself, and at least so many
 * milliseconds. */
#define REST_FACTOR 3
#define LEAST_REST 150

struct _MwSurveyor {
  GObject parent_instance;

  MwPreview *preview;
  GtkWidget *widget; /* not owned */
  GArray *questions; /* of MwQuestion; shared with the preview's thread, so never changed */
  GPtrArray *surveys;

  gboolean is_stale;
  GCancellable *asking; /* NULL unless an answer is on its way */
  gint64 asked_at;      /* on the monotonic clock */
  guint rest_source;
};

G_DEFINE_FINAL_TYPE (MwSurveyor, mw_surveyor, G_TYPE_OBJECT)

static guint answered_signal;

static void ask_if_stale (MwSurveyor *self);

static void
make_surveys (MwRun *run, GTask *task)
{
  const GArray *questions = g_task_get_task_data (task);
  GCancellable *asking = g_task_get_cancellable (task);
  GPtrArray *surveys = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_survey_unref);

  for (guint i = 0; run && i < questions->len && !g_cancellable_is_cancelled (asking); i++)
    g_ptr_array_add (surveys, mw_survey_new (run, g_array_index (questions, MwQuestion, i)));
  g_task_return_pointer (task, surveys, (GDestroyNotify) g_ptr_array_unref);
}

static gboolean
end_rest (gpointer user_data)
{
  MwSurveyor *self = user_data;

  self->rest_source = 0;
  ask_if_stale (self);
  return G_SOURCE_REMOVE;
}

static void
receive (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GPtrArray *surveys = g_task_propagate_pointer (G_TASK (result), NULL);
  MwSurveyor *self = user_data;

  /* It was canceled, and the surveyor may be gone. */
  if (!surveys)
    return;

  gint64 took = (g_get_monotonic_time () - self->asked_at) / 1000;
  g_clear_object (&self->asking);
  g_clear_pointer (&self->surveys, g_ptr_array_unref);
  self->surveys = surveys;
  self->rest_source = g_timeout_add (MAX (took * REST_FACTOR, LEAST_REST), end_rest, self);
  g_signal_emit (self, answered_signal, 0);
}

static void
ask_if_stale (MwSurveyor *self)
{
  if (!self->is_stale || self->asking || self->rest_source || self->questions->len == 0
      || !gtk_widget_get_mapped (self->widget))
    return;

  self->is_stale = FALSE;
  self->asking = g_cancellable_new ();
  self->asked_at = g_get_monotonic_time ();

  g_autoptr (GTask) task = g_task_new (NULL, self->asking, receive, self);
  g_task_set_task_data (task, g_array_ref (self->questions), (GDestroyNotify) g_array_unref);
  mw_preview_consult (self->preview, make_surveys, task);
}

static void
follow_frame (MwSurveyor *self)
{
  self->is_stale = TRUE;
  ask_if_stale (self);
}

static void
stop_asking (MwSurveyor *self)
{
  g_cancellable_cancel (self->asking);
  g_clear_object (&self->asking);
  g_clear_handle_id (&self->rest_source, g_source_remove);
}

static void
mw_surveyor_finalize (GObject *object)
{
  MwSurveyor *self = MW_SURVEYOR (object);

  stop_asking (self);
  g_object_unref (self->preview);
  g_array_unref (self->questions);
  g_clear_pointer (&self->surveys, g_ptr_array_unref);
  G_OBJECT_CLASS (mw_surveyor_parent_class)->finalize (object);
}

static void
mw_surveyor_class_init (MwSurveyorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_surveyor_finalize;
  answered_signal = g_signal_new ("answered", MW_TYPE_SURVEYOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
mw_surveyor_init (MwSurveyor *self)
{
  self->questions = g_array_new (FALSE, FALSE, sizeof (MwQuestion));
}

MwSurveyor *
mw_surveyor_new (MwPreview *preview, GtkWidget *widget)
{
  MwSurveyor *self = g_object_new (MW_TYPE_SURVEYOR, NULL);

  self->preview = g_object_ref (preview);
  self->widget = widget;
  g_signal_connect_object (preview, "frame", G_CALLBACK (follow_frame), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "map", G_CALLBACK (ask_if_stale), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return self;
}

static gboolean
is_same (MwQuestion a, MwQuestion b)
{
  return a.record == b.record && a.scope == b.scope;
}

void
mw_surveyor_ask (MwSurveyor *self, const MwQuestion *questions, guint n_questions)
{
  gboolean stands = n_questions == self->questions->len;

  for (guint i = 0; stands && i < n_questions; i++)
    stands = is_same (questions[i], g_array_index (self->questions, MwQuestion, i));
  if (stands)
    return;

  stop_asking (self);
  g_array_unref (self->questions);
  self->questions = g_array_new (FALSE, FALSE, sizeof (MwQuestion));
  g_array_append_vals (self->questions, questions, n_questions);
  follow_frame (self);
}

const MwSurvey *
mw_surveyor_get (MwSurveyor *self, MwQuestion question)
{
  for (guint i = 0; self->surveys && i < self->surveys->len; i++) {
    const MwSurvey *survey = self->surveys->pdata[i];

    if (is_same (survey->question, question))
      return survey;
  }
  return NULL;
}
