/* Reads LDtk's layers. Failure sticks in `error`, as in members.h. */
#pragma once

#include "formats/json/parse.h"
#include "formats/level/level.h"

/* An item of `defs.layers`. */
void mw_ldtk_read_layer_definition (MwLevelSet *set, json_object *definition, GError **error);

/* An item of a level's `layerInstances`. */
void mw_ldtk_read_layer (MwLevelSet *set, MwLevel *level, json_object *instance, GError **error);
