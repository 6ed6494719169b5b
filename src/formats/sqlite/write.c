/* A project to a new database, in one transaction. */
#include <string.h>

#include "formats/json/tree.h"
#include "formats/project-limits.h"
#include "formats/sqlite/connection.h"
#include "formats/sqlite/database.h"
#include "formats/sqlite/layout.h"

/* In SQLite's header. Before and after the count of pages, it tells who last wrote the file. */
#define PAGE_COUNT_OFFSET 28
#define PAGE_COUNT_END 32

typedef struct Writer {
  sqlite3 *database;
  GPtrArray *inserts; /* a statement for each table of the layout */
} Writer;

/* Where a row goes. An id of 0 is none. */
typedef struct Place {
  gint64 owner, parent;
  guint position;
} Place;

/* --- Tables --- */

static const char *
get_column_type (const MwField *field)
{
  switch (field ? field->type : MW_FIELD_TEXT) {
  case MW_FIELD_REAL:
    return " REAL";
  case MW_FIELD_INTEGER:
  case MW_FIELD_STEP:
    return " INTEGER";
  case MW_FIELD_BOOLEAN:
    return " " MW_SQL_BOOLEAN;
  case MW_FIELD_LEVEL:
    return ""; /* any type would turn the name "2" and the number 2 into one another */
  default:
    return " TEXT";
  }
}

static sqlite3_stmt *
create_table (sqlite3 *database, const MwSqlTable *table, GError **error)
{
  g_autoptr (GString) columns = g_string_new (MW_SQL_ID " INTEGER PRIMARY KEY");
  g_autoptr (GString) values = g_string_new ("NULL");
  guint n_values = table->columns->len + table->has_owner + !!table->nesting + !!table->list;

  if (table->has_owner)
    g_string_append (columns, ", " MW_SQL_OWNER " INTEGER NOT NULL");
  if (table->nesting)
    g_string_append (columns, ", " MW_SQL_PARENT " INTEGER");
  if (table->list)
    g_string_append (columns, ", " MW_SQL_POSITION " INTEGER");
  for (guint i = 0; i < table->columns->len; i++) {
    const MwSqlMember *column = &g_array_index (table->columns, MwSqlMember, i);
    g_string_append_printf (columns, ", \"%s\"%s", column->name, get_column_type (column->field));
  }
  for (guint i = 0; i < n_values; i++)
    g_string_append (values, ", ?");

  if (!mw_sql_execute (database, error, "CREATE TABLE \"%w\" (%s)", table->name, columns->str))
    return NULL;
  return mw_sql_prepare (database, error, "INSERT INTO \"%w\" VALUES (%s)", table->name,
                         values->str);
}

/* --- Rows --- */

/* Defaults are spelled out for those who query the file, except where they mean nothing. */
static MwValue
dup_cell (const MwRow *row, const MwField *field)
{
  if (!field) {
    char *extras = mw_json_write_extras (row);
    return extras ? mw_value_take_text (extras) : mw_value_empty ();
  }
  if (mw_row_is_default (row, field)
      && ((field->flags & MW_FIELD_HIDDEN) || !mw_row_applies (row, field)))
    return mw_value_empty ();
  return mw_value_copy (mw_row_get_portable (row, field));
}

static int
bind_value (sqlite3_stmt *insert, int parameter, MwValue value)
{
  switch (value.kind) {
  case MW_VALUE_BOOLEAN:
    return sqlite3_bind_int (insert, parameter, value.boolean);
  case MW_VALUE_NUMBER:
    return sqlite3_bind_double (insert, parameter, value.number);
  case MW_VALUE_TEXT:
    return sqlite3_bind_text (insert, parameter, g_strdup (value.text), -1, g_free);
  default:
    return sqlite3_bind_null (insert, parameter);
  }
}

static gboolean
insert_row (sqlite3_stmt *insert, const MwSqlTable *table, const MwRow *row, Place place)
{
  int parameter = 1;

  sqlite3_reset (insert);
  if (table->has_owner)
    sqlite3_bind_int64 (insert, parameter++, place.owner);
  if (table->nesting)
    bind_value (insert, parameter++,
                place.parent ? mw_value_number (place.parent) : mw_value_empty ());
  if (table->list)
    sqlite3_bind_int64 (insert, parameter++, place.position + 1);
  for (guint i = 0; i < table->columns->len; i++) {
    const MwSqlMember *column = &g_array_index (table->columns, MwSqlMember, i);
    g_auto (MwValue) value = dup_cell (mw_sql_member_get_holder (column, row), column->field);

    if (bind_value (insert, parameter++, value) != SQLITE_OK)
      return FALSE;
  }
  return sqlite3_step (insert) == SQLITE_DONE;
}

