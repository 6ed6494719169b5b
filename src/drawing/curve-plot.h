/* A curve drawn to Cairo: the full plot, with axes and things to drag, and a thumbnail. */
#pragma once

#include <pango/pangocairo.h>

#include "document/curve.h"
#include "drawing/curve-axis.h"

/* On the curve, from 0 to 1 with y up; or in pixels with y down. */
typedef struct MwPlotPoint {
  double x, y;
} MwPlotPoint;

typedef enum MwPlotMarkKind {
  MW_PLOT_MARK_KEY,
  MW_PLOT_MARK_FORMULA,
  MW_PLOT_MARK_TANGENT,
  MW_PLOT_MARK_AUTOMATIC_TANGENT,
} MwPlotMarkKind;

/* Something to drag. */
typedef struct MwPlotMark {
  MwPlotMarkKind kind;
  MwPlotPoint at;   /* pixels */
  MwPlotPoint stem; /* pixels; the key that a tangent grows from */
  gboolean selected, hovered;
  const char *label; /* shown beside it; may be NULL */
} MwPlotMark;

typedef struct MwCurvePlot {
  double width, height; /* pixels */
  gboolean dark;
  MwCurveAxis axis;
  const MwCurve *curve;
  const MwCurve *ghost; /* dashed; may be NULL */
  const MwPlotMark *marks;
  guint n_marks;
  const char *live_label; /* NULL for no live value */
  double live_x;
  const char *hint;                 /* a line in an empty corner; may be NULL */
  const PangoFontDescription *font; /* may be NULL */
  const guint *bins;                /* how often each part of the curve was used; may be NULL */
  guint n_bins;
} MwCurvePlot;

/* These two need only the plot's size. */
MwPlotPoint mw_curve_plot_to_pixels (const MwCurvePlot *plot, MwPlotPoint point);
MwPlotPoint mw_curve_plot_from_pixels (const MwCurvePlot *plot, MwPlotPoint pixels);

void mw_curve_plot_draw (const MwCurvePlot *plot, cairo_t *cr);

/* The curve alone, with a dot at `live_x` unless that is NAN. */
void mw_curve_draw_thumbnail (const MwCurve *curve, double live_x, gboolean dark, cairo_t *cr,
                              double width, double height);
