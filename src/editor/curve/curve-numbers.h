/* The numbers of a curve and its selected handle that can be typed. */
#pragma once

#include "editor/curve/curve-state.h"

typedef enum MwCurveNumber {
  MW_NUMBER_AT,
  MW_NUMBER_SCORE,
  MW_NUMBER_ARRIVE,
  MW_NUMBER_LEAVE,
  MW_NUMBER_SLOPE, /* these four are in the order of MwFormulaParameter */
  MW_NUMBER_EXPONENT,
  MW_NUMBER_X_SHIFT,
  MW_NUMBER_Y_SHIFT,
  MW_N_CURVE_NUMBERS,
} MwCurveNumber;

/* The field of a key or a curve that it stands for, which has its key and label. */
const MwField *mw_curve_number_get_field (MwCurveNumber number);

/* What it means for this curve, translated; NULL if the shape has no such number. */
const char *mw_curve_number_explain (MwCurveNumber number, MwCurveState *state);
/* "" for an automatic slope; NULL if the selection has no such number. */
char *mw_curve_number_dup_text (MwCurveNumber number, MwCurveState *state);
/* Changes the curve by typed text, or says why it cannot. */
void mw_curve_number_type (MwCurveNumber number, MwCurveState *state, const char *text);
