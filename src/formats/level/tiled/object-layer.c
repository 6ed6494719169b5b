#include "config.h"

#include <glib/gi18n.h>

#include "engine/library/bounds.h"
#include "formats/error.h"
#include "formats/level/members.h"
#include "formats/level/tiled/layer.h"
#include "formats/level/tiled/tree.h"

/* Past this many kinds of entity, objects without a class are told apart by layer, not by name. */
#define MOST_NAMED_KINDS 200

/* One object, with what its template gives it. */
typedef struct Object {
  const MwTiledLayer *layer;
  json_object *json;
  guint32 tile_id; /* 0 unless it is a tile */
  const MwTile *tile;
  const MwTileset *tileset;
  const char *id, *name, *class;
  MwLevelPaint *paint;
} Object;

static gboolean
is_shape_key (const char *key)
{
  return g_strv_contains (
    (const char *[]){ "polygon", "polyline", "ellipse", "point", "text", "gid", NULL }, key);
}

/* Gives an object what it does not override. */
static void
inherit (json_object *json, json_object *template)
{
  static const char *const own_keys[] = { "id", "x", "y", NULL };
  gboolean has_shape = FALSE;

  for (struct lh_entry *own = mw_json_get_first_member (json); own; own = lh_entry_next (own))
    has_shape |= is_shape_key (lh_entry_k (own));

  for (struct lh_entry *entry = mw_json_get_first_member (template); entry;
       entry = lh_entry_next (entry)) {
    const char *key = lh_entry_k (entry);
    gboolean is_overridden =
      json_object_object_get (json, key) || g_strv_contains (own_keys, key)
      || (has_shape && is_shape_key (key))
      || (g_str_equal (key, "type") && json_object_object_get (json, "class"));
    if (!is_overridden)
      json_object_object_add (json, key, json_object_get (lh_entry_v (entry)));
  }
}

/* Gives the tilesets that the object's id refers to. */
static const MwTilePalette *
apply_template (const MwTiledMap *map, json_object *json, GError **error)
{
  const char *path = mw_member_get_text (json, "template", "", error);
  const MwTemplate *template =
    *path ? mw_tiled_assets_get_template (map->assets, map->file, path, error) : NULL;
  gboolean has_own_tile = json_object_object_get (json, "gid") != NULL;

  if (template)
    inherit (json, template->object);
  return template && !has_own_tile ? template->palette : map->palette;
}

/* From the bottom-left corner of a tile object's image, as a share of its size. */
static MwLevelPoint
get_anchor (const Object *object)
{
  const char *alignment = object->tileset->alignment;

  if (!*alignment || g_str_equal (alignment, "unspecified"))
    alignment = object->layer->map->is_isometric ? "bottom" : "bottomleft";
  return (MwLevelPoint){
    g_str_has_suffix (alignment, "left")    ? 0
    : g_str_has_suffix (alignment, "right") ? 1
                                            : 0.5,
    g_str_has_prefix (alignment, "bottom") ? 0
    : g_str_has_prefix (alignment, "top")  ? -1
                                           : -0.5,
  };
}

/* The ground that a tile object covers, from the bottom-left corner of its image: all of the image,
 * or on an isometric map the diamond at its foot. */
static void
add_footprint (const MwTiledMap *map, double width, double height, GArray *shapes)
{
  double depth = width * map->tile_height / map->tile_width;
  const MwLevelPoint box[] = { { 0, -height }, { width, -height }, { width, 0 }, { 0, 0 } };
  const MwLevelPoint diamond[] = {
    { width / 2, -depth }, { width, -depth / 2 }, { width / 2, 0 }, { 0, -depth / 2 }
  };
  GArray *points = g_array_new (FALSE, FALSE, sizeof (MwLevelPoint));

  g_array_append_vals (points, map->is_isometric ? diamond : box, 4);
  g_array_append_vals (shapes, &(MwTiledShape){ points, TRUE }, 1);
}

static double
read_length (const Object *object, const char *key, double fallback, GError **error)
{
  double length = mw_member_get_number_or (object->json, key, 0, error);

  return length != 0 ? length : fallback;
}

/* Adds a tile object's walls to the level, and its footprint to `shapes`. Gives the transform from
 * that to the ground. */
static MwTransform
add_tile_object (const Object *object, GArray *shapes, GError **error)
{
  const MwTiledMap *map = object->layer->map;
  const MwTile *tile = object->tile;
  double width = read_length (object, "width", tile->width, error);
  double height = read_length (object, "height", tile->height, error);
  MwLevelPoint anchor = get_anchor (object), offset = object->tileset->offset;
  MwTransform aligned = mw_transform_then_move (mw_transform_scaling (1, 1),
                                                (offset.x / tile->width - anchor.x) * width,
                                                (offset.y / tile->height - anchor.y) * height);
  MwTransform to_ground = mw_transform_then (
    mw_transform_then (aligned, mw_tiled_read_placement (object->json, map->to_picture, error)),
    object->layer->to_ground);
  MwTransform from_image =
    mw_transform_then (mw_tile_get_transform (tile, object->tile_id, width, height), to_ground);

  add_footprint (map, width, height, shapes);
  if (tile->shapes->len == 0)
    mw_tiled_place_shape (&g_array_index (shapes, MwTiledShape, 0), to_ground, map->level,
                          object->paint);
  for (guint i = 0; i < tile->shapes->len; i++)
    mw_tiled_place_shape (&g_array_index (tile->shapes, MwTiledShape, i), from_image, map->level,
                          object->paint);
  return to_ground;
}

