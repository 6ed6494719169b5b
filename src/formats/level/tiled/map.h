/* Reads a Tiled map, in XML or JSON, as one level. */
#pragma once

#include <gio/gio.h>

#include "formats/level/level.h"

/* Also reads the tilesets and templates that it names. Errors do not name `file` itself. */
MwLevelSet *mw_tiled_read (GFile *file, GError **error);
