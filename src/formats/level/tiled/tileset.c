#include "config.h"

#include "formats/level/tiled/tileset.h"

#include <glib/gi18n.h>

#include "formats/level/members.h"
#include "formats/level/tiled/tree.h"

#define FLIP_HORIZONTAL 0x80000000u
#define FLIP_VERTICAL 0x40000000u
#define FLIP_DIAGONAL 0x20000000u

static MwTile *
new_tile (double width, double height)
{
  MwTile *tile = g_new0 (MwTile, 1);

  tile->width = MAX (width, 1);
  tile->height = MAX (height, 1);
  tile->shapes = mw_tiled_shapes_new ();
  return tile;
}

static void
free_tile (gpointer data)
{
  MwTile *tile = data;

  g_free (tile->class);
  g_array_unref (tile->shapes);
  g_free (tile);
}

static MwTile *
ensure_tile (MwTileset *tileset, guint32 id)
{
  MwTile *tile = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (id));

  if (!tile) {
    tile = new_tile (tileset->plain_tile->width, tileset->plain_tile->height);
    g_hash_table_insert (tileset->tiles, GUINT_TO_POINTER (id), tile);
  }
  return tile;
}

static gboolean
says_solid (const char *name, json_object *value)
{
  const char *text = json_object_get_string (value);

  return (g_ascii_strcasecmp (name, "collides") == 0 || g_ascii_strcasecmp (name, "solid") == 0)
         && text && (g_ascii_strcasecmp (text, "true") == 0 || g_str_equal (text, "1"));
}

static void
read_properties (MwTile *tile, json_object *json, GError **error)
{
  size_t count = mw_member_count_objects (json, "properties", error);

  for (size_t i = 0; i < count; i++) {
    json_object *property = mw_member_get_object_at (json, "properties", i);
    tile->collides |= says_solid (mw_member_get_text (property, "name", "", error),
                                  json_object_object_get (property, "value"));
  }
}

/* In a tileset with an isometric grid, shapes are measured on one cell at the image's foot. */
static MwTransform
read_projection (json_object *tileset, const MwTile *tile, GError **error)
{
  json_object *grid = mw_member_get (tileset, "grid", json_type_object, error);

  if (!g_str_equal (mw_member_get_text (grid, "orientation", "", error), "isometric"))
    return mw_transform_scaling (1, 1);

  double width = mw_member_get_number (grid, "width", 1, error);
  double height = mw_member_get_number (grid, "height", 1, error);
  return mw_transform_then_move (mw_transform_isometric (width, height), width / 2,
                                 tile->height - height);
}

static void
read_shapes (MwTile *tile, json_object *group, MwTransform projection, GError **error)
{
  size_t count = mw_member_count_objects (group, "objects", error);

  for (size_t i = 0; i < count && !*error; i++) {
    mw_tiled_read_shape (mw_member_get_object_at (group, "objects", i), projection, tile->shapes,
                         error);
    if (g_array_index (tile->shapes, MwTiledShape, tile->shapes->len - 1).points->len < 2)
      g_array_set_size (tile->shapes, tile->shapes->len - 1);
  }
  tile->collides |= tile->shapes->len > 0;
}

/* A tile may have an image of its own, and use only a part of that. */
static double
read_length (json_object *json, const char *of_part, const char *of_image, double fallback,
             GError **error)
{
  double length = mw_member_get_number_or (json, of_image, fallback, error);

  length = mw_member_get_number_or (json, of_part, length, error);
  return length >= 1 ? length : fallback;
}

static void
read_tile (MwTileset *tileset, json_object *owner, guint32 id, json_object *json, GError **error)
{
  MwTile *tile = ensure_tile (tileset, id);
  json_object *group = mw_member_get (json, "objectgroup", json_type_object, error);

  g_free (tile->class);
  tile->class = g_strdup (mw_tiled_get_class (json, error));
  tile->width = read_length (json, "width", "imagewidth", tile->width, error);
  tile->height = read_length (json, "height", "imageheight", tile->height, error);
  read_properties (tile, json, error);
  read_shapes (tile, group, read_projection (owner, tile, error), error);
  g_prefix_error (error, _ ("Tile %u: "), id);
}

static guint32
get_id_in_key (struct lh_entry *entry)
{
  return (guint32) g_ascii_strtoull (lh_entry_k (entry), NULL, 10);
}

