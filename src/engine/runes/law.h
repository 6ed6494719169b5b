/* Which sentences are in force, and what they make of a thing. */
#pragma once

#include "engine/runes/runes.h"

static inline MwBoard *
mw_world_board (const MwWorld *world, MwBoardId id)
{
  return mw_pool_find (&world->runes.boards, id.index, id.generation);
}

/* Whether following a verb's redefinitions never ends. */
bool mw_verb_loops (const MwWorld *world, MwVerbId verb);

/* Reads all boards again, and marks the nouns whose sentences have changed. */
void mw_law_revise (MwWorld *world);
/* Marks the nouns of a sentence. */
void mw_law_mark (MwWorld *world, const MwSentence *sentence);

/* Calls `visit` for each thing that a sentence about a marked noun may concern, some more than
 * once, and clears the marks. */
void mw_law_visit_concerned (MwWorld *world, bool (*visit) (MwWorld *world, MwThing thing));

/* Lasts until the next is made. Nothing else changes. */
const MwJudgment *mw_law_judge (MwWorld *world, MwThing thing);

/* Widens the rings for this step. */
void mw_rings_spread (MwWorld *world);
/* Whether a board's sentence has reached a thing. If not, it lowers `*due` to a step no later than
 * the one on which the ring comes to where the thing is. */
bool mw_ring_has_reached (const MwWorld *world, const MwBoard *board, MwThing thing, uint32_t *due);
