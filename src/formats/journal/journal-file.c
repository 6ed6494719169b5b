#include "config.h"

#include "formats/journal/journal-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <zstd.h>

#include "formats/error.h"
#include "formats/file.h"

#define QUICK_COMPRESSION 1

sqlite3 *
mw_journal_file_open (const char *path, gboolean create, GError **error)
{
  /* With a write-ahead log a commit survives the process at once, and waits for no disk. Nor need
   * setting that up, as the file is still empty. The first commit holds the whole saved project,
   * which large pages take in half the time. */
  static const char set_up[] =
    "PRAGMA page_size = 16384; PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = OFF;"
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT";
  g_autoptr (sqlite3) database = NULL;
  int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (create ? SQLITE_OPEN_CREATE : 0);

  if (sqlite3_open_v2 (path, &database, flags, NULL) == SQLITE_OK) {
    mw_sql_distrust (database);
    if (sqlite3_exec (database, set_up, NULL, NULL, NULL) == SQLITE_OK)
      return g_steal_pointer (&database);
  }
  mw_format_fail (error, MW_FORMAT_ERROR_FAILED, "%s", sqlite3_errmsg (database));
  return NULL;
}

void
mw_journal_file_delete (const char *path, sqlite3 *database)
{
  g_autofree char *log = g_strconcat (path, "-wal", NULL);

  /* It goes while still locked, and with no time spent on moving its log into it. */
  g_unlink (path);
  g_unlink (log);
  if (database)
    sqlite3_db_config (database, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
  sqlite3_close_v2 (database);
}

GBytes *
mw_journal_file_pack (GBytes *saved)
{
  gsize size;
  const void *data = g_bytes_get_data (saved, &size);
  gsize room = ZSTD_compressBound (size);
  g_autofree void *packed = g_malloc (room);
  gsize length = ZSTD_compress (packed, room, data, size, QUICK_COMPRESSION);

  return ZSTD_isError (length) ? g_bytes_ref (saved) : g_bytes_new (packed, length);
}

GBytes *
mw_journal_file_unpack (GBytes *packed, GError **error)
{
  gsize length;
  const void *data = g_bytes_get_data (packed, &length);
  guint64 size = ZSTD_getFrameContentSize (data, length);

  if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN)
    return g_bytes_ref (packed);
  if (!mw_file_check_size (size, error))
    return NULL;

  g_autofree void *saved = g_malloc (size);
  gsize result = ZSTD_decompress (saved, size, data, length);

  if (!ZSTD_isError (result))
    return g_bytes_new_take (g_steal_pointer (&saved), result);
  mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The database is damaged (%s)"),
                  ZSTD_getErrorName (result));
  return NULL;
}
