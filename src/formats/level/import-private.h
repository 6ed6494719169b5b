/* The import of one level, which the import-*.c files share. */
#pragma once

#include "formats/level/import.h"
#include "formats/level/outline.h"

typedef struct MwImport {
  MwDocument *document;
  const MwLevelSet *set;
  const MwLevel *level;
  MwRowId scene;
} MwImport;

const MwRow *mw_import_get_scene (const MwImport *import);
MwLevelPoint mw_import_to_meters (const MwImport *import, MwLevelPoint pixels);
/* Sets the draft's `x` and `y`. */
void mw_import_set_place (const MwImport *import, MwRow *draft, MwLevelPoint pixels);

MwRow *mw_import_new_wall (const MwImport *import, const MwLevelWall *wall);
/* Removes the level's walls that are gone from it, and adds the new ones. */
gboolean mw_import_update_walls (const MwImport *import, const GArray *walls, GError **error);

/* Adds, moves and removes the level's routes, agents and objects. */
gboolean mw_import_update_things (const MwImport *import, GError **error);
