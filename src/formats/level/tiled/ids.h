/* Decodes the tile ids of a layer or a chunk. */
#pragma once

#include <glib.h>

typedef struct MwTiledData {
  const char *text;
  const char *encoding, *compression; /* "" for none */
  guint columns, rows;
} MwTiledData;

/* An array of guint32, row by row. `byte_count` adds up over a map, whose ids are limited to the
 * size of a file. */
GArray *mw_tiled_decode_ids (const MwTiledData *data, gsize *byte_count, GError **error);
