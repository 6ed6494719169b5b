/* A database to a project.
 *
 * Unless it is plain, the tables become the tree that the same project has as JSON, and that reader
 * does the rest. So both forms check types alike, a missing column or table is a default, and an
 * unknown one is kept as an unknown key.
 */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/file.h"
#include "formats/json/tree.h"
#include "formats/sqlite/database.h"
#include "formats/sqlite/inspect.h"
#include "formats/sqlite/layout.h"
#include "formats/sqlite/read-plain.h"

#define MAX_DOTS 16 /* in the name of a table or a column */

/* A row that was read. Its id comes first, so that it can be its own key in a hash table. */
typedef struct Entry {
  gint64 id, owner, parent;
  double place; /* infinite if it has none */
  gboolean has_parent;
  json_object *object;
} Entry;

typedef struct Column {
  GStrv path; /* its name, split at the dots; NULL if it only says where its row goes */
  gboolean is_boolean, is_extras;
} Column;

typedef struct Table Table;

struct Table {
  const char *name;
  const MwSqlTable *known;         /* NULL if this release has no such table */
  const Table *owner;              /* NULL if the project holds its rows */
  GStrv path;                      /* from its owner to its list */
  const char *nesting;             /* the key of the list that a parent holds, or NULL */
  int id, owner_id, parent, place; /* columns, or -1 */
  GArray *columns;
  GPtrArray *entries; /* in order of position */
  GHashTable *ids;
};

typedef struct Reader {
  sqlite3 *database;
  GPtrArray *layout;
  GPtrArray *tables; /* those read so far */
  json_object *project;
  gsize n_bytes;
} Reader;

static void
free_entry (Entry *entry)
{
  json_object_put (entry->object);
  g_free (entry);
}

static void
clear_column (Column *column)
{
  g_strfreev (column->path);
}

static void
free_table (Table *table)
{
  g_strfreev (table->path);
  g_array_unref (table->columns);
  g_hash_table_unref (table->ids);
  g_ptr_array_unref (table->entries);
  g_free (table);
}

static gboolean
fail_in_row (const Table *table, gint64 id, const char *cause, GError **error)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);

  return mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED, _ ("Table “%s”, row %s: %s"), table->name,
                         number, cause);
}

/* --- The tree --- */

/* The member of `object` named `key`, made if need be; NULL if it is of another type. */
static json_object *
ensure_member (json_object *object, const char *key, json_type type)
{
  json_object *member = json_object_object_get (object, key);

  if (!member) {
    member = type == json_type_array ? json_object_new_array_ext (1) : json_object_new_object ();
    json_object_object_add (object, key, member);
  }
  return json_object_is_type (member, type) ? member : NULL;
}

/* Goes through all of `path` but its last key. NULL if something else is in the way. */
static json_object *
ensure_holder (json_object *object, GStrv path, const char **out_key)
{
  for (; object && path[1]; path++)
    object = ensure_member (object, *path, json_type_object);
  *out_key = *path;
  return object;
}

static json_object *
ensure_list (json_object *object, GStrv path)
{
  const char *key;
  json_object *holder = ensure_holder (object, path, &key);

  return holder ? ensure_member (holder, key, json_type_array) : NULL;
}

/* Fails rather than replace a member. */
static gboolean
add_member (json_object *object, const char *key, json_object *value)
{
  return !json_object_object_get_ex (object, key, NULL)
         && json_object_object_add_ex (object, key, json_object_get (value),
                                       JSON_C_OBJECT_ADD_KEY_IS_NEW)
              == 0;
}

static gboolean
add_extras (json_object *object, json_object *text)
{
  g_autoptr (json_object) extras = mw_json_parse (json_object_get_string (text), NULL);

  if (!json_object_is_type (extras, json_type_object))
    return FALSE;
  for (struct lh_entry *entry = mw_json_get_first_member (extras); entry;
       entry = lh_entry_next (entry))
    if (!add_member (object, lh_entry_k (entry), lh_entry_v (entry)))
      return FALSE;
  return TRUE;
}

