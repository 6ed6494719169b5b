#include "editor/curve/curve-trace.h"

#include <math.h>

enum {
  STEPS = 1000, /* keys go on thousandths */
};

#define TOLERANCE 0.008
#define CORNER_SLOPE 0.1 /* a curve that meets 0 or 1 more gently than this has no corner there */

typedef struct Samples {
  double y[STEPS + 1];
} Samples;

static double
slope_between (const Samples *samples, int from, int to)
{
  from = CLAMP (from, 0, STEPS - 1);
  to = CLAMP (to, from + 1, STEPS);
  return (samples->y[to] - samples->y[from]) * STEPS / (to - from);
}

/* Where the formula runs into 0 or 1 and is cut off. */
static gboolean
is_corner (const Samples *samples, int at)
{
  const double *y = samples->y;

  if (at == 0 || at == STEPS || (y[at] != 0 && y[at] != 1))
    return FALSE;
  return (y[at - 1] == y[at]) != (y[at + 1] == y[at])
         && fabs (slope_between (samples, at - 2, at + 2)) > CORNER_SLOPE;
}

/* The true corner lies between two samples, so the step next to it tells nothing of the slope. */
static MwKeyValue
key_at (const Samples *samples, int at)
{
  gboolean corner = is_corner (samples, at);
  double through = slope_between (samples, at - 1, at + 1);

  return (MwKeyValue){
    .x = (double) at / STEPS,
    .y = mw_round_to_decimals (samples->y[at], 4),
    .mode = MW_KEY_CUBIC,
    .arrive = mw_round_to_decimals (corner ? slope_between (samples, at - 2, at - 1) : through, 2),
    .leave = mw_round_to_decimals (corner ? slope_between (samples, at + 1, at + 2) : through, 2),
  };
}

static gboolean
fits (const Samples *samples, int from, int to, MwKeyMode mode)
{
  MwCurveValue segment = { .shape = MW_SHAPE_KEYS, .n_keys = 2 };

  segment.keys[0] = key_at (samples, from);
  segment.keys[0].mode = mode;
  segment.keys[1] = key_at (samples, to);
  for (int at = from + 1; at < to; at++)
    if (fabs (mw_curve_value_at (&segment, (double) at / STEPS) - samples->y[at]) > TOLERANCE)
      return FALSE;
  return TRUE;
}

static int
choose_split (const Samples *samples, int from, int to)
{
  for (int at = from + 1; at < to; at++)
    if (is_corner (samples, at))
      return at;
  return (from + to) / 2;
}

/* Appends the keys from `from` up to, but without, `to`. */
static void
trace_span (MwCurveValue *curve, const Samples *samples, int from, int to)
{
  gboolean straight = fits (samples, from, to, MW_KEY_LINEAR);
  gboolean smooth = fits (samples, from, to, MW_KEY_CUBIC);

  if (curve->n_keys + 1 == MW_MAX_CURVE_KEYS)
    return;
  if (straight || smooth) {
    MwKeyValue key = key_at (samples, from);
    if (straight && (!smooth || key.leave == key_at (samples, to).arrive))
      key.mode = MW_KEY_LINEAR;
    curve->keys[curve->n_keys++] = key;
    return;
  }

  int split = choose_split (samples, from, to);
  trace_span (curve, samples, from, split);
  trace_span (curve, samples, split, to);
}

static void
drop_unused_slopes (MwCurveValue *curve)
{
  for (guint i = 0; i < curve->n_keys; i++) {
    MwKeyValue *key = &curve->keys[i];
    if (key->mode == MW_KEY_LINEAR && (i == 0 || key[-1].mode == MW_KEY_LINEAR))
      key->arrive = key->leave = NAN;
  }
}

void
mw_curve_trace (MwCurveValue *curve)
{
  Samples samples;

  if (curve->shape == MW_SHAPE_KEYS)
    return;
  for (int at = 0; at <= STEPS; at++)
    samples.y[at] = mw_curve_value_at (curve, (double) at / STEPS);

  *curve = (MwCurveValue){ .shape = MW_SHAPE_KEYS, .slope = 1, .exponent = 1 };
  trace_span (curve, &samples, 0, STEPS);
  curve->keys[curve->n_keys] = key_at (&samples, STEPS);
  curve->keys[curve->n_keys].mode = curve->keys[curve->n_keys - 1].mode;
  curve->n_keys++;
  drop_unused_slopes (curve);
}
