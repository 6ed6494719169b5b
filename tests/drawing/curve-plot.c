/* The axis of a curve, and what a plot puts where. */
#include "drawing/curve-plot.h"

static void
an_axis_may_run_backward (void)
{
  MwCurveAxis axis = { 28, 0, "m" };
  g_autofree char *text = mw_curve_axis_format (&axis, mw_curve_axis_to_input (&axis, 0.25), 100);

  g_assert_cmpstr (text, ==, "21 m");
  g_assert_cmpfloat (mw_curve_axis_from_input (&axis, 7), ==, 0.75);
}

static void
snapping_finds_round_inputs_and_the_ends (void)
{
  MwCurveAxis axis = { 3, 28, NULL };

  g_assert_cmpfloat_with_epsilon (
    mw_curve_axis_to_input (&axis, mw_curve_axis_snap (&axis, 0.5, 5)), 15, 1e-9);
  g_assert_cmpfloat (mw_curve_axis_snap (&axis, 0.02, 5), ==, 0);
  g_assert_cmpfloat (mw_curve_axis_snap (&axis, 0.97, 5), ==, 1);
}

static void
an_axis_of_no_length_is_a_threshold (void)
{
  MwCurveAxis axis = { 5, 5, NULL };

  g_assert_cmpfloat (mw_curve_axis_from_input (&axis, 4.9), ==, 0);
  g_assert_cmpfloat (mw_curve_axis_from_input (&axis, 5), ==, 1);
  g_assert_cmpfloat (mw_curve_axis_snap (&axis, 0.52, 10), ==, 0.5);
}

/* As 0xAARRGGBB. */
static guint32
draw_and_read (const MwCurvePlot *plot, double x, double y)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 300);
  cairo_t *cr = cairo_create (surface);
  MwPlotPoint at = mw_curve_plot_to_pixels (plot, (MwPlotPoint){ x, y });

  mw_curve_plot_draw (plot, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  guint32 pixel =
    ((guint32 *) cairo_image_surface_get_data (surface))[(int) at.y * 400 + (int) at.x];
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return pixel;
}

static gboolean
is_blue (guint32 pixel)
{
  return pixel >> 24 > 0xe0 && (pixel & 0xff) > ((pixel >> 16) & 0xff) + 0x40;
}

static void
the_curve_and_the_live_value_are_where_they_belong (void)
{
  g_autoptr (MwRow) row = mw_row_new (MW_ROW_CURVE);
  g_autoptr (MwCurve) curve = mw_curve_new (row);

  for (int dark = 0; dark < 2; dark++) {
    MwCurvePlot plot = { .width = 400,
                         .height = 300,
                         .dark = dark,
                         .axis = { dark * 1e9, 1e9, "<m>" },
                         .curve = curve,
                         .live_label = "Ada & <Bo>",
                         .live_x = 0.7 };
    guint32 dot = draw_and_read (&plot, 0.7, 0.7);

    g_assert_true (is_blue (draw_and_read (&plot, 0.3, 0.3)));
    g_assert_cmphex (draw_and_read (&plot, 0.33, 0.9), ==, 0);
    g_assert_cmphex (dot >> 24, ==, 0xff);
    g_assert_false (is_blue (dot));
  }
}

static guint
count_orange (const MwCurvePlot *plot)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, 400, 300);
  cairo_t *cr = cairo_create (surface);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  guint count = 0;

  mw_curve_plot_draw (plot, cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < 400 * 300; i++)
    count += ((pixels[i] >> 16) & 0xff) > (pixels[i] & 0xff) + 0x60;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return count;
}

static void
the_label_of_a_key_does_not_hide_the_live_value (void)
{
  g_autoptr (MwRow) row = mw_row_new (MW_ROW_CURVE);
  g_autoptr (MwCurve) curve = mw_curve_new (row);
  MwPlotMark key = { .kind = MW_PLOT_MARK_KEY };
  MwCurvePlot plot = { .width = 400,
                       .height = 300,
                       .axis = { 0, 100, NULL },
                       .curve = curve,
                       .live_label = "Guard Ada: 0 → 0",
                       .marks = &key,
                       .n_marks = 1 };

  key.at = mw_curve_plot_to_pixels (&plot, (MwPlotPoint){ 0.1, 0 });
  guint alone = count_orange (&plot);

  key.label = "Key 2: 10 → 0";
  g_assert_cmpuint (count_orange (&plot), >, alone * 9 / 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/curve-plot/an-axis-may-run-backward", an_axis_may_run_backward);
  g_test_add_func ("/curve-plot/snapping-finds-round-inputs-and-the-ends",
                   snapping_finds_round_inputs_and_the_ends);
  g_test_add_func ("/curve-plot/an-axis-of-no-length-is-a-threshold",
                   an_axis_of_no_length_is_a_threshold);
  g_test_add_func ("/curve-plot/the-curve-and-the-live-value-are-where-they-belong",
                   the_curve_and_the_live_value_are_where_they_belong);
  g_test_add_func ("/curve-plot/the-label-of-a-key-does-not-hide-the-live-value",
                   the_label_of_a_key_does_not_hide_the_live_value);
  return g_test_run ();
}
