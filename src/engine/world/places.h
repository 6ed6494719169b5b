/* Somewhere that an agent can walk to. The game is asked if it finds places, and otherwise the
 * pathfinder. */
#pragma once

#include "engine/world/world.h"

/* At random, within `distance` of `center`. */
bool mw_place_find_random (MwWorld *world, MwAgent *agent, MwVec3 center, float distance,
                           MwVec3 *out_place);
/* More than `distance` from `threat`. */
bool mw_place_find_refuge (MwWorld *world, const MwAgent *agent, MwVec3 threat, float distance,
                           MwVec3 *out_place);
