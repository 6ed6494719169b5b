#include "config.h"

#include "editor/curve/curve-formulas.h"

#include <glib/gi18n.h>
#include <math.h>

#define MAX_HANDLES 4
#define LEAST_SPAN 0.01 /* in x, between two points that fix a formula */

static double
tidy (double parameter)
{
  return mw_round_to_decimals (CLAMP (parameter, -MW_MAX_NUMBER, MW_MAX_NUMBER), 4);
}

static double
within_plot (double number)
{
  return CLAMP (number, 0, 1);
}

static MwPlotPoint
on_curve (const MwCurveValue *curve, double x)
{
  return (MwPlotPoint){ x, mw_curve_value_at (curve, within_plot (x)) };
}

/* Of the formulas that are built around x = 0.5. */
static double
get_center (const MwCurveValue *curve)
{
  return 0.5 + curve->x_shift;
}

/* 1 if there is more room to the right of `x`, else -1. */
static double
roomy_side (double x)
{
  return x > 0.5 ? -1 : 1;
}

/* A logistic or a bell before it is scaled and raised. */
static double
unscaled_at (const MwCurveValue *curve, double x)
{
  MwCurveValue unscaled = *curve;

  unscaled.slope = 1;
  unscaled.y_shift = 0;
  return mw_curve_value_at (&unscaled, x);
}

static double
unclamped_at (const MwCurveValue *curve, double x)
{
  return curve->slope * unscaled_at (curve, x) + curve->y_shift;
}

/* A score meant to be 0 or 1 is aimed just beyond, so that rounding leaves it exactly there. */
static double
overshoot (double y)
{
  return fabs (y) < 0.0005 ? -0.0002 : fabs (y - 1) < 0.0005 ? 1.0002 : y;
}

/* Scales and raises a logistic or a bell to pass through two points. */
static void
stretch_through (MwCurveValue *curve, MwPlotPoint a, MwPlotPoint b)
{
  double at_a = unscaled_at (curve, a.x), at_b = unscaled_at (curve, b.x);

  if (fabs (at_b - at_a) < 0.001)
    return;
  curve->slope = tidy ((overshoot (b.y) - overshoot (a.y)) / (at_b - at_a));
  curve->y_shift = tidy (overshoot (a.y) - curve->slope * at_a);
}

/* --- Linear --- */

/* Where the line enters the plot (`edge` 0) or leaves it (1). */
static MwPlotPoint
locate_line_end (const MwCurveValue *curve, double edge)
{
  double y = mw_curve_value_at (curve, edge);

  if (y == mw_curve_value_at (curve, 1 - edge) || (y != 0 && y != 1))
    return (MwPlotPoint){ edge, y };
  return (MwPlotPoint){ within_plot ((y - curve->y_shift) / curve->slope + curve->x_shift), y };
}

static MwPlotPoint
locate_line_start (const MwCurveValue *curve)
{
  return locate_line_end (curve, 0);
}

static MwPlotPoint
locate_line_finish (const MwCurveValue *curve)
{
  return locate_line_end (curve, 1);
}

static void
lay_line (MwCurveValue *curve, MwPlotPoint left, MwPlotPoint right)
{
  curve->slope = tidy ((right.y - left.y) / (right.x - left.x));
  curve->x_shift = tidy (left.x);
  curve->y_shift = tidy (left.y);
}

static void
move_line_start (MwCurveValue *curve, MwPlotPoint to)
{
  MwPlotPoint finish = locate_line_finish (curve);

  lay_line (curve, (MwPlotPoint){ MIN (to.x, finish.x - LEAST_SPAN), to.y }, finish);
}

static void
move_line_finish (MwCurveValue *curve, MwPlotPoint to)
{
  MwPlotPoint start = locate_line_start (curve);

  lay_line (curve, start, (MwPlotPoint){ MAX (to.x, start.x + LEAST_SPAN), to.y });
}

/* --- Polynomial --- */

/* The edge of the plot that the curve grows toward. Only whole powers grow to the left. */
static double
get_power_edge (const MwCurveValue *curve)
{
  return curve->x_shift > 0.5 && curve->exponent == round (curve->exponent) ? 0 : 1;
}

