/* What the pointer does on a plot: picking, dragging and adding. It knows nothing of events.
 *
 * Every `plot` needs only its size, and every point is in pixels. */
#pragma once

#include "editor/curve/curve-state.h"

typedef struct MwCurveDrag {
  gboolean pressed, moving;
  gboolean from_line; /* it began on the line between keys, and so makes a key */
  MwHandle handle;
  MwPlotPoint start;
  MwCurveValue before; /* every move starts afresh from this */
} MwCurveDrag;

typedef struct MwPointerOptions {
  gboolean snap;
  gboolean constrain; /* a point keeps to one axis, and a tangent leaves its twin */
} MwPointerOptions;

/* Whether a drag from here would pull a new key out of the line. */
gboolean mw_curve_pointer_is_on_line (MwCurveState *state, const MwCurvePlot *plot, MwPlotPoint at);

void mw_curve_pointer_double_click (MwCurveState *state, const MwCurvePlot *plot, MwPlotPoint at,
                                    MwPointerOptions options);

void mw_curve_drag_begin (MwCurveDrag *drag, MwCurveState *state, const MwCurvePlot *plot,
                          MwPlotPoint at);
void mw_curve_drag_update (MwCurveDrag *drag, MwCurveState *state, const MwCurvePlot *plot,
                           MwPlotPoint offset, MwPointerOptions options);
/* Without `keep`, the curve goes back to how it was. */
void mw_curve_drag_end (MwCurveDrag *drag, MwCurveState *state, gboolean keep);
