/* Changes to the keys of a curve, which keep them in order. */
#pragma once

#include "editor/curve/curve-value.h"

/* The least distance in x between two keys that are placed by hand. */
#define MW_KEY_GAP 0.001

typedef enum MwKeySide {
  MW_SIDE_ARRIVE,
  MW_SIDE_LEAVE,
} MwKeySide;

/* Goes as near to (x, y) as its neighbors and the range 0 to 1 allow. */
void mw_curve_keys_move (MwCurveValue *curve, guint key, double x, double y);
/* Adds a key with the mode of the segment that it splits. Returns its index, or -1 if the curve is
 * full or has a key at that x. */
int mw_curve_keys_add (MwCurveValue *curve, double x, double y);
void mw_curve_keys_remove (MwCurveValue *curve, guint key);

/* Whether the segment on that side is cubic, so that the slope matters. */
gboolean mw_curve_keys_has_tangent (const MwCurveValue *curve, guint key, MwKeySide side);
gboolean mw_curve_keys_is_automatic (const MwCurveValue *curve, guint key, MwKeySide side);
/* The slope in force, whether set or automatic. */
double mw_curve_keys_get_slope (const MwCurveValue *curve, guint key, MwKeySide side);
/* NAN is automatic. If `joined`, the other side follows. */
void mw_curve_keys_set_slope (MwCurveValue *curve, guint key, MwKeySide side, double slope,
                              gboolean joined);
/* Whether the two sides are alike. */
gboolean mw_curve_keys_is_joined (const MwCurveValue *curve, guint key);

/* Turn the keys about x = 0.5 and about y = 0.5. */
void mw_curve_keys_mirror (MwCurveValue *curve);
void mw_curve_keys_invert (MwCurveValue *curve);
