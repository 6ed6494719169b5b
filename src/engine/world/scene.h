/* What a scene does to a world: fills it, then plays its cues. Both use the public calls. */
#pragma once

#include "engine/world/world.h"

MwResult mw_scene_fill (MwWorld *world, const MwSceneRecord *scene);
void mw_scene_play_cues (MwWorld *world);

/* Adds one of a scene's agents, with its variables and patrols. */
MwResult mw_scene_add_agent (MwWorld *world, const MwAgentRecord *row);
MwResult mw_scene_add_object (MwWorld *world, const MwObjectRecord *row);
