/* The plot of a curve editor, on which the curve is dragged.
 *
 * Properties: snapping.
 */
#pragma once

#include "editor/curve/curve-tally.h"

G_BEGIN_DECLS

#define MW_TYPE_CURVE_AREA (mw_curve_area_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveArea, mw_curve_area, MW, CURVE_AREA, GtkDrawingArea)

GtkWidget *mw_curve_area_new (MwCurveState *state);
MwCurveState *mw_curve_area_get_state (MwCurveArea *self);
const MwCurveTally *mw_curve_area_get_tally (MwCurveArea *self);

/* Where a point of the curve, or a handle, is in the widget's own coordinates. */
MwPlotPoint mw_curve_area_locate_point (MwCurveArea *self, double x, double y);
MwPlotPoint mw_curve_area_locate_handle (MwCurveArea *self, MwHandle handle);
/* Selects the handle at those coordinates, if there is one. */
void mw_curve_area_select_at (MwCurveArea *self, MwPlotPoint at);

/* "Guard Ada: 11 m → 0.69", or NULL while the selected agent does not read this curve. */
const char *mw_curve_area_get_live_label (MwCurveArea *self);

G_END_DECLS
