#include "config.h"

#include "formats/file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "engine/library/bounds.h"

#define MAX_LINKS 40
#define PART_TEMPLATE ".mindwright-XXXXXX.part"
#define PART_PATTERN ".mindwright-??????.part"

char *
mw_file_dup_display_name (GFile *file)
{
  g_autofree char *base = g_file_get_basename (file);

  return g_filename_display_name (base);
}

void
mw_file_prefix_error (GError **error, GFile *file)
{
  g_autofree char *name = mw_file_dup_display_name (file);

  g_prefix_error (error, "%s: ", name);
}

gboolean
mw_file_check_size (guint64 size, GError **error)
{
  return size <= MW_MAX_FILE_SIZE
         || mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A file is limited to %d MB"),
                            MW_MAX_FILE_SIZE / (1024 * 1024));
}

static gboolean
fail_with_errno (GError **error, int code)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

/* --- Reading --- */

static GInputStream *
open_to_read (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  GStatBuf status;

  /* GIO's own messages would name the file a second time. */
  if (path && (g_stat (path, &status) != 0 || g_access (path, R_OK) != 0)) {
    fail_with_errno (error, errno);
    return NULL;
  }
  if (path && S_ISDIR (status.st_mode)) {
    fail_with_errno (error, EISDIR);
    return NULL;
  }
  if (path && !mw_file_check_size (status.st_size, error))
    return NULL;
  return G_INPUT_STREAM (g_file_read (file, NULL, error));
}

