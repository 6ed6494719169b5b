#include "fuzz/readers.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/base/checksum.h"
#include "engine/library/pack-format.h"
#include "formats/data-file.h"
#include "formats/file.h"
#include "formats/json/json.h"
#include "formats/level/import.h"
#include "formats/level/level-file.h"
#include "formats/sqlite/database.h"
#include "fuzz/exercise.h"

#define SNAPSHOT_HEADER_SIZE 16 /* which ends with the checksum, as a pack's does */
#define SEED_STEPS 90

static MwDocument *
get_project (guint position)
{
  return mw_fuzz_get_projects ()->pdata[position % mw_fuzz_get_projects ()->len];
}

/* Takes `document`, which may be NULL. */
static gboolean
exercise_if_read (MwDocument *document, const GError *error)
{
  g_assert_true ((document != NULL) == (error == NULL));
  g_assert_true (!error || g_utf8_validate (error->message, -1, NULL));
  if (document) {
    mw_fuzz_exercise_document (document);
    g_object_unref (document);
  }
  return error == NULL;
}

/* Some readers' inputs start with bytes that choose what they are read into. */
static GBytes *
new_chosen_input (const guint8 *choices, guint n_choices, const void *data, gsize size)
{
  GByteArray *input = g_byte_array_append (g_byte_array_new (), choices, n_choices);

  return g_byte_array_free_to_bytes (g_byte_array_append (input, data, size));
}

/* --- Projects --- */

static gboolean
read_json (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = mw_text_decode (bytes, &error);
  MwDocument *document = text ? mw_json_read_project (text, &error) : NULL;

  return exercise_if_read (document, error);
}

static void
add_json_seeds (GPtrArray *seeds)
{
  for (guint i = 0; i < mw_fuzz_get_projects ()->len; i++) {
    g_autofree char *text = mw_json_write_project (get_project (i));
    g_autoptr (GRegex) indents = g_regex_new ("\n *", 0, 0, NULL);
    char *dense = g_regex_replace_literal (indents, text, -1, 0, "", 0, NULL);

    g_ptr_array_add (seeds, g_bytes_new_take (dense, strlen (dense)));
  }
}

static gboolean
read_sqlite (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GError) error = NULL;

  if (!mw_database_recognize (bytes))
    return FALSE;

  MwDocument *document = mw_database_read (bytes, &error);
  return exercise_if_read (document, error);
}

static void
add_sqlite_seeds (GPtrArray *seeds)
{
  for (guint i = 0; i < mw_fuzz_get_projects ()->len; i++)
    g_ptr_array_add (seeds, mw_database_write (get_project (i), NULL));
}

/* --- Packs and snapshots, whose checksums are mended so that the fuzzer gets past them --- */

static void
put_u32 (guint8 *place, guint32 number)
{
  number = GUINT32_TO_LE (number);
  memcpy (place, &number, sizeof number);
}

static GBytes *
new_mended (const guint8 *data, gsize size, gsize header_size, gboolean has_size)
{
  guint8 *copy = g_memdup2 (data, size);

  if (size >= header_size) {
    put_u32 (copy + header_size - 4, mw_crc32 (copy + header_size, size - header_size));
    if (has_size)
      put_u32 (copy + header_size - 8, size - header_size);
  }
  return g_bytes_new_take (copy, size);
}

static gboolean
read_pack (const guint8 *data, gsize size)
{
  g_autoptr (GBytes) pack = new_mended (data, size, MW_PACK_HEADER_SIZE, TRUE);
  MwLibrary *library = mw_fuzz_load (pack);

  if (!library)
    return FALSE;
  mw_fuzz_exercise_library (library);
  mw_library_destroy (library);
  return TRUE;
}

static void
add_pack_seeds (GPtrArray *seeds)
{
  for (guint i = 0; i < mw_fuzz_get_projects ()->len; i++)
    g_ptr_array_add (seeds, mw_fuzz_compile (get_project (i)));
}

static const MwLibrary *
get_library (guint position)
{
  static GPtrArray *libraries;

  if (!libraries) {
    libraries = g_ptr_array_new ();
    for (guint i = 0; i < mw_fuzz_get_projects ()->len; i++) {
      g_autoptr (GBytes) pack = mw_fuzz_compile (get_project (i));

      g_ptr_array_add (libraries, mw_fuzz_load (pack));
    }
  }
  return libraries->pdata[position % libraries->len];
}

