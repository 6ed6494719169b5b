#include "formats/journal/journal-file.h"

#include <glib/gstdio.h>

#include "formats/error.h"

sqlite3 *
mw_journal_file_open (const char *path, gboolean create, GError **error)
{
  /* With a write-ahead log a commit survives the process at once, and waits for no disk. The first
   * holds the whole saved project, which large pages take in half the time. */
  static const char set_up[] =
    "PRAGMA page_size = 16384; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;"
    "PRAGMA synchronous = NORMAL; BEGIN EXCLUSIVE; COMMIT";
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
