/* Writes down one agent's decision as it is made. */
#pragma once

#include "engine/decide/scoring.h"

void mw_trace_release (MwTrace *trace, const MwAllocator *allocator);
void mw_trace_begin (MwTrace *trace);

/* Lists a candidate, with room for its considerations after those of the one before. Gives false if
 * memory runs out. */
bool mw_trace_add (MwWorld *world, MwTrace *trace, const MwTracedCandidate *candidate);

/* Call this before the agent reacts. `after` is what will then be running. */
void mw_trace_finish (const MwWorld *world, const MwTally *tally, MwDecisionOutcome outcome,
                      const MwChoice *after);
