/* Whether someone or something fits a criterion or a goal. */
#pragma once

#include "engine/society/social.h"

/* All but the evaluator and the target may be NULL. */
typedef struct MwMatch {
  const MwWorld *world;
  const MwAgent *evaluator, *target, *objective, *step_target;
  const MwItemRecord *item; /* if this is what is judged; the target is then its holder */
  MwFit *fit;               /* starts zeroed, and gets the verdict and the limits that gave it */
  const int32_t *attitude;  /* the evaluator's to the target, if it has been looked up already */
} MwMatch;

bool mw_filter_fits (const MwMatch *match, const MwFilterRecord *filter);
/* Nothing fits a criterion that is missing or disabled. */
bool mw_criterion_fits (const MwMatch *match, MwRecordId criterion);
