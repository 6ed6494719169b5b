/* Curves to start from, and turning any curve over. */
#pragma once

#include "editor/curve/curve-value.h"

typedef enum MwCurvePreset {
  MW_PRESET_LINEAR,
  MW_PRESET_EASE,
  MW_PRESET_S_CURVE,
  MW_PRESET_BELL,
  MW_PRESET_STEP,
  MW_PRESET_KEYS, /* the present curve, as keys */
  MW_PRESET_LOGIT,
  MW_PRESET_SINE,
  MW_N_PRESETS,
} MwCurvePreset;

/* "s-curve" */
const char *mw_curve_preset_get_key (MwCurvePreset preset);
/* Translated. */
const char *mw_curve_preset_get_label (MwCurvePreset preset);

/* The preset that a curve is a case of. */
MwCurvePreset mw_curve_preset_identify (const MwCurveValue *curve);
/* A curve that fell from left to right still falls afterward. */
void mw_curve_preset_apply (MwCurveValue *curve, MwCurvePreset preset);

/* Left to right. A formula that cannot say its mirror image becomes keys. */
void mw_curve_mirror (MwCurveValue *curve);
/* Upside down. */
void mw_curve_invert (MwCurveValue *curve);
