/* Response curves, over many inputs at once. Each loop is free of branches, and all is inline, so
 * that it is compiled for whatever width of vector its caller is. */
#pragma once

#include "engine/base/maths.h"
#include "engine/mindwright.h"

/* ---- Keys ---- */

static inline float
mw_curve_tangent_at (const MwCurveDef *curve, uint32_t key)
{
  if (key == 0 || key >= curve->key_count - 1)
    return 0;
  const MwCurveKey *before = &curve->keys[key - 1], *after = &curve->keys[key + 1];
  return after->x > before->x ? (after->y - before->y) / (after->x - before->x) : 0;
}

/* Sets `ys` by the segment that leaves this key, wherever x is at least `start`. */
static inline void
mw_curve_lay_segment (const MwCurveDef *curve, uint32_t key, float start, const float *restrict xs,
                      float *restrict ys, size_t count)
{
  const MwCurveKey left = curve->keys[key];

  if (key == curve->key_count - 1 || left.mode == MW_KEY_CONSTANT) {
    for (size_t i = 0; i < count; i++)
      ys[i] = mw_select (xs[i] >= start, left.y, ys[i]);
    return;
  }

  const MwCurveKey right = curve->keys[key + 1];
  const float width = right.x - left.x;

  if (left.mode != MW_KEY_CUBIC) {
    for (size_t i = 0; i < count; i++) {
      float t = (xs[i] - left.x) / width;

      ys[i] = mw_select (xs[i] >= start, left.y + (right.y - left.y) * t, ys[i]);
    }
    return;
  }

  const float leave = left.has_leave ? left.leave : mw_curve_tangent_at (curve, key);
  const float arrive = right.has_arrive ? right.arrive : mw_curve_tangent_at (curve, key + 1);
  const float second = left.y + leave * (width / 3), third = right.y - arrive * (width / 3);

  for (size_t i = 0; i < count; i++) {
    float t = (xs[i] - left.x) / width, u = 1 - t;
    float y =
      u * u * u * left.y + 3 * u * u * t * second + 3 * u * t * t * third + t * t * t * right.y;

    ys[i] = mw_select (xs[i] >= start, y, ys[i]);
  }
}

static inline size_t
mw_count_at_least (const float *values, size_t count, float least)
{
  uint32_t found = 0;

  for (size_t i = 0; i < count; i++)
    found += values[i] >= least;
  return found;
}

/* Lays each segment over those to its left, but for the ones that no x falls in. */
static inline void
mw_curve_follow_keys (const MwCurveDef *curve, const float *restrict xs, float *restrict ys,
                      size_t count)
{
  const MwCurveKey first = curve->key_count > 0 ? curve->keys[0] : (MwCurveKey){ 0 };
  float start = first.x, end = -INFINITY;
  size_t remaining = count; /* that are not left of this segment */

  for (size_t i = 0; i < count; i++)
    ys[i] = first.y;
  for (uint32_t key = 0; key < curve->key_count && remaining > 0; key++) {
    size_t beyond = 0;

    if (key + 1 < curve->key_count) {
      end = mw_max (end, curve->keys[key + 1].x);
      beyond = mw_count_at_least (xs, count, end);
    }
    if (beyond < remaining)
      mw_curve_lay_segment (curve, key, start, xs, ys, count);
    remaining = beyond;
    start = end;
  }
  for (size_t i = 0; i < count; i++)
    ys[i] = mw_saturate (ys[i]);
}

/* ---- Formulas ---- */

/* In place of an infinite limit, so that a slope of 0 still gives a flat line. */
static inline float
mw_bounded (float value)
{
  return mw_clamp (value, -1e30f, 1e30f);
}

/* A formula is worked out in passes, each on what the last left in `ys`, since a processor overlaps
 * the turns of a short loop better than those of a long one. */
#define MW_PASS(formula)                                                                           \
  for (size_t i = 0; i < count; i++)                                                               \
  ys[i] = (formula)
#define MW_LAST_PASS(formula) MW_PASS (mw_saturate ((formula) + b))

/* Each y is from 0 to 1. The arrays must not overlap. */
static inline void
mw_curve_evaluate_all (const MwCurveDef *curve, const float *restrict xs, float *restrict ys,
                       size_t count)
{
  const float m = curve->slope, k = curve->exponent, b = curve->y_shift, shift = curve->x_shift;

  switch (curve->shape) {
  case MW_SHAPE_LINEAR:
    MW_LAST_PASS (m * (xs[i] - shift));
    break;
  case MW_SHAPE_POLYNOMIAL:
    if (mw_pow_is_exact (k)) {
      MW_LAST_PASS (m * mw_bounded (mw_pow_exactly (xs[i] - shift, k)));
      break;
    }
    MW_PASS (k * mw_log (fabsf (xs[i] - shift)));
    MW_PASS (mw_exp (ys[i]));
    MW_LAST_PASS (m * mw_bounded (mw_pow_from_size (xs[i] - shift, ys[i], k)));
    break;
  case MW_SHAPE_LOGISTIC:
    MW_PASS (-10 * k * (xs[i] - shift - 0.5f));
    MW_PASS (mw_exp (ys[i]));
    MW_LAST_PASS (m / (1 + ys[i]));
    break;
  case MW_SHAPE_LOGIT:
    MW_PASS (mw_log (mw_saturate (xs[i] - shift)));
    MW_PASS (ys[i] - mw_log (1 - mw_saturate (xs[i] - shift)));
    MW_LAST_PASS (m * mw_bounded (ys[i]) / 5 + 0.5f);
    break;
  case MW_SHAPE_NORMAL:
    MW_PASS (-30 * k * (xs[i] - shift - 0.5f) * (xs[i] - shift - 0.5f));
    MW_PASS (mw_exp (ys[i]));
    MW_LAST_PASS (m * mw_bounded (ys[i]));
    break;
  case MW_SHAPE_SINE:
    MW_PASS (MW_TAU * (xs[i] - shift));
    MW_PASS (mw_sin (ys[i]));
    MW_LAST_PASS (m * ys[i] / 2 + 0.5f);
    break;
  default:
    mw_curve_follow_keys (curve, xs, ys, count);
  }
}