/* --- Rows --- */

/* NULL for what JSON cannot hold. */
static json_object *
new_value (Reader *reader, sqlite3_stmt *statement, int i, const Column *column)
{
  int type = sqlite3_column_type (statement, i);

  reader->n_bytes++;
  if (type == SQLITE_INTEGER) {
    gint64 integer = sqlite3_column_int64 (statement, i);
    return column->is_boolean && (integer == 0 || integer == 1) ? json_object_new_boolean (integer)
                                                                : json_object_new_int64 (integer);
  }
  if (type == SQLITE_FLOAT) {
    double number = sqlite3_column_double (statement, i);
    return isfinite (number) ? json_object_new_double (number) : NULL;
  }
  if (type == SQLITE_TEXT) {
    const char *text = (const char *) sqlite3_column_text (statement, i);
    int size = sqlite3_column_bytes (statement, i);
    reader->n_bytes += size;
    return g_utf8_validate_len (text, size, NULL) ? json_object_new_string_len (text, size) : NULL;
  }
  return NULL;
}

static gboolean
read_cells (Reader *reader, const Table *table, sqlite3_stmt *statement, const Entry *entry,
            GError **error)
{
  for (int i = 0; i < (int) table->columns->len; i++) {
    const Column *column = &g_array_index (table->columns, Column, i);
    const char *key;

    if (!column->path || sqlite3_column_type (statement, i) == SQLITE_NULL)
      continue;

    g_autoptr (json_object) value = new_value (reader, statement, i, column);
    json_object *holder = ensure_holder (entry->object, column->path, &key);
    if (!mw_file_check_size (reader->n_bytes, error))
      return FALSE;
    if (value && holder
        && (column->is_extras ? add_extras (holder, value) : add_member (holder, key, value)))
      continue;

    g_autofree char *name = g_strjoinv (".", column->path);
    g_autofree char *cause = g_strdup_printf (
      !value              ? _ ("“%s” holds binary data or an infinite number")
      : column->is_extras ? _ ("“%s” must be a JSON object, with keys that no column has")
                          : _ ("“%s” clashes with another column"),
      name);
    return fail_in_row (table, entry->id, cause, error);
  }
  return TRUE;
}

static gboolean
is_set (sqlite3_stmt *statement, int column)
{
  return column >= 0 && sqlite3_column_type (statement, column) != SQLITE_NULL;
}

static gboolean
read_entry (Reader *reader, Table *table, sqlite3_stmt *statement, GError **error)
{
  Entry *entry = g_new0 (Entry, 1);

  g_ptr_array_add (table->entries, entry);
  entry->id = table->id >= 0 ? sqlite3_column_int64 (statement, table->id) : table->entries->len;
  entry->owner = table->owner ? sqlite3_column_int64 (statement, table->owner_id) : 0;
  entry->place =
    is_set (statement, table->place) ? sqlite3_column_double (statement, table->place) : INFINITY;
  entry->has_parent = is_set (statement, table->parent);
  entry->parent = entry->has_parent ? sqlite3_column_int64 (statement, table->parent) : 0;
  entry->object = table->path ? json_object_new_object () : json_object_get (reader->project);

  if (!table->path && table->entries->len > 1)
    return fail_in_row (table, entry->id, _ ("A file holds only one project"), error);
  if (!g_hash_table_add (table->ids, entry))
    return fail_in_row (table, entry->id, _ ("Another row has the same id"), error);
  return read_cells (reader, table, statement, entry, error);
}

/* --- Putting rows in their lists --- */

static gboolean
is_rooted (const Table *table, const Entry *entry)
{
  for (guint depth = 0; entry && entry->has_parent; depth++) {
    if (depth > MW_MAX_NESTING)
      return FALSE;
    entry = g_hash_table_lookup (table->ids, &entry->parent);
  }
  return TRUE;
}

