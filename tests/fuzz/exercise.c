#include "fuzz/exercise.h"

#include "document/compile.h"
#include "document/problems.h"
#include "formats/examples.h"
#include "formats/json/json.h"

#define STEPS 12
#define MOST_SCENES 3

GBytes *
mw_fuzz_read_fixture (const char *path)
{
  g_autofree char *whole = g_build_filename (MW_TEST_SOURCE_DIR, path, NULL);
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  gsize size = 0;

  g_file_get_contents (whole, &contents, &size, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, size);
}

const GPtrArray *
mw_fuzz_get_projects (void)
{
  static const char *const cases[MW_FUZZ_N_SMALL_PROJECTS] = {
    "cases/yard.json", "cases/society.json", "cases/choosing.json", "cases/senses.json"
  };
  static GPtrArray *projects;

  if (projects)
    return projects;
  projects = g_ptr_array_new ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GBytes) text = mw_fuzz_read_fixture (cases[i]);

    g_ptr_array_add (projects, mw_json_read_project (g_bytes_get_data (text, NULL), NULL));
  }
  for (guint i = 0; i < mw_examples_count (); i++)
    g_ptr_array_add (projects, mw_examples_load (mw_examples_get (i)->id, NULL));
  return projects;
}

GBytes *
mw_fuzz_compile (MwDocument *document)
{
  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);

  return mw_compiler_compile (compiler);
}

MwLibrary *
mw_fuzz_load (GBytes *pack)
{
  MwLibrary *library = NULL;

  return mw_library_load (g_bytes_get_data (pack, NULL), g_bytes_get_size (pack), NULL, &library)
             == MW_OK
           ? library
           : NULL;
}

MwWorld *
mw_fuzz_create_world (const MwLibrary *library, MwSceneId scene)
{
  MwWorldDef def = MW_WORLD_DEF_INIT;
  MwWorld *world = NULL;

  def.scene = scene;
  return mw_world_create (library, &def, &world) == MW_OK ? world : NULL;
}

GBytes *
mw_fuzz_save (const MwWorld *world)
{
  size_t size = 0;

  mw_world_save (world, NULL, 0, &size);

  void *snapshot = g_malloc (size);
  g_assert_cmpint (mw_world_save (world, snapshot, size, &size), ==, MW_OK);
  return g_bytes_new_take (snapshot, size);
}

void
mw_fuzz_exercise_world (MwWorld *world)
{
  for (guint i = 0; i < STEPS; i++)
    mw_world_step (world);

  g_autoptr (GBytes) snapshot = mw_fuzz_save (world);
  g_assert_cmpint (
    mw_world_restore (world, g_bytes_get_data (snapshot, NULL), g_bytes_get_size (snapshot)), ==,
    MW_OK);
  mw_world_step (world);
}

void
mw_fuzz_exercise_library (const MwLibrary *library)
{
  guint count = mw_library_count (library, MW_RECORD_SCENE);

  /* The last ones, since an import puts its scenes there. */
  for (MwSceneId scene = count; scene > 0 && count - scene < MOST_SCENES; scene--) {
    MwWorld *world = mw_fuzz_create_world (library, scene);

    if (world) {
      mw_fuzz_exercise_world (world);
      mw_world_destroy (world);
    }
  }
}

void
mw_fuzz_exercise_document (MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mw_json_write_project (document);
  g_autoptr (MwDocument) reopened = mw_json_read_project (text, &error);

  g_assert_no_error (error);
  g_autofree char *again = mw_json_write_project (reopened);
  g_assert_cmpstr (again, ==, text);

  mw_document_get_problems (document);
  g_autoptr (GBytes) pack = mw_fuzz_compile (document);
  MwLibrary *library = mw_fuzz_load (pack);

  g_assert_nonnull (library);
  mw_fuzz_exercise_library (library);
  mw_library_destroy (library);
}
