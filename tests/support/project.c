#include "support/project.h"

#include <glib/gstdio.h>
#include <string.h>

#include "document/compile.h"
#include "document/problems.h"
#include "formats/json/json.h"
#include "formats/project-file.h"

static char *folder; /* of the running test case, once it has asked */

static const char *
keep_for_test_case (char *text)
{
  g_test_queue_free (text);
  return text;
}

void
mw_test_check_contains (const char *text, const char *part, const char *file, int line)
{
  if (text && strstr (text, part))
    return;

  g_autofree char *message =
    g_strdup_printf ("“%s” is not in:\n%s", part, text ? text : "(no text)");
  g_assertion_message (G_LOG_DOMAIN, file, line, "", message);
}

const char *
mw_test_format (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return keep_for_test_case (text);
}

void
mw_test_assert_same_text (const char *actual, const char *expected)
{
  const gsize context = 300;
  gsize same = 0;

  while (actual[same] && actual[same] == expected[same])
    same++;
  if (actual[same] == expected[same])
    return;

  gsize start = same - MIN (same, context);
  g_printerr ("Expected:\n%.*s\nFound:\n%.*s\n", (int) (2 * context), expected + start,
              (int) (2 * context), actual + start);
  g_error ("The texts differ from byte %" G_GSIZE_FORMAT, same);
}

/* --- Projects --- */

static void
append_with_double_quotes (GString *text, const char *json)
{
  char open_quote = '\0';

  for (const char *c = json; *c; c++) {
    if (*c == '\\' && c[1]) {
      g_string_append_len (text, c++, 2);
    } else if (open_quote ? *c == open_quote : *c == '\'' || *c == '"') {
      open_quote = open_quote ? '\0' : *c;
      g_string_append_c (text, '"');
    } else if (*c == '"') {
      g_string_append (text, "\\\"");
    } else {
      g_string_append_c (text, *c);
    }
  }
}

static char *
dup_project_text (const char *json)
{
  GString *text = g_string_new (NULL);

  append_with_double_quotes (text, json);

  const char *brace = strchr (text->str, '{');
  g_assert_nonnull (brace);
  if (!strstr (text->str, "\"format\"")) {
    gboolean is_empty = brace[1 + strspn (brace + 1, " \n")] == '}';
    g_string_insert (text, brace + 1 - text->str,
                     is_empty ? "\"format\": \"mindwright\"" : "\"format\": \"mindwright\", ");
  }
  return g_string_free (text, FALSE);
}

MwDocument *
mw_test_document_new (const char *json)
{
  g_autofree char *text = dup_project_text (json);
  g_autoptr (GError) error = NULL;
  MwDocument *document = mw_json_read_project (text, &error);

  g_assert_no_error (error);
  return document;
}

MwDocument *
mw_test_document_load (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  MwDocument *document = mw_project_load (file, &error);

  g_assert_no_error (error);
  return document;
}

void
mw_test_document_save (MwDocument *document, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;

  mw_project_save (document, file, &error);
  g_assert_no_error (error);
}

char *
mw_test_document_dup_text (MwDocument *document)
{
  return mw_json_write_project (document);
}

static void
print_errors (MwDocument *document)
{
  const GPtrArray *problems = mw_document_get_problems (document);

  for (guint i = 0; i < problems->len; i++) {
    const MwProblem *problem = problems->pdata[i];
    if (problem->level == MW_PROBLEM_ERROR)
      g_printerr ("%s: %s\n", problem->path, problem->message);
  }
}

MwLibrary *
mw_test_library_new_from_pack (GBytes *pack)
{
  MwLibrary *library = NULL;
  MwResult result =
    mw_library_load (g_bytes_get_data (pack, NULL), g_bytes_get_size (pack), NULL, &library);

  g_assert_cmpint (result, ==, MW_OK);
  return library;
}

MwLibrary *
mw_test_library_new_from_document (MwDocument *document)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) pack = mw_document_compile (document, &error);

  print_errors (document);
  g_assert_no_error (error);
  return mw_test_library_new_from_pack (pack);
}

GBytes *
mw_test_compile_for_preview (MwDocument *document)
{
  g_autoptr (MwCompiler) compiler = mw_compiler_new (document);

  return mw_compiler_compile (compiler);
}

MwLibrary *
mw_test_library_new (const char *json)
{
  g_autoptr (MwDocument) document = mw_test_document_new (json);

  return mw_test_library_new_from_document (document);
}

