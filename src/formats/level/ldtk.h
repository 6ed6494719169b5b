/* Reads the levels of an LDtk project. */
#pragma once

#include <gio/gio.h>

#include "formats/level/level.h"

/* Also reads the .ldtkl files that it names. Errors do not name `file` itself. */
MwLevelSet *mw_ldtk_read (GFile *file, GError **error);
