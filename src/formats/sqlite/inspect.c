#include "config.h"

#include "formats/sqlite/inspect.h"

#include <glib/gi18n.h>

#include "formats/error.h"
#include "formats/project-limits.h"
#include "formats/sqlite/layout.h"

#define MAX_TABLES 1000

/* The first cell of a query's answer, as UTF-8; "" if there is none. */
static char *
dup_answer (sqlite3 *database, const char *query, GError **error)
{
  g_autoptr (sqlite3_stmt) statement = mw_sql_prepare (database, error, "%s", query);

  if (!statement)
    return NULL;

  int result = sqlite3_step (statement);
  if (result != SQLITE_ROW && result != SQLITE_DONE) {
    mw_sql_fail (database, error);
    return NULL;
  }
  const char *text = result == SQLITE_ROW ? (const char *) sqlite3_column_text (statement, 0) : "";
  return g_utf8_make_valid (text ? text : "", -1);
}

static gboolean
check_identity (sqlite3 *database, GError **error)
{
  g_autofree char *id = dup_answer (database, "PRAGMA application_id", error);

  if (!id)
    return FALSE;
  if (g_ascii_strtoll (id, NULL, 10) != MW_SQL_APPLICATION_ID)
    return mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN,
                           _ ("This is another program’s database, not a Mindwright project"));

  g_autofree char *version = dup_answer (database, "PRAGMA user_version", error);
  return version && mw_format_check_version (g_ascii_strtod (version, NULL), error);
}

/* Fails with the name that `query` finds, if it finds one. */
static gboolean
refuse_any (sqlite3 *database, const char *query, GError **error)
{
  g_autofree char *name = dup_answer (database, query, error);

  if (name && *name)
    return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                           _ ("“%s” is a view, a trigger, a virtual table or a computed column, "
                              "which a project cannot hold; drop it from the database"),
                           name);
  return name != NULL;
}

static gboolean
check_schema (sqlite3 *database, GError **error)
{
  /* Only tables and indexes have pages of their own. Listing columns would connect to a virtual
   * table, so that comes second. */
  return refuse_any (database,
                     "SELECT name FROM sqlite_schema WHERE ifnull (rootpage, 0) = 0"
                     " OR sql LIKE 'CREATE VIRTUAL%' OR type NOT IN ('table', 'index')",
                     error)
         && refuse_any (database,
                        "SELECT t.name || '.' || c.name FROM sqlite_schema AS t,"
                        " pragma_table_xinfo (t.name) AS c WHERE t.type = 'table' AND c.hidden",
                        error);
}

static gboolean
check_pages (sqlite3 *database, GError **error)
{
  g_autofree char *verdict = dup_answer (database, "PRAGMA quick_check (1)", error);

  if (verdict && !g_str_equal (verdict, "ok"))
    return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("The database is damaged (%s)"),
                           g_strdelimit (verdict, "\n", ' '));
  return verdict != NULL;
}

static GPtrArray *
list_tables (sqlite3 *database, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (sqlite3_stmt) statement =
    mw_sql_prepare (database, error,
                    "SELECT name FROM sqlite_schema WHERE type = 'table'"
                    " AND name NOT LIKE 'sqlite!_%%' ESCAPE '!'"
                    " ORDER BY name <> %Q, length (name), name",
                    MW_SQL_PROJECT);
  int result;

  if (!statement)
    return NULL;
  while ((result = sqlite3_step (statement)) == SQLITE_ROW)
    g_ptr_array_add (names,
                     g_utf8_make_valid ((const char *) sqlite3_column_text (statement, 0), -1));
  if (result != SQLITE_DONE) {
    mw_sql_fail (database, error);
    return NULL;
  }
  if (names->len > MAX_TABLES) {
    mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("A database is limited to %d tables"),
                    MAX_TABLES);
    return NULL;
  }
  return g_steal_pointer (&names);
}

/* Counting takes a small part of the time of reading, and no memory. */
static gboolean
check_row_count (sqlite3 *database, const GPtrArray *names, GError **error)
{
  gsize n_rows = 0;

  for (guint i = 0; i < names->len; i++) {
    g_autoptr (sqlite3_stmt) count =
      mw_sql_prepare (database, error, "SELECT count (*) FROM \"%w\" NOT INDEXED", names->pdata[i]);

    if (!count || (sqlite3_step (count) != SQLITE_ROW && !mw_sql_fail (database, error)))
      return FALSE;
    n_rows += sqlite3_column_int64 (count, 0);
  }
  return mw_format_check_row_count (n_rows, error);
}

GPtrArray *
mw_sql_inspect (sqlite3 *database, GError **error)
{
  if (!check_identity (database, error) || !check_schema (database, error)
      || !check_pages (database, error))
    return NULL;

  g_autoptr (GPtrArray) names = list_tables (database, error);

  return names && check_row_count (database, names, error) ? g_steal_pointer (&names) : NULL;
}
