/* SQLite connections that trust nothing in their database, with errors as GError. */
#pragma once

#include <glib.h>
#include <sqlite3.h>

#define MW_SQL_HEADER_SIZE 100 /* bytes */

G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3, sqlite3_close_v2)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (sqlite3_stmt, sqlite3_finalize)

/* Switches off whatever would run code from the database's own schema. */
void mw_sql_distrust (sqlite3 *database);

/* A database in memory: a read-only copy of `bytes`, or with NULL a new one. */
sqlite3 *mw_sql_open (GBytes *bytes, GError **error);

/* These take the formats of sqlite3_mprintf(): "%w" for a name, and %Q for text. */
sqlite3_stmt *mw_sql_prepare (sqlite3 *database, GError **error, const char *format, ...);
gboolean mw_sql_execute (sqlite3 *database, GError **error, const char *format, ...);

/* Sets `error` from the connection's last failure, and returns FALSE. */
gboolean mw_sql_fail (sqlite3 *database, GError **error);

/* Whether 0 and 1 mean false and true in this column of a query. */
gboolean mw_sql_column_is_boolean (sqlite3_stmt *statement, int column);
