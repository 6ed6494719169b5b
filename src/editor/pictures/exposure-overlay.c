#include "editor/pictures/exposure-overlay.h"

#include "editor/preview/preview.h"

struct _MwExposureOverlay {
  GObject parent_instance;

  MwPreview *preview; /* kept alive by the inquiry */
  MwInquiry *inquiry;
  gboolean is_shown;
  MwRowId intruder; /* 0 until the user chooses one */
  MwExposure *map;
};

G_DEFINE_FINAL_TYPE (MwExposureOverlay, mw_exposure_overlay, G_TYPE_OBJECT)

enum {
  PROP_SHOWN = 1,
};

static guint changed_signal;

typedef struct Job {
  MwRowId intruder;
  MwBounds bounds;
  MwRerun *rerun;
  MwExposure *map;
} Job;

static gpointer
pose (gpointer owner)
{
  MwExposureOverlay *self = owner;

  return self->is_shown ? g_memdup2 (&(Job){ .intruder = self->intruder }, sizeof (Job)) : NULL;
}

static void
gather (gpointer data, MwRun *run)
{
  Job *job = data;
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);

  job->bounds = frame->bounds;
  job->rerun = frame->takes_turns ? NULL : mw_rerun_new (run);
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;

  if (job->rerun)
    job->map = mw_exposure_new (job->rerun, job->bounds, job->intruder, progress);
}

/* A map that was stopped would be out of date, so it is put away. */
static void
finish (gpointer owner, gpointer data)
{
  MwExposureOverlay *self = owner;
  Job *job = data;

  g_clear_pointer (&self->map, mw_exposure_unref);
  if (job && self->is_shown)
    self->map = g_steal_pointer (&job->map);
  else if (self->is_shown)
    g_object_set (self, "shown", FALSE, NULL);
  g_signal_emit (self, changed_signal, 0);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->rerun, mw_rerun_free);
  g_clear_pointer (&job->map, mw_exposure_unref);
  g_free (job);
}

static const MwInquiryFuncs funcs = { MW_INQUIRY_OF_RUN, pose, gather, work, finish, free_job };

static void
mw_exposure_overlay_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, MW_EXPOSURE_OVERLAY (object)->is_shown);
}

static void
mw_exposure_overlay_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MwExposureOverlay *self = MW_EXPOSURE_OVERLAY (object);

  self->is_shown = g_value_get_boolean (value);
  if (self->is_shown) {
    mw_inquiry_request (self->inquiry);
  } else {
    mw_study_stop (mw_inquiry_get_study (self->inquiry));
    finish (self, NULL);
  }
}

static void
mw_exposure_overlay_dispose (GObject *object)
{
  MwExposureOverlay *self = MW_EXPOSURE_OVERLAY (object);

  g_clear_object (&self->inquiry);
  g_clear_pointer (&self->map, mw_exposure_unref);
  G_OBJECT_CLASS (mw_exposure_overlay_parent_class)->dispose (object);
}

static void
mw_exposure_overlay_class_init (MwExposureOverlayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mw_exposure_overlay_get_property;
  object_class->set_property = mw_exposure_overlay_set_property;
  object_class->dispose = mw_exposure_overlay_dispose;
  g_object_class_install_property (
    object_class, PROP_SHOWN,
    g_param_spec_boolean ("shown", NULL, NULL, FALSE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", MW_TYPE_EXPOSURE_OVERLAY, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
mw_exposure_overlay_init (MwExposureOverlay *self)
{
}

MwExposureOverlay *
mw_exposure_overlay_get (MwWorkspace *workspace)
{
  MwExposureOverlay *self = g_object_get_data (G_OBJECT (workspace), "exposure-overlay");

  if (self)
    return self;
  self = g_object_new (MW_TYPE_EXPOSURE_OVERLAY, NULL);
  self->preview = mw_workspace_get_preview (workspace);
  self->inquiry = mw_inquiry_new (workspace, &funcs, self, NULL);
  g_object_set_data_full (G_OBJECT (workspace), "exposure-overlay", self, g_object_unref);
  return self;
}

const MwExposure *
mw_exposure_overlay_get_map (MwExposureOverlay *self)
{
  return self->map && self->map->scene_source == mw_preview_get_scene (self->preview) ? self->map
                                                                                      : NULL;
}

void
mw_exposure_overlay_set_intruder (MwExposureOverlay *self, MwRowId character)
{
  self->intruder = character;
  mw_inquiry_request (self->inquiry);
}

MwStudy *
mw_exposure_overlay_get_study (MwExposureOverlay *self)
{
  return mw_inquiry_get_study (self->inquiry);
}
