/* Finds the nearest thing of a noun.
 *
 * A search goes through all of the noun's things, except in a lull: a stretch in which nothing
 * moves far. There a noun that is often asked for gets a grid. The answers are the same. */
#pragma once

#include "engine/runes/things.h"

/* Until it ends, nothing may move by more than `slack` meters in all. */
static inline void
mw_lull_begin (MwWorld *world, float slack)
{
  world->runes.lulls++;
  world->runes.is_in_lull = true;
  world->runes.lull_slack = slack;
}

static inline void
mw_lull_end (MwWorld *world)
{
  world->runes.is_in_lull = false;
}

/* The object or living agent of that noun that is nearest to `self`, and of several the oldest.
 * With none, the distance is infinite. */
MwThing mw_things_find_nearest (MwWorld *world, MwThing self, MwNounId noun, float *out_distance);
