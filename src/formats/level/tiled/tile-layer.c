#include "config.h"

#include <glib/gi18n.h>

#include "formats/level/members.h"
#include "formats/level/tiled/ids.h"
#include "formats/level/tiled/layer.h"

/* In cells: how far a shape that was drawn by hand may miss the corners of the tile it fills. */
#define FILL_TOLERANCE 0.02

/* A layer that is being read, and its paints once it has such tiles. */
typedef struct Painter {
  const MwTiledLayer *layer;
  MwLevelPaint *plain, *colliding;
} Painter;

static const MwLevelPaint *
get_paint (Painter *painter, const MwTile *tile)
{
  MwLevelLayer *layer = painter->layer->layer;
  MwLevelPaint **paint = tile->collides ? &painter->colliding : &painter->plain;

  if (!*paint) {
    *paint = mw_level_layer_ensure_paint (layer, tile->collides ? MW_PAINT_COLLIDING : 0, "", "");
    (*paint)->is_wall = tile->collides || mw_level_name_suggests_walls (layer->name);
  }
  return *paint;
}

/* From cells to the ground. */
static MwLevelBox
get_box (const MwTiledLayer *layer, double column, double row, MwLevelBox cells)
{
  double size = layer->map->set->pixels_per_tile, x = layer->to_ground.dx, y = layer->to_ground.dy;

  return (MwLevelBox){ x + (column + cells.left) * size, y + (row + cells.top) * size,
                       x + (column + cells.right) * size, y + (row + cells.bottom) * size };
}

/* Whether the shape is a rectangle of whole cells, and which. */
static gboolean
fills_cells (const MwTiledShape *shape, MwTransform to_cells, MwLevelBox *out_cells)
{
  MwLevelPoint corners[4];

  if (!shape->is_closed || shape->points->len != 4)
    return FALSE;
  for (guint i = 0; i < 4; i++) {
    MwLevelPoint point =
      mw_transform_apply (to_cells, g_array_index (shape->points, MwLevelPoint, i));
    corners[i] = (MwLevelPoint){ round (point.x), round (point.y) };
    if (MAX (fabs (point.x - corners[i].x), fabs (point.y - corners[i].y)) > FILL_TOLERANCE)
      return FALSE;
  }
  for (guint i = 0; i < 4; i++) {
    MwLevelPoint corner = corners[i], next = corners[(i + 1) % 4], across = corners[(i + 2) % 4];
    if ((corner.x == next.x) == (corner.y == next.y) || corner.x == across.x
        || corner.y == across.y)
      return FALSE;
  }
  *out_cells = (MwLevelBox){ MIN (corners[0].x, corners[2].x), MIN (corners[0].y, corners[2].y),
                             MAX (corners[0].x, corners[2].x), MAX (corners[0].y, corners[2].y) };
  return TRUE;
}

/* From a tile's image to the ground, if it were in the first cell. An image stands on the
 * bottom-left corner of the box around its cell. */
static MwTransform
get_stamp (const MwTiledMap *map, const MwTileset *tileset, const MwTile *tile, guint32 id)
{
  MwTransform flipped =
    mw_tile_get_transform (tile, id, tileset->fits_grid ? map->tile_width : tile->width,
                           tileset->fits_grid ? map->tile_height : tile->height);
  double left = map->is_isometric ? -map->tile_width / 2 : 0;

  return mw_transform_then (mw_transform_then_move (flipped, left + tileset->offset.x,
                                                    map->tile_height + tileset->offset.y),
                            map->to_ground);
}

static void
add_tile (Painter *painter, double column, double row, guint32 id)
{
  const MwTiledLayer *layer = painter->layer;
  MwLevel *level = layer->map->level;
  const MwTileset *tileset;
  const MwTile *tile = mw_tile_palette_get_tile (layer->map->palette, id, &tileset);
  const MwLevelPaint *paint = get_paint (painter, tile);
  MwLevelBox square = get_box (layer, column, row, (MwLevelBox){ 0, 0, 1, 1 }), cells;

  if (layer->map->is_infinite)
    mw_level_extend (level, square);
  if (tile->shapes->len == 0) {
    mw_level_add_patch (level, square, paint);
    return;
  }

  double size = layer->map->set->pixels_per_tile;
  MwTransform stamp = get_stamp (layer->map, tileset, tile, id);
  MwTransform to_cells = mw_transform_then (stamp, mw_transform_scaling (1 / size, 1 / size));
  for (guint i = 0; i < tile->shapes->len; i++) {
    const MwTiledShape *shape = &g_array_index (tile->shapes, MwTiledShape, i);
    if (fills_cells (shape, to_cells, &cells))
      mw_level_add_patch (level, get_box (layer, column, row, cells), paint);
    else
      mw_tiled_place_shape (shape, mw_transform_then_move (stamp, square.left, square.top), level,
                            paint);
  }
}

static const char *
get_data_text (json_object *json, GError **error)
{
  json_object *data = json_object_object_get (json, "data");

  /* A list of proper ids has become text. Decoding any other finds the item at fault. */
  if (json_object_is_type (data, json_type_array))
    return json_object_to_json_string_ext (data, JSON_C_TO_STRING_PLAIN) + strlen ("[");
  return mw_member_get_text (json, "data", NULL, error);
}

/* `json` is the layer, or a chunk of it. */
static void
read_block (Painter *painter, json_object *json, GError **error)
{
  MwTiledMap *map = painter->layer->map;
  MwTiledData data = { .text = get_data_text (json, error) };
  double left = mw_member_get_number_or (json, "x", 0, error);
  double top = mw_member_get_number_or (json, "y", 0, error);

  data.encoding = mw_member_get_text (painter->layer->json, "encoding", "", error);
  data.compression = mw_member_get_text (painter->layer->json, "compression", "", error);
  data.columns = (guint) mw_member_get_number (json, "width", 0, error);
  data.rows = (guint) mw_member_get_number (json, "height", 0, error);

  g_autoptr (GArray) ids = *error ? NULL : mw_tiled_decode_ids (&data, &map->byte_count, error);
  for (guint i = 0; ids && i < ids->len; i++) {
    guint32 id = g_array_index (ids, guint32, i);
    guint column = i % data.columns, row = i / data.columns;
    if ((id & ~MW_TILE_FLIPS) == 0)
      continue;
    add_tile (painter, left + column, top + row, id);
    if (!mw_level_check_size (map->level, error))
      return;
  }
}

/* In XML, a layer of an infinite map that has no chunks is left with empty data. */
static gboolean
is_blank (const MwTiledLayer *layer)
{
  const char *text = json_object_get_string (json_object_object_get (layer->json, "data"));

  return layer->map->is_infinite && (!text || text[strspn (text, " \t\r\n")] == '\0');
}

void
mw_tiled_read_tile_layer (const MwTiledLayer *layer, GError **error)
{
  Painter painter = { .layer = layer };
  size_t count = mw_member_count_objects (layer->json, "chunks", error);

  if (!json_object_object_get (layer->json, "chunks") && !is_blank (layer))
    read_block (&painter, layer->json, error);
  for (size_t i = 0; i < count && !*error; i++) {
    read_block (&painter, mw_member_get_object_at (layer->json, "chunks", i), error);
    g_prefix_error (error, _ ("Chunk %u: "), (guint) i + 1);
  }
}
