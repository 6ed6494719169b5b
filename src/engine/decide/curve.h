/* Response curves, over many inputs at once. */
#pragma once

#include "engine/mindwright.h"

/* Each y is from 0 to 1. The arrays must not overlap. */
void mw_curve_evaluate_all (const MwCurveDef *curve, const float *restrict xs, float *restrict ys,
                            size_t count);
