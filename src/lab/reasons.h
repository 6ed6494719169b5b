/* The sentence that says why one candidate of a decision was chosen or was not. */
#pragma once

#include "engine/library/library.h"
#include "lab/why.h"

typedef struct MwReasoning {
  const MwLibrary *library;
  const MwBrainRecord *brain;
  const MwDecision *decision;
  const MwWhyCandidate *candidates; /* the decision's, named and scored */
} MwReasoning;

/* Sets `out_source` only if the reason is about a row inside the task. */
char *mw_reasoning_dup_reason (const MwReasoning *self, guint place, guint32 *out_source);

/* The key of the field that the reason in `source` turns on, or NULL. It may move `source` to the
 * row that has it: the brain, say, or the task that keeps running. */
const char *mw_reasoning_find_field (const MwReasoning *self, guint place, guint32 *source);
