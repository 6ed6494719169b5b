#include "engine/decide/curve.h"

#include "engine/base/sized.h"
#include "engine/library/library.h"

static bool
has_its_keys (const MwCurveDef *curve)
{
  return curve != NULL && (curve->keys != NULL || curve->key_count == 0);
}

float
mw_curve_evaluate (const MwCurveDef *curve, float x)
{
  curve = mw_sized_read (curve, &(MwCurveDef) MW_CURVE_DEF_INIT);
  float y = 0;

  if (has_its_keys (curve) && !isnan (x))
    mw_curve_evaluate_all (curve, &x, &y, 1);
  return y;
}

float
mw_curve_get_automatic_tangent (const MwCurveDef *curve, uint32_t key)
{
  curve = mw_sized_read (curve, &(MwCurveDef) MW_CURVE_DEF_INIT);
  return has_its_keys (curve) && key < curve->key_count ? mw_curve_tangent_at (curve, key) : 0;
}

float
mw_library_evaluate_curve (const MwLibrary *library, MwCurveId curve, float x)
{
  if (curve > mw_library_count (library, MW_RECORD_CURVE) || curve == 0)
    return 0;
  return mw_curve_evaluate (&library->curves[curve], x);
}