static gboolean write_row (Writer *writer, const MwSqlTable *table, const MwRow *row, Place place);

static gboolean
write_list (Writer *writer, const MwSqlTable *table, const MwRow *holder, const MwField *list,
            Place place)
{
  for (place.position = 0; place.position < mw_row_count (holder, list); place.position++)
    if (!write_row (writer, table, mw_row_at (holder, list, place.position), place))
      return FALSE;
  return TRUE;
}

static gboolean
write_row (Writer *writer, const MwSqlTable *table, const MwRow *row, Place place)
{
  if (!insert_row (writer->inserts->pdata[table->index], table, row, place))
    return FALSE;

  gint64 id = sqlite3_last_insert_rowid (writer->database);
  for (guint i = 0; i < table->lists->len; i++) {
    const MwSqlMember *list = &g_array_index (table->lists, MwSqlMember, i);

    if (!write_list (writer, list->table, mw_sql_member_get_holder (list, row), list->field,
                     (Place){ .owner = id }))
      return FALSE;
  }
  return !table->nesting
         || write_list (writer, table, row, table->nesting,
                        (Place){ .owner = place.owner, .parent = id });
}

/* --- The database --- */

static void
free_statement (gpointer statement)
{
  sqlite3_finalize (statement);
}

static gboolean
write_tables (sqlite3 *database, const MwRow *project, GError **error)
{
  g_autoptr (GPtrArray) layout = mw_sql_layout_new ();
  g_autoptr (GPtrArray) inserts = g_ptr_array_new_with_free_func (free_statement);
  Writer writer = { database, inserts };

  for (guint i = 0; i < layout->len; i++) {
    sqlite3_stmt *insert = create_table (database, layout->pdata[i], error);
    if (!insert)
      return FALSE;
    g_ptr_array_add (inserts, insert);
  }
  return write_row (&writer, layout->pdata[0], project, (Place){ 0 })
         || mw_sql_fail (database, error);
}

GBytes *
mw_database_write (MwDocument *document, GError **error)
{
  g_autoptr (sqlite3) database = mw_sql_open (NULL, error);
  sqlite3_int64 size;

  if (!database
      || !mw_sql_execute (database, error,
                          "BEGIN; PRAGMA application_id = %d; PRAGMA user_version = %d",
                          MW_SQL_APPLICATION_ID, MW_FORMAT_VERSION)
      || !write_tables (database, mw_document_get_project (document), error)
      || !mw_sql_execute (database, error, "COMMIT"))
    return NULL;

  guint8 *data = sqlite3_serialize (database, "main", &size, 0);
  if (!data) {
    mw_format_fail (error, MW_FORMAT_ERROR_FAILED, "%s", sqlite3_errstr (SQLITE_NOMEM));
    return NULL;
  }
  return g_bytes_new_with_free_func (data, size, sqlite3_free, data);
}

static char *
dup_schema (GBytes *bytes)
{
  g_autoptr (sqlite3) database = mw_sql_open (bytes, NULL);
  g_autoptr (sqlite3_stmt) query =
    database ? mw_sql_prepare (database, NULL, "SELECT group_concat (sql) FROM sqlite_schema")
             : NULL;

  return query && sqlite3_step (query) == SQLITE_ROW
           ? g_strdup ((const char *) sqlite3_column_text (query, 0))
           : NULL;
}

gboolean
mw_database_is_written_alike (GBytes *bytes, GBytes *written)
{
  const char *header = g_bytes_get_region (bytes, 1, 0, MW_SQL_HEADER_SIZE);
  const char *our_header = g_bytes_get_data (written, NULL);

  if (!header || memcmp (header, our_header, PAGE_COUNT_OFFSET) != 0
      || memcmp (header + PAGE_COUNT_END, our_header + PAGE_COUNT_END,
                 MW_SQL_HEADER_SIZE - PAGE_COUNT_END)
           != 0)
    return FALSE;

  g_autofree char *schema = dup_schema (bytes);
  g_autofree char *our_schema = dup_schema (written);

  return schema && g_strcmp0 (schema, our_schema) == 0;
}
