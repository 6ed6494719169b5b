#include "formats/recipes.h"

#include <gio/gio.h>

#include "formats/json/json.h"

#define FOLDER "/org/mindwright/recipes/"

/* Generated from data/recipes. Calling it also keeps the linker from leaving the resource out. */
GResource *mw_recipe_files_get_resource (void);

static MwDocument *
load_recipe (const char *name, GError **error)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (mw_recipe_files_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, error);
  /* A resource's data always has a zero byte after it. */
  MwDocument *recipe = bytes ? mw_json_read_project (g_bytes_get_data (bytes, NULL), error) : NULL;

  if (!recipe)
    g_prefix_error (error, "%s: ", name);
  return recipe;
}

static int
compare_recipes (gconstpointer first, gconstpointer second)
{
  MwDocument *a = *(MwDocument *const *) first;
  MwDocument *b = *(MwDocument *const *) second;
  int order = g_utf8_collate (mw_recipe_get_heading (a), mw_recipe_get_heading (b));

  return order ? order : g_utf8_collate (mw_recipe_get_title (a), mw_recipe_get_title (b));
}

GPtrArray *
mw_recipes_load (GError **error)
{
  g_autoptr (GPtrArray) recipes = g_ptr_array_new_with_free_func (g_object_unref);
  g_auto (GStrv) names = g_resource_enumerate_children (mw_recipe_files_get_resource (), FOLDER,
                                                        G_RESOURCE_LOOKUP_FLAGS_NONE, error);

  if (!names)
    return NULL;
  for (guint i = 0; names[i]; i++) {
    MwDocument *recipe = load_recipe (names[i], error);

    if (!recipe)
      return NULL;
    g_ptr_array_add (recipes, recipe);
  }
  g_ptr_array_sort (recipes, compare_recipes);
  return g_steal_pointer (&recipes);
}

const char *
mw_recipe_get_title (MwDocument *recipe)
{
  return g_dpgettext2 (NULL, "recipe", mw_row_get_name (mw_document_get_project (recipe)));
}

static const char *
get_scene_text (MwDocument *recipe, const char *key)
{
  if (mw_document_get_n_records (recipe, MW_ROW_SCENE) == 0)
    return "";
  return g_dpgettext2 (NULL, "recipe",
                       mw_row_get_text (mw_document_get_record (recipe, MW_ROW_SCENE, 0), key));
}

const char *
mw_recipe_get_heading (MwDocument *recipe)
{
  return get_scene_text (recipe, "folder");
}

const char *
mw_recipe_get_description (MwDocument *recipe)
{
  return get_scene_text (recipe, "notes");
}

GArray *
mw_recipe_list_records (MwDocument *recipe, gboolean with_scenes)
{
  const MwRow *project = mw_document_get_project (recipe);
  const MwRowType *type = mw_row_get_type (project);
  GArray *records = g_array_new (FALSE, FALSE, sizeof (MwRowId));

  for (const MwField *table = type->fields; table < type->fields + type->n_fields; table++) {
    if (table->type != MW_FIELD_LIST
        || (!with_scenes && (table->kind == MW_ROW_SCENE || table->kind == MW_ROW_EXPECTATION)))
      continue;
    for (guint i = 0; i < mw_row_count (project, table); i++)
      g_array_append_vals (records, &(MwRowId){ mw_row_get_id (mw_row_at (project, table, i)) }, 1);
  }
  return records;
}
