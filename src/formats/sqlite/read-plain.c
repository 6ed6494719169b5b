/* Cells go straight into rows. That takes every table to have the columns of the layout, and its
 * rows to be numbered from 1, each after its parent and after those before it in its list. */
#include "formats/sqlite/read-plain.h"

#include "engine/library/bounds.h"
#include "formats/json/tree.h"
#include "formats/sqlite/layout.h"

typedef struct Reader {
  sqlite3 *database;
  MwRow *project;
  gsize n_bytes; /* of text so far */
} Reader;

/* One table, as it is being read. */
typedef struct Cursor {
  const MwSqlTable *table;
  const MwSqlMember *list; /* what its rows are to their owners; NULL for the project */
  const GPtrArray *owners; /* the rows of the owners' table, by id less 1 */
  GPtrArray *rows;         /* and its own */
  sqlite3_stmt *statement;
  int first_cell; /* the column of the first field */
} Cursor;

/* --- Columns --- */

static gboolean
is_named (sqlite3_stmt *statement, int column, const char *name)
{
  return g_strcmp0 (sqlite3_column_name (statement, column), name) == 0;
}

static gboolean
has_plain_columns (Cursor *cursor)
{
  const MwSqlTable *table = cursor->table;
  sqlite3_stmt *statement = cursor->statement;
  int next = 0;

  if (!is_named (statement, next++, MW_SQL_ID)
      || (table->has_owner && !is_named (statement, next++, MW_SQL_OWNER))
      || (table->nesting && !is_named (statement, next++, MW_SQL_PARENT))
      || (table->list && !is_named (statement, next++, MW_SQL_POSITION)))
    return FALSE;

  cursor->first_cell = next;
  for (guint i = 0; i < table->columns->len; i++, next++) {
    const MwSqlMember *column = &g_array_index (table->columns, MwSqlMember, i);
    gboolean is_boolean = column->field && column->field->type == MW_FIELD_BOOLEAN;

    if (!is_named (statement, next, column->name)
        || is_boolean != mw_sql_column_is_boolean (statement, next))
      return FALSE;
  }
  return next == sqlite3_column_count (statement);
}

/* --- Cells --- */

/* Empty for binary data and for bad text. */
static MwValue
get_value (Reader *reader, sqlite3_value *cell, gboolean is_boolean)
{
  int type = sqlite3_value_type (cell);

  if (type == SQLITE_TEXT) {
    const char *text = (const char *) sqlite3_value_text (cell);
    int size = sqlite3_value_bytes (cell);

    reader->n_bytes += size;
    return reader->n_bytes <= MW_MAX_FILE_SIZE && g_utf8_validate_len (text, size, NULL)
             ? mw_value_text (text)
             : mw_value_empty ();
  }
  if (type == SQLITE_BLOB)
    return mw_value_empty ();

  double number = sqlite3_value_double (cell);

  if (is_boolean && type == SQLITE_INTEGER && (number == 0 || number == 1))
    return mw_value_boolean (number == 1);
  return mw_value_number (number);
}

static gboolean
read_cells (Reader *reader, const Cursor *cursor, MwRow *row)
{
  for (guint i = 0; i < cursor->table->columns->len; i++) {
    const MwSqlMember *column = &g_array_index (cursor->table->columns, MwSqlMember, i);
    sqlite3_value *cell = sqlite3_column_value (cursor->statement, cursor->first_cell + (int) i);

    if (sqlite3_value_type (cell) == SQLITE_NULL)
      continue;
    if (!column->field)
      return FALSE;

    MwRow *holder = (MwRow *) mw_sql_member_get_holder (column, row);
    MwValue value = get_value (reader, cell, column->field->type == MW_FIELD_BOOLEAN);

    if (!mw_json_read_value (holder, column->field, value))
      return FALSE;
  }
  return TRUE;
}

/* --- Rows --- */

/* 0 for anything but a whole number. */
static gint64
get_integer (const Cursor *cursor, int column)
{
  return sqlite3_column_type (cursor->statement, column) == SQLITE_INTEGER
           ? sqlite3_column_int64 (cursor->statement, column)
           : 0;
}

