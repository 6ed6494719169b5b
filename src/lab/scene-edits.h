/* Carrying the edits between two libraries into a scene that is being played. */
#pragma once

#include "engine/library/library.h"

/* `world` has just been swapped from `old_library`, in which it played `old_scene`. Rows are
 * matched by source. Whatever did not change stays as play has left it, and a row that the engine
 * refuses is left out. */
void mw_scene_edits_apply (MwWorld *world, const MwLibrary *old_library,
                           const MwSceneRecord *old_scene);
