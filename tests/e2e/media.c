/* The sounds of noises and the backdrops of scenes. Sounds are decoded, and played to nowhere. */
#include <glib/gstdio.h>

#include "document/files.h"
#include "document/problems.h"
#include "editor/preview/speaker.h"
#include "support/canvas.h"
#include "support/runs.h"

#define PROJECT(sound)                                                                             \
  "{'noises': [{'name': 'Stone', 'sound': '" sound "'}], 'scenes': [{'name': 'Yard',"              \
  " 'cues': [{'time': 0.1, 'cue': 'noise', 'noise': 'Stone'}]}]}"

static MwDesktop *
open_saved (const char *json)
{
  MwDesktop *desktop = mw_desktop_open_file (mw_test_write_project ("project.json", json));

  mw_desktop_hold_at_start (desktop);
  return desktop;
}

static void
copy_a_sound (const char *name)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data ("/org/mindwright/Editor/sounds/stone.wav",
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  mw_test_write_bytes (name, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static void
note_sound (MwSpeaker *speaker, GtkMediaStream *stream, GPtrArray *sounds)
{
  g_ptr_array_add (sounds, g_object_ref (stream));
}

/* The sounds that start in so many steps. The noise is on the fourth of the run. */
static GPtrArray *
listen_for (MwDesktop *desktop, guint steps)
{
  GPtrArray *sounds = g_ptr_array_new_with_free_func (g_object_unref);
  GObject *speaker = mw_find_type (NULL, MW_TYPE_SPEAKER, NULL);
  gulong handler = g_signal_connect (speaker, "sounded", G_CALLBACK (note_sound), sounds);

  for (guint i = 0; i < steps; i++) {
    guint next = mw_desktop_get_frame (desktop)->step_count + 1;

    mw_preview_step (mw_desktop_get_preview (desktop));
    mw_wait_until (mw_desktop_get_frame (desktop)->step_count == next);
  }
  g_signal_handler_disconnect (speaker, handler);
  return sounds;
}

static void
assert_plays_through (GtkMediaStream *sound)
{
  mw_wait_until (gtk_media_stream_get_ended (sound) || gtk_media_stream_get_error (sound));
  g_assert_no_error (gtk_media_stream_get_error (sound));
  g_assert_true (gtk_media_stream_has_audio (sound));
  g_assert_cmpint (gtk_media_stream_get_duration (sound) / 1000, ==, 400);
}

static gboolean
skip_without_media_module (void)
{
  g_autoptr (GtkMediaStream) stream = gtk_media_file_new ();

  if (!g_str_equal (G_OBJECT_TYPE_NAME (stream), "GtkNoMediaFile"))
    return FALSE;
  g_test_skip ("This GTK has no media module.");
  return TRUE;
}

static void
a_sound_starts_on_its_step_unless_muted (gconstpointer json)
{
  if (skip_without_media_module ())
    return;
  copy_a_sound ("knock.wav");

  g_autoptr (MwDesktop) desktop = open_saved (json);

  for (guint run = 0; run < 2; run++) {
    g_autoptr (GPtrArray) before = listen_for (desktop, 3);
    g_autoptr (GPtrArray) then = listen_for (desktop, 1);
    g_autoptr (GPtrArray) after = listen_for (desktop, 3);

    g_assert_cmpuint (before->len + after->len, ==, 0);
    g_assert_cmpuint (then->len, ==, 1);
    assert_plays_through (then->pdata[0]);
    mw_desktop_hold_at_start (desktop);
  }
  mw_click (mw_find ("Mute"));

  g_autoptr (GPtrArray) muted = listen_for (desktop, 5);

  g_assert_cmpuint (muted->len, ==, 0);
}

static void
a_missing_or_broken_sound_is_silent_until_repaired (void)
{
  if (skip_without_media_module ())
    return;

  g_autoptr (MwDesktop) desktop = open_saved (PROJECT ("gone.wav"));
  g_autoptr (GPtrArray) missing = listen_for (desktop, 5);

  g_assert_cmpuint (missing->len, ==, 0);
  g_assert_cmpuint (mw_document_count_errors (mw_desktop_get_document (desktop)), ==, 0);

  mw_go_to ("Noises");
  mw_click (mw_find_containing (NULL, "File Not Found"));
  mw_choose_file (mw_test_write_file ("broken.wav", "This is no sound."));
  mw_find ("Choose a File…");
  mw_desktop_hold_at_start (desktop);

  g_autoptr (GPtrArray) broken = listen_for (desktop, 5);

  mw_wait_until (gtk_media_stream_get_error (broken->pdata[0]));
  mw_find_containing (NULL, "Cannot play “broken.wav”: ");

  copy_a_sound ("broken.wav");
  mw_desktop_hold_at_start (desktop);

  g_autoptr (GPtrArray) repaired = listen_for (desktop, 5);

  g_assert_cmpuint (repaired->len, ==, 1);
  assert_plays_through (repaired->pdata[0]);
}

static const char *
write_red_image (const char *name)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 64, 64);
  cairo_t *cr = cairo_create (image);

  cairo_set_source_rgb (cr, 1, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_write_to_png (image, mw_test_get_path (name));
  cairo_surface_destroy (image);
  return mw_test_get_path (name);
}

static gboolean
is_reddish_at (double x, double y)
{
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  MwSpot spot = mw_locate_in_scene (x, y);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  guint32 pixel = 0;
  cairo_surface_t *surface =
    cairo_image_surface_create_for_data ((guchar *) &pixel, CAIRO_FORMAT_RGB24, 1, 1, 4);
  cairo_t *cr = cairo_create (surface);

  GTK_WIDGET_GET_CLASS (canvas)->snapshot (canvas, snapshot);

  GskRenderNode *node = gtk_snapshot_free_to_node (snapshot);

  cairo_translate (cr, (int) -spot.x, (int) -spot.y);
  gsk_render_node_draw (node, cr);
  gsk_render_node_unref (node);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (pixel >> 16 & 0xff) > (pixel & 0xff) + 64;
}

static void
a_backdrop_is_chosen_drawn_and_follows_save_as (void)
{
  g_autoptr (MwDesktop) desktop = open_saved (PROJECT ("builtin:stone"));
  MwDocument *document = mw_desktop_get_document (desktop);
  const MwRow *backdrop =
    mw_row_get_part (mw_document_get_record (document, MW_ROW_SCENE, 0), "backdrop");

  mw_go_to ("Scenes");
  mw_click (mw_find ("Properties"));
  mw_click (mw_find ("Choose a File…"));
  mw_choose_file (write_red_image ("floor.png"));
  mw_wait_until (is_reddish_at (1.8, 1.8));
  g_assert_false (is_reddish_at (2.2, 1.8));
  g_assert_cmpstr (mw_row_get_text (backdrop, "image"), ==, "floor.png");

  /* Even what has been undone stays right. */
  mw_document_undo (document);
  g_assert_false (is_reddish_at (1.8, 1.8));
  g_mkdir (mw_test_get_path ("deeper"), 0700);
  mw_key ("ctrl+shift+s");
  mw_choose_file (mw_test_get_path ("deeper/project.json"));
  mw_wait_until (g_str_has_suffix (mw_document_get_folder (document), "deeper"));
  mw_document_redo (document);
  g_assert_cmpstr (mw_row_get_text (backdrop, "image"), ==, "../floor.png");
  g_assert_true (is_reddish_at (1.8, 1.8));

  mw_test_document_save (document, mw_test_get_path ("back.json"));
  mw_assert_contains (mw_test_read_file (mw_test_get_path ("back.json")), "\"floor.png\"");
  mw_assert_contains (mw_test_read_file (mw_test_get_path ("back.json")), "\"builtin:stone\"");
}

int
main (int argc, char **argv)
{
  g_unsetenv ("GTK_EXE_PREFIX");
  g_unsetenv ("GTK_MEDIA");
  /* With every real output ranked out, GStreamer plays to nowhere. */
  g_setenv (
    "GST_PLUGIN_FEATURE_RANK",
    "pulsesink:0,pipewiresink:0,alsasink:0,jackaudiosink:0,osssink:0,oss4sink:0,openalsink:0",
    TRUE);
  mw_desktop_init (&argc, &argv);
  g_test_add_data_func ("/media/a-file-sounds-on-its-step-unless-muted", PROJECT ("knock.wav"),
                        a_sound_starts_on_its_step_unless_muted);
  g_test_add_data_func ("/media/so-does-a-builtin-sound", PROJECT ("builtin:stone"),
                        a_sound_starts_on_its_step_unless_muted);
  g_test_add_func ("/media/a-missing-or-broken-sound-is-silent-until-repaired",
                   a_missing_or_broken_sound_is_silent_until_repaired);
  g_test_add_func ("/media/a-backdrop-is-chosen-drawn-and-follows-save-as",
                   a_backdrop_is_chosen_drawn_and_follows_save_as);
  return g_test_run ();
}
