#include "drawing/curve-axis.h"

#include <math.h>

#include "document/cell.h"

double
mw_curve_axis_to_input (const MwCurveAxis *axis, double x)
{
  return axis->from + x * (axis->to - axis->from);
}

double
mw_curve_axis_from_input (const MwCurveAxis *axis, double input)
{
  if (axis->from == axis->to)
    return input >= axis->to ? 1 : 0;
  return (input - axis->from) / (axis->to - axis->from);
}

double
mw_curve_axis_get_step (const MwCurveAxis *axis, double parts)
{
  double least = fabs (axis->to - axis->from) / MAX (parts, 1);
  if (!isnormal (least))
    return 0;

  double power = pow (10, floor (log10 (least)));
  double digit = least / power - 1e-9;
  return power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
}

double
mw_curve_axis_snap (const MwCurveAxis *axis, double x, double parts)
{
  double step = mw_curve_axis_get_step (axis, parts);
  if (step == 0)
    return CLAMP (round (x * parts) / parts, 0, 1);

  double input = round (mw_curve_axis_to_input (axis, x) / step) * step;
  double snapped = mw_curve_axis_from_input (axis, input);
  double end = x < 0.5 ? 0 : 1;
  return fabs (end - x) < fabs (snapped - x) ? end : CLAMP (snapped, 0, 1);
}

char *
mw_curve_axis_format (const MwCurveAxis *axis, double input, double parts)
{
  double step = mw_curve_axis_get_step (axis, parts);
  double decimals = step == 0 ? 2 : -floor (log10 (step) + 1e-9);

  return mw_format_quantity (input, (int) CLAMP (decimals, 0, 9), axis->unit);
}