const GError *
mw_test_get_load_error (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GError *error = NULL;

  g_assert_null (mw_project_load (file, &error));
  g_assert_nonnull (error);
  g_test_queue_destroy ((GDestroyNotify) g_error_free, error);
  return error;
}

void
mw_test_assert_document_text (MwDocument *document, const char *expected)
{
  g_autofree char *text = mw_test_document_dup_text (document);

  mw_test_assert_same_text (text, expected);
}

void
mw_test_assert_project (MwDocument *document, const char *json)
{
  g_autoptr (MwDocument) expected = mw_test_document_new (json);
  g_autofree char *text = mw_test_document_dup_text (expected);

  mw_test_assert_document_text (document, text);
}

/* --- Files --- */

const char *
mw_test_get_case_path (const char *name)
{
  return keep_for_test_case (g_build_filename (MW_TEST_SOURCE_DIR, "cases", name, NULL));
}

const char *
mw_test_get_sample_path (const char *relative_path)
{
  const char *samples = g_getenv ("MINDWRIGHT_SAMPLES");

  if (!samples || !*samples) {
    g_test_skip ("Set MINDWRIGHT_SAMPLES to a folder of sample files to run this.");
    return NULL;
  }

  g_autofree char *path = g_build_filename (samples, relative_path, NULL);
  return keep_for_test_case (g_canonicalize_filename (path, NULL));
}

static void
remove_tree (const char *path)
{
  if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_file_test (path, G_FILE_TEST_IS_DIR)) {
    g_chmod (path, 0700);

    g_autoptr (GDir) entries = g_dir_open (path, 0, NULL);
    for (const char *name; entries && (name = g_dir_read_name (entries));) {
      g_autofree char *child = g_build_filename (path, name, NULL);
      remove_tree (child);
    }
  }
  g_remove (path);
}

static void
remove_folder (gpointer unused)
{
  remove_tree (folder);
  g_clear_pointer (&folder, g_free);
}

const char *
mw_test_get_folder (void)
{
  g_autoptr (GError) error = NULL;

  if (!folder) {
    folder = g_dir_make_tmp ("mindwright-test-XXXXXX", &error);
    g_assert_no_error (error);
    g_test_queue_destroy (remove_folder, NULL);
  }
  return folder;
}

const char *
mw_test_get_path (const char *name)
{
  return keep_for_test_case (g_build_filename (mw_test_get_folder (), name, NULL));
}

guint
mw_test_count_files (void)
{
  g_autoptr (GDir) entries = g_dir_open (mw_test_get_folder (), 0, NULL);
  guint count = 0;

  while (g_dir_read_name (entries))
    count++;
  return count;
}

const char *
mw_test_write_bytes (const char *name, const void *data, gsize size)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (GError) error = NULL;

  g_remove (path); /* GLib 2.74 would write over it without truncating */
  g_file_set_contents_full (path, data, size, G_FILE_SET_CONTENTS_NONE, 0666, &error);
  g_assert_no_error (error);
  return path;
}

const char *
mw_test_write_file (const char *name, const char *contents)
{
  return mw_test_write_bytes (name, contents, strlen (contents));
}

const char *
mw_test_write_project (const char *name, const char *json)
{
  g_autofree char *text = dup_project_text (json);

  return mw_test_write_file (name, text);
}

GBytes *
mw_test_read_bytes (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  gsize size;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);

  GBytes *bytes = g_bytes_new_take (contents, size);
  g_test_queue_destroy ((GDestroyNotify) g_bytes_unref, bytes);
  return bytes;
}

const char *
mw_test_read_file (const char *path)
{
  const char *text = g_bytes_get_data (mw_test_read_bytes (path), NULL);

  return text ? text : "";
}

/* --- The environment --- */

/* Takes a name, and its old value if it had one. */
static void
restore_variable (gpointer data)
{
  g_auto (GStrv) variable = data;

  if (variable[1])
    g_setenv (variable[0], variable[1], TRUE);
  else
    g_unsetenv (variable[0]);
}

void
mw_test_set_variable (const char *name, const char *value)
{
  const char *variable[] = { name, g_getenv (name), NULL };

  g_test_queue_destroy (restore_variable, g_strdupv ((char **) variable));
  g_setenv (name, value, TRUE);
}
