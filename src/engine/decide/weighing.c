#include "engine/decide/weighing.h"

#include "engine/decide/curve.h"

void
mw_weighing_begin (MwWeighing *weighing, const MwLibrary *library, MwTaskId task,
                   const MwBrainRecord *brain, uint32_t count)
{
  uint32_t factor_count = library->task_plans[task].factor_count;

  weighing->count = count;
  weighing->make_up = brain->compensate && factor_count > 0 ? 1 - 1 / (float) factor_count : 0;
  weighing->simd = library->simd;
  for (uint32_t i = 0; i < count; i++)
    weighing->utility[i] = 1;
}

static inline void
normalize (const float *restrict raw, float *restrict x, size_t count, float from, float to)
{
  if (from == to)
    for (size_t i = 0; i < count; i++)
      x[i] = mw_select (raw[i] >= to, 1, 0);
  else
    for (size_t i = 0; i < count; i++)
      x[i] = mw_saturate ((raw[i] - from) / (to - from));
}

static inline void
multiply (const float *restrict scores, float *restrict utility, size_t count, float make_up)
{
  for (size_t i = 0; i < count; i++)
    utility[i] *= scores[i] + scores[i] * (1 - scores[i]) * make_up;
}

typedef struct Application {
  MwWeighing *weighing;
  const MwFactor *factor;
  const float *raw;
} Application;

static inline void
apply (const Application *work)
{
  MwWeighing *weighing = work->weighing;
  const MwResponseRecord *response = work->factor->response;
  size_t count = weighing->count;

  normalize (work->raw, weighing->x, count, response->from, response->to);
  mw_curve_evaluate_all (&work->factor->curve, weighing->x, weighing->score, count);
  multiply (weighing->score, weighing->utility, count, weighing->make_up);
}

MW_VECTORIZE (apply, const Application)

void
mw_weighing_apply (MwWeighing *weighing, const MwFactor *factor, const float *raw)
{
  apply_with (weighing->simd, &(Application){ weighing, factor, raw });
}

void
mw_weighing_get_totals (const MwWeighing *weighing, const MwTaskRecord *task, float weight,
                        float *restrict out_totals)
{
  const float base = task->base_score, priority = task->priority / 100;

  for (uint32_t i = 0; i < weighing->count; i++)
    out_totals[i] = weight * weighing->utility[i] + base + priority;
}
