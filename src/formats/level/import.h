/* Turns levels into scenes. */
#pragma once

#include "formats/level/recall.h"

/* Imports the chosen levels as one undo step, or changes nothing. A level that was imported before
 * updates the rows that came from it, and leaves the scene's others. Gives a report, a sentence a
 * line. */
char *mw_level_set_import (const MwLevelSet *set, MwDocument *document, GError **error);
