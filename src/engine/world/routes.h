/* Routes, and where each agent has got to on them. */
#pragma once

#include "engine/world/world.h"

/* Where an agent is bound. */
typedef struct MwLeg {
  const MwRoute *route;
  const MwWaypoint *waypoint;
  MwPatrolState *state;
  bool is_first; /* the route has only now been joined */
} MwLeg;

/* Picks the route for its alertness, and joins it if need be. False if there is nowhere to go. */
bool mw_patrol_find_leg (const MwWorld *world, MwAgent *agent, MwLeg *out_leg);
/* Moves its place on to the next waypoint. */
void mw_patrol_advance (const MwLeg *leg);
