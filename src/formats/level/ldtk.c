#include "config.h"

#include "formats/level/ldtk.h"

#include <glib/gi18n.h>

#include "formats/file.h"
#include "formats/level/ldtk-layer.h"
#include "formats/level/members.h"

typedef struct Reader {
  GFile *file;
  MwLevelSet *set;
  GHashTable *origins; /* of the levels so far */
} Reader;

static json_object *
load_json (GFile *file, GError **error)
{
  g_autofree char *text = mw_file_read_text (file, error);

  return text ? mw_json_parse (text, error) : NULL;
}

static void
read_layers (Reader *reader, MwLevel *level, json_object *json, GError **error)
{
  size_t count = mw_member_count_objects (json, "layerInstances", error);

  if (!*error && !json_object_object_get (json, "layerInstances"))
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("“%s” is missing"), "layerInstances");
  level->bounds.right = mw_member_get_number (json, "pxWid", 0, error);
  level->bounds.bottom = mw_member_get_number (json, "pxHei", 0, error);
  for (size_t i = 0; i < count && !*error; i++)
    mw_ldtk_read_layer (reader->set, level, mw_member_get_object_at (json, "layerInstances", i),
                        error);
}

/* A file that is missing or is not JSON stands in the way of its own level only. */
static void
read_external_level (Reader *reader, MwLevel *level, const char *path, GError **error)
{
  g_autoptr (GFile) file = mw_file_new_beside (reader->file, path);
  g_autoptr (json_object) json = load_json (file, &level->failure);

  if (json)
    read_layers (reader, level, json, error);
  g_prefix_error (json ? error : &level->failure, "%s: ", path);
}

/* LDtk keeps names unique within a world, but a script that writes its files may not. */
static char *
dup_origin (Reader *reader, const char *world, const char *name)
{
  g_autofree char *path = g_strconcat (world, *world ? "/" : "", name, NULL);
  char *origin = g_strdup (path);

  for (guint number = 2; !g_hash_table_add (reader->origins, g_strdup (origin)); number++) {
    g_free (origin);
    origin = g_strdup_printf ("%s %u", path, number);
  }
  return origin;
}

static void
read_level (Reader *reader, const char *world, json_object *json, GError **error)
{
  const char *name = mw_member_get_text (json, "identifier", NULL, error);
  const char *path = mw_member_get_text (json, "externalRelPath", "", error);
  g_autofree char *origin = dup_origin (reader, world, name);
  MwLevel *level = mw_level_set_add_level (reader->set, name, origin);

  if (*path && !json_object_object_get (json, "layerInstances"))
    read_external_level (reader, level, path, error);
  else
    read_layers (reader, level, json, error);
  if (*name)
    g_prefix_error (error, _ ("Level “%s”: "), name);
}

static void
read_levels (Reader *reader, const char *world, json_object *owner, GError **error)
{
  size_t count = mw_member_count_objects (owner, "levels", error);

  for (size_t i = 0; i < count && !*error; i++)
    read_level (reader, world, mw_member_get_object_at (owner, "levels", i), error);
}

static void
guess_walls (MwLevelLayer *layer)
{
  gboolean found = FALSE;

  for (guint i = 0; i < layer->paints->len; i++) {
    MwLevelPaint *paint = g_ptr_array_index (layer->paints, i);
    paint->is_wall = paint->number != 0 && mw_level_name_suggests_walls (paint->name);
    found |= paint->is_wall;
  }
  if (found || !mw_level_name_suggests_walls (layer->name))
    return;

  for (guint i = 0; i < layer->paints->len; i++) {
    MwLevelPaint *paint = g_ptr_array_index (layer->paints, i);
    paint->is_wall = paint->number != 0
                     && !g_regex_match_simple ("ladder|water", paint->name, G_REGEX_CASELESS, 0);
  }
}

static void
read_project (Reader *reader, json_object *project, GError **error)
{
  json_object *definitions = mw_member_get (project, "defs", json_type_object, error);
  size_t layer_count = mw_member_count_objects (definitions, "layers", error);
  size_t world_count = mw_member_count_objects (project, "worlds", error);

  reader->set->pixels_per_tile = mw_member_get_number (project, "defaultGridSize", 1, error);
  for (size_t i = 0; i < layer_count && !*error; i++)
    mw_ldtk_read_layer_definition (reader->set, mw_member_get_object_at (definitions, "layers", i),
                                   error);

  read_levels (reader, "", project, error);
  for (size_t i = 0; i < world_count && !*error; i++) {
    json_object *world = mw_member_get_object_at (project, "worlds", i);
    read_levels (reader, mw_member_get_text (world, "identifier", "", error), world, error);
  }

  for (guint i = 0; i < reader->set->layers->len; i++)
    guess_walls (g_ptr_array_index (reader->set->layers, i));
}

static gboolean
check_is_project (json_object *json, GError **error)
{
  if (json_object_object_get (json, "layerInstances"))
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                           _ ("This is one level of an LDtk project. Import the project’s .ldtk "
                              "file instead"));
  if (!json_object_object_get (json, "levels") && !json_object_object_get (json, "worlds"))
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("This is not an LDtk project"));
  return TRUE;
}

MwLevelSet *
mw_ldtk_read (GFile *file, GError **error)
{
  g_autoptr (json_object) project = load_json (file, error);

  if (!project || !check_is_project (project, error))
    return NULL;

  g_autofree char *name = mw_file_dup_display_name (file);
  g_autoptr (MwLevelSet) set = mw_level_set_new (name);
  g_autoptr (GHashTable) origins = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GError *failure = NULL;

  read_project (&(Reader){ file, set, origins }, project, &failure);
  if (failure) {
    g_propagate_error (error, failure);
    return NULL;
  }
  return g_steal_pointer (&set);
}