/* The first byte chooses the project, which need not be the one that the snapshot is of. */
static gboolean
read_snapshot (const guint8 *data, gsize size)
{
  if (size < 2)
    return FALSE;

  g_autoptr (GBytes) snapshot = new_mended (data + 1, size - 1, SNAPSHOT_HEADER_SIZE, FALSE);
  MwWorld *world = mw_fuzz_create_world (get_library (data[0]), 0);
  guint64 hash = mw_world_hash (world);
  gboolean restored =
    mw_world_restore (world, g_bytes_get_data (snapshot, NULL), size - 1) == MW_OK;

  if (restored)
    mw_fuzz_exercise_world (world);
  else
    g_assert_cmpuint (mw_world_hash (world), ==, hash);
  mw_world_destroy (world);
  return restored;
}

static void
add_snapshot_seeds (GPtrArray *seeds)
{
  for (guint i = 0; i < mw_fuzz_get_projects ()->len; i++) {
    for (MwSceneId scene = 1; scene <= MIN (mw_library_count (get_library (i), MW_RECORD_SCENE), 4);
         scene++) {
      MwWorld *world = mw_fuzz_create_world (get_library (i), scene);

      for (guint step = 0; step < SEED_STEPS / scene; step++)
        mw_world_step (world);

      g_autoptr (GBytes) snapshot = mw_fuzz_save (world);
      g_ptr_array_add (seeds,
                       new_chosen_input (&(guint8){ i }, 1, g_bytes_get_data (snapshot, NULL),
                                         g_bytes_get_size (snapshot)));
      mw_world_destroy (world);
    }
  }
}

/* --- Rows and curves --- */

static gboolean
import_data (const guint8 *data, gsize size, MwCsvOptions options, MwDocument *document)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (MwDataFile) file = mw_data_file_new ("input.csv", bytes, NULL);
  g_autoptr (GError) error = NULL;

  if (!file)
    return FALSE;
  if (!options.table)
    mw_data_file_choose_table (file, NULL);

  g_autofree char *before = mw_json_write_project (document);
  mw_document_begin_step (document);
  g_autoptr (MwImportReport) report = mw_data_file_import (file, &options, document, &error);
  if (report && report->changes->len > 0)
    mw_fuzz_exercise_document (document);
  g_autofree char *after = mw_json_write_project (document);
  mw_document_cancel_step (document);

  g_assert_true ((report != NULL) == (error == NULL));
  g_assert_true (!error || g_utf8_validate (error->message, -1, NULL));
  if (!report || report->changes->len == 0)
    g_assert_cmpstr (after, ==, before);
  return report != NULL;
}

/* The first line names the table. Its length chooses the project, and whether missing rows go. */
static gboolean
read_csv (const guint8 *data, gsize size)
{
  const guint8 *end = size > 0 ? memchr (data, '\n', size) : NULL;

  if (!end)
    return FALSE;

  gsize length = end - data;
  g_autofree char *name = g_strndup ((const char *) data, length);
  MwCsvOptions options = { .table = mw_csv_find_table (name, NULL),
                           .remove_missing = length / MW_FUZZ_N_SMALL_PROJECTS % 2 };

  return options.table
         && import_data (end + 1, size - length - 1, options,
                         get_project (length % MW_FUZZ_N_SMALL_PROJECTS));
}

static void
add_csv_seeds (GPtrArray *seeds)
{
  const GPtrArray *tables = mw_csv_get_tables ();

  for (guint i = 0; i < tables->len; i++) {
    const MwCsvTable *table = tables->pdata[i];
    guint length = strlen (table->name);
    char *fullest = g_strdup ("");

    for (guint padded = length; padded < length + MW_FUZZ_N_SMALL_PROJECTS; padded++) {
      g_autofree char *rows = mw_csv_write (get_project (padded % MW_FUZZ_N_SMALL_PROJECTS), table,
                                            NULL, i % 2 ? ',' : '.');

      if (!*fullest || strlen (rows) > strlen (fullest)) {
        g_free (fullest);
        fullest = g_strdup_printf ("%-*s\n%s", (int) padded, table->name, rows);
      }
    }
    g_ptr_array_add (seeds, g_bytes_new_take (fullest, strlen (fullest)));
  }
}

static gboolean
read_curves (const guint8 *data, gsize size)
{
  g_autoptr (MwDocument) document = mw_document_new ();

  return import_data (data, size, (MwCsvOptions){ 0 }, document);
}

/* --- Levels, which may be several files: form feeds part them in the input --- */

static const char *const tiled_files[] = { "level.tmx", "tiles.tsx", "thing.tx", NULL };
static const char *const ldtk_files[] = { "level.ldtk", "keep/Cellar.ldtkl", NULL };
static char *level_folder;

static void
remove_level_folder (void)
{
  g_autofree char *inner = g_build_filename (level_folder, "keep", NULL);

  g_rmdir (inner);
  g_rmdir (level_folder);
}