/* Moves points to the ground, and gives the box around them. */
static MwLevelBox
lay_down (GArray *points, MwTransform to_ground)
{
  MwLevelBox box = MW_LEVEL_NO_BOX;

  for (guint i = 0; i < points->len; i++) {
    MwLevelPoint *point = &g_array_index (points, MwLevelPoint, i);
    *point = mw_transform_apply (to_ground, *point);
    box = mw_level_box_join (box, (MwLevelBox){ point->x, point->y, point->x, point->y });
  }
  return box;
}

static MwEntityKind *
get_kind (const Object *object)
{
  MwLevelSet *set = object->layer->map->set;
  const char *name = object->class;

  if (!*name && set->entity_kinds->len < MOST_NAMED_KINDS)
    name = object->name;
  return mw_level_set_ensure_entity_kind (set, *name ? name : object->layer->name);
}

static void
add_entity (const Object *object, MwLevelBox box)
{
  MwLevel *level = object->layer->map->level;
  MwLevelPoint center = { (box.left + box.right) / 2, (box.top + box.bottom) / 2 };
  json_object *properties = json_object_object_get (object->json, "properties");

  mw_level_add_entity (level, get_kind (object), object->id, object->name, object->paint, center);

  /* Early JSON has an object here, and no references. */
  if (!json_object_is_type (properties, json_type_array))
    return;
  for (size_t i = 0; i < json_object_array_length (properties); i++) {
    json_object *property = json_object_array_get_idx (properties, i);
    const char *target = json_object_get_string (json_object_object_get (property, "value"));
    if (target && mw_tiled_has_type (property, "object"))
      mw_level_add_link (level, target);
  }
}

static void
add_object (const Object *object, GError **error)
{
  const MwTiledMap *map = object->layer->map;
  g_autoptr (GArray) shapes = mw_tiled_shapes_new ();
  MwTransform to_ground = object->layer->to_ground;

  if (object->tile_id) {
    to_ground = add_tile_object (object, shapes, error);
  } else {
    mw_tiled_read_shape (object->json, map->to_picture, shapes, error);
    mw_tiled_place_shape (&g_array_index (shapes, MwTiledShape, 0), to_ground, map->level,
                          object->paint);
  }

  GArray *points = g_array_index (shapes, MwTiledShape, 0).points;
  if (points->len == 0) {
    MwTransform placement = mw_tiled_read_placement (object->json, map->to_picture, error);
    g_array_append_vals (points, &(MwLevelPoint){ placement.dx, placement.dy }, 1);
  }

  MwLevelBox box = lay_down (points, to_ground);
  if (map->is_infinite)
    mw_level_extend (map->level, box);
  if (json_object_object_get (object->json, "polyline"))
    mw_level_add_route (map->level, object->id, object->name, object->layer->name, points)->paint =
      object->paint;
  else
    add_entity (object, box);
}

static void
read_object (Object *object, GError **error)
{
  const MwTiledLayer *layer = object->layer;
  const MwTilePalette *palette = apply_template (layer->map, object->json, error);

  object->tile_id = mw_tiled_get_id (object->json, "gid", error);
  object->tile = mw_tile_palette_get_tile (palette, object->tile_id, &object->tileset);
  object->name = mw_member_get_text (object->json, "name", "", error);
  object->class = mw_tiled_get_class (object->json, error);
  if (!*object->class && object->tile->class)
    object->class = object->tile->class;

  if (!*error
      && MAX (g_utf8_strlen (object->name, -1), g_utf8_strlen (object->class, -1)) > MW_MAX_NAME)
    mw_format_fail (error, MW_FORMAT_ERROR_LIMIT,
                    _ ("A name or a class is limited to %u characters"), MW_MAX_NAME);

  /* A text is a note to whoever opens the map. */
  if (*error || json_object_object_get (object->json, "text"))
    return;

  guint known = layer->layer->paints->len;
  object->paint = mw_level_layer_ensure_paint (
    layer->layer, *object->class ? 0 : MW_PAINT_CLASSLESS, object->class, "");
  if (layer->layer->paints->len > known)
    object->paint->is_wall = mw_level_name_suggests_walls (layer->layer->name)
                             || mw_level_name_suggests_walls (object->class);
  add_object (object, error);
}

void
mw_tiled_read_object_layer (const MwTiledLayer *layer, GError **error)
{
  size_t count = mw_member_count_objects (layer->json, "objects", error);
  MwLevel *level = layer->map->level;

  for (size_t i = 0; i < count && !*error; i++) {
    json_object *json = mw_member_get_object_at (layer->json, "objects", i);
    guint32 number = mw_tiled_get_id (json, "id", error);
    g_autofree char *id = number ? g_strdup_printf ("%u", number) : g_strdup ("");

    read_object (&(Object){ layer, json, .id = id }, error);
    g_prefix_error (error, _ ("Object %u: "), number ? number : (guint) i + 1);
    if (!*error && mw_level_check_size (level, error))
      mw_level_set_check_variety (layer->map->set, layer->layer, error);
  }
}
