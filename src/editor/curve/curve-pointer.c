#include "editor/curve/curve-pointer.h"

#include <math.h>

#define LINE_PIXELS 6    /* how near counts as on the line */
#define START_PIXELS 3.0 /* a shorter move is a click */

/* Into how many parts an axis is cut, at most, with and without snapping. */
#define SNAPPED_X_PARTS 30
#define SNAPPED_Y_PARTS 20
#define FREE_X_PARTS 1000
#define FREE_Y_PARTS 200

static MwPlotPoint
settle_point (MwCurveState *state, const MwCurvePlot *plot, MwPlotPoint pixels, gboolean snap)
{
  MwCurveAxis axis = mw_curve_state_get_axis (state);
  MwPlotPoint point = mw_curve_plot_from_pixels (plot, pixels);
  double y_parts = snap ? SNAPPED_Y_PARTS : FREE_Y_PARTS;

  return (MwPlotPoint){
    mw_curve_axis_snap (&axis, CLAMP (point.x, 0, 1), snap ? SNAPPED_X_PARTS : FREE_X_PARTS),
    round (CLAMP (point.y, 0, 1) * y_parts) / y_parts,
  };
}

static gboolean
is_near_curve (const MwCurve *curve, const MwCurvePlot *plot, MwPlotPoint at)
{
  for (int offset = -LINE_PIXELS; offset <= LINE_PIXELS; offset++) {
    double x = mw_curve_plot_from_pixels (plot, (MwPlotPoint){ at.x + offset, at.y }).x;
    MwPlotPoint line = mw_curve_plot_to_pixels (plot, (MwPlotPoint){ x, mw_curve_at (curve, x) });

    if (x >= 0 && x <= 1 && hypot (line.x - at.x, line.y - at.y) <= LINE_PIXELS)
      return TRUE;
  }
  return FALSE;
}

gboolean
mw_curve_pointer_is_on_line (MwCurveState *state, const MwCurvePlot *plot, MwPlotPoint at)
{
  const MwCurveValue *value = mw_curve_state_get_value (state);

  return value && value->shape == MW_SHAPE_KEYS
         && is_near_curve (mw_curve_state_get_curve (state), plot, at);
}

void
mw_curve_pointer_double_click (MwCurveState *state, const MwCurvePlot *plot, MwPlotPoint at,
                               MwPointerOptions options)
{
  const MwCurveValue *value = mw_curve_state_get_value (state);

  if (!value)
    return;

  MwHandle handle = mw_handle_find (value, mw_curve_state_get_selection (state), plot, at);
  if (mw_handle_is_tangent (handle)) {
    mw_curve_state_select (state, handle);
    mw_curve_state_delete_selection (state);
  } else if (handle.kind == MW_HANDLE_NONE) {
    MwPlotPoint point = settle_point (state, plot, at, options.snap);
    gboolean on_curve = !options.snap && is_near_curve (mw_curve_state_get_curve (state), plot, at);
    mw_curve_state_add_key (state, point.x, on_curve ? NAN : point.y);
  }
}

/* --- Dragging --- */

void
mw_curve_drag_begin (MwCurveDrag *drag, MwCurveState *state, const MwCurvePlot *plot,
                     MwPlotPoint at)
{
  const MwCurveValue *value = mw_curve_state_get_value (state);

  if (!value)
    return;
  drag->start = at;
  drag->moving = FALSE;
  drag->handle = mw_handle_find (value, mw_curve_state_get_selection (state), plot, at);
  drag->from_line =
    drag->handle.kind == MW_HANDLE_NONE && mw_curve_pointer_is_on_line (state, plot, at);
  drag->pressed = drag->from_line || drag->handle.kind != MW_HANDLE_NONE;
  if (drag->handle.kind != MW_HANDLE_NONE)
    mw_curve_state_select (state, drag->handle);
}

static void
start_moving (MwCurveDrag *drag, MwCurveState *state, const MwCurvePlot *plot)
{
  mw_curve_state_begin_gesture (state);
  if (drag->from_line) {
    guint n_keys = mw_curve_state_get_value (state)->n_keys;
    mw_curve_state_add_key (state, settle_point (state, plot, drag->start, FALSE).x, NAN);
    if (mw_curve_state_get_value (state)->n_keys == n_keys) {
      mw_curve_state_end_gesture (state);
      drag->pressed = FALSE;
      return;
    }
    drag->handle = mw_curve_state_get_selection (state);
  }
  drag->before = *mw_curve_state_get_value (state);
  drag->moving = TRUE;
}

static void
turn_tangent (const MwCurveDrag *drag, MwCurveState *state, const MwCurvePlot *plot, MwPlotPoint to,
              MwPointerOptions options)
{
  MwCurveValue value = drag->before;
  double slope = mw_handle_get_slope_toward (drag->handle, &value, plot, to);

  if (options.constrain)
    mw_curve_state_set_joined (state, FALSE);
  mw_curve_keys_set_slope (&value, drag->handle.index, mw_handle_get_side (drag->handle),
                           options.snap ? round (slope * 4) / 4 : mw_round_to_decimals (slope, 2),
                           mw_curve_state_get_joined (state));
  mw_curve_state_change (state, &value);
}

void
mw_curve_drag_update (MwCurveDrag *drag, MwCurveState *state, const MwCurvePlot *plot,
                      MwPlotPoint offset, MwPointerOptions options)
{
  if (drag->pressed && !drag->moving && mw_curve_state_get_value (state)
      && hypot (offset.x, offset.y) >= START_PIXELS)
    start_moving (drag, state, plot);
  if (!drag->moving || !mw_curve_state_is_in_gesture (state))
    return;

  MwPlotPoint grip = mw_handle_get_pixels (drag->handle, &drag->before, plot);
  MwPlotPoint to = { grip.x + offset.x, grip.y + offset.y };
  if (mw_handle_is_tangent (drag->handle)) {
    turn_tangent (drag, state, plot, to, options);
    return;
  }

  MwCurveValue value = drag->before;
  MwPlotPoint point = settle_point (state, plot, to, options.snap);
  if (options.constrain && fabs (offset.x) > fabs (offset.y))
    point.y = mw_handle_get_point (drag->handle, &value).y;
  else if (options.constrain)
    point.x = mw_handle_get_point (drag->handle, &value).x;
  mw_handle_move (drag->handle, &value, point);
  mw_curve_state_change (state, &value);
}

void
mw_curve_drag_end (MwCurveDrag *drag, MwCurveState *state, gboolean keep)
{
  drag->pressed = drag->moving = FALSE;
  if (keep)
    mw_curve_state_end_gesture (state);
  else
    mw_curve_state_cancel_gesture (state);
}
