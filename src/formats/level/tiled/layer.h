/* Reads the layers of a Tiled map into a level. Failure sticks in `error`, as in members.h.
 *
 * Tiled places images and offsets in the picture that it draws. A level is the ground seen from
 * above, where cells are square; the two differ if the map is isometric or its tiles are oblong. */
#pragma once

#include "formats/level/tiled/assets.h"

typedef struct MwTiledMap {
  GFile *file;
  MwTiledAssets *assets;
  const MwTilePalette *palette;
  MwLevelSet *set;
  MwLevel *level;
  gboolean is_isometric, is_infinite;
  double tile_width, tile_height; /* in the picture */
  MwTransform to_picture;         /* from the space that objects are measured in */
  MwTransform to_ground;          /* from the picture */
  gsize byte_count;               /* see ids.h */
} MwTiledMap;

typedef struct MwTiledLayer {
  MwTiledMap *map;
  json_object *json;
  const char *name;      /* without its groups' */
  MwLevelLayer *layer;   /* named with them */
  MwTransform to_ground; /* from the picture, with its own and its groups' offsets */
} MwTiledLayer;

void mw_tiled_read_tile_layer (const MwTiledLayer *layer, GError **error);
void mw_tiled_read_object_layer (const MwTiledLayer *layer, GError **error);
