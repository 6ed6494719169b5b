#include "config.h"

#include "editor/curve/curve-handle.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "editor/curve/curve-formulas.h"

#define TANGENT_PIXELS 52.0
#define LEAST_TANGENT_PIXELS 14.0
#define REACH_PIXELS 12.0
#define STEEPEST 100.0

gboolean
mw_handle_equal (MwHandle a, MwHandle b)
{
  return a.kind == b.kind && a.index == b.index;
}

gboolean
mw_handle_is_tangent (MwHandle handle)
{
  return handle.kind == MW_HANDLE_ARRIVE || handle.kind == MW_HANDLE_LEAVE;
}

gboolean
mw_handle_is_of_key (MwHandle handle)
{
  return handle.kind == MW_HANDLE_KEY || mw_handle_is_tangent (handle);
}

MwKeySide
mw_handle_get_side (MwHandle tangent)
{
  return tangent.kind == MW_HANDLE_ARRIVE ? MW_SIDE_ARRIVE : MW_SIDE_LEAVE;
}

static guint
count_points (const MwCurveValue *curve)
{
  return curve->shape == MW_SHAPE_KEYS ? curve->n_keys : mw_formula_count_handles (curve->shape);
}

static MwHandle
get_point_handle (const MwCurveValue *curve, guint index)
{
  return (MwHandle){ curve->shape == MW_SHAPE_KEYS ? MW_HANDLE_KEY : MW_HANDLE_FORMULA, index };
}

static gboolean
has_tangent (const MwCurveValue *curve, MwHandle tangent)
{
  return curve->shape == MW_SHAPE_KEYS && tangent.index < curve->n_keys
         && mw_curve_keys_has_tangent (curve, tangent.index, mw_handle_get_side (tangent));
}

MwHandle
mw_handle_settle (MwHandle handle, const MwCurveValue *curve)
{
  if (count_points (curve) == 0)
    return MW_NO_HANDLE;
  if (mw_handle_is_tangent (handle) && has_tangent (curve, handle))
    return handle;
  return get_point_handle (curve, MIN (handle.index, count_points (curve) - 1));
}

GArray *
mw_handle_list (const MwCurveValue *curve, MwHandle selection)
{
  GArray *handles = g_array_new (FALSE, FALSE, sizeof (MwHandle));

  for (guint i = 0; i < count_points (curve); i++) {
    MwHandle point = get_point_handle (curve, i);
    MwHandle arrive = { MW_HANDLE_ARRIVE, i }, leave = { MW_HANDLE_LEAVE, i };
    gboolean selected = mw_handle_is_of_key (selection) && selection.index == i;

    if (selected && has_tangent (curve, arrive))
      g_array_append_val (handles, arrive);
    g_array_append_val (handles, point);
    if (selected && has_tangent (curve, leave))
      g_array_append_val (handles, leave);
  }
  return handles;
}

/* --- Places --- */

static MwPlotPoint
keep_within_plot (MwPlotPoint point)
{
  return (MwPlotPoint){ CLAMP (point.x, 0, 1), CLAMP (point.y, 0, 1) };
}

MwPlotPoint
mw_handle_get_point (MwHandle handle, const MwCurveValue *curve)
{
  if (handle.kind == MW_HANDLE_FORMULA)
    return keep_within_plot (mw_formula_get_handle (curve->shape, handle.index)->locate (curve));
  return keep_within_plot (
    (MwPlotPoint){ curve->keys[handle.index].x, curve->keys[handle.index].y });
}

void
mw_handle_move (MwHandle handle, MwCurveValue *curve, MwPlotPoint to)
{
  if (handle.kind == MW_HANDLE_FORMULA)
    mw_formula_get_handle (curve->shape, handle.index)->move (curve, keep_within_plot (to));
  else
    mw_curve_keys_move (curve, handle.index, to.x, to.y);
}