static const MwRow *
find_row (const GPtrArray *rows, gint64 id)
{
  return id >= 1 && id <= rows->len ? rows->pdata[id - 1] : NULL;
}

static gboolean
can_nest_in (const MwRow *parent, const MwField *nesting)
{
  guint depth = 1;

  for (; parent && mw_row_get_owner_field (parent) == nesting; parent = mw_row_get_owner (parent))
    depth++;
  return parent && depth < MW_MAX_NESTING;
}

/* Adds a row to the list that the current one belongs in, if it is the next there. */
static MwRow *
append_row (const Cursor *cursor)
{
  const MwSqlTable *table = cursor->table;
  int place = cursor->first_cell - 1, parent = place - 1;
  const MwRow *owner = find_row (cursor->owners, table->has_owner ? get_integer (cursor, 1) : 1);
  const MwRow *holder = owner ? mw_sql_member_get_holder (cursor->list, owner) : NULL;
  const MwField *list = table->list;

  if (table->nesting && sqlite3_column_type (cursor->statement, parent) != SQLITE_NULL) {
    holder = find_row (cursor->rows, get_integer (cursor, parent));
    list = table->nesting;
    if (!can_nest_in (holder, list))
      return NULL;
  }
  if (!holder || mw_row_count (holder, list) >= list->limit
      || get_integer (cursor, place) != mw_row_count (holder, list) + 1)
    return NULL;
  return mw_row_append_new ((MwRow *) holder, list->key);
}

static gboolean
read_rows (Reader *reader, Cursor *cursor)
{
  int result;

  while ((result = sqlite3_step (cursor->statement)) == SQLITE_ROW) {
    MwRow *row = cursor->list ? append_row (cursor) : reader->project;

    g_ptr_array_add (cursor->rows, row);
    if (!row || get_integer (cursor, 0) != cursor->rows->len || !read_cells (reader, cursor, row))
      return FALSE;
  }
  return result == SQLITE_DONE && (cursor->list || cursor->rows->len == 1);
}

/* --- Tables --- */

/* Also reads the tables of the lists that its rows have. */
static gboolean
read_table (Reader *reader, const MwSqlTable *table, const MwSqlMember *list,
            const GPtrArray *owners)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  g_autoptr (sqlite3_stmt) statement =
    mw_sql_prepare (reader->database, NULL, "SELECT * FROM \"%w\" NOT INDEXED", table->name);
  Cursor cursor = { table, list, owners, rows, statement, 0 };

  /* A list that has a table has only the rows that are there. */
  for (guint i = 0; list && list->field->fallback_rows && i < owners->len; i++)
    mw_row_clear_list ((MwRow *) mw_sql_member_get_holder (list, owners->pdata[i]),
                       list->field->key);
  if (!statement || !has_plain_columns (&cursor) || !read_rows (reader, &cursor))
    return FALSE;

  for (guint i = 0; i < table->lists->len; i++) {
    const MwSqlMember *inner = &g_array_index (table->lists, MwSqlMember, i);

    if (!read_table (reader, inner->table, inner, rows))
      return FALSE;
  }
  return TRUE;
}

static gboolean
has_plain_tables (const GPtrArray *layout, GPtrArray *names)
{
  for (guint i = 0; i < layout->len; i++) {
    if (!g_ptr_array_find_with_equal_func (names, ((MwSqlTable *) layout->pdata[i])->name,
                                           g_str_equal, NULL))
      return FALSE;
  }
  return names->len == layout->len;
}

MwRow *
mw_sql_read_plain (sqlite3 *database, GPtrArray *names)
{
  g_autoptr (GPtrArray) layout = mw_sql_layout_new ();
  g_autoptr (MwRow) project = mw_row_new (MW_ROW_PROJECT);
  Reader reader = { database, project, 0 };

  return has_plain_tables (layout, names) && read_table (&reader, layout->pdata[0], NULL, NULL)
           ? g_steal_pointer (&project)
           : NULL;
}
