/* What a Tiled tileset says about the size and the solidity of its tiles. */
#pragma once

#include "formats/level/tiled/shape.h"

/* The top bits of an id. The lowest only turns hexagons. */
#define MW_TILE_FLIPS 0xf0000000u

typedef struct MwTile {
  char *class;
  double width, height; /* of its image */
  gboolean collides;    /* it has shapes, or a property that says so */
  GArray *shapes;       /* of MwTiledShape, from the top-left corner of its image */
} MwTile;

typedef struct MwTileset {
  MwLevelPoint offset; /* moves every tile's image */
  char *alignment;     /* the anchor of objects, such as "bottomleft"; may be "" */
  gboolean fits_grid;  /* in a layer, images are stretched to the map's cells */
  MwTile *plain_tile;  /* stands for those that it does not describe */
  GHashTable *tiles;   /* by id */
} MwTileset;

/* Reference-counted, and blank if `json` is NULL. Failure sticks in `error`; never gives NULL. */
MwTileset *mw_tileset_new (json_object *json, GError **error);
MwTileset *mw_tileset_ref (MwTileset *tileset);
void mw_tileset_unref (gpointer tileset);

const MwTile *mw_tileset_get_tile (const MwTileset *tileset, guint32 id);

/* From the tile's image to that image stretched to a size and flipped as `id` says, with its
 * bottom-left corner at the origin. */
MwTransform mw_tile_get_transform (const MwTile *tile, guint32 id, double width, double height);
