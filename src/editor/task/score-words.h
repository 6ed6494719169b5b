/* How a task's considerations add up for one agent, in a line or two. */
#pragma once

#include "lab/why.h"

/* "0.74 and 0.69, compensated → 0.67"; NULL if nothing was scored. */
char *mw_score_dup_sum (const MwWhyCandidate *candidate);

/* Its total, and what wins. `candidate` is NULL if the agent does not have the task. */
char *mw_score_dup_outcome (const MwWhy *why, const MwWhyCandidate *candidate);
