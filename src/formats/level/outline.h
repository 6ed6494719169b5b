/* Merges a level's solid patches into a few closed outlines. */
#pragma once

#include "formats/level/level.h"

/* The edges of all that is painted as wall, holes included: an array of GArrays of MwLevelPoint,
 * which are corners only. Fails if the level is too intricate. */
GPtrArray *mw_level_trace_walls (const MwLevel *level, GError **error);
