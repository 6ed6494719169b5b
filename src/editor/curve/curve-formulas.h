/* The handles by which each formula is dragged, and what its parameters mean. */
#pragma once

#include "drawing/curve-plot.h"
#include "editor/curve/curve-value.h"

typedef struct MwFormulaHandle {
  const char *label, *help; /* untranslated */
  /* May lie outside 0 to 1. */
  MwPlotPoint (*locate) (const MwCurveValue *curve);
  /* Changes the parameters so that the handle comes as near to `to` as it can. */
  void (*move) (MwCurveValue *curve, MwPlotPoint to);
} MwFormulaHandle;

/* 0 for keys. */
guint mw_formula_count_handles (MwCurveShape shape);
const MwFormulaHandle *mw_formula_get_handle (MwCurveShape shape, guint index);

typedef enum MwFormulaParameter {
  MW_PARAMETER_SLOPE,
  MW_PARAMETER_EXPONENT,
  MW_PARAMETER_X_SHIFT,
  MW_PARAMETER_Y_SHIFT,
  MW_N_PARAMETERS,
} MwFormulaParameter;

/* What the parameter does to this shape, translated; NULL if nothing. */
const char *mw_formula_explain (MwCurveShape shape, MwFormulaParameter parameter);