static void
aim_power (MwCurveValue *curve, MwPlotPoint through)
{
  double power = pow (through.x - curve->x_shift, curve->exponent);

  if (isnormal (power))
    curve->slope = mw_round_to_decimals (
      CLAMP ((through.y - curve->y_shift) / power, -MW_MAX_NUMBER, MW_MAX_NUMBER), 6);
}

static MwPlotPoint
locate_power_origin (const MwCurveValue *curve)
{
  return (MwPlotPoint){ curve->x_shift, curve->y_shift };
}

static MwPlotPoint
locate_power_end (const MwCurveValue *curve)
{
  return on_curve (curve, get_power_edge (curve));
}

static MwPlotPoint
locate_power_bend (const MwCurveValue *curve)
{
  return on_curve (curve, (curve->x_shift + get_power_edge (curve)) / 2);
}

static void
move_power_origin (MwCurveValue *curve, MwPlotPoint to)
{
  MwPlotPoint end = locate_power_end (curve);

  curve->x_shift = tidy (end.x == 1 ? MIN (to.x, 0.9) : MAX (to.x, 0.1));
  curve->y_shift = tidy (to.y);
  aim_power (curve, end);
}

static void
move_power_end (MwCurveValue *curve, MwPlotPoint to)
{
  aim_power (curve, (MwPlotPoint){ get_power_edge (curve), to.y });
}

static void
move_power_bend (MwCurveValue *curve, MwPlotPoint to)
{
  MwPlotPoint end = locate_power_end (curve);
  double across = (to.x - curve->x_shift) / (end.x - curve->x_shift);
  double up = (to.y - curve->y_shift) / (end.y - curve->y_shift);

  if (!isfinite (across) || !isfinite (up))
    return;
  double exponent = log (MAX (up, 0.001)) / log (CLAMP (across, 0.02, 0.98));
  exponent = curve->exponent < 0 ? CLAMP (exponent, -12, -0.05) : CLAMP (exponent, 0.1, 12);
  if (end.x < curve->x_shift)
    exponent = copysign (MAX (round (fabs (exponent)), 1), exponent);
  curve->exponent = mw_round_to_decimals (exponent, 2);
  aim_power (curve, end);
}

/* --- Logistic. Its two ends stay where they are while the rest is dragged. --- */

#define SHOULDER 0.15 /* how far the steepness handle is from the middle, at an exponent of 1 */

static MwPlotPoint
get_logistic_end (const MwCurveValue *curve, double edge)
{
  return (MwPlotPoint){ edge, unclamped_at (curve, edge) };
}

static MwPlotPoint
locate_logistic_start (const MwCurveValue *curve)
{
  return on_curve (curve, 0);
}

static MwPlotPoint
locate_logistic_finish (const MwCurveValue *curve)
{
  return on_curve (curve, 1);
}

static MwPlotPoint
locate_center (const MwCurveValue *curve)
{
  return on_curve (curve, get_center (curve));
}

static MwPlotPoint
locate_logistic_shoulder (const MwCurveValue *curve)
{
  double center = get_center (curve);

  return on_curve (curve,
                   center + roomy_side (center) * SHOULDER / MAX (fabs (curve->exponent), 0.35));
}

static void
move_logistic_start (MwCurveValue *curve, MwPlotPoint to)
{
  stretch_through (curve, (MwPlotPoint){ 0, to.y }, get_logistic_end (curve, 1));
}

static void
move_logistic_finish (MwCurveValue *curve, MwPlotPoint to)
{
  stretch_through (curve, get_logistic_end (curve, 0), (MwPlotPoint){ 1, to.y });
}

static void
move_logistic_center (MwCurveValue *curve, MwPlotPoint to)
{
  MwPlotPoint start = get_logistic_end (curve, 0), finish = get_logistic_end (curve, 1);

  curve->x_shift = tidy (CLAMP (to.x, 0.02, 0.98) - 0.5);
  stretch_through (curve, start, finish);
}

static void
move_logistic_shoulder (MwCurveValue *curve, MwPlotPoint to)
{
  MwPlotPoint start = get_logistic_end (curve, 0), finish = get_logistic_end (curve, 1);
  double distance = (to.x - get_center (curve)) * roomy_side (get_center (curve));
  double steepness = MAX (SHOULDER / MAX (distance, LEAST_SPAN), 0.35);

  curve->exponent = mw_round_to_decimals (copysign (steepness, curve->exponent), 3);
  stretch_through (curve, start, finish);
}

