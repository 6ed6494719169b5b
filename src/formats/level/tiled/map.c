#include "config.h"

#include "formats/level/tiled/map.h"

#include <glib/gi18n.h>

#include "engine/library/bounds.h"
#include "formats/file.h"
#include "formats/level/members.h"
#include "formats/level/tiled/layer.h"
#include "formats/level/tiled/tree.h"

/* What layers take from the groups around them. */
typedef struct Group {
  const char *prefix; /* "Castle/Cellar/" */
  MwLevelPoint offset;
  guint depth;
} Group;

static void read_layers (MwTiledMap *map, json_object *owner, const Group *group, GError **error);

static void
read_content (MwTiledMap *map, json_object *json, const char *name, const Group *group,
              GError **error)
{
  const char *type = mw_member_get_text (json, "type", NULL, error);
  g_autofree char *path = g_strconcat (group->prefix, name, NULL);
  MwLevelPoint offset = group->offset;

  offset.x += mw_member_get_number_or (json, "offsetx", 0, error);
  offset.y += mw_member_get_number_or (json, "offsety", 0, error);
  if (*error || g_str_equal (type, "imagelayer"))
    return;

  if (g_str_equal (type, "group")) {
    g_autofree char *prefix = g_strconcat (path, "/", NULL);
    read_layers (map, json, &(Group){ prefix, offset, group->depth + 1 }, error);
    return;
  }

  MwTransform moved = mw_transform_then_move (mw_transform_scaling (1, 1), offset.x, offset.y);
  MwTiledLayer layer = { map, json, name, mw_level_set_ensure_layer (map->set, path),
                         mw_transform_then (moved, map->to_ground) };
  if (!mw_level_set_check_variety (map->set, layer.layer, error))
    return;
  if (g_str_equal (type, "tilelayer"))
    mw_tiled_read_tile_layer (&layer, error);
  else if (g_str_equal (type, "objectgroup"))
    mw_tiled_read_object_layer (&layer, error);
  else
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The type “%s” is unknown"), type);
}

static void
read_layers (MwTiledMap *map, json_object *owner, const Group *group, GError **error)
{
  size_t count = mw_member_count_objects (owner, "layers", error);

  if (!*error && group->depth > MW_MAX_NESTING)
    mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("Groups are limited to a nesting of %u"),
                    MW_MAX_NESTING);
  for (size_t i = 0; i < count && !*error; i++) {
    json_object *json = mw_member_get_object_at (owner, "layers", i);
    const char *given = mw_member_get_text (json, "name", "", error);
    g_autofree char *name = *given ? g_strdup (given) : g_strdup_printf ("Layer %u", (guint) i + 1);

    if (g_utf8_strlen (name, -1) > MW_MAX_NAME) {
      mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                      _ ("The name of a layer is limited to %u characters"), MW_MAX_NAME);
      return;
    }
    read_content (map, json, name, group, error);
    g_prefix_error (error, _ ("Layer “%s”: "), name);
  }
}

static void
read_grid (MwTiledMap *map, json_object *json, GError **error)
{
  const char *orientation = mw_member_get_text (json, "orientation", NULL, error);

  map->is_isometric = g_str_equal (orientation, "isometric");
  if (!*error && !map->is_isometric && !g_str_equal (orientation, "orthogonal"))
    mw_format_fail (
      error, MW_FORMAT_ERROR_FOREIGN,
      _ ("The orientation “%s” cannot be imported; orthogonal and isometric maps can"),
      orientation);

  double width = map->tile_width = mw_member_get_number (json, "tilewidth", 1, error);
  double height = map->tile_height = mw_member_get_number (json, "tileheight", 1, error);
  if (map->is_isometric) {
    map->set->pixels_per_tile = height;
    map->to_picture = mw_transform_isometric (width, height);
    map->to_ground = (MwTransform){ .xx = height / width, .xy = 1, .yx = -height / width, .yy = 1 };
  } else {
    map->set->pixels_per_tile = width;
    map->to_picture = mw_transform_scaling (1, 1);
    map->to_ground = mw_transform_scaling (1, width / height);
  }
}

static void
read_map (MwTiledMap *map, json_object *json, GError **error)
{
  const char *infinite = json_object_get_string (json_object_object_get (json, "infinite"));
  double columns = mw_member_get_number_or (json, "width", 0, error);
  double rows = mw_member_get_number_or (json, "height", 0, error);

  read_grid (map, json, error);
  g_autoptr (MwTilePalette) palette = mw_tile_palette_new (map->assets, map->file, json, error);
  map->palette = palette;
  map->is_infinite = g_strcmp0 (infinite, "true") == 0 || g_strcmp0 (infinite, "1") == 0;

  /* An infinite map is as large as what is in it. */
  map->level->bounds = MW_LEVEL_NO_BOX;
  read_layers (map, json, &(Group){ .prefix = "" }, error);
  if (map->level->bounds.left > map->level->bounds.right)
    map->level->bounds =
      (MwLevelBox){ 0, 0, columns * map->set->pixels_per_tile, rows * map->set->pixels_per_tile };
  map->palette = NULL;
}

static gboolean
check_is_map (json_object *json, GError **error)
{
  if (mw_tiled_has_type (json, "tileset") || mw_tiled_has_type (json, "template"))
    return mw_format_fail (
      error, MW_FORMAT_ERROR_FOREIGN,
      _ ("This is a tileset or a template. Import a map that uses it instead"));
  /* Early JSON has no type. */
  if (!mw_tiled_has_type (json, "map")
      && (json_object_object_get (json, "type") || !json_object_object_get (json, "layers")))
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("This is not a Tiled map"));
  return TRUE;
}

MwLevelSet *
mw_tiled_read (GFile *file, GError **error)
{
  g_auto (MwTiledAssets) assets;

  mw_tiled_assets_init (&assets);
  g_autoptr (json_object) json = mw_tiled_load_tree (file, &assets.weight, error);
  if (!json || !check_is_map (json, error))
    return NULL;

  g_autofree char *name = mw_file_dup_display_name (file);
  const char *dot = strrchr (name, '.');
  g_autofree char *stem = dot && dot > name ? g_strndup (name, dot - name) : g_strdup (name);
  g_autoptr (MwLevelSet) set = mw_level_set_new (name);
  MwTiledMap map = { file, &assets, .set = set, .level = mw_level_set_add_level (set, stem, "") };
  GError *failure = NULL;

  read_map (&map, json, &failure);
  if (failure) {
    g_propagate_error (error, failure);
    return NULL;
  }
  return g_steal_pointer (&set);
}
