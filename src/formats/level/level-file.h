/* Opens a level editor's file, whichever format it is in. */
#pragma once

#include <gio/gio.h>

#include "formats/level/level.h"

/* The endings of the files that it reads, without dots and apart by spaces. */
#define MW_LEVEL_FILE_SUFFIXES "tmx tmj ldtk json"

/* Whether this is a level editor's file, by its ending or, for .json, by what it holds. */
gboolean mw_level_file_is_recognized (GFile *file);

/* Gives at least one level. An error's message starts with the file's name. */
MwLevelSet *mw_level_file_read (GFile *file, GError **error);