/* --- Logit --- */

#define LOGIT_ARM 0.3 /* from the middle to the slope handle */

static MwPlotPoint
locate_logit_center (const MwCurveValue *curve)
{
  return (MwPlotPoint){ get_center (curve), 0.5 + curve->y_shift };
}

static MwPlotPoint
locate_logit_arm (const MwCurveValue *curve)
{
  return on_curve (curve, get_center (curve) + roomy_side (get_center (curve)) * LOGIT_ARM);
}

static void
move_logit_center (MwCurveValue *curve, MwPlotPoint to)
{
  curve->x_shift = tidy (to.x - 0.5);
  curve->y_shift = tidy (to.y - 0.5);
}

static void
move_logit_arm (MwCurveValue *curve, MwPlotPoint to)
{
  double rise = log ((0.5 + LOGIT_ARM) / (0.5 - LOGIT_ARM)) / 5 * roomy_side (get_center (curve));

  curve->slope = tidy ((to.y - 0.5 - curve->y_shift) / rise);
}

/* --- Bell --- */

/* The exponent times the square of the distance from the peak to half its height. */
#define HALF_HEIGHT (G_LN2 / 30)

static MwPlotPoint
locate_bell_side (const MwCurveValue *curve)
{
  double center = get_center (curve);

  return on_curve (curve,
                   center + roomy_side (center) * sqrt (HALF_HEIGHT / MAX (curve->exponent, 0.1)));
}

static MwPlotPoint
locate_bell_foot (const MwCurveValue *curve)
{
  return on_curve (curve, get_center (curve) >= 0.5 ? 0 : 1);
}

static void
move_bell_peak (MwCurveValue *curve, MwPlotPoint to)
{
  curve->x_shift = tidy (to.x - 0.5);
  curve->slope = tidy (to.y - curve->y_shift);
}

static void
move_bell_side (MwCurveValue *curve, MwPlotPoint to)
{
  double distance = (to.x - get_center (curve)) * roomy_side (get_center (curve));

  distance = MAX (distance, LEAST_SPAN);
  curve->exponent = mw_round_to_decimals (MAX (HALF_HEIGHT / (distance * distance), 0.1), 3);
}

static void
move_bell_foot (MwCurveValue *curve, MwPlotPoint to)
{
  stretch_through (curve, (MwPlotPoint){ locate_bell_foot (curve).x, to.y },
                   (MwPlotPoint){ get_center (curve), curve->slope + curve->y_shift });
}

/* --- Sine. `phase` is 0.25 for the first turning point and 0.75 for the second. --- */

static MwPlotPoint
locate_turn (const MwCurveValue *curve, double phase)
{
  double x = curve->x_shift + phase;

  return (MwPlotPoint){ x >= 0 && x <= 1 ? x : x - floor (x),
                        0.5 + curve->y_shift + curve->slope * (0.5 - phase) * 2 };
}

static void
move_turn (MwCurveValue *curve, double phase, MwPlotPoint to)
{
  double other = locate_turn (curve, 1 - phase).y;

  curve->x_shift = tidy (to.x - phase);
  curve->slope = tidy (phase < 0.5 ? to.y - other : other - to.y);
  curve->y_shift = tidy ((to.y + other) / 2 - 0.5);
}

static MwPlotPoint
locate_crest (const MwCurveValue *curve)
{
  return locate_turn (curve, 0.25);
}

static MwPlotPoint
locate_trough (const MwCurveValue *curve)
{
  return locate_turn (curve, 0.75);
}

static void
move_crest (MwCurveValue *curve, MwPlotPoint to)
{
  move_turn (curve, 0.25, to);
}

static void
move_trough (MwCurveValue *curve, MwPlotPoint to)
{
  move_turn (curve, 0.75, to);
}

/* --- The table --- */

