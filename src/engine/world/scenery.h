/* Walls and objects, and the obstacles that they put in the space. */
#pragma once

#include "engine/world/world.h"

/* Adds the obstacles of one that has none yet. False if memory runs out. */
bool mw_wall_build (MwWorld *world, MwWall *wall);

/* Takes its obstacles out of the space, and frees what it owns. */
void mw_wall_release (MwWorld *world, MwWall *wall);

/* Makes its obstacles agree with its noun, effects and place. False if memory runs out. */
bool mw_object_build (MwWorld *world, MwObject *object);
/* Moves it, but for its footing. */
void mw_object_slide (MwWorld *world, MwObject *object, MwVec3 position);
void mw_object_remove (MwWorld *world, MwObject *object);
