/* The things on a plot that can be selected and dragged: keys, tangents and formula handles. */
#pragma once

#include "drawing/curve-plot.h"
#include "editor/curve/curve-keys.h"

typedef enum MwHandleKind {
  MW_HANDLE_NONE,
  MW_HANDLE_KEY,
  MW_HANDLE_ARRIVE,
  MW_HANDLE_LEAVE,
  MW_HANDLE_FORMULA,
} MwHandleKind;

typedef struct MwHandle {
  MwHandleKind kind;
  guint index; /* of the key, or among the formula's handles */
} MwHandle;

#define MW_NO_HANDLE ((MwHandle){ MW_HANDLE_NONE, 0 })

gboolean mw_handle_equal (MwHandle a, MwHandle b);
gboolean mw_handle_is_tangent (MwHandle handle);
/* A key, or one of its tangents. */
gboolean mw_handle_is_of_key (MwHandle handle);
MwKeySide mw_handle_get_side (MwHandle tangent);

/* `handle` if the curve has it, else the nearest in order that it has. */
MwHandle mw_handle_settle (MwHandle handle, const MwCurveValue *curve);
/* Every MwHandle in order, with tangents only for the key of `selection`. */
GArray *mw_handle_list (const MwCurveValue *curve, MwHandle selection);

/* From 0 to 1. For a tangent it is its key's point. */
MwPlotPoint mw_handle_get_point (MwHandle handle, const MwCurveValue *curve);
/* Moves a key or a formula handle as near to a point as it can go. */
void mw_handle_move (MwHandle handle, MwCurveValue *curve, MwPlotPoint to);

MwPlotPoint mw_handle_get_pixels (MwHandle handle, const MwCurveValue *curve,
                                  const MwCurvePlot *plot);
/* The slope at which a tangent points at some pixels. */
double mw_handle_get_slope_toward (MwHandle tangent, const MwCurveValue *curve,
                                   const MwCurvePlot *plot, MwPlotPoint pixels);
/* The handle within reach of some pixels, or none. */
MwHandle mw_handle_find (const MwCurveValue *curve, MwHandle selection, const MwCurvePlot *plot,
                         MwPlotPoint pixels);

/* "14 m → 0.55", "Peak: 14 m → 1", "Slope out: −1.2". */
char *mw_handle_dup_reading (MwHandle handle, const MwCurveValue *curve, const MwCurveAxis *axis);
