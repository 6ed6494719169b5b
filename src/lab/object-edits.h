/* Carrying edits of objects' facings, owners and variables into a scene that is being played. */
#pragma once

#include "lab/agent-edits.h"

/* The objects and the agents must be in the world already. A value that play has changed stays,
 * unless its starting value was edited, in the object's row or in its noun. `newest` was the last
 * object before the edit, and any later one is given all of them. */
void mw_object_edits_apply (const MwSceneEdit *edit, MwObjectId newest);