static gboolean
attach_entry (const Reader *reader, const Table *table, const Entry *entry, GError **error)
{
  const Entry *holder = NULL;

  if (entry->has_parent)
    holder = g_hash_table_lookup (table->ids, &entry->parent);
  else if (table->owner)
    holder = g_hash_table_lookup (table->owner->ids, &entry->owner);
  if (!holder && (entry->has_parent || table->owner))
    return fail_in_row (table, entry->id, _ ("The row that it belongs to is missing"), error);
  if (!is_rooted (table, entry))
    return fail_in_row (table, entry->id,
                        _ ("Its parents form a loop, or pass the limit of 32 on nesting"), error);

  json_object *object = holder ? holder->object : reader->project;
  json_object *list = entry->has_parent ? ensure_member (object, table->nesting, json_type_array)
                                        : ensure_list (object, table->path);
  if (!list)
    return fail_in_row (table, entry->id, _ ("Its table has the name of a column"), error);
  json_object_array_add (list, json_object_get (entry->object));
  return TRUE;
}

static gboolean
attach_entries (const Reader *reader, const Table *table, GError **error)
{
  /* Left out, such a list would get its default rows; with a table, no rows means none. */
  if (table->owner && table->known && table->known->list->fallback_rows)
    for (guint i = 0; i < table->owner->entries->len; i++)
      ensure_list (((Entry *) table->owner->entries->pdata[i])->object, table->path);

  for (guint i = 0; i < table->entries->len; i++)
    if (!attach_entry (reader, table, table->entries->pdata[i], error))
      return FALSE;
  return TRUE;
}

/* --- Tables --- */

static GStrv
split_name (const char *name)
{
  name += g_str_equal (name, "." MW_SQL_OWNER);
  return *name ? g_strsplit (name, ".", MAX_DOTS) : g_strdupv ((char *[]){ "", NULL });
}

static const MwSqlTable *
find_known_table (const Reader *reader, const char *name)
{
  for (guint i = 0; i < reader->layout->len; i++) {
    const MwSqlTable *table = reader->layout->pdata[i];
    if (g_str_equal (table->name, name))
      return table;
  }
  return NULL;
}

/* The table read so far with the longest name that `name` goes on from, after a dot. */
static const Table *
find_owner_table (const Reader *reader, const char *name)
{
  for (guint i = reader->tables->len; i-- > 0;) {
    const Table *table = reader->tables->pdata[i];
    if (table->path && g_str_has_prefix (name, table->name) && name[strlen (table->name)] == '.')
      return table;
  }
  return NULL;
}

static int
find_column (sqlite3_stmt *statement, const char *name)
{
  for (int i = 0; i < sqlite3_column_count (statement); i++)
    if (g_ascii_strcasecmp (sqlite3_column_name (statement, i), name) == 0)
      return i;
  return -1;
}

static void
describe_columns (Table *table, sqlite3_stmt *statement, gboolean is_list)
{
  for (int i = 0; i < sqlite3_column_count (statement); i++) {
    Column column = { .is_boolean = mw_sql_column_is_boolean (statement, i) };

    if (i != table->id && i != table->owner_id && i != table->parent && i != table->place) {
      g_autofree char *name = g_utf8_make_valid (sqlite3_column_name (statement, i), -1);
      column.path = split_name (name);
      column.is_extras =
        is_list && g_str_equal (column.path[g_strv_length (column.path) - 1], MW_SQL_EXTRAS);
    }
    g_array_append_val (table->columns, column);
  }
}

/* An unknown table with ids and positions is taken for a later release's list. Of any other, every
 * column is data. */