MwPlotPoint
mw_handle_get_pixels (MwHandle handle, const MwCurveValue *curve, const MwCurvePlot *plot)
{
  MwPlotPoint point = mw_handle_get_point (handle, curve);
  MwPlotPoint at = mw_curve_plot_to_pixels (plot, point);

  if (!mw_handle_is_tangent (handle))
    return at;

  double way = handle.kind == MW_HANDLE_ARRIVE ? -1 : 1;
  double slope = mw_curve_keys_get_slope (curve, handle.index, mw_handle_get_side (handle));
  MwPlotPoint far =
    mw_curve_plot_to_pixels (plot, (MwPlotPoint){ point.x + way, point.y + way * slope });
  double length = hypot (far.x - at.x, far.y - at.y);
  double across = (far.x - at.x) / length, down = (far.y - at.y) / length;
  /* It is cut short where it would leave the widget. */
  double room = ((down > 0 ? plot->height - at.y : at.y) - 4) / MAX (fabs (down), 0.001);
  double reach = CLAMP (room, LEAST_TANGENT_PIXELS, TANGENT_PIXELS);

  return (MwPlotPoint){ at.x + across * reach, CLAMP (at.y + down * reach, 3, plot->height - 3) };
}

double
mw_handle_get_slope_toward (MwHandle tangent, const MwCurveValue *curve, const MwCurvePlot *plot,
                            MwPlotPoint pixels)
{
  MwPlotPoint key = mw_handle_get_point (tangent, curve);
  MwPlotPoint to = mw_curve_plot_from_pixels (plot, pixels);
  double way = tangent.kind == MW_HANDLE_ARRIVE ? -1 : 1;
  double slope = way * (to.y - key.y) / MAX (way * (to.x - key.x), 0.001);

  return CLAMP (slope, -STEEPEST, STEEPEST);
}

MwHandle
mw_handle_find (const MwCurveValue *curve, MwHandle selection, const MwCurvePlot *plot,
                MwPlotPoint pixels)
{
  g_autoptr (GArray) handles = mw_handle_list (curve, selection);
  MwHandle nearest = MW_NO_HANDLE;
  double least = REACH_PIXELS;

  for (guint i = 0; i < handles->len; i++) {
    MwHandle handle = g_array_index (handles, MwHandle, i);
    MwPlotPoint at = mw_handle_get_pixels (handle, curve, plot);
    double distance = hypot (at.x - pixels.x, at.y - pixels.y);

    if (distance < least) {
      least = distance;
      nearest = handle;
    }
  }
  return nearest;
}

/* --- Words --- */

static char *
dup_name (MwHandle handle, const MwCurveValue *curve)
{
  if (handle.kind == MW_HANDLE_FORMULA)
    return g_strdup (_ (mw_formula_get_handle (curve->shape, handle.index)->label));
  if (handle.kind == MW_HANDLE_KEY)
    return g_strdup_printf (_ ("Key %u"), handle.index + 1);
  return g_strdup (handle.kind == MW_HANDLE_ARRIVE ? _ ("Slope in") : _ ("Slope out"));
}

char *
mw_handle_dup_reading (MwHandle handle, const MwCurveValue *curve, const MwCurveAxis *axis)
{
  g_autofree char *name = dup_name (handle, curve);

  if (mw_handle_is_tangent (handle)) {
    g_autofree char *slope = mw_format_number (
      mw_curve_keys_get_slope (curve, handle.index, mw_handle_get_side (handle)), 2);
    /* Translators: a tangent and its slope, as in "Slope in: 1.5". */
    return g_strdup_printf (_ ("%s: %s"), name, slope);
  }

  MwPlotPoint point = mw_handle_get_point (handle, curve);
  g_autofree char *input = mw_curve_axis_format (axis, mw_curve_axis_to_input (axis, point.x), 300);
  g_autofree char *score = mw_format_number (point.y, 2);
  /* Translators: a name, an input and its score, as in "Peak: 14 m → 0.55". */
  return g_strdup_printf (_ ("%s: %s → %s"), name, input, score);
}
