#include "config.h"

#include "drawing/curve-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"

enum {
  MARGIN_LEFT = 40,
  MARGIN_RIGHT = 14,
  MARGIN_TOP = 10,
  MARGIN_BOTTOM = 24,
  FONT_PIXELS = 12,
  PIXELS_PER_TICK = 56,
  LABEL_PADDING = 3,
  LABEL_DISTANCE = 11,
};

#define TOLERANCE 0.05 /* pixels by which the line may miss the curve */

typedef struct Palette {
  guint32 paper, ink, curve, live; /* 0xRRGGBB */
} Palette;

static const Palette light_palette = { 0xffffff, 0x241f31, 0x1c71d8, 0xb35900 };
static const Palette dark_palette = { 0x1e1e1e, 0xffffff, 0x62a0ea, 0xf9b840 };

typedef struct Box {
  double x, y, width, height;
} Box;

typedef struct Painter {
  const MwCurvePlot *plot;
  const Palette *palette;
  cairo_t *cr;
  PangoLayout *layout;
  Box box; /* of the curve's 0 to 1 */
} Painter;

static const double dashes[] = { 4, 4 };

static Box
get_box (const MwCurvePlot *plot)
{
  return (Box){ MARGIN_LEFT, MARGIN_TOP, MAX (1, plot->width - MARGIN_LEFT - MARGIN_RIGHT),
                MAX (1, plot->height - MARGIN_TOP - MARGIN_BOTTOM) };
}

static MwPlotPoint
place (Box box, double x, double y)
{
  return (MwPlotPoint){ box.x + x * box.width, box.y + (1 - y) * box.height };
}

MwPlotPoint
mw_curve_plot_to_pixels (const MwCurvePlot *plot, MwPlotPoint point)
{
  return place (get_box (plot), point.x, point.y);
}

MwPlotPoint
mw_curve_plot_from_pixels (const MwCurvePlot *plot, MwPlotPoint pixels)
{
  Box box = get_box (plot);

  return (MwPlotPoint){ (pixels.x - box.x) / box.width, 1 - (pixels.y - box.y) / box.height };
}

/* --- Strokes --- */

