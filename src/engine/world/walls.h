/* Walls, each of whose segments is an obstacle in the space. */
#pragma once

#include "engine/world/archive.h"

void mw_wall_archive (MwArchive *archive, void *item);
void mw_walls_release (MwWorld *world);
