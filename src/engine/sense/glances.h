/* Pairs of a watcher and someone near it. Most are of no interest, outside every cone or behind the
 * same wall as before, which the roster and their bodies tell without the agents being read. They
 * are sifted in batches, and each pass asks the processor for what the next one needs. */
#pragma once

#include "engine/base/prefetch.h"
#include "engine/world/world.h"

#define MW_GLANCES_AT_ONCE 128

typedef struct MwGlance {
  uint32_t watcher, target; /* slots of living agents */
} MwGlance;

/* The roster must be current while this is in use. */
typedef struct MwGlances {
  const MwBody *bodies;
  const MwRosterEntry *entries;
  uint32_t count;
  MwGlance items[MW_GLANCES_AT_ONCE];
} MwGlances;

static inline void
mw_glances_begin (MwGlances *glances, const MwWorld *world)
{
  glances->bodies = mw_crowd_get_bodies (world->crowd);
  glances->entries = world->scratch.roster.entries.items;
  glances->count = 0;
}

/* Tells whether the batch is now full. */
static inline bool
mw_glances_add (MwGlances *glances, uint32_t watcher, uint32_t target)
{
  mw_prefetch (&glances->bodies[watcher]);
  mw_prefetch (&glances->bodies[target]);
  mw_prefetch (&glances->entries[watcher]);
  mw_prefetch (&glances->entries[target]);
  glances->items[glances->count++] = (MwGlance){ watcher, target };
  return glances->count == MW_GLANCES_AT_ONCE;
}

/* Drops pairs in which the target is surely not seen. */
void mw_glances_sift (MwGlances *glances, const MwWorld *world);
