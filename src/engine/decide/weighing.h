/* The arithmetic of scoring: from what one task's considerations read, to its totals. */
#pragma once

#include "engine/decide/scoring.h"

typedef struct MwWeighing {
  /* Of the last consideration applied: the place on its curve, and the score there. */
  _Alignas(64) float x[MW_LANES];
  float score[MW_LANES];
  float utility[MW_LANES]; /* the product so far */
  uint32_t count;
  float make_up; /* how much of what a score lacks is compensated */
  MwSimd simd;
} MwWeighing;

void mw_weighing_begin (MwWeighing *weighing, const MwLibrary *library, MwTaskId task,
                        const MwBrainRecord *brain, uint32_t count);
void mw_weighing_apply (MwWeighing *weighing, const MwFactor *factor, const float *raw);
void mw_weighing_get_totals (const MwWeighing *weighing, const MwTaskRecord *task, float weight,
                             float *restrict out_totals);
