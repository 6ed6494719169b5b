#include "config.h"

#include "formats/level/tiled/assets.h"

#include <glib/gi18n.h>

#include "formats/file.h"
#include "formats/level/members.h"
#include "formats/level/tiled/tree.h"

typedef struct Entry {
  guint32 first_id;
  MwTileset *tileset;
} Entry;

struct MwTilePalette {
  GArray *entries; /* of Entry, by rising id; the first is a blank tileset at 0 */
};

static void
free_template (gpointer data)
{
  MwTemplate *template = data;

  json_object_put (template->object);
  mw_tile_palette_free (template->palette);
  g_free (template);
}

void
mw_tiled_assets_init (MwTiledAssets *assets)
{
  *assets = (MwTiledAssets){
    .tilesets = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                       mw_tileset_unref),
    .templates =
      g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, free_template),
  };
}

void
mw_tiled_assets_clear (MwTiledAssets *assets)
{
  g_hash_table_unref (assets->tilesets);
  g_hash_table_unref (assets->templates);
}

static MwTileset *
new_external_tileset (MwTiledAssets *assets, GFile *file, GError **error)
{
  MwTileset *tileset = g_hash_table_lookup (assets->tilesets, file);

  if (!tileset) {
    g_autoptr (json_object) json = mw_tiled_load_tree (file, &assets->weight, error);
    if (json && json_object_object_get (json, "type") && !mw_tiled_has_type (json, "tileset"))
      mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("This is not a tileset"));
    tileset = mw_tileset_new (json, error);
    g_hash_table_insert (assets->tilesets, g_object_ref (file), tileset);
  }
  return mw_tileset_ref (tileset);
}

static void
add_tileset (MwTilePalette *palette, MwTiledAssets *assets, GFile *holder, json_object *json,
             GError **error)
{
  const char *path = mw_member_get_text (json, "source", "", error);
  const char *name = *path ? path : mw_member_get_text (json, "name", "", error);
  Entry entry = { .first_id = (guint32) mw_member_get_number (json, "firstgid", 1, error) };

  /* Such a path is one of Tiled's own resources, which have no shapes. */
  if (!*error && !g_str_has_prefix (path, ":/") && !g_str_has_prefix (path, "qrc:")) {
    g_autoptr (GFile) file = *path ? mw_file_new_beside (holder, path) : NULL;
    entry.tileset =
      file ? new_external_tileset (assets, file, error) : mw_tileset_new (json, error);
  } else {
    entry.tileset = mw_tileset_ref (g_array_index (palette->entries, Entry, 0).tileset);
  }
  g_array_append_val (palette->entries, entry);
  g_prefix_error (error, _ ("Tileset “%s”: "), name);
}

static void
clear_entry (gpointer entry)
{
  mw_tileset_unref (((Entry *) entry)->tileset);
}

static int
compare_entries (const void *a, const void *b)
{
  guint32 first = ((const Entry *) a)->first_id, second = ((const Entry *) b)->first_id;

  return (first > second) - (first < second);
}

MwTilePalette *
mw_tile_palette_new (MwTiledAssets *assets, GFile *file, json_object *json, GError **error)
{
  MwTilePalette *palette = g_new0 (MwTilePalette, 1);
  json_object *only = mw_member_get (json, "tileset", json_type_object, error);
  size_t count = mw_member_count_objects (json, "tilesets", error);

  palette->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (palette->entries, clear_entry);
  g_array_append_vals (palette->entries, &(Entry){ 0, mw_tileset_new (NULL, error) }, 1);
  if (only && !*error)
    add_tileset (palette, assets, file, only, error);
  for (size_t i = 0; i < count && !*error; i++)
    add_tileset (palette, assets, file, mw_member_get_object_at (json, "tilesets", i), error);
  g_array_sort (palette->entries, compare_entries);
  return palette;
}

void
mw_tile_palette_free (MwTilePalette *palette)
{
  g_array_unref (palette->entries);
  g_free (palette);
}

const MwTile *
mw_tile_palette_get_tile (const MwTilePalette *palette, guint32 id, const MwTileset **out_tileset)
{
  guint low = 0, high = palette->entries->len;

  id &= ~MW_TILE_FLIPS;
  while (high - low > 1) {
    guint middle = (low + high) / 2;
    if (g_array_index (palette->entries, Entry, middle).first_id <= id)
      low = middle;
    else
      high = middle;
  }

  const Entry *entry = &g_array_index (palette->entries, Entry, low);
  *out_tileset = entry->tileset;
  return mw_tileset_get_tile (entry->tileset, id - entry->first_id);
}

static MwTemplate *
new_template (MwTiledAssets *assets, GFile *file, GError **error)
{
  g_autoptr (json_object) json = mw_tiled_load_tree (file, &assets->weight, error);
  MwTemplate *template = g_new0 (MwTemplate, 1);

  template->object = json_object_get (mw_member_get (json, "object", json_type_object, error));
  if (!template->object && !*error)
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("This is not a template"));
  template->palette = mw_tile_palette_new (assets, file, json, error);
  return template;
}

const MwTemplate *
mw_tiled_assets_get_template (MwTiledAssets *assets, GFile *holder, const char *path,
                              GError **error)
{
  g_autoptr (GFile) file = mw_file_new_beside (holder, path);
  MwTemplate *template = g_hash_table_lookup (assets->templates, file);

  if (!template) {
    template = new_template (assets, file, error);
    g_hash_table_insert (assets->templates, g_object_ref (file), template);
  }
  g_prefix_error (error, _ ("Template “%s”: "), path);
  return *error ? NULL : template;
}
