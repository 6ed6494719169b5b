#include "config.h"

#include "formats/sqlite/connection.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "engine/library/bounds.h"
#include "formats/file.h"
#include "formats/sqlite/database.h"
#include "formats/sqlite/layout.h"

#define PAGE_SIZE_OFFSET 16
#define WRITE_VERSION_OFFSET 18
#define READ_VERSION_OFFSET 19

gboolean
mw_database_recognize (GBytes *bytes)
{
  static const char magic[] = "SQLite format 3";
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= sizeof magic && memcmp (data, magic, sizeof magic) == 0;
}

gboolean
mw_database_check_at_rest (GFile *file, GError **error)
{
  static const char *const endings[] = { "-journal", "-wal" };
  g_autofree char *path = mw_file_dup_real_path (file);

  for (guint i = 0; path && i < G_N_ELEMENTS (endings); i++) {
    g_autofree char *journal = g_strconcat (path, endings[i], NULL);
    GStatBuf status;

    if (g_stat (journal, &status) == 0 && status.st_size > 0) {
      g_autofree char *name = g_filename_display_basename (journal);
      return mw_format_fail (error, MW_FORMAT_ERROR_FAILED,
                             _ ("Another program has unfinished changes to this project in “%s”; "
                                "close the project there first"),
                             name);
    }
  }
  return TRUE;
}

gboolean
mw_sql_fail (sqlite3 *database, GError **error)
{
  g_autofree char *cause = g_utf8_make_valid (sqlite3_errmsg (database), -1);

  if (sqlite3_errcode (database) == SQLITE_NOMEM || sqlite3_errcode (database) == SQLITE_TOOBIG)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("The database is too large (%s)"),
                           cause);
  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The database is damaged (%s)"), cause);
}

/* SQLite would read the missing end of a last page as zeros. */
static gboolean
has_whole_pages (const guint8 *data, gsize size)
{
  if (size < MW_SQL_HEADER_SIZE)
    return FALSE;

  guint page_size = data[PAGE_SIZE_OFFSET] << 8 | data[PAGE_SIZE_OFFSET + 1];
  return size % (page_size > 1 ? page_size : 65536) == 0;
}

static gboolean
attach_copy (sqlite3 *database, GBytes *bytes, GError **error)
{
  gsize size;
  const guint8 *data = g_bytes_get_data (bytes, &size);
  guint8 *copy = has_whole_pages (data, size) ? sqlite3_malloc64 (size) : NULL;

  if (!copy)
    return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The database is damaged (%s)"),
                           _ ("it is cut off"));
  memcpy (copy, data, size);
  /* Another tool may have left it in write-ahead mode, which a database in memory cannot be in. */
  if (copy[READ_VERSION_OFFSET] == 2)
    copy[READ_VERSION_OFFSET] = copy[WRITE_VERSION_OFFSET] = 1;
  return sqlite3_deserialize (database, "main", copy, size, size,
                              SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY)
           == SQLITE_OK
         || mw_sql_fail (database, error);
}

void
mw_sql_distrust (sqlite3 *database)
{
  sqlite3_db_config (database, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_ENABLE_VIEW, 0, NULL);
  sqlite3_db_config (database, SQLITE_DBCONFIG_DQS_DML, 0, NULL);
}

sqlite3 *
mw_sql_open (GBytes *bytes, GError **error)
{
  g_autoptr (sqlite3) database = NULL;

  if (sqlite3_open_v2 (":memory:", &database, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL)
      != SQLITE_OK) {
    mw_sql_fail (database, error);
    return NULL;
  }
  mw_sql_distrust (database);
  sqlite3_limit (database, SQLITE_LIMIT_LENGTH, MW_MAX_FILE_SIZE);
  if (bytes && !attach_copy (database, bytes, error))
    return NULL;
  if (!mw_sql_execute (database, error,
                       "PRAGMA cell_size_check = ON; PRAGMA ignore_check_constraints = ON;"
                       "PRAGMA temp_store = MEMORY"))
    return NULL;
  return g_steal_pointer (&database);
}

sqlite3_stmt *
mw_sql_prepare (sqlite3 *database, GError **error, const char *format, ...)
{
  sqlite3_stmt *statement = NULL;
  va_list arguments;

  va_start (arguments, format);
  char *sql = sqlite3_vmprintf (format, arguments);
  va_end (arguments);
  if (sqlite3_prepare_v2 (database, sql, -1, &statement, NULL) != SQLITE_OK)
    mw_sql_fail (database, error);
  sqlite3_free (sql);
  return statement;
}

gboolean
mw_sql_execute (sqlite3 *database, GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  char *sql = sqlite3_vmprintf (format, arguments);
  va_end (arguments);
  int result = sqlite3_exec (database, sql, NULL, NULL, NULL);
  sqlite3_free (sql);
  return result == SQLITE_OK || mw_sql_fail (database, error);
}

gboolean
mw_sql_column_is_boolean (sqlite3_stmt *statement, int column)
{
  const char *type = sqlite3_column_decltype (statement, column);

  return type && g_ascii_strcasecmp (type, MW_SQL_BOOLEAN) == 0;
}
