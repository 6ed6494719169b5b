#include "config.h"

#include "editor/expect/examiner.h"

#include <glib/gi18n.h>

#include "editor/preview/preview.h"

#define EXAMINER_KEY "mw-examiner"

struct _MwExaminer {
  GObject parent_instance;

  MwDocument *document;
  MwPreview *preview;
  MwStudy *study;
  MwFindings *findings;
  char *trouble;
};

G_DEFINE_FINAL_TYPE (MwExaminer, mw_examiner, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct Job {
  GBytes *bytes;
  MwGameModule *module;
  MwFindings *findings;
  GError *error;
} Job;

static void
set_trouble (MwExaminer *self, const char *trouble)
{
  g_free (self->trouble);
  self->trouble = g_strdup (trouble);
  g_signal_emit (self, changed_signal, 0);
}

static gpointer
prepare (gpointer owner)
{
  MwExaminer *self = owner;

  if (mw_document_get_n_records (self->document, MW_ROW_EXPECTATION) == 0) {
    g_clear_pointer (&self->findings, mw_findings_free);
    set_trouble (self, NULL);
    return NULL;
  }

  Job *job = g_new0 (Job, 1);
  MwGameModule *module = mw_preview_get_module (self->preview);

  job->bytes = mw_preview_dup_pack (self->preview);
  job->module = module ? mw_game_module_ref (module) : NULL;
  job->findings = mw_findings_new (self->document, NULL, 0);
  return job;
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;
  g_autoptr (MwPack) pack = mw_pack_new (job->bytes, &job->error);

  if (!pack)
    return;
  mw_pack_set_module (pack, job->module);
  mw_findings_set_pack (job->findings, pack);
  mw_findings_reach (job->findings, mw_study_count_threads (), progress, &job->error);
}

static void
finish (gpointer owner, gpointer data)
{
  MwExaminer *self = owner;
  Job *job = data;

  g_clear_pointer (&self->findings, mw_findings_free);
  if (!job->error)
    self->findings = g_steal_pointer (&job->findings);
  set_trouble (self, job->error ? job->error->message : NULL);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->findings, mw_findings_free);
  g_clear_pointer (&job->module, mw_game_module_unref);
  g_bytes_unref (job->bytes);
  g_clear_error (&job->error);
  g_free (job);
}

static const MwStudyFuncs funcs = { prepare, work, finish, free_job };

static void
note_stop (MwExaminer *self)
{
  set_trouble (self, _ ("Checking was stopped."));
}

static void
mw_examiner_finalize (GObject *object)
{
  MwExaminer *self = MW_EXAMINER (object);

  g_object_unref (self->study);
  g_clear_pointer (&self->findings, mw_findings_free);
  g_object_unref (self->preview);
  g_object_unref (self->document);
  g_free (self->trouble);
  G_OBJECT_CLASS (mw_examiner_parent_class)->finalize (object);
}

static void
mw_examiner_class_init (MwExaminerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_examiner_finalize;
  changed_signal = g_signal_new ("changed", MW_TYPE_EXAMINER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mw_examiner_init (MwExaminer *self)
{
  self->study = mw_study_new (&funcs, self);
  g_signal_connect_object (self->study, "stopped", G_CALLBACK (note_stop), self, G_CONNECT_SWAPPED);
}

MwExaminer *
mw_workspace_get_examiner (MwWorkspace *workspace)
{
  MwExaminer *self = g_object_get_data (G_OBJECT (workspace), EXAMINER_KEY);

  if (self)
    return self;

  self = g_object_new (MW_TYPE_EXAMINER, NULL);
  self->document = g_object_ref (mw_workspace_get_document (workspace));
  self->preview = g_object_ref (mw_workspace_get_preview (workspace));
  g_object_set_data_full (G_OBJECT (workspace), EXAMINER_KEY, self, g_object_unref);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (mw_examiner_check_again), self,
                           G_CONNECT_SWAPPED);
  mw_examiner_check_again (self);
  return self;
}

MwStudy *
mw_examiner_get_study (MwExaminer *self)
{
  return self->study;
}

const MwFindings *
mw_examiner_get_findings (MwExaminer *self)
{
  return self->findings;
}

const MwFinding *
mw_examiner_find (MwExaminer *self, MwRowId expectation)
{
  return self->findings ? mw_findings_find (self->findings, expectation) : NULL;
}

const char *
mw_examiner_get_trouble (MwExaminer *self)
{
  return self->trouble;
}

void
mw_examiner_check_again (MwExaminer *self)
{
  mw_study_request (self->study);
  if (self->trouble)
    set_trouble (self, NULL);
}
