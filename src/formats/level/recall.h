/* What a project remembers of the levels that were imported into it.
 *
 * A scene and its walls have the level's origin as their `imported_from`. Routes, agents and
 * objects add "#" and their tag's id. */
#pragma once

#include "document/document.h"
#include "formats/level/level.h"

/* The scene that this level was imported as before, or NULL. */
const MwRow *mw_level_find_scene (const MwLevel *level, MwDocument *document);

/* NULL unless the row came from this level; then its id there, which is "" for a wall. */
const char *mw_level_get_id_of_row (const MwLevel *level, const MwRow *row);
/* The `imported_from` of a row. */
char *mw_level_dup_source (const MwLevel *level, const MwLevelTag *tag);

/* For a scene's `import_choices`: a line for each way in which the scale and the walls differ from
 * the first guess. */
char *mw_level_set_dup_choices (const MwLevelSet *set);

/* Goes back to the scale and the walls that the first of the chosen levels was imported with, and
 * to the characters and nouns that entities became. */
void mw_level_set_recall (MwLevelSet *set, MwDocument *document);
