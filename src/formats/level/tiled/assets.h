/* The tilesets and templates that a Tiled map uses. Each file is read once. Failure sticks in
 * `error`, as in members.h. */
#pragma once

#include <gio/gio.h>

#include "formats/level/tiled/tileset.h"

/* The tilesets of a map or a template, which give meaning to its ids. */
typedef struct MwTilePalette MwTilePalette;

typedef struct MwTemplate {
  json_object *object;
  MwTilePalette *palette;
} MwTemplate;

typedef struct MwTiledAssets {
  GHashTable *tilesets, *templates; /* by GFile */
  gsize weight;                     /* see tree.h */
} MwTiledAssets;

void mw_tiled_assets_init (MwTiledAssets *assets);
void mw_tiled_assets_clear (MwTiledAssets *assets);

/* `path` is relative to the file `holder`. NULL on failure. */
const MwTemplate *mw_tiled_assets_get_template (MwTiledAssets *assets, GFile *holder,
                                                const char *path, GError **error);

/* Reads the tilesets of `json`, which is the tree of `file`. Never NULL. */
MwTilePalette *mw_tile_palette_new (MwTiledAssets *assets, GFile *file, json_object *json,
                                    GError **error);
void mw_tile_palette_free (MwTilePalette *palette);

/* An id that is in no tileset gives a plain tile. */
const MwTile *mw_tile_palette_get_tile (const MwTilePalette *palette, guint32 id,
                                        const MwTileset **out_tileset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwTiledAssets, mw_tiled_assets_clear)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwTilePalette, mw_tile_palette_free)