/* Before Tiled 1.2, JSON keeps tiles and their properties apart, in objects whose keys are ids. */
static void
read_early_tiles (MwTileset *tileset, json_object *json, GError **error)
{
  json_object *tiles = json_object_object_get (json, "tiles");
  json_object *properties = mw_member_get (json, "tileproperties", json_type_object, error);

  for (struct lh_entry *entry = tiles ? mw_json_get_first_member (tiles) : NULL; entry && !*error;
       entry = lh_entry_next (entry))
    read_tile (tileset, json, get_id_in_key (entry), lh_entry_v (entry), error);

  for (struct lh_entry *entry = properties ? mw_json_get_first_member (properties) : NULL; entry;
       entry = lh_entry_next (entry)) {
    json_object *values = mw_member_get (properties, lh_entry_k (entry), json_type_object, error);
    MwTile *tile = ensure_tile (tileset, get_id_in_key (entry));
    for (struct lh_entry *value = values ? mw_json_get_first_member (values) : NULL; value;
         value = lh_entry_next (value))
      tile->collides |= says_solid (lh_entry_k (value), lh_entry_v (value));
  }
}

static void
read_tiles (MwTileset *tileset, json_object *json, GError **error)
{
  json_object *tiles = json_object_object_get (json, "tiles");

  if (!tiles || json_object_is_type (tiles, json_type_object)) {
    read_early_tiles (tileset, json, error);
    return;
  }

  size_t count = mw_member_count_objects (json, "tiles", error);
  for (size_t i = 0; i < count && !*error; i++) {
    json_object *tile = mw_member_get_object_at (json, "tiles", i);
    read_tile (tileset, json, mw_tiled_get_id (tile, "id", error), tile, error);
  }
}

MwTileset *
mw_tileset_new (json_object *json, GError **error)
{
  MwTileset *tileset = g_rc_box_new0 (MwTileset);
  json_object *offset = mw_member_get (json, "tileoffset", json_type_object, error);
  double width = mw_member_get_number_or (json, "tilewidth", 0, error);

  tileset->plain_tile = new_tile (width, mw_member_get_number_or (json, "tileheight", 0, error));
  tileset->offset.x = mw_member_get_number_or (offset, "x", 0, error);
  tileset->offset.y = mw_member_get_number_or (offset, "y", 0, error);
  tileset->alignment = g_strdup (mw_member_get_text (json, "objectalignment", "", error));
  tileset->fits_grid = g_str_equal (mw_member_get_text (json, "tilerendersize", "", error), "grid");
  tileset->tiles = g_hash_table_new_full (NULL, NULL, NULL, free_tile);
  read_tiles (tileset, json, error);
  return tileset;
}

MwTileset *
mw_tileset_ref (MwTileset *tileset)
{
  return g_rc_box_acquire (tileset);
}

static void
clear_tileset (gpointer data)
{
  MwTileset *tileset = data;

  g_free (tileset->alignment);
  free_tile (tileset->plain_tile);
  g_hash_table_unref (tileset->tiles);
}

void
mw_tileset_unref (gpointer tileset)
{
  g_rc_box_release_full (tileset, clear_tileset);
}

const MwTile *
mw_tileset_get_tile (const MwTileset *tileset, guint32 id)
{
  const MwTile *tile = g_hash_table_lookup (tileset->tiles, GUINT_TO_POINTER (id));

  return tile ? tile : tileset->plain_tile;
}

MwTransform
mw_tile_get_transform (const MwTile *tile, guint32 id, double width, double height)
{
  MwTransform transform = mw_transform_scaling (width / tile->width, height / tile->height);
  MwLevelPoint size = { width, height };

  if (id & FLIP_DIAGONAL) {
    transform = mw_transform_then (transform, (MwTransform){ .xy = 1, .yx = 1 });
    size = (MwLevelPoint){ height, width };
  }
  if (id & FLIP_HORIZONTAL)
    transform = mw_transform_then (transform, (MwTransform){ .xx = -1, .dx = size.x, .yy = 1 });
  if (id & FLIP_VERTICAL)
    transform = mw_transform_then (transform, (MwTransform){ .xx = 1, .yy = -1, .dy = size.y });
  return mw_transform_then_move (transform, 0, -size.y);
}
