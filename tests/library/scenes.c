#include "scenes.h"

typedef struct Case {
  char *name;
  MwPackTest pack_test;
  MwSceneTest scene_test;
} Case;

static const char *
get_folder (void)
{
  const char *folder = g_getenv ("MINDWRIGHT_PACKS");

  g_assert_nonnull (folder);
  return folder;
}

static MwTestPack
load (const char *name)
{
  g_autofree char *path = g_build_filename (get_folder (), name, NULL);
  MwTestPack pack;
  char *bytes;
  gsize size;

  g_assert_true (g_file_get_contents (path, &bytes, &size, NULL));
  mw_assert_ok (mw_library_load (bytes, size, NULL, &pack.library));
  pack.bytes = g_bytes_new_take (bytes, size);
  return pack;
}

MwLibrary *
mw_test_load_pack (const char *name)
{
  MwTestPack pack = load (name);

  g_bytes_unref (pack.bytes);
  return pack.library;
}

static void
run_case (gconstpointer data)
{
  const Case *self = data;
  MwTestPack pack = load (self->name);

  if (self->pack_test)
    self->pack_test (&pack);
  for (MwSceneId scene = 1; scene <= mw_library_count (pack.library, MW_RECORD_SCENE); scene++) {
    if (self->scene_test && mw_library_is_enabled (pack.library, MW_RECORD_SCENE, scene)) {
      g_test_message ("%s", mw_library_get_name (pack.library, MW_RECORD_SCENE, scene));
      self->scene_test (pack.library, scene);
    }
  }
  mw_library_destroy (pack.library);
  g_bytes_unref (pack.bytes);
}

static void
case_free (gpointer data)
{
  g_free (((Case *) data)->name);
  g_free (data);
}

static void
add_cases (const char *path, Case model)
{
  g_autoptr (GDir) folder = g_dir_open (get_folder (), 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)); count++) {
    g_autofree char *full_path = g_strconcat (path, "/", name, NULL);

    model.name = g_strdup (name);
    g_test_add_data_func_full (full_path, g_memdup2 (&model, sizeof model), run_case, case_free);
  }
  g_assert_cmpuint (count, >, 0);
}

void
mw_test_add_packs (const char *path, MwPackTest test)
{
  add_cases (path, (Case){ .pack_test = test });
}

void
mw_test_add_scenes (const char *path, MwSceneTest test)
{
  add_cases (path, (Case){ .scene_test = test });
}

MwResult
mw_test_create_world (const MwLibrary *library, MwSceneId scene, const MwAllocator *allocator,
                      MwWorld **out_world)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;

  def.scene = scene;
  def.allocator = allocator;
  return mw_world_create (library, &def, out_world);
}

static MwResult
save (const MwWorld *world, MwAgentId agent, void *buffer, size_t *size)
{
  return agent.generation != 0 ? mw_agent_save (world, agent, buffer, *size, size)
                               : mw_world_save (world, buffer, *size, size);
}

GByteArray *
mw_test_save (const MwWorld *world, MwAgentId agent)
{
  size_t size = 0;

  mw_assert_ok (save (world, agent, NULL, &size));
  guint8 *bytes = g_malloc (size);
  mw_assert_ok (save (world, agent, bytes, &size));
  return g_byte_array_new_take (bytes, size);
}
