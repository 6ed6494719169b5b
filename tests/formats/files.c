/* Saving and opening, for both kinds of project file. */
#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "formats/project-file.h"
#include "support/decimal-comma.h"
#include "support/project.h"

#define NOBODY 65534

static const char project[] = "{'cones': [{'name': 'Near', 'range': 4.5, 'later': 0.25}]}";

static MwDocument *
given_saved_project (const char *path)
{
  MwDocument *document = mw_test_document_new (project);

  mw_test_document_save (document, path);
  return document;
}

static MwRowId
get_cone (MwDocument *document)
{
  return mw_row_get_id (mw_document_get_record (document, MW_ROW_CONE, 0));
}

static void
assert_holds (const char *path, MwDocument *document)
{
  g_autoptr (MwDocument) loaded = mw_test_document_load (path);
  g_autofree char *expected = mw_test_document_dup_text (document);
  mw_test_assert_document_text (loaded, expected);
}

static GStatBuf
get_status (const char *path)
{
  GStatBuf status;

  g_assert_cmpint (g_stat (path, &status), ==, 0);
  return status;
}

static void
load_then_save_changes_no_byte (gconstpointer name)
{
  g_autoptr (MwDocument) original = mw_test_document_load (mw_test_get_case_path ("society.json"));
  g_autofree char *other_name = g_strconcat ("other-", name, NULL);
  const char *first = mw_test_get_path (name), *second = mw_test_get_path (other_name);

  mw_test_document_save (original, first);
  g_autoptr (MwDocument) loaded = mw_test_document_load (first);
  mw_test_document_save (loaded, second);

  g_assert_true (g_bytes_equal (mw_test_read_bytes (first), mw_test_read_bytes (second)));
}

static void
an_unchanged_project_is_not_rewritten (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (MwDocument) document = given_saved_project (path);
  GStatBuf before = get_status (path);

  mw_test_document_save (document, path);

  g_assert_cmpuint (get_status (path).st_ino, ==, before.st_ino);
  g_assert_cmpint (get_status (path).st_mtim.tv_nsec, ==, before.st_mtim.tv_nsec);
}

static void
a_tables_last_row_stays_deleted (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (MwDocument) document = given_saved_project (path);

  mw_document_remove (document, get_cone (document));
  mw_test_document_save (document, path);

  g_autoptr (MwDocument) loaded = mw_test_document_load (path);
  g_assert_cmpuint (mw_document_get_n_records (loaded, MW_ROW_CONE), ==, 0);
}

static void
a_draft_with_errors_saves (gconstpointer name)
{
  g_autoptr (MwDocument) document = mw_test_document_new (
    "{'brains': [{'name': 'B', 'tasks': ['Gone'], 'hearing': -1}, {'name': 'B'}]}");

  mw_test_document_save (document, mw_test_get_path (name));

  assert_holds (mw_test_get_path (name), document);
}

static void
a_renamed_record_keeps_its_first_key (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (MwDocument) saved = given_saved_project (path);
  g_autoptr (MwDocument) document = mw_test_document_load (path);

  mw_document_set_text (document, get_cone (document), "name", "Close", NULL);
  mw_test_document_save (document, path);

  g_autoptr (MwDocument) loaded = mw_test_document_load (path);
  g_assert_cmpstr (mw_row_get_text (mw_document_find_record (loaded, MW_ROW_CONE, "Close"), "key"),
                   ==, "Near");
}

static void
files_are_the_same_with_a_decimal_comma (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (MwDocument) document = given_saved_project (path);
  GBytes *expected = mw_test_read_bytes (path);

  mw_test_use_decimal_comma ();
  g_autoptr (MwDocument) loaded = mw_test_document_load (path);
  g_remove (path);
  mw_test_document_save (loaded, path);

  g_assert_true (g_bytes_equal (mw_test_read_bytes (path), expected));
}