GBytes *
mw_file_read (GFile *file, GError **error)
{
  g_autoptr (GInputStream) stream = open_to_read (file, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  guint8 block[32768];
  gssize size;

  if (!stream)
    return NULL;
  while ((size = g_input_stream_read (stream, block, sizeof block, NULL, error)) > 0) {
    if (!mw_file_check_size (contents->len + size, error))
      return NULL;
    g_byte_array_append (contents, block, size);
  }
  return size < 0 ? NULL : g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

char *
mw_file_read_text (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = mw_file_read (file, error);

  return bytes ? mw_text_decode (bytes, error) : NULL;
}

GFile *
mw_file_new_beside (GFile *holder, const char *path)
{
  g_autofree char *slashed = g_strdelimit (g_strdup (path), "\\", '/');
  g_autoptr (GFile) folder = g_file_get_parent (holder);

  return g_file_resolve_relative_path (folder, slashed);
}

/* --- Writing. GLib's own ways replace a link, or write through it in place. --- */

char *
mw_file_dup_real_path (GFile *file)
{
  char *path = g_file_get_path (file);

  for (guint i = 0; path && i < MAX_LINKS; i++) {
    g_autofree char *target = g_file_read_link (path, NULL);
    if (!target)
      break;
    g_autofree char *folder = g_path_get_dirname (path);
    g_free (path);
    path =
      g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }
  return path;
}

/* A writer keeps its part file locked, so one that is not was left by a crash. */
static void
delete_if_abandoned (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  int descriptor = open (path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

  if (descriptor < 0)
    return;
  if (flock (descriptor, LOCK_SH | LOCK_NB) == 0)
    g_unlink (path);
  close (descriptor);
}

static void
sweep_folder (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);

  for (const char *name; entries && (name = g_dir_read_name (entries));)
    if (g_pattern_match_simple (PART_PATTERN, name))
      delete_if_abandoned (folder, name);
}

void
mw_file_sweep_beside (GFile *file)
{
  g_autofree char *path = mw_file_dup_real_path (file);
  g_autofree char *folder = path ? g_path_get_dirname (path) : NULL;

  if (folder)
    sweep_folder (folder);
}

/* Gives the descriptor of a new file, locked where the file system can, or -1 with errno set. */
static int
create_part (const char *folder, int mode, char **out_path)
{
  for (;;) {
    g_autofree char *path = g_build_filename (folder, PART_TEMPLATE, NULL);
    int descriptor = g_mkstemp_full (path, O_WRONLY | O_CLOEXEC, mode);

    /* Another process may sweep it away before it is locked. */
    if (descriptor < 0 || flock (descriptor, LOCK_EX) != 0 || g_access (path, F_OK) == 0) {
      *out_path = g_steal_pointer (&path);
      return descriptor;
    }
    close (descriptor);
  }
}

/* These four give 0 or an errno. */

static int
write_all (int descriptor, GBytes *contents)
{
  gsize left;
  const char *data = g_bytes_get_data (contents, &left);

  while (left > 0) {
    ssize_t written = write (descriptor, data, left);
    if (written < 0 && errno != EINTR)
      return errno;
    data += MAX (written, 0);
    left -= MAX (written, 0);
  }
  return fsync (descriptor) == 0 || errno == EINVAL ? 0 : errno;
}

/* A network share may tell of a failed write only on closing. Closing a copy keeps the lock. */
static int
close_copy (int descriptor)
{
  int copy = fcntl (descriptor, F_DUPFD_CLOEXEC, 0);

  return copy >= 0 && close (copy) == 0 ? 0 : errno;
}

static int
copy_permissions (int descriptor, const GStatBuf *old)
{
  /* Only root may give a file away, and some file systems have neither owners nor modes. */
  if (fchown (descriptor, old->st_uid, old->st_gid) != 0
      && fchown (descriptor, (uid_t) -1, old->st_gid) != 0)
    g_debug ("The file’s group was not kept: %s", g_strerror (errno));
  if (fchmod (descriptor, old->st_mode & 07777) != 0 && errno != EPERM && errno != ENOTSUP)
    return errno;
  return 0;
}

static int
put_in_place (const char *temporary, const char *path, gboolean overwrite)
{
  /* Unlike renaming, linking fails if the name is taken; but not every file system can. */
  if (!overwrite && link (temporary, path) == 0)
    return g_unlink (temporary) == 0 ? 0 : errno;
  if (!overwrite && errno == EEXIST)
    return EEXIST;
  return g_rename (temporary, path) == 0 ? 0 : errno;
}

/* Makes a new name outlast a power cut, where the file system can. */
static void
flush_folder (const char *folder)
{
  int descriptor = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor >= 0) {
    fsync (descriptor);
    close (descriptor);
  }
}

/* Writes a file beside `path`, then gives it that name. `old` is what it replaces, or NULL. */
static gboolean
write_beside (const char *path, GBytes *contents, const GStatBuf *old, gboolean overwrite,
              GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *temporary = NULL;

  sweep_folder (folder);

  int descriptor = create_part (folder, old ? 0600 : 0666, &temporary);

  if (descriptor < 0 && errno == ENOENT) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("Its folder does not exist"));
    return FALSE;
  }
  if (descriptor < 0)
    return fail_with_errno (error, errno);

  int code = old ? copy_permissions (descriptor, old) : 0;
  if (code == 0)
    code = write_all (descriptor, contents);
  if (code == 0)
    code = close_copy (descriptor);
  if (code == 0)
    code = put_in_place (temporary, path, overwrite);
  /* Only now, as it lets go of the lock. */
  close (descriptor);
  if (code == 0) {
    flush_folder (folder);
    return TRUE;
  }
  g_unlink (temporary);
  return fail_with_errno (error, code);
}

gboolean
mw_file_replace (GFile *file, GBytes *contents, GError **error)
{
  g_autofree char *path = mw_file_dup_real_path (file);
  GStatBuf old;

  if (!path)
    return g_file_replace_contents (file, g_bytes_get_data (contents, NULL),
                                    g_bytes_get_size (contents), NULL, FALSE, G_FILE_CREATE_NONE,
                                    NULL, NULL, error);
  if (g_stat (path, &old) != 0)
    return errno == ENOENT ? write_beside (path, contents, NULL, TRUE, error)
                           : fail_with_errno (error, errno);
  if (!S_ISREG (old.st_mode))
    return mw_format_fail (error, MW_FORMAT_ERROR_FAILED, _ ("This is not an ordinary file"));
  if (g_access (path, W_OK) != 0)
    return fail_with_errno (error, errno);
  return write_beside (path, contents, &old, TRUE, error);
}

gboolean
mw_file_create (GFile *file, GBytes *contents, GError **error)
{
  const char *path = g_file_peek_path (file);

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL)
      != G_FILE_TYPE_UNKNOWN) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                         _ ("This file already exists, and was left as it is"));
    return FALSE;
  }
  return path ? write_beside (path, contents, NULL, FALSE, error)
              : mw_file_replace (file, contents, error);
}
