/* Walls, each of whose segments is an obstacle in the space. */
#pragma once

#include "engine/world/archive.h"

/* Whether the points of a wall or a zone are there, and all within the world. */
bool mw_are_places (const MwVec3 *points, uint32_t count);

void mw_wall_archive (MwArchive *archive, void *item);
void mw_walls_release (MwWorld *world);
