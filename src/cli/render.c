/* mindwright-cli render: draws a moment of a scene as the canvas does. */

#include "config.h"

#include <cairo-svg.h>
#include <glib/gi18n.h>
#include <math.h>

#include "cli/playing.h"
#include "drawing/scene.h"
#include "engine/library/bounds.h"

/* Pixels. The picture has the scene's shape, as far as these allow. */
#define LONGER_SIDE 1200.0
#define SHORTEST_SIDE 400.0

static MwSceneView
make_view (const MwFrame *frame, const MwBackdrop *backdrop)
{
  MwBox bounds = mw_backdrop_widen (backdrop, mw_scene_get_bounds (frame));
  double width = MAX (bounds.right - bounds.left, 1);
  double height = MAX (bounds.bottom - bounds.top, 1);
  double scale = LONGER_SIDE / MAX (width, height);
  MwSceneView view = { .width = MAX (round (width * scale), SHORTEST_SIDE),
                       .height = MAX (round (height * scale), SHORTEST_SIDE) };

  mw_scene_view_fit (&view, bounds);
  return view;
}

static cairo_status_t
collect (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static GByteArray *
draw (const MwFrame *frame, const MwBackdrop *backdrop, gboolean as_svg, gboolean dark,
      GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  MwSceneView view = make_view (frame, backdrop);
  cairo_surface_t *surface =
    as_svg ? cairo_svg_surface_create_for_stream (collect, bytes, view.width, view.height)
           : cairo_image_surface_create (CAIRO_FORMAT_RGB24, view.width, view.height);
  cairo_t *cr = cairo_create (surface);

  mw_scene_draw (cr, frame, &view,
                 &(MwSceneLook){ .palette = mw_scene_palette_get (dark),
                                 .overlays = MW_OVERLAY_ALL,
                                 .backdrop = backdrop });

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  if (status == CAIRO_STATUS_SUCCESS && !as_svg)
    status = cairo_surface_write_to_png_stream (surface, collect, bytes);
  cairo_surface_finish (surface);
  cairo_surface_destroy (surface);

  if (status == CAIRO_STATUS_SUCCESS)
    return g_steal_pointer (&bytes);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The scene could not be drawn: %s"),
               cairo_status_to_string (status));
  return NULL;
}

static MwBackdrop
read_backdrop (MwDocument *document, const MwRow *scene)
{
  const char *name = mw_row_get_text (mw_row_get_part (scene, "backdrop"), "image");
  MwBackdrop backdrop = { 0 };

  mw_backdrop_update (&backdrop, document, scene, mw_image_read_png);
  if (*name && !backdrop.image && mw_row_applies (scene, mw_row_get_field (scene, "backdrop")))
    g_printerr (_ ("The backdrop “%s” is left out, since it is missing or not a PNG file.\n"),
                name);
  return backdrop;
}

static gboolean
choose_format (const char *path, gboolean *out_as_svg, GError **error)
{
  g_autofree char *lower = g_ascii_strdown (path, -1);

  *out_as_svg = g_str_has_suffix (lower, ".svg");
  if (*out_as_svg || g_str_has_suffix (lower, ".png"))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s: The name of a picture must end in .png or .svg."), path);
  return FALSE;
}

static gboolean
save (const char *path, const GByteArray *bytes, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) contents = g_bytes_new_static (bytes->data, bytes->len);

  return mw_cli_write (file, contents, error);
}

static gboolean
run_command (const MwCommand *self, const char *const *argv, GError **error)
{
  g_autofree char *scene_name = NULL;
  g_autofree char *time_text = NULL;
  g_autofree char *seed = NULL;
  g_autofree char *module = NULL;
  gboolean dark = FALSE;
  const GOptionEntry options[] = {
    { "scene", 0, 0, G_OPTION_ARG_STRING, &scene_name, N_ ("The scene to play, or else the first"),
      N_ ("NAME") },
    { "at", 0, 0, G_OPTION_ARG_STRING, &time_text,
      N_ ("Draw the scene after this many seconds, or else as it starts"), N_ ("TIME") },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed, N_ ("The seed to use in place of the scene’s"),
      N_ ("NUMBER") },
    { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_ ("Draw on a dark ground"), NULL },
    MW_MODULE_OPTION (&module),
    G_OPTION_ENTRY_NULL,
  };
  g_auto (GStrv) arguments = mw_command_parse (self, argv, options, error);
  gboolean as_svg = FALSE;
  double time = 0;

  if (!arguments || !choose_format (arguments[1], &as_svg, error)
      || !mw_cli_parse_number ("--at", time_text, 0, MW_MAX_SECONDS, &time, error))
    return FALSE;

  g_autoptr (MwDocument) document = mw_cli_load (arguments[0], error);
  const MwRow *scene = document ? mw_cli_find_scene (document, scene_name, error) : NULL;
  g_autoptr (MwRun) run = scene ? mw_cli_start_run (document, scene, seed, module, error) : NULL;

  if (!run || !mw_run_play_to (run, time, NULL, error))
    return FALSE;

  g_auto (MwBackdrop) backdrop = read_backdrop (document, scene);
  g_autoptr (MwFrame) frame = mw_frame_new (run, 0);
  g_autoptr (GByteArray) bytes = draw (frame, &backdrop, as_svg, dark, error);

  return bytes && save (arguments[1], bytes, error);
}

const MwCommand mw_command_render = {
  .name = "render",
  .usage = N_ ("FILE OUT"),
  .summary = N_ ("Draw a scene as a .png or .svg picture"),
  .min_arguments = 2,
  .max_arguments = 2,
  .run = run_command,
};