static void
set_color (cairo_t *cr, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (cr, (rgb >> 16) / 255.0, ((rgb >> 8) & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                         alpha);
}

static void
stroke (cairo_t *cr, guint32 rgb, double alpha, double width, gboolean dashed)
{
  set_color (cr, rgb, alpha);
  cairo_set_line_width (cr, width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, dashed ? G_N_ELEMENTS (dashes) : 0, 0);
  cairo_stroke (cr);
}

static void
fill_disc (cairo_t *cr, MwPlotPoint center, double radius, guint32 rgb, double alpha)
{
  cairo_new_path (cr);
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  set_color (cr, rgb, alpha);
  cairo_fill (cr);
}

/* Samples finely, so as to miss no narrow peak, but leaves out the samples that a straight line
 * passes closely enough, as Cairo takes long over each corner. */
static void
trace_curve (cairo_t *cr, Box box, const MwCurve *curve)
{
  int samples = (int) CLAMP (box.width * 1.5, 2, 2000);
  MwPlotPoint corner = place (box, 0, mw_curve_at (curve, 0)), last = corner;
  double least = -INFINITY, most = INFINITY; /* slopes from the corner that pass all since */

  cairo_new_path (cr);
  cairo_move_to (cr, corner.x, corner.y);
  for (int i = 1; i <= samples; i++) {
    double x = (double) i / samples;
    MwPlotPoint point = place (box, x, mw_curve_at (curve, x));
    double slope = (point.y - corner.y) / (point.x - corner.x);

    if (slope < least || slope > most) {
      corner = last;
      cairo_line_to (cr, corner.x, corner.y);
      least = -INFINITY;
      most = INFINITY;
    }
    least = MAX (least, (point.y - corner.y - TOLERANCE) / (point.x - corner.x));
    most = MIN (most, (point.y - corner.y + TOLERANCE) / (point.x - corner.x));
    last = point;
  }
  cairo_line_to (cr, last.x, last.y);
}

/* Through the middle of a pixel, so that it is sharp. */
static void
trace_upright (cairo_t *cr, Box box, double x)
{
  cairo_move_to (cr, floor (place (box, x, 0).x) + 0.5, box.y);
  cairo_rel_line_to (cr, 0, box.height);
}

/* --- Text --- */

/* Readies the layout, and returns its size at the origin. */
static Box
set_text (const Painter *painter, const char *text, PangoWeight weight, double widest)
{
  const PangoFontDescription *given = painter->plot->font;
  PangoFontDescription *font =
    given ? pango_font_description_copy (given) : pango_font_description_from_string ("Sans");
  int width, height;

  pango_font_description_set_absolute_size (font, FONT_PIXELS * PANGO_SCALE);
  pango_font_description_set_weight (font, weight);
  pango_layout_set_font_description (painter->layout, font);
  pango_font_description_free (font);
  pango_layout_set_width (painter->layout, (int) (widest * PANGO_SCALE));
  pango_layout_set_text (painter->layout, text, -1);
  pango_layout_get_pixel_size (painter->layout, &width, &height);
  return (Box){ 0, 0, width, height };
}

static void
show_text (const Painter *painter, double x, double y, guint32 rgb, double alpha)
{
  set_color (painter->cr, rgb, alpha);
  cairo_move_to (painter->cr, round (x), round (y));
  pango_cairo_show_layout (painter->cr, painter->layout);
  cairo_new_path (painter->cr);
}

/* Beside a point of the curve, above it or below, on the side that the curve leaves free. */
static Box
place_label (const Painter *painter, const char *text, MwPlotPoint at, gboolean above)
{
  Box box = painter->box;
  Box size = set_text (painter, text, PANGO_WEIGHT_BOLD, box.width);
  double x = (at.x - box.x) / box.width;
  gboolean rising =
    mw_curve_at (painter->plot->curve, x + 0.04) > mw_curve_at (painter->plot->curve, x - 0.04);
  double room_above = at.y - box.y, room_below = box.y + box.height - at.y;

  if ((above ? room_above : room_below) < size.height + LABEL_DISTANCE)
    above = !above;
  double left = rising == above ? at.x - LABEL_DISTANCE - size.width : at.x + LABEL_DISTANCE;
  double top = above ? at.y - LABEL_DISTANCE - size.height : at.y + LABEL_DISTANCE;
  left = MAX (box.x + LABEL_PADDING, MIN (left, box.x + box.width - size.width - LABEL_PADDING));
  return (Box){ round (left), round (top), size.width, size.height };
}

/* Moves `label` a line toward the middle of the plot if it lies on `other`. */
static Box
step_aside (const Painter *painter, Box label, Box other)
{
  gboolean low = other.y > painter->box.y + painter->box.height / 2;

  if (label.x < other.x + other.width + 2 * LABEL_PADDING
      && other.x < label.x + label.width + 2 * LABEL_PADDING && label.y < other.y + other.height
      && other.y < label.y + label.height)
    label.y = low ? other.y - label.height : other.y + other.height;
  return label;
}

static void
draw_label (const Painter *painter, const char *text, Box label, guint32 rgb)
{
  set_text (painter, text, PANGO_WEIGHT_BOLD, painter->box.width);
  cairo_rectangle (painter->cr, label.x - LABEL_PADDING, label.y, label.width + 2 * LABEL_PADDING,
                   label.height);
  set_color (painter->cr, painter->palette->paper, 0.8);
  cairo_fill (painter->cr);
  show_text (painter, label.x, label.y, rgb, 1);
}

static void
draw_hint (const Painter *painter)
{
  Box box = painter->box;
  Box size = set_text (painter, painter->plot->hint, PANGO_WEIGHT_NORMAL, box.width * 0.5);
  gboolean below = mw_curve_at (painter->plot->curve, 0.2) > 0.5;

  show_text (painter, box.x + 12, below ? box.y + box.height - size.height - 8 : box.y + 8,
             painter->palette->ink, 0.65);
}

/* --- Axes --- */

static void
draw_score_axis (const Painter *painter)
{
  Box box = painter->box;

  for (int quarter = 0; quarter <= 4; quarter++) {
    g_autofree char *text = mw_format_number (quarter / 4.0, 2);
    double y = floor (place (box, 0, quarter / 4.0).y) + 0.5;
    Box size = set_text (painter, text, PANGO_WEIGHT_NORMAL, MARGIN_LEFT);

    cairo_move_to (painter->cr, box.x, y);
    cairo_rel_line_to (painter->cr, box.width, 0);
    stroke (painter->cr, painter->palette->ink, quarter % 4 == 0 ? 0.2 : 0.08, 1, FALSE);
    show_text (painter, box.x - size.width - 9, y - size.height / 2, painter->palette->ink, 0.65);
  }
}

/* Writes the input at `x` if it fits between two pixel columns, and returns where it would go. */
static Box
draw_tick_label (const Painter *painter, double x, double least, double most)
{
  const MwCurveAxis *axis = &painter->plot->axis;
  g_autofree char *text = mw_curve_axis_format (axis, mw_curve_axis_to_input (axis, x), 1000);
  Box label = set_text (painter, text, PANGO_WEIGHT_NORMAL, painter->box.width / 2);

  label.x = place (painter->box, x, 0).x - label.width / 2;
  label.x = MAX (0, MIN (label.x, painter->plot->width - label.width - 2));
  if (label.x >= least && label.x + label.width <= most)
    show_text (painter, label.x, painter->box.y + painter->box.height + 7, painter->palette->ink,
               0.65);
  return label;
}

static void
draw_input_axis (const Painter *painter)
{
  const MwCurveAxis *axis = &painter->plot->axis;
  Box first = draw_tick_label (painter, 0, -INFINITY, INFINITY);
  Box last = draw_tick_label (painter, 1, -INFINITY, INFINITY);
  int most_ticks = (int) (painter->box.width / MAX (PIXELS_PER_TICK, last.width + 16));
  double step = mw_curve_axis_get_step (axis, most_ticks);

  trace_upright (painter->cr, painter->box, 0);
  trace_upright (painter->cr, painter->box, 1);
  stroke (painter->cr, painter->palette->ink, 0.2, 1, FALSE);

  for (int tick = 0; step > 0 && tick <= most_ticks; tick++) {
    double input = (ceil (MIN (axis->from, axis->to) / step) + tick) * step;
    double x = mw_curve_axis_from_input (axis, input);
    if (x < 0.001 || x > 0.999)
      continue;
    trace_upright (painter->cr, painter->box, x);
    stroke (painter->cr, painter->palette->ink, 0.08, 1, FALSE);
    draw_tick_label (painter, x, first.x + first.width + 6, last.x - 6);
  }
}

/* --- The curve and what is on it --- */

/* The middle, or else a side, where the curve keeps clear of a line of text at height `y`. */
static double
find_clear_x (const MwCurve *curve, double y)
{
  static const double places[] = { 0.5, 0.8, 0.2 };

  for (guint i = 0; i < G_N_ELEMENTS (places); i++) {
    guint above = 0, below = 0;

    for (int side = -2; side <= 2; side++) {
      above += mw_curve_at (curve, places[i] + side * 0.08) > y + 0.05;
      below += mw_curve_at (curve, places[i] + side * 0.08) < y - 0.05;
    }
    if (MAX (above, below) == 5)
      return places[i];
  }
  return places[0];
}

/* The tallest bar takes a quarter of the height, and even one reading shows. */
static void
draw_histogram (const Painter *painter)
{
  const MwCurvePlot *plot = painter->plot;
  Box box = painter->box;
  guint tallest = 0;

  for (guint i = 1; i < plot->n_bins; i++)
    tallest = plot->bins[i] > plot->bins[tallest] ? i : tallest;
  for (guint i = 0; i < plot->n_bins; i++) {
    double left = round (place (box, (double) i / plot->n_bins, 0).x);
    double right = round (place (box, (i + 1.0) / plot->n_bins, 0).x);
    double height =
      plot->bins[i] ? MAX (round (box.height / 4 * plot->bins[i] / plot->bins[tallest]), 2) : 0;

    cairo_rectangle (painter->cr, left + 1, box.y + box.height - height, right - left - 1, height);
  }
  set_color (painter->cr, painter->palette->ink, 0.2);
  cairo_fill (painter->cr);

  gboolean is_empty = plot->bins[tallest] == 0;
  Box size =
    set_text (painter, is_empty ? _ ("never scored in this run") : _ ("values met in this run"),
              PANGO_WEIGHT_NORMAL, box.width);
  double y = is_empty ? 0 : 0.25;
  MwPlotPoint top = place (box, find_clear_x (plot->curve, y + 0.04), y);
  double left = MAX (box.x + LABEL_PADDING,
                     MIN (top.x - size.width / 2, box.x + box.width - size.width - LABEL_PADDING));

  show_text (painter, left, top.y - size.height - 1, painter->palette->ink, 0.55);
}

static void
draw_curves (const Painter *painter)
{
  const MwCurvePlot *plot = painter->plot;
  cairo_t *cr = painter->cr;
  Box box = painter->box;

  trace_curve (cr, box, plot->curve);
  cairo_line_to (cr, box.x + box.width, box.y + box.height);
  cairo_line_to (cr, box.x, box.y + box.height);
  set_color (cr, painter->palette->curve, 0.08);
  cairo_fill (cr);

  if (plot->ghost) {
    trace_curve (cr, box, plot->ghost);
    stroke (cr, painter->palette->ink, 0.5, 1.25, TRUE);
  }
  trace_curve (cr, box, plot->curve);
  stroke (cr, painter->palette->curve, 1, 2.5, FALSE);
}

static Box
place_mark_label (const Painter *painter, const MwPlotMark *mark)
{
  return place_label (painter, mark->label, mark->at, TRUE);
}

static void
draw_live_value (const Painter *painter)
{
  const MwCurvePlot *plot = painter->plot;
  double x = CLAMP (plot->live_x, 0, 1);
  MwPlotPoint at = place (painter->box, x, mw_curve_at (plot->curve, x));
  Box label = place_label (painter, plot->live_label, at, FALSE);

  for (guint i = 0; i < plot->n_marks; i++)
    if (plot->marks[i].label)
      label = step_aside (painter, label, place_mark_label (painter, &plot->marks[i]));
  trace_upright (painter->cr, painter->box, x);
  stroke (painter->cr, painter->palette->live, 0.9, 1, TRUE);
  draw_label (painter, plot->live_label, label, painter->palette->live);
  fill_disc (painter->cr, at, 5, painter->palette->live, 1);
}

static void
fill_diamond (cairo_t *cr, MwPlotPoint center, double radius, guint32 rgb, double alpha)
{
  cairo_move_to (cr, center.x, center.y - radius);
  cairo_rel_line_to (cr, radius, radius);
  cairo_rel_line_to (cr, -radius, radius);
  cairo_rel_line_to (cr, -radius, -radius);
  set_color (cr, rgb, alpha);
  cairo_fill (cr);
}

static void
draw_mark (const Painter *painter, const MwPlotMark *mark)
{
  const Palette *palette = painter->palette;
  cairo_t *cr = painter->cr;
  guint32 color = mark->selected ? palette->ink : palette->curve;

  if (mark->hovered || mark->selected)
    fill_disc (cr, mark->at, 10, palette->curve, mark->hovered ? 0.4 : 0.25);

  switch (mark->kind) {
  case MW_PLOT_MARK_KEY:
    fill_disc (cr, mark->at, 7, palette->paper, 1);
    fill_disc (cr, mark->at, 5.5, color, 1);
    break;
  case MW_PLOT_MARK_FORMULA:
    fill_diamond (cr, mark->at, 9, palette->paper, 1);
    fill_diamond (cr, mark->at, 7, color, 1);
    break;
  case MW_PLOT_MARK_TANGENT:
    fill_disc (cr, mark->at, 4.5, palette->ink, 1);
    break;
  case MW_PLOT_MARK_AUTOMATIC_TANGENT:
    fill_disc (cr, mark->at, 4.5, palette->ink, 1);
    fill_disc (cr, mark->at, 3, palette->paper, 1);
    break;
  }
}

static void
draw_marks (const Painter *painter)
{
  const MwPlotMark *marks = painter->plot->marks;
  guint n_marks = painter->plot->n_marks;

  for (guint i = 0; i < n_marks; i++) {
    if (marks[i].kind == MW_PLOT_MARK_KEY || marks[i].kind == MW_PLOT_MARK_FORMULA)
      continue;
    cairo_move_to (painter->cr, marks[i].stem.x, marks[i].stem.y);
    cairo_line_to (painter->cr, marks[i].at.x, marks[i].at.y);
    stroke (painter->cr, painter->palette->ink, 0.8, 1.25, FALSE);
  }
  for (guint i = 0; i < n_marks; i++)
    draw_mark (painter, &marks[i]);
  for (guint i = 0; i < n_marks; i++)
    if (marks[i].label)
      draw_label (painter, marks[i].label, place_mark_label (painter, &marks[i]),
                  painter->palette->ink);
}

void
mw_curve_plot_draw (const MwCurvePlot *plot, cairo_t *cr)
{
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  Painter painter = { plot, plot->dark ? &dark_palette : &light_palette, cr, layout,
                      get_box (plot) };

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_height (layout, -4); /* lines */
  cairo_save (cr);
  draw_score_axis (&painter);
  draw_input_axis (&painter);
  if (plot->bins)
    draw_histogram (&painter);
  draw_curves (&painter);
  if (plot->hint)
    draw_hint (&painter);
  if (plot->live_label)
    draw_live_value (&painter);
  draw_marks (&painter);
  cairo_restore (cr);
}

void
mw_curve_draw_thumbnail (const MwCurve *curve, double live_x, gboolean dark, cairo_t *cr,
                         double width, double height)
{
  const double dot = 3.5;
  const Palette *palette = dark ? &dark_palette : &light_palette;
  Box box = { dot, dot, width - 2 * dot, height - 2 * dot };

  cairo_save (cr);
  trace_curve (cr, box, curve);
  stroke (cr, palette->curve, 1, 1.75, FALSE);
  if (!isnan (live_x)) {
    double x = CLAMP (live_x, 0, 1);
    fill_disc (cr, place (box, x, mw_curve_at (curve, x)), dot, palette->live, 1);
  }
  cairo_restore (cr);
}