static const struct {
  MwFormulaHandle handles[MAX_HANDLES];
  const char *parameters[MW_N_PARAMETERS];
} formulas[] = {
  [MW_SHAPE_LINEAR] = {
    { { N_ ("Start"), N_ ("Drag the left end of the line"), locate_line_start, move_line_start },
      { N_ ("End"), N_ ("Drag the right end of the line"), locate_line_finish, move_line_finish } },
    { N_ ("How far the line rises across the whole range; below 0 it falls"), NULL,
      N_ ("Where the line starts, from 0 at the left edge to 1 at the right"),
      N_ ("The score where the line starts") },
  },
  [MW_SHAPE_POLYNOMIAL] = {
    { { N_ ("Start"), N_ ("Drag the point that the curve grows from"), locate_power_origin,
        move_power_origin },
      { N_ ("Bend"), N_ ("Drag to start slowly or quickly"), locate_power_bend, move_power_bend },
      { N_ ("End"), N_ ("Drag up or down to set the last score"), locate_power_end,
        move_power_end } },
    { N_ ("How far the curve rises across the whole range; below 0 it falls"),
      N_ ("Above 1 it starts slowly, below 1 it starts quickly, and 1 is straight"),
      N_ ("Where the curve starts, from 0 at the left edge to 1 at the right"),
      N_ ("The score where the curve starts") },
  },
  [MW_SHAPE_LOGISTIC] = {
    { { N_ ("Start"), N_ ("Drag up or down to set the first score"), locate_logistic_start,
        move_logistic_start },
      { N_ ("Middle"), N_ ("Drag sideways to where the change should come"), locate_center,
        move_logistic_center },
      { N_ ("Steepness"), N_ ("Drag toward the middle for a sharper change"),
        locate_logistic_shoulder, move_logistic_shoulder },
      { N_ ("End"), N_ ("Drag up or down to set the last score"), locate_logistic_finish,
        move_logistic_finish } },
    { N_ ("The height of the S; below 0 it falls"),
      N_ ("How sudden the change is; the larger, the more like a step"),
      N_ ("Moves the change from the middle; 0.5 is the right edge"),
      N_ ("The score that the S starts from") },
  },
  [MW_SHAPE_LOGIT] = {
    { { N_ ("Middle"), N_ ("Drag to move the whole curve"), locate_logit_center,
        move_logit_center },
      { N_ ("Slope"), N_ ("Drag up or down to tilt the middle"), locate_logit_arm,
        move_logit_arm } },
    { N_ ("How steep the middle is; below 0 it falls"), NULL,
      N_ ("Moves the flat part from the middle; 0.5 is the right edge"),
      N_ ("Raises the flat part from a score of 0.5") },
  },
  [MW_SHAPE_NORMAL] = {
    { { N_ ("Peak"), N_ ("Drag to the best input and its score"), locate_center, move_bell_peak },
      { N_ ("Width"), N_ ("Drag sideways to widen or narrow the bell"), locate_bell_side,
        move_bell_side },
      { N_ ("Foot"), N_ ("Drag up or down to set the score far from the peak"), locate_bell_foot,
        move_bell_foot } },
    { N_ ("The height of the bell; below 0 it is a dip"), N_ ("The larger, the narrower the bell"),
      N_ ("Moves the peak from the middle; 0.5 is the right edge"),
      N_ ("The score far from the peak") },
  },
  [MW_SHAPE_SINE] = {
    { { N_ ("Crest"), N_ ("Drag to slide the wave and set its height"), locate_crest, move_crest },
      { N_ ("Trough"), N_ ("Drag to slide the wave and set its depth"), locate_trough,
        move_trough } },
    { N_ ("The height from trough to crest"), NULL, N_ ("Slides the wave; 1 is a whole wave"),
      N_ ("Raises the middle of the wave from a score of 0.5") },
  },
};

guint
mw_formula_count_handles (MwCurveShape shape)
{
  guint count = 0;

  while (count < MAX_HANDLES && formulas[shape].handles[count].label)
    count++;
  return count;
}

const MwFormulaHandle *
mw_formula_get_handle (MwCurveShape shape, guint index)
{
  return &formulas[shape].handles[index];
}

const char *
mw_formula_explain (MwCurveShape shape, MwFormulaParameter parameter)
{
  const char *help = formulas[shape].parameters[parameter];

  return help ? _ (help) : NULL;
}
