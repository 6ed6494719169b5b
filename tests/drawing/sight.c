/* What blocks sight, and the exposure map, as they are drawn on a scene. */

#include "drawing/scene.h"
#include "support/runs.h"
#include "support/watch.h"

#define SIDE 400

/* By how much red exceeds green at a place, from −255 to 255. */
static int
measure_red (const MwFrame *frame, MwOverlays overlays, const MwExposure *exposure, double x,
             double y)
{
  MwSceneView view = { .scale = 20, .width = SIDE, .height = SIDE };
  MwSceneLook look = { .palette = mw_scene_palette_get (FALSE),
                       .overlays = overlays,
                       .exposure = exposure };
  MwSpot spot = mw_scene_view_to_pixels (&view, (MwSpot){ x, y });
  guint32 *pixels = g_new0 (guint32, (gsize) SIDE * SIDE);
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
    (guchar *) pixels, CAIRO_FORMAT_RGB24, SIDE, SIDE, 4 * SIDE);
  cairo_t *cr = cairo_create (surface);

  mw_scene_draw (cr, frame, &view, &look);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  guint32 pixel = pixels[(int) spot.y * SIDE + (int) spot.x];
  g_free (pixels);
  return (int) (pixel >> 16 & 0xff) - (int) (pixel >> 8 & 0xff);
}

static void
the_wall_in_the_way_and_the_exposed_floor_are_red (void)
{
  g_autoptr (MwDocument) document = mw_test_document_new (MW_TEST_WATCH);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Yard");
  g_autoptr (MwFrame) frame = mw_frame_new (run, mw_test_find_row (document, MW_TEST_GUS));
  g_autoptr (MwRerun) rerun = mw_rerun_new (run);
  g_autoptr (MwExposure) exposure = mw_exposure_new (rerun, frame->bounds, 0, NULL);

  g_assert_cmpint (measure_red (frame, 0, NULL, 4, 4), <, 10);
  g_assert_cmpint (measure_red (frame, MW_OVERLAY_SIGNALS, NULL, 4, 4), >, 60);

  g_assert_cmpint (measure_red (frame, 0, NULL, 1.3, 0.1), <, 10);
  g_assert_cmpint (measure_red (frame, 0, exposure, 1.3, 0.1), >, 30);
  g_assert_cmpint (measure_red (frame, 0, exposure, -3, 0), <, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sight/the-wall-in-the-way-and-the-exposed-floor-are-red",
                   the_wall_in_the_way_and_the_exposed_floor_are_red);
  return g_test_run ();
}