static char *
dup_level_path (const char *name)
{
  if (!level_folder) {
    level_folder = g_dir_make_tmp ("mindwright-fuzz-XXXXXX", NULL);
    g_autofree char *inner = g_build_filename (level_folder, "keep", NULL);
    g_assert_cmpint (g_mkdir (inner, 0700), ==, 0);
    atexit (remove_level_folder);
  }
  return g_build_filename (level_folder, name, NULL);
}

static MwLevelSet *
read_level_files (const guint8 *data, gsize size, const char *const *names, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (gsize at = 0; *names && at < size; names++) {
    const guint8 *end = memchr (data + at, '\f', size - at);
    gsize length = end ? (gsize) (end - data) - at : size - at;

    g_ptr_array_add (paths, dup_level_path (*names));
    g_assert_true (g_file_set_contents_full (paths->pdata[paths->len - 1], (const char *) data + at,
                                             (gssize) length, G_FILE_SET_CONTENTS_NONE, 0600,
                                             NULL));
    at += length + 1;
  }

  g_autoptr (GFile) file = g_file_new_for_path (paths->pdata[0]);
  MwLevelSet *levels = mw_level_file_read (file, error);
  for (guint i = 0; i < paths->len; i++)
    g_unlink (paths->pdata[i]);
  return levels;
}

/* A guard is put in each scene, so that its walls and routes are walked among. */
static void
add_walkers (MwDocument *document)
{
  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);
    MwRow *agent = mw_row_new (MW_ROW_AGENT);

    mw_row_set_text (agent, "character", "Guard");
    mw_row_set_number (agent, "x", 1.5);
    mw_row_set_number (agent, "y", 1.5);
    mw_document_insert (document, mw_row_get_id (scene), mw_row_get_field (scene, "agents"),
                        MW_AT_END, agent, NULL);
  }
}

static gboolean
read_level (const guint8 *data, gsize size, const char *const *names)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MwLevelSet) levels = size > 0 ? read_level_files (data, size, names, &error) : NULL;

  if (!levels)
    return size > 0 && exercise_if_read (NULL, error);

  g_autoptr (MwDocument) document =
    mw_json_read_project ("{\"tasks\": [{\"name\": \"Roam\", \"tree\": [{\"node\": \"wander\"}]}],"
                          " \"brains\": [{\"name\": \"Guard\", \"tasks\": [\"Roam\"]}],"
                          " \"characters\": [{\"name\": \"Guard\", \"brain\": \"Guard\"}]}",
                          NULL);
  g_autofree char *report = mw_level_set_import (levels, document, NULL);

  add_walkers (document);
  mw_fuzz_exercise_document (document);
  return report != NULL;
}

static gboolean
read_tiled (const guint8 *data, gsize size)
{
  return read_level (data, size, tiled_files);
}

static gboolean
read_ldtk (const guint8 *data, gsize size)
{
  return read_level (data, size, ldtk_files);
}

static void
add_ldtk_seeds (GPtrArray *seeds)
{
  g_autoptr (GBytes) project = mw_fuzz_read_fixture ("cases/keep.ldtk");
  g_autoptr (GBytes) level = mw_fuzz_read_fixture ("cases/keep/Cellar.ldtkl");
  char *both =
    g_strjoin ("\f", g_bytes_get_data (project, NULL), g_bytes_get_data (level, NULL), NULL);

  g_ptr_array_add (seeds, g_bytes_new_take (both, strlen (both)));
}

/* --- All of them --- */

const MwFuzzReader mw_fuzz_readers[] = {
  { "json", read_json, add_json_seeds },
  { "sqlite", read_sqlite, add_sqlite_seeds },
  { "pack", read_pack, add_pack_seeds },
  { "snapshot", read_snapshot, add_snapshot_seeds },
  { "csv", read_csv, add_csv_seeds },
  { "tiled", read_tiled, NULL },
  { "ldtk", read_ldtk, add_ldtk_seeds },
  { "curves", read_curves, NULL },
  { 0 },
};

static GPtrArray *
list_files (const char *kind, const MwFuzzReader *reader)
{
  GPtrArray *inputs = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autofree char *path = g_build_filename (MW_TEST_SOURCE_DIR, "fuzz", kind, reader->name, NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *name; folder && (name = g_dir_read_name (folder));) {
    g_autofree char *file = g_build_filename ("fuzz", kind, reader->name, name, NULL);

    g_ptr_array_add (inputs, mw_fuzz_read_fixture (file));
  }
  return inputs;
}

GPtrArray *
mw_fuzz_list_seeds (const MwFuzzReader *reader)
{
  GPtrArray *seeds = list_files ("seeds", reader);

  if (reader->add_seeds)
    reader->add_seeds (seeds);
  return seeds;
}

GPtrArray *
mw_fuzz_list_findings (const MwFuzzReader *reader)
{
  return list_files ("findings", reader);
}
