#include "config.h"

#include "editor/curve/curve-presets.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/curve/curve-keys.h"
#include "editor/curve/curve-trace.h"

static const struct {
  const char *key, *label;
  MwCurveShape shape;
  double slope, exponent, y_shift;
} presets[MW_N_PRESETS] = {
  [MW_PRESET_LINEAR] = { "linear", NC_ ("curve preset", "Linear"), MW_SHAPE_LINEAR, 1, 1, 0 },
  [MW_PRESET_EASE] = { "ease", NC_ ("curve preset", "Ease"), MW_SHAPE_POLYNOMIAL, 1, 2, 0 },
  /* A plain logistic stops 0.007 short of both ends; this one is stretched just past them. */
  [MW_PRESET_S_CURVE] = { "s-curve", NC_ ("curve preset", "S-curve"), MW_SHAPE_LOGISTIC, 1.014, 1,
                          -0.007 },
  [MW_PRESET_BELL] = { "bell", NC_ ("curve preset", "Bell"), MW_SHAPE_NORMAL, 1, 1, 0 },
  [MW_PRESET_STEP] = { "step", NC_ ("curve preset", "Step"), MW_SHAPE_KEYS, 1, 1, 0 },
  [MW_PRESET_KEYS] = { "keys", NC_ ("curve preset", "Keys"), MW_SHAPE_KEYS, 1, 1, 0 },
  [MW_PRESET_LOGIT] = { "logit", NC_ ("curve preset", "Logit"), MW_SHAPE_LOGIT, 1, 1, 0 },
  [MW_PRESET_SINE] = { "sine", NC_ ("curve preset", "Sine"), MW_SHAPE_SINE, 1, 1, 0 },
};

const char *
mw_curve_preset_get_key (MwCurvePreset preset)
{
  return presets[preset].key;
}

const char *
mw_curve_preset_get_label (MwCurvePreset preset)
{
  return g_dpgettext2 (NULL, "curve preset", presets[preset].label);
}

MwCurvePreset
mw_curve_preset_identify (const MwCurveValue *curve)
{
  if (curve->shape == MW_SHAPE_KEYS)
    return curve->n_keys == 2 && curve->keys[0].mode == MW_KEY_CONSTANT ? MW_PRESET_STEP
                                                                        : MW_PRESET_KEYS;
  for (MwCurvePreset preset = 0; preset < MW_N_PRESETS; preset++)
    if (presets[preset].shape == curve->shape)
      return preset;
  g_return_val_if_reached (MW_PRESET_KEYS);
}

static void
turn_into_keys (MwCurveValue *curve)
{
  if (mw_curve_preset_identify (curve) == MW_PRESET_STEP)
    mw_curve_keys_add (curve, 1, curve->keys[1].y);
  mw_curve_trace (curve);
}

void
mw_curve_preset_apply (MwCurveValue *curve, MwCurvePreset preset)
{
  gboolean fell = mw_curve_value_at (curve, 0) > mw_curve_value_at (curve, 1) + 0.01;

  if (preset == MW_PRESET_KEYS) {
    turn_into_keys (curve);
    return;
  }

  /* A formula keeps the default keys, which files leave out. */
  *curve = (MwCurveValue){
    .shape = presets[preset].shape,
    .slope = presets[preset].slope,
    .exponent = presets[preset].exponent,
    .y_shift = presets[preset].y_shift,
    .n_keys = 2,
    .keys = { mw_key_value (0, 0, MW_KEY_LINEAR), mw_key_value (1, 1, MW_KEY_LINEAR) },
  };
  if (preset == MW_PRESET_STEP) {
    curve->keys[0] = mw_key_value (0, 0, MW_KEY_CONSTANT);
    curve->keys[1] = mw_key_value (0.5, 1, MW_KEY_CONSTANT);
  }
  if (fell && preset != MW_PRESET_BELL && preset != MW_PRESET_SINE)
    mw_curve_invert (curve);
}

void
mw_curve_mirror (MwCurveValue *curve)
{
  if (curve->shape == MW_SHAPE_POLYNOMIAL
      && (curve->exponent != round (curve->exponent) || curve->exponent < 0))
    mw_curve_trace (curve);

  switch (curve->shape) {
  case MW_SHAPE_KEYS:
    mw_curve_keys_mirror (curve);
    break;
  case MW_SHAPE_POLYNOMIAL:
    curve->slope *= fmod (curve->exponent, 2) == 0 ? 1 : -1;
    curve->x_shift = mw_round_to_decimals (1 - curve->x_shift, 9);
    break;
  case MW_SHAPE_LINEAR:
  case MW_SHAPE_LOGISTIC:
    curve->y_shift = mw_round_to_decimals (curve->y_shift + curve->slope, 9);
    G_GNUC_FALLTHROUGH;
  case MW_SHAPE_LOGIT:
  case MW_SHAPE_SINE:
    curve->slope = -curve->slope;
    G_GNUC_FALLTHROUGH;
  case MW_SHAPE_NORMAL:
    curve->x_shift = -curve->x_shift;
    break;
  }
}

void
mw_curve_invert (MwCurveValue *curve)
{
  gboolean centered = curve->shape == MW_SHAPE_LOGIT || curve->shape == MW_SHAPE_SINE;

  if (curve->shape == MW_SHAPE_KEYS) {
    mw_curve_keys_invert (curve);
    return;
  }
  curve->slope = -curve->slope;
  curve->y_shift = mw_round_to_decimals ((centered ? 0 : 1) - curve->y_shift, 9);
}
