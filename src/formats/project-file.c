#include "config.h"

#include "formats/project-file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/compile.h"
#include "document/files.h"
#include "formats/file.h"
#include "formats/json/json.h"
#include "formats/project-limits.h"
#include "formats/sqlite/database.h"

MwFileKind
mw_project_get_file_kind (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *ending = name ? strrchr (name, '.') : NULL;

  if (ending && g_ascii_strcasecmp (ending, ".mind") == 0)
    return MW_FILE_MIND;
  if (ending && g_ascii_strcasecmp (ending, ".json") == 0)
    return MW_FILE_JSON;
  if (ending && g_ascii_strcasecmp (ending, ".mwpack") == 0)
    return MW_FILE_PACK;
  return MW_FILE_UNKNOWN;
}

/* NULL for a file that is not on this computer. */
static char *
dup_folder (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path ? g_path_get_dirname (path) : NULL;
}

/* --- Loading --- */

static MwDocument *
decode_text (MwFileKind kind, GBytes *bytes, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *text = mw_text_decode (bytes, &cause);

  if (text && (kind == MW_FILE_JSON || text[strspn (text, " \t\r\n")] == '{'))
    return mw_json_read_project (text, error);

  if (kind == MW_FILE_JSON)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (kind == MW_FILE_PACK)
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                    _ ("A pack is only for games to load; open the project that it was made from"));
  else if (g_bytes_get_size (bytes) == 0)
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The file is empty"));
  else
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("This is not a Mindwright project"));
  return NULL;
}

static MwDocument *
decode (GFile *file, GBytes *bytes, GError **error)
{
  if (!mw_database_recognize (bytes))
    return decode_text (mw_project_get_file_kind (file), bytes, error);
  return mw_database_check_at_rest (file, error) ? mw_database_read (bytes, error) : NULL;
}

MwDocument *
mw_project_decode (GBytes *bytes, GError **error)
{
  return mw_database_recognize (bytes) ? mw_database_read (bytes, error)
                                       : decode_text (MW_FILE_JSON, bytes, error);
}

void
mw_project_set_location (MwDocument *document, GFile *file)
{
  g_autofree char *folder = file ? dup_folder (file) : NULL;

  mw_document_set_folder (document, folder);
}

MwDocument *
mw_project_read (GFile *file, GBytes *bytes, GError **error)
{
  MwDocument *document = decode (file, bytes, error);

  if (document)
    mw_project_set_location (document, file);
  else
    mw_file_prefix_error (error, file);
  return document;
}

MwDocument *
mw_project_load_with_contents (GFile *file, GBytes **out_contents, GError **error)
{
  *out_contents = mw_file_read (file, error);
  if (*out_contents)
    return mw_project_read (file, *out_contents, error);
  mw_file_prefix_error (error, file);
  return NULL;
}

MwDocument *
mw_project_load (GFile *file, GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  return mw_project_load_with_contents (file, &contents, error);
}

/* --- Saving --- */

static void
count_row (const MwRow *row, gpointer count)
{
  *(gsize *) count += 1;
}

static GBytes *
encode_as (MwDocument *document, GFile *file, MwFileKind kind, GError **error)
{
  if (kind == MW_FILE_PACK)
    return mw_document_compile (document, error);
  if (kind == MW_FILE_MIND)
    return mw_database_check_at_rest (file, error) ? mw_database_write (document, error) : NULL;
  if (kind == MW_FILE_JSON) {
    char *text = mw_json_write_project (document);
    return g_bytes_new_take (text, strlen (text));
  }
  mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                  _ ("The name must end in .mind, .json or .mwpack"));
  return NULL;
}

/* Refuses what could not be opened again. */
static GBytes *
encode (MwDocument *document, GFile *file, MwFileKind kind, GError **error)
{
  gsize n_rows = 0;

  mw_row_walk (mw_document_get_project (document), count_row, &n_rows);
  if (!mw_format_check_row_count (n_rows, error))
    return NULL;

  g_autoptr (GBytes) bytes = encode_as (document, file, kind, error);
  return bytes && mw_file_check_size (g_bytes_get_size (bytes), error) ? g_steal_pointer (&bytes)
                                                                       : NULL;
}

static gboolean
is_same_project (MwDocument *a, MwDocument *b)
{
  g_autofree char *text_a = mw_json_write_project (a);
  g_autofree char *text_b = mw_json_write_project (b);

  return g_str_equal (text_a, text_b);
}

/* Leaves the file alone if it holds this project already, and refuses to destroy a newer project,
 * another program's database, or an unreadable file that could be either. */
static gboolean
write_over (MwDocument *document, GFile *file, GBytes *bytes, GError **error)
{
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) != G_FILE_TYPE_REGULAR)
    return mw_file_replace (file, bytes, error);

  g_autoptr (GBytes) old_bytes = mw_file_read (file, error);
  g_autoptr (GError) cause = NULL;

  if (!old_bytes)
    return FALSE;
  if (g_bytes_equal (old_bytes, bytes))
    return TRUE;
  /* Reading the old project would take longer than all the rest. */
  if (mw_json_has_current_header (old_bytes)
      || (mw_database_recognize (bytes) && mw_database_is_written_alike (old_bytes, bytes)))
    return mw_file_replace (file, bytes, error);

  g_autoptr (MwDocument) old = decode (file, old_bytes, &cause);
  gboolean was_database = mw_database_recognize (old_bytes);
  if (g_error_matches (cause, MW_FORMAT_ERROR, MW_FORMAT_ERROR_NEWER)
      || (was_database && g_error_matches (cause, MW_FORMAT_ERROR, MW_FORMAT_ERROR_FOREIGN))) {
    g_propagate_error (error, g_steal_pointer (&cause));
    return FALSE;
  }
  if (old && was_database && mw_database_recognize (bytes) && is_same_project (old, document))
    return TRUE;
  return mw_file_replace (file, bytes, error);
}

static gboolean
save_over (MwDocument *document, GFile *file, MwFileKind kind, GError **error)
{
  g_autoptr (GBytes) bytes = encode (document, file, kind, error);

  if (bytes && write_over (document, file, bytes, error))
    return TRUE;
  mw_file_prefix_error (error, file);
  return FALSE;
}

gboolean
mw_project_save (MwDocument *document, GFile *file, GError **error)
{
  g_autofree char *old_folder = g_strdup (mw_document_get_folder (document));
  g_autofree char *folder = dup_folder (file);

  if (mw_project_get_file_kind (file) != MW_FILE_PACK)
    mw_document_move_to_folder (document, folder);
  if (save_over (document, file, mw_project_get_file_kind (file), error))
    return TRUE;
  mw_document_move_to_folder (document, old_folder);
  return FALSE;
}

gboolean
mw_project_save_in_place (MwDocument *document, GFile *file, GError **error)
{
  g_autoptr (GBytes) old_bytes = mw_file_read (file, NULL);
  gboolean is_database = old_bytes && mw_database_recognize (old_bytes);

  return save_over (document, file, is_database ? MW_FILE_MIND : MW_FILE_JSON, error);
}

gboolean
mw_project_create (MwDocument *document, GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = encode (document, file, mw_project_get_file_kind (file), error);

  if (bytes && mw_file_create (file, bytes, error))
    return TRUE;
  mw_file_prefix_error (error, file);
  return FALSE;
}
