/* A wall that has not changed in the level stays, with whatever the designer set on it. */
#include "formats/level/import-private.h"

MwRow *
mw_import_new_wall (const MwImport *import, const MwLevelWall *wall)
{
  MwRow *draft = mw_row_new (MW_ROW_WALL);

  mw_row_set_text (draft, "imported_from", import->level->origin);
  mw_row_set_boolean (draft, "closed", wall->is_closed);
  for (guint i = 0; i < wall->points->len; i++)
    mw_import_set_place (import, mw_row_append_new (draft, "points"),
                         g_array_index (wall->points, MwLevelPoint, i));
  return draft;
}

/* Equal for walls that lie alike. */
static GBytes *
dup_geometry (const MwRow *wall)
{
  GByteArray *bytes = g_byte_array_new ();

  g_byte_array_append (bytes, &(guint8){ mw_row_get_boolean (wall, "closed") }, 1);
  for (guint i = 0; i < mw_row_get_n_children (wall, "points"); i++) {
    const MwRow *point = mw_row_get_child (wall, "points", i);
    MwLevelPoint place = { mw_row_get_number (point, "x"), mw_row_get_number (point, "y") };
    g_byte_array_append (bytes, (const guint8 *) &place, sizeof place);
  }
  return g_byte_array_free_to_bytes (bytes);
}

/* Takes one off the count of a geometry, unless that is 0. */
static gboolean
take_one (GHashTable *counts, const MwRow *wall)
{
  g_autoptr (GBytes) geometry = dup_geometry (wall);
  guint *count = g_hash_table_lookup (counts, geometry);

  if (!count || *count == 0)
    return FALSE;
  --*count;
  return TRUE;
}

static void
add_one (GHashTable *counts, const MwRow *wall)
{
  g_autoptr (GBytes) geometry = dup_geometry (wall);
  guint *count = g_hash_table_lookup (counts, geometry);

  if (!count)
    g_hash_table_insert (counts, g_bytes_ref (geometry), count = g_new0 (guint, 1));
  ++*count;
}

gboolean
mw_import_update_walls (const MwImport *import, const GArray *walls, GError **error)
{
  g_autoptr (GPtrArray) drafts = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_row_free);
  g_autoptr (GHashTable) missing =
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);

  for (guint i = 0; i < walls->len; i++) {
    g_ptr_array_add (drafts, mw_import_new_wall (import, &g_array_index (walls, MwLevelWall, i)));
    add_one (missing, drafts->pdata[i]);
  }

  for (guint i = mw_row_get_n_children (mw_import_get_scene (import), "walls"); i-- > 0;) {
    const MwRow *wall = mw_row_get_child (mw_import_get_scene (import), "walls", i);
    if (mw_level_get_id_of_row (import->level, wall) && !take_one (missing, wall))
      mw_document_remove (import->document, mw_row_get_id (wall));
  }

  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func ((GDestroyNotify) mw_row_free);
  for (guint i = 0; i < drafts->len; i++)
    if (take_one (missing, drafts->pdata[i]))
      g_ptr_array_add (added, mw_row_copy (drafts->pdata[i]));
  return mw_document_append_to_scene (import->document, import->scene,
                                      mw_schema_get_field (MW_ROW_SCENE, "walls"), added, error);
}
