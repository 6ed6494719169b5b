/* Objects, and the circles that they put in the space. */
#pragma once

#include "engine/world/archive.h"

/* Makes its obstacles agree with its noun, effects and place. False if memory runs out. */
bool mw_object_build (MwWorld *world, MwObject *object);
/* Moves it, but for its footing. */
void mw_object_slide (MwWorld *world, MwObject *object, MwVec3 position);
void mw_object_remove (MwWorld *world, MwObject *object);

/* Whether it blocks movement somewhere behind itself. */
static inline bool
mw_object_trails (const MwObject *object)
{
  return !mw_vec2_equal (object->footing, mw_ground (object->position));
}

void mw_object_archive (MwArchive *archive, void *item);
void mw_objects_release (MwWorld *world);
