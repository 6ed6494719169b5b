/* Turns levels into scenes. */
#pragma once

#include "document/document.h"
#include "formats/level/level.h"

/* The scene that this level was imported as before, or NULL. */
const MwRow *mw_level_find_scene (const MwLevel *level, MwDocument *document);

/* Chooses for each kind of entity the character or noun that it has in those scenes. */
void mw_level_set_recall_entities (MwLevelSet *set, MwDocument *document);

/* Imports the chosen levels as one undo step, or changes nothing. A level that was imported before
 * replaces the rows that came from it, and leaves the scene's others. Gives a report, a sentence a
 * line. */
char *mw_level_set_import (const MwLevelSet *set, MwDocument *document, GError **error);
