/* A level's walls: its solid patches merged into a few closed outlines, and its solid shapes. */
#pragma once

#include "formats/level/level.h"

typedef struct MwLevelWall {
  GArray *points; /* of MwLevelPoint */
  gboolean is_closed;
} MwLevelWall;

/* An array of MwLevelWall. The outlines come first, holes included, and have corners only. Fails if
 * the level is too intricate. */
GArray *mw_level_trace_walls (const MwLevel *level, GError **error);
