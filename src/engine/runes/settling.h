/* The parts of the phase of sentences and fire. */
#pragma once

#include "engine/runes/law.h"

/* Lists a thing among those changed on this step, with what it was. False if memory runs out. */
bool mw_thing_touch (MwWorld *world, MwThing thing);
/* Gives a listed thing the noun and effects that it should have now, with no event. */
void mw_thing_settle (MwWorld *world, MwThing thing);

/* Spreads the fires of the listed things, and then burns down what has had its time. */
void mw_fire_run (MwWorld *world);
/* The next step on which a thing's fire does something, or MW_NEVER. */
uint32_t mw_fire_next_due (const MwWorld *world, const MwNature *nature);

/* Has a thing judged on that step, unless it is to be before. */
void mw_alarms_set (MwWorld *world, MwThing thing, uint32_t step);
/* Unsettles the things whose step has come. */
void mw_alarms_ring (MwWorld *world);