static void
saving_follows_a_link_and_keeps_permissions (gconstpointer name)
{
  g_autofree char *link_name = g_strconcat ("link-", name, NULL);
  const char *path = mw_test_get_path (name), *link_path = mw_test_get_path (link_name);
  g_autoptr (MwDocument) document = given_saved_project (path);

  g_chmod (path, 0662);
  g_assert_cmpint (symlink (name, link_path), ==, 0);
  mw_document_set_number (document, get_cone (document), "range", 9, NULL);
  mw_test_document_save (document, link_path);

  g_assert_true (g_file_test (link_path, G_FILE_TEST_IS_SYMLINK));
  g_assert_cmpuint (get_status (path).st_mode & 0777, ==, 0662);
  g_assert_cmpuint (mw_test_count_files (), ==, 2);
  assert_holds (path, document);
}

static void
a_save_that_runs_out_of_room_leaves_the_old_file (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDocument) document = given_saved_project (path);
  g_autoptr (MwDocument) other = mw_document_new ();
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, usual.rlim_max });
  gboolean saved = mw_project_save (other, file, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (saved);
  g_assert_true (g_str_has_prefix (error->message, name));
  g_assert_cmpuint (mw_test_count_files (), ==, 1);
  assert_holds (path, document);
}

/* The headers leave it out, as it is not POSIX. */
long syscall (long number, ...);

static gboolean is_share_full;

/* Stands in for the C library's. A network share may tell only here that a write has failed. */
int
close (int fd)
{
  gboolean fails = is_share_full && (fcntl (fd, F_GETFL) & O_ACCMODE) == O_WRONLY;
  int result = (int) syscall (SYS_close, fd);

  if (!fails)
    return result;
  errno = ENOSPC;
  return -1;
}

static void
a_write_that_fails_on_closing_leaves_the_old_file (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDocument) document = given_saved_project (path);
  g_autoptr (MwDocument) other = mw_document_new ();
  g_autoptr (GError) error = NULL;

  is_share_full = TRUE;
  mw_project_save (other, file, &error);
  is_share_full = FALSE;

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_assert_cmpuint (mw_test_count_files (), ==, 1);
  assert_holds (path, document);
}

