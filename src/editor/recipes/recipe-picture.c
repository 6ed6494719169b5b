#include "editor/recipes/recipe-picture.h"

#include <adwaita.h>

#include "document/compile.h"
#include "drawing/scene.h"
#include "editor/study.h"
#include "lab/findings.h"

#define STILL_DELAY 1.2 /* seconds after the event */
#define TRIM 14         /* pixels of the canvas's usual margin that a small picture does without */
#define SPEED 1.5
#define LONGEST_STRIDE 0.2 /* seconds of the scene in one frame */

#define STILL_OVERLAYS (MW_OVERLAY_ROUTES | MW_OVERLAY_CONES | MW_OVERLAY_PATHS | MW_OVERLAY_NOISES)
#define PLAYING_OVERLAYS (STILL_OVERLAYS | MW_OVERLAY_NAMES | MW_OVERLAY_TASKS | MW_OVERLAY_SPEECH)

struct _MwRecipePicture {
  GtkWidget parent_instance;

  MwDocument *recipe;
  MwStudy *study;
  MwFrame *frame;
  MwOverlays overlays;

  MwRun *run; /* while it plays; a recipe is small enough to play on this thread */
  double time;
  gint64 drawn_at;
  guint tick;
};

G_DEFINE_FINAL_TYPE (MwRecipePicture, mw_recipe_picture, GTK_TYPE_WIDGET)

static MwPack *
compile (MwDocument *recipe)
{
  g_autoptr (MwCompiler) compiler = mw_compiler_new (recipe);
  g_autoptr (GBytes) bytes = mw_compiler_compile (compiler);

  return mw_pack_new (bytes, NULL);
}

static MwRun *
start_run (MwPack *pack)
{
  return pack ? mw_run_new (pack, mw_pack_find_scene (pack, 0), MW_SCENE_SEED, NULL) : NULL;
}

static void
take_frame (MwRecipePicture *self, MwFrame *frame)
{
  g_clear_pointer (&self->frame, mw_frame_unref);
  self->frame = frame;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* --- A still --- */

typedef struct Job {
  MwPack *pack;
  MwFindings *findings;
  MwFrame *frame;
} Job;

static gpointer
prepare (gpointer owner)
{
  MwRecipePicture *self = owner;
  MwPack *pack = compile (self->recipe);

  if (!pack)
    return NULL;
  return g_memdup2 (&(Job){ pack, mw_findings_new (self->recipe, pack, 1), NULL }, sizeof (Job));
}

static void
work (gpointer data, MwProgress *progress)
{
  Job *job = data;
  g_autoptr (MwRun) run = start_run (job->pack);
  double time = STILL_DELAY;

  if (mw_findings_reach (job->findings, 1, progress, NULL)
      && mw_findings_get_length (job->findings) > 0)
    time += mw_findings_get (job->findings, 0)->time;
  if (run && mw_run_play_to (run, time, &progress->cancel, NULL))
    job->frame = mw_frame_new (run, 0);
}

static void
finish (gpointer owner, gpointer job)
{
  take_frame (owner, g_steal_pointer (&((Job *) job)->frame));
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->frame, mw_frame_unref);
  mw_findings_free (job->findings);
  mw_pack_unref (job->pack);
  g_free (job);
}

static const MwStudyFuncs funcs = { prepare, work, finish, free_job };

/* --- Playing --- */

static gboolean
advance (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MwRecipePicture *self = MW_RECIPE_PICTURE (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  self->time += MIN ((double) (now - self->drawn_at) / G_USEC_PER_SEC * SPEED, LONGEST_STRIDE);
  self->drawn_at = now;
  if (self->time > mw_run_get_duration (self->run)
      || !mw_run_play_to (self->run, self->time, NULL, NULL)) {
    self->tick = 0;
    return G_SOURCE_REMOVE;
  }
  if (!self->frame || self->frame->time != mw_run_get_time (self->run))
    take_frame (self, mw_frame_new (self->run, 0));
  return G_SOURCE_CONTINUE;
}

static void
stop_playing (MwRecipePicture *self)
{
  if (self->tick)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick);
  self->tick = 0;
  g_clear_pointer (&self->run, mw_run_free);
}

/* --- The type --- */

static void
mw_recipe_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwRecipePicture *self = MW_RECIPE_PICTURE (widget);
  MwSceneView view = { .width = gtk_widget_get_width (widget),
                       .height = gtk_widget_get_height (widget) };
  gboolean is_dark = adw_style_manager_get_dark (adw_style_manager_get_default ());

  if (!self->frame)
    return;

  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, view.width, view.height));
  MwSceneView roomier = { .width = view.width + 2 * TRIM, .height = view.height + 2 * TRIM };

  mw_scene_view_fit (&roomier, mw_scene_get_bounds (self->frame));
  view.center = roomier.center;
  view.scale = roomier.scale;
  mw_scene_draw (
    cr, self->frame, &view,
    &(MwSceneLook){ .palette = mw_scene_palette_get (is_dark), .overlays = self->overlays });
  cairo_destroy (cr);
}

static void
mw_recipe_picture_dispose (GObject *object)
{
  MwRecipePicture *self = MW_RECIPE_PICTURE (object);

  stop_playing (self);
  g_clear_object (&self->study);
  g_clear_object (&self->recipe);
  g_clear_pointer (&self->frame, mw_frame_unref);
  G_OBJECT_CLASS (mw_recipe_picture_parent_class)->dispose (object);
}

static void
mw_recipe_picture_class_init (MwRecipePictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_recipe_picture_dispose;
  widget_class->snapshot = mw_recipe_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "recipepicture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
mw_recipe_picture_init (MwRecipePicture *self)
{
  self->study = mw_study_new (&funcs, self);
  self->overlays = STILL_OVERLAYS;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

void
mw_recipe_picture_show (MwRecipePicture *self, MwDocument *recipe)
{
  stop_playing (self);
  g_set_object (&self->recipe, recipe);
  mw_study_request (self->study);
}

void
mw_recipe_picture_play (MwRecipePicture *self, MwDocument *recipe)
{
  gboolean animates = FALSE;

  self->overlays = PLAYING_OVERLAYS;
  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &animates,
                NULL);
  if (!animates) {
    mw_recipe_picture_show (self, recipe);
    return;
  }

  g_autoptr (MwPack) pack = compile (recipe);

  stop_playing (self);
  mw_study_stop (self->study);
  take_frame (self, NULL);
  self->run = start_run (pack);
  self->time = 0;
  if (self->run)
    self->tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), advance, NULL, NULL);
}
