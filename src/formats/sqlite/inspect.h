/* What is checked of a database before any of its rows is read. */
#pragma once

#include "formats/sqlite/connection.h"

/* The names of its tables: the project’s, then the shortest first. Fails unless it is a sound
 * project of a known version, with nothing in its schema that would run, or that saving would lose.
 */
GPtrArray *mw_sql_inspect (sqlite3 *database, GError **error);
