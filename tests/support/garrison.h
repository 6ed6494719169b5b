/* Any number of guards on patrol among walls, at 60 steps a second, built as a game would build
 * them. Each room is 10 m square, with a pillar, four doors and two guards, whose round leads
 * through the next room and back. There is an intruder for each hundred guards. */
#pragma once

#include "support/bench.h"

#define MW_GARRISON_TICK_RATE 60

typedef struct MwGarrison {
  guint guards, seconds, runs;
  gboolean is_open; /* the same routes with no walls, and so no map of the ways round them */
} MwGarrison;

typedef struct MwGarrisonCost {
  MwBenchSummary step; /* milliseconds, after the first second */
  double first_step;
  double level_bytes; /* for the walls and routes, before anyone is added */
  double bytes;       /* all that the world holds at the end */
  guint waypoints_reached, sightings;
  guint64 hash;
} MwGarrisonCost;

/* Plays the same run so many times. Each step counts at its quickest, which leaves out what other
 * programs add and keeps what the step itself costs. */
MwGarrisonCost mw_garrison_measure (MwGarrison garrison);
