/* The quick way to read a database that is laid out just as this release writes one. */
#pragma once

#include "document/row.h"
#include "formats/sqlite/connection.h"

/* A draft of the project, given the `names` of its tables from mw_sql_inspect(). NULL if there is
 * anything unusual in it, which is for mw_database_read() to understand or to explain. */
MwRow *mw_sql_read_plain (sqlite3 *database, GPtrArray *names);
