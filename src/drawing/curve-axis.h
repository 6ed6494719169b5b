/* The x axis of a curve: between the curve's own 0 to 1 and the units of its input. */
#pragma once

#include <glib.h>

typedef struct MwCurveAxis {
  double from, to;  /* the input at the left and right ends; `from` may be the greater */
  const char *unit; /* borrowed; may be NULL */
} MwCurveAxis;

#define MW_CURVE_AXIS_PLAIN ((MwCurveAxis){ 0, 1, NULL })

double mw_curve_axis_to_input (const MwCurveAxis *axis, double x);
/* Not clamped. With `from` equal to `to` it is 1 from that input on, and 0 below it. */
double mw_curve_axis_from_input (const MwCurveAxis *axis, double input);

/* The smallest round step (1, 2 or 5 times a power of ten), in the input's units, that cuts the
 * axis into at most `parts`. 0 if the axis has no length. */
double mw_curve_axis_get_step (const MwCurveAxis *axis, double parts);
/* The x nearest to `x` that is an end of the axis or a multiple of that step. */
double mw_curve_axis_snap (const MwCurveAxis *axis, double x, double parts);

/* An input with its unit, and as many decimals as tell `parts` parts of the axis apart. */
char *mw_curve_axis_format (const MwCurveAxis *axis, double input, double parts);