static Table *
new_table (const Reader *reader, const char *name, sqlite3_stmt *statement)
{
  Table *table = g_new0 (Table, 1);
  const MwSqlTable *known = find_known_table (reader, name);
  int id = find_column (statement, MW_SQL_ID), place = find_column (statement, MW_SQL_POSITION);
  int owner_id = find_column (statement, MW_SQL_OWNER);
  gboolean is_list = known || (id >= 0 && place >= 0);

  table->name = name;
  table->known = known;
  table->owner = is_list && owner_id >= 0 ? find_owner_table (reader, name) : NULL;
  if (!known || known->list)
    table->path = split_name (table->owner ? name + strlen (table->owner->name) + 1 : name);
  table->id = is_list ? id : -1;
  table->place = is_list ? place : -1;
  table->owner_id = table->owner ? owner_id : -1;
  table->nesting = known && known->nesting ? known->nesting->key : NULL;
  table->parent = table->nesting ? find_column (statement, MW_SQL_PARENT) : -1;
  table->columns = g_array_new (FALSE, FALSE, sizeof (Column));
  g_array_set_clear_func (table->columns, (GDestroyNotify) clear_column);
  table->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) free_entry);
  table->ids = g_hash_table_new (g_int64_hash, g_int64_equal);
  describe_columns (table, statement, is_list);
  return table;
}

/* Whether the rows of a known table can tell whom they belong to. */
static gboolean
has_its_owner (const Table *table)
{
  if (!table->known || !table->known->has_owner)
    return TRUE;
  if (!table->owner || !table->owner->known)
    return FALSE;
  for (guint i = 0; i < table->owner->known->lists->len; i++)
    if (g_array_index (table->owner->known->lists, MwSqlMember, i).table == table->known)
      return TRUE;
  return FALSE;
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  double first = (*(Entry *const *) a)->place, second = (*(Entry *const *) b)->place;

  return (first > second) - (first < second);
}

static gboolean
read_table (Reader *reader, const char *name, GError **error)
{
  g_autoptr (sqlite3_stmt) statement =
    mw_sql_prepare (reader->database, error, "SELECT * FROM \"%w\" NOT INDEXED", name);
  int result;

  if (!statement)
    return FALSE;

  Table *table = new_table (reader, name, statement);
  g_ptr_array_add (reader->tables, table);
  while ((result = sqlite3_step (statement)) == SQLITE_ROW)
    if (!read_entry (reader, table, statement, error))
      return FALSE;
  if (result != SQLITE_DONE)
    return mw_sql_fail (reader->database, error);
  if (!has_its_owner (table))
    return table->entries->len == 0
           || fail_in_row (table, ((Entry *) table->entries->pdata[0])->id,
                           _ ("The row that it belongs to is missing"), error);
  /* SQLite would copy every cell to sort them. */
  g_ptr_array_sort (table->entries, compare_places);
  return !table->path || attach_entries (reader, table, error);
}

static gboolean
read_tables (sqlite3 *database, const GPtrArray *names, json_object *project, GError **error)
{
  g_autoptr (GPtrArray) layout = mw_sql_layout_new ();
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) free_table);
  Reader reader = { .database = database, .layout = layout, .tables = tables, .project = project };

  for (guint i = 0; i < names->len; i++)
    if (!read_table (&reader, names->pdata[i], error))
      return FALSE;
  return TRUE;
}

static MwDocument *
read_through_json (sqlite3 *database, const GPtrArray *names, GError **error)
{
  g_autoptr (json_object) project = json_object_new_object ();

  if (!read_tables (database, names, project, error))
    return NULL;
  /* As unknown keys, these two would be given twice in the project's text. */
  if (json_object_object_get_ex (project, "format", NULL)
      || json_object_object_get_ex (project, "version", NULL)) {
    mw_format_fail (error, MW_FORMAT_ERROR_DAMAGED,
                    _ ("Neither a table nor a column of the project may be named “format” or "
                       "“version”"));
    return NULL;
  }
  return mw_json_read_project_tree (project, error);
}

MwDocument *
mw_database_read (GBytes *bytes, GError **error)
{
  g_autoptr (sqlite3) database = mw_sql_open (bytes, error);
  g_autoptr (GPtrArray) names = database ? mw_sql_inspect (database, error) : NULL;

  if (!names)
    return NULL;

  MwRow *draft = mw_sql_read_plain (database, names);

  return draft ? mw_document_new_from_draft (draft, error)
               : read_through_json (database, names, error);
}
