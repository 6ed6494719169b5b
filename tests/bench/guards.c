/* What a frame of 1,000 guards costs: a step, a picture of it, and drawing that. */

#include <time.h>

#include "drawing/scene.h"
#include "support/barracks.h"
#include "support/runs.h"

enum {
  WIDTH = 1200,
  HEIGHT = 700,
  FRAMES = 150, /* for each view */
};

#define TARGET_MILLISECONDS (1000.0 / 30)

/* Processor time since the last call. */
static double
take_lap (void)
{
  static clock_t last;
  clock_t before = last;

  last = clock ();
  return (double) (last - before) * 1000 / CLOCKS_PER_SEC;
}

static gboolean
play (MwRun *run, guint32 selected, const char *name, double zoom)
{
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  MwSceneLook look = { .palette = mw_scene_palette_get (TRUE), .overlays = MW_OVERLAY_ALL };
  MwSceneView view = { .width = WIDTH, .height = HEIGHT };
  g_autoptr (MwFrame) first = mw_frame_new (run, 0);
  double stepping = 0, picturing = 0, drawing = 0, slowest = 0;

  mw_scene_view_fit (&view, mw_scene_get_bounds (first));
  mw_scene_view_zoom (&view, (MwSpot){ 60, 60 }, zoom);
  take_lap ();
  for (int i = 0; i < FRAMES; i++) {
    g_assert_true (mw_run_step (run, NULL));
    double step = take_lap ();
    g_autoptr (MwFrame) frame = mw_frame_new (run, selected);
    double picture = take_lap ();
    cairo_t *cr = cairo_create (image);
    mw_scene_draw (cr, frame, &view, &look);
    cairo_destroy (cr);
    double draw = take_lap ();

    stepping += step / FRAMES;
    picturing += picture / FRAMES;
    drawing += draw / FRAMES;
    slowest = MAX (slowest, step + picture + draw);
  }
  cairo_surface_destroy (image);

  double total = stepping + picturing + drawing;
  g_print ("1,000 guards, %s: step %.1f + frame %.1f + drawing %.1f = %.1f ms; slowest %.0f ms\n",
           name, stepping, picturing, drawing, total, slowest);
  return total <= TARGET_MILLISECONDS;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_autofree char *text = mw_test_dup_barracks (1000);
  g_autoptr (MwDocument) document = mw_test_document_new (text);
  g_autoptr (MwRun) run = mw_test_run_new (document, "Barracks");
  guint32 selected = mw_test_find_row (document, "scenes/Barracks/agents/Guard 1");

  gboolean is_fast = play (run, selected, "all in view", 1);
  is_fast &= play (run, selected, "zoomed in 5 times", 5);
  return is_fast ? EXIT_SUCCESS : EXIT_FAILURE;
}
