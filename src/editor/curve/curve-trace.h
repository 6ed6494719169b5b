/* Tracing a formula with keys. */
#pragma once

#include "editor/curve/curve-value.h"

/* Turns a formula into few keys that stay within 0.01 of it. Keys stay as they are. */
void mw_curve_trace (MwCurveValue *curve);
