/* What an import of levels made and what it skipped, in words. */
#pragma once

#include "formats/level/level.h"

/* "3 walls, 1 route", for a level that has so many outlines. */
char *mw_level_dup_summary (const MwLevel *level, guint wall_count);

/* A sentence on the entities of the chosen levels that become nothing; NULL if there are none. */
char *mw_level_set_dup_skipped (const MwLevelSet *set);
