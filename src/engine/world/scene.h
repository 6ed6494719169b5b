/* What a scene does to a world: fills it, then plays its cues. Both use the public calls. */
#pragma once

#include "engine/world/world.h"

MwResult mw_scene_fill (MwWorld *world, const MwSceneRecord *scene);
void mw_scene_play_cues (MwWorld *world);

/* Adds an agent as a scene would, with its attitudes and those that the scene gives others to it.
 */
MwResult mw_scene_spawn_agent (MwWorld *world, const MwAgentRecord *row);
MwResult mw_scene_add_object (MwWorld *world, const MwObjectRecord *row);
