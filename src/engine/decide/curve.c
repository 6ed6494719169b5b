#include "engine/decide/curve.h"

#include "engine/base/maths.h"
#include "engine/base/sized.h"
#include "engine/library/library.h"

/* In place of an infinite limit, so that a slope of 0 still gives a flat line. */
static inline float
bounded (float value)
{
  return mw_clamp (value, -1e30f, 1e30f);
}

static float
automatic_tangent (const MwCurveDef *curve, uint32_t key)
{
  if (key == 0 || key >= curve->key_count - 1)
    return 0;
  const MwCurveKey *before = &curve->keys[key - 1], *after = &curve->keys[key + 1];
  return after->x > before->x ? (after->y - before->y) / (after->x - before->x) : 0;
}

static float
evaluate_cubic (const MwCurveDef *curve, uint32_t key, float t)
{
  const MwCurveKey *left = &curve->keys[key], *right = left + 1;
  float third = (right->x - left->x) / 3, u = 1 - t;
  float leave = left->has_leave ? left->leave : automatic_tangent (curve, key);
  float arrive = right->has_arrive ? right->arrive : automatic_tangent (curve, key + 1);

  return u * u * u * left->y + 3 * u * u * t * (left->y + leave * third)
         + 3 * u * t * t * (right->y - arrive * third) + t * t * t * right->y;
}

static float
evaluate_keys (const MwCurveDef *curve, float x)
{
  if (curve->key_count == 0)
    return 0;
  uint32_t key = 0, last = curve->key_count - 1;
  while (key < last && x >= curve->keys[key + 1].x)
    key++;

  const MwCurveKey *left = &curve->keys[key];
  if (key == last || x < left->x || left->mode == MW_KEY_CONSTANT)
    return left->y;
  float t = (x - left->x) / (left[1].x - left->x);
  if (left->mode == MW_KEY_CUBIC)
    return evaluate_cubic (curve, key, t);
  return left->y + (left[1].y - left->y) * t;
}

static inline float
logit (float z)
{
  float inside = mw_clamp (z, 0, 1);

  return bounded (mw_log (inside) - mw_log (1 - inside));
}

/* One loop for each shape, free of branches, so that the compiler can vectorize it. */
#define FOR_EACH_Z(formula)                                                                        \
  for (size_t i = 0; i < count; i++) {                                                             \
    float z = xs[i] - shift;                                                                       \
    ys[i] = mw_clamp ((formula) + b, 0, 1);                                                        \
  }

void
mw_curve_evaluate_all (const MwCurveDef *curve, const float *restrict xs, float *restrict ys,
                       size_t count)
{
  const float m = curve->slope, k = curve->exponent, b = curve->y_shift, shift = curve->x_shift;

  switch (curve->shape) {
  case MW_SHAPE_LINEAR:
    FOR_EACH_Z (m * z)
    break;
  case MW_SHAPE_POLYNOMIAL:
    FOR_EACH_Z (m * bounded (mw_pow (z, k)))
    break;
  case MW_SHAPE_LOGISTIC:
    FOR_EACH_Z (m / (1 + mw_exp (-10 * k * (z - 0.5f))))
    break;
  case MW_SHAPE_LOGIT:
    FOR_EACH_Z (m * logit (z) / 5 + 0.5f)
    break;
  case MW_SHAPE_NORMAL:
    FOR_EACH_Z (m * bounded (mw_exp (-30 * k * (z - 0.5f) * (z - 0.5f))))
    break;
  case MW_SHAPE_SINE:
    FOR_EACH_Z (m * mw_sin (MW_TAU * z) / 2 + 0.5f)
    break;
  default:
    for (size_t i = 0; i < count; i++)
      ys[i] = mw_clamp (evaluate_keys (curve, xs[i]), 0, 1);
  }
}

static bool
is_whole (const MwCurveDef *curve)
{
  return curve != NULL && (curve->keys != NULL || curve->key_count == 0);
}

float
mw_curve_evaluate (const MwCurveDef *curve, float x)
{
  curve = mw_sized_read (curve, &(MwCurveDef) MW_CURVE_DEF_INIT);
  float y = 0;

  if (is_whole (curve) && !isnan (x))
    mw_curve_evaluate_all (curve, &x, &y, 1);
  return y;
}

float
mw_curve_get_automatic_tangent (const MwCurveDef *curve, uint32_t key)
{
  curve = mw_sized_read (curve, &(MwCurveDef) MW_CURVE_DEF_INIT);
  return is_whole (curve) && key < curve->key_count ? automatic_tangent (curve, key) : 0;
}

float
mw_library_evaluate_curve (const MwLibrary *library, MwCurveId curve, float x)
{
  if (curve > mw_library_count (library, MW_RECORD_CURVE) || curve == 0)
    return 0;
  return mw_curve_evaluate (&library->curves[curve], x);
}
