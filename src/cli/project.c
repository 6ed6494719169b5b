/* Getting from a path on the command line to a document, its records and a library. */
#include "config.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cli/command.h"
#include "document/compile.h"
#include "document/problems.h"
#include "formats/file.h"
#include "formats/project-file.h"

#define MAX_LISTED 20 /* names in one message */

MwDocument *
mw_cli_load (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return mw_project_load (file, error);
}

MwDocument *
mw_cli_load_version (const char *path, GError **error)
{
  GStatBuf status;

  if (g_str_equal (path, "/dev/null")
      || (g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size == 0))
    return mw_document_new ();
  return mw_cli_load (path, error);
}

gboolean
mw_cli_save (MwDocument *document, const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (mw_project_get_file_kind (file) == MW_FILE_PACK && !mw_cli_refuse_errors (document, error))
    return FALSE;
  return mw_project_save (document, file, error);
}

gboolean
mw_cli_write (GFile *file, GBytes *contents, GError **error)
{
  if (mw_file_replace (file, contents, error))
    return TRUE;
  mw_file_prefix_error (error, file);
  return FALSE;
}

char *
mw_cli_dup_problem_line (const MwProblem *problem)
{
  char *line = problem->level == MW_PROBLEM_ERROR
                 ? g_strdup_printf ("%s: %s", problem->path, problem->message)
                 : g_strdup_printf (_ ("%s: warning: %s"), problem->path, problem->message);

  return g_strdelimit (line, "\n", ' ');
}

gboolean
mw_cli_check_no_errors (MwDocument *document, GError **error)
{
  guint count = mw_document_count_errors (document);

  if (count > 0)
    g_set_error (error, MW_DOCUMENT_ERROR, MW_DOCUMENT_ERROR_PROBLEMS,
                 ngettext ("The project has %u error", "The project has %u errors", count), count);
  return count == 0;
}

gboolean
mw_cli_refuse_errors (MwDocument *document, GError **error)
{
  const GPtrArray *problems = mw_document_get_problems (document);

  for (guint i = 0; i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];

    if (problem->level == MW_PROBLEM_ERROR) {
      g_autofree char *line = mw_cli_dup_problem_line (problem);
      g_printerr ("%s\n", line);
    }
  }
  return mw_cli_check_no_errors (document, error);
}

MwPack *
mw_cli_compile (MwDocument *document, GError **error)
{
  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);
  g_autoptr (GBytes) bytes = mw_compiler_compile (compiler);

  return mw_pack_new (bytes, error);
}

static char *
dup_record_names (MwDocument *document, MwRowKind kind)
{
  GString *names = g_string_new (NULL);
  guint count = mw_document_get_n_records (document, kind);

  for (guint i = 0; i < MIN (count, MAX_LISTED); i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                            mw_row_get_name (mw_document_get_record (document, kind, i)));
  if (count > MAX_LISTED)
    g_string_append (names, ", …");
  return g_string_free (names, FALSE);
}

const MwRow *
mw_cli_find_record (MwDocument *document, MwRowKind kind, const char *name, GError **error)
{
  g_autofree char *wanted = g_utf8_make_valid (name, -1);
  const MwRow *record = mw_document_find_record (document, kind, wanted);

  if (record)
    return record;

  const char *table = _ (mw_schema_get_table (kind)->label);
  g_autofree char *names = dup_record_names (document, kind);
  if (mw_document_get_n_records (document, kind) > 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no “%s” in the table %s, which has: %s"), wanted, table, names);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no “%s” in the table %s, which is empty"), wanted, table);
  return NULL;
}

const MwRow *
mw_cli_find_enabled_record (MwDocument *document, MwRowKind kind, const char *name, GError **error)
{
  const MwRow *record = mw_cli_find_record (document, kind, name, error);

  if (!record || mw_row_is_enabled (record))
    return record;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("“%s” is disabled"),
               mw_row_get_name (record));
  return NULL;
}

const MwRow *
mw_cli_find_scene (MwDocument *document, const char *name, GError **error)
{
  if (name)
    return mw_cli_find_enabled_record (document, MW_ROW_SCENE, name, error);

  for (guint i = 0; i < mw_document_get_n_records (document, MW_ROW_SCENE); i++) {
    const MwRow *scene = mw_document_get_record (document, MW_ROW_SCENE, i);
    if (mw_row_is_enabled (scene))
      return scene;
  }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("The project has no scene to play"));
  return NULL;
}