/* No permission stops root, so this runs in a child that gives that up. */
static void
be_refused_as_an_ordinary_user (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (mw_test_get_path (name));
  g_autoptr (GError) error = NULL;

  if (geteuid () == 0) {
    g_assert_no_errno (setgid (NOBODY));
    g_assert_no_errno (setuid (NOBODY));
  }

  g_autoptr (MwDocument) document = mw_test_document_load (g_file_peek_path (file));

  mw_document_set_number (document, get_cone (document), "range", 9, NULL);
  g_assert_false (mw_project_save (document, file, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
  g_assert_true (g_str_has_prefix (error->message, name));
}

static void
assert_save_is_refused (const char *name, int folder_mode, int file_mode)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (MwDocument) document = given_saved_project (path);
  GBytes *before = mw_test_read_bytes (path);
  int status = 0;

  g_assert_no_errno (g_chmod (path, file_mode));
  g_assert_no_errno (g_chmod (mw_test_get_folder (), folder_mode));

  pid_t child = fork ();

  if (child == 0) {
    be_refused_as_an_ordinary_user (name);
    _exit (EXIT_SUCCESS);
  }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_no_errno (g_chmod (mw_test_get_folder (), 0700));

  g_assert_cmpint (status, ==, 0);
  g_assert_cmpuint (mw_test_count_files (), ==, 1);
  g_assert_true (g_bytes_equal (mw_test_read_bytes (path), before));
}

static void
a_read_only_folder_keeps_its_file (gconstpointer name)
{
  assert_save_is_refused (name, 0555, 0666);
}

static void
a_read_only_file_is_not_replaced (gconstpointer name)
{
  assert_save_is_refused (name, 0777, 0444);
}

static void
creating_never_overwrites (gconstpointer name)
{
  const char *path = mw_test_get_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  g_autoptr (MwDocument) other = mw_document_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (mw_project_create (document, file, NULL));
  g_assert_false (mw_project_create (other, file, &error));

  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_assert_cmpuint (mw_test_count_files (), ==, 1);
  assert_holds (path, document);
}

static void
a_file_past_the_size_limit_is_not_opened (gconstpointer name)
{
  const char *path = mw_test_write_file (name, "");

  g_assert_cmpint (truncate (path, MW_MAX_FILE_SIZE + 1), ==, 0);

  mw_assert_contains (mw_test_get_load_error (path)->message, "limited to 64 MB");
}

/* It may be a newer project, or another program's database. */
static void
a_file_that_cannot_be_read_is_not_replaced (gconstpointer name)
{
  const char *path = mw_test_write_file (name, "");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (MwDocument) document = mw_document_new ();

  g_assert_no_errno (truncate (path, MW_MAX_FILE_SIZE + 1));

  g_assert_false (mw_project_save (document, file, NULL));
  g_assert_cmpint (get_status (path).st_size, ==, MW_MAX_FILE_SIZE + 1);
}

static void
a_project_past_the_size_limit_is_not_saved (gconstpointer name)
{
  g_autoptr (GFile) file = g_file_new_for_path (mw_test_get_path (name));
  g_autoptr (MwDocument) document = mw_test_document_new (project);
  g_autofree char *notes = g_strnfill (MW_MAX_FILE_SIZE - 100, 'n');
  g_autoptr (GError) error = NULL;

  mw_document_set_text (document, get_cone (document), "notes", notes, NULL);

  g_assert_false (mw_project_save (document, file, &error));
  mw_assert_contains (error->message, "limited to 64 MB");
  g_assert_cmpuint (mw_test_count_files (), ==, 0);
}

static void
a_project_opens_whatever_its_ending (gconstpointer name)
{
  g_autoptr (MwDocument) document = given_saved_project (mw_test_get_path (name));

  g_rename (mw_test_get_path (name), mw_test_get_path ("p.bak"));

  assert_holds (mw_test_get_path ("p.bak"), document);
}

static void
add_for_both (const char *path, GTestDataFunc test)
{
  g_autofree char *text_path = g_strconcat ("/files/json/", path, NULL);
  g_autofree char *database_path = g_strconcat ("/files/mind/", path, NULL);

  g_test_add_data_func (text_path, "p.json", test);
  g_test_add_data_func (database_path, "p.MIND", test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("load-then-save-changes-no-byte", load_then_save_changes_no_byte);
  add_for_both ("an-unchanged-project-is-not-rewritten", an_unchanged_project_is_not_rewritten);
  add_for_both ("a-tables-last-row-stays-deleted", a_tables_last_row_stays_deleted);
  add_for_both ("a-draft-with-errors-saves", a_draft_with_errors_saves);
  add_for_both ("a-renamed-record-keeps-its-first-key", a_renamed_record_keeps_its_first_key);
  add_for_both ("files-are-the-same-with-a-decimal-comma", files_are_the_same_with_a_decimal_comma);
  add_for_both ("saving-follows-a-link-and-keeps-permissions",
                saving_follows_a_link_and_keeps_permissions);
  add_for_both ("a-save-that-runs-out-of-room-leaves-the-old-file",
                a_save_that_runs_out_of_room_leaves_the_old_file);
  add_for_both ("a-write-that-fails-on-closing-leaves-the-old-file",
                a_write_that_fails_on_closing_leaves_the_old_file);
  add_for_both ("a-file-that-cannot-be-read-is-not-replaced",
                a_file_that_cannot_be_read_is_not_replaced);
  add_for_both ("a-read-only-folder-keeps-its-file", a_read_only_folder_keeps_its_file);
  add_for_both ("a-read-only-file-is-not-replaced", a_read_only_file_is_not_replaced);
  add_for_both ("creating-never-overwrites", creating_never_overwrites);
  add_for_both ("a-file-past-the-size-limit-is-not-opened",
                a_file_past_the_size_limit_is_not_opened);
  add_for_both ("a-project-past-the-size-limit-is-not-saved",
                a_project_past_the_size_limit_is_not_saved);
  add_for_both ("a-project-opens-whatever-its-ending", a_project_opens_whatever_its_ending);
  return g_test_run ();
}
