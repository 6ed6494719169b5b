/* Walls and objects, and the obstacles that they put in the space. */
#pragma once

#include "engine/world/world.h"

/* Both add the obstacles of one that has none yet. False if memory runs out. */
bool mw_wall_build (MwWorld *world, MwWall *wall);
bool mw_object_build (MwWorld *world, MwObject *object);

/* Takes its obstacles out of the space, and frees what it owns. */
void mw_wall_release (MwWorld *world, MwWall *wall);
