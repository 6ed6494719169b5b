#include "config.h"

#include "formats/csv/table.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/spelling.h"

const MwField *
mw_csv_get_branches (const MwField *list)
{
  const MwRowType *type = mw_schema_get_type (list->kind);

  for (guint i = 0; i < type->n_fields; i++) {
    if (type->fields[i].type == MW_FIELD_LIST && type->fields[i].kind == list->kind)
      return &type->fields[i];
  }
  return NULL;
}

gboolean
mw_csv_list_has_names (const MwField *list)
{
  /* A cue's name is that of what it spawns or removes, and zones may share one. */
  return list->type == MW_FIELD_LIST && list->kind != MW_ROW_CUE && list->kind != MW_ROW_ZONE
         && mw_row_type_find_field (mw_schema_get_type (list->kind), "name");
}

static void
gather_rows (GPtrArray *rows, const MwRow *owner, const MwField *list, const MwField *branches)
{
  for (guint i = 0; i < mw_row_count (owner, list); i++) {
    g_ptr_array_add (rows, (gpointer) mw_row_at (owner, list, i));
    if (branches)
      gather_rows (rows, mw_row_at (owner, list, i), branches, branches);
  }
}

GPtrArray *
mw_csv_list_rows (const MwRow *owner, const MwField *list)
{
  GPtrArray *rows = g_ptr_array_new ();

  gather_rows (rows, owner, list, mw_csv_get_branches (list));
  return rows;
}

const MwRow *
mw_csv_column_get_holder (const MwCsvColumn *self, const MwRow *row)
{
  for (guint i = 0; i < self->parts.length; i++)
    row = mw_row_at (row, self->parts.fields[i], 0);
  return row;
}

/* --- Describing the tables --- */

static MwFieldPath
extend (MwFieldPath path, const MwField *field)
{
  g_assert (path.length < MW_CSV_MAX_DEPTH);
  path.fields[path.length++] = field;
  return path;
}

static char *
dup_joined (MwFieldPath path, gboolean by_label)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < path.length; i++) {
    if (i > 0)
      g_string_append (text, by_label ? " › " : ".");
    g_string_append (text, by_label ? _ (path.fields[i]->label) : path.fields[i]->key);
  }
  return g_string_free (text, FALSE);
}

static void
add_field_columns (GArray *columns, MwRowKind kind, MwFieldPath parts)
{
  const MwRowType *type = mw_schema_get_type (kind);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];
    MwFieldPath path = extend (parts, field);

    if (field->type == MW_FIELD_PART) {
      add_field_columns (columns, field->kind, path);
    } else if (field->type != MW_FIELD_LIST && !(field->flags & MW_FIELD_HIDDEN)) {
      MwCsvColumn column = { MW_COLUMN_FIELD, dup_joined (path, FALSE), dup_joined (path, TRUE),
                             parts, field };
      g_array_append_val (columns, column);
    }
  }
}

static void
add_place_column (GArray *columns, MwColumnRole role, char *key, const char *label,
                  const MwField *list)
{
  MwCsvColumn column = { .role = role, .key = key, .label = g_strdup (label), .field = list };

  g_array_append_val (columns, column);
}

static char *
dup_owner_key (const MwCsvTable *table, const MwField *list)
{
  if (table->n_owners > 0)
    return g_strconcat ("owner.", list->key, NULL);
  if (mw_row_type_find_field (mw_schema_get_type (table->list->kind), "owner"))
    return g_strdup (mw_schema_get_type (list->kind)->key);
  return g_strdup ("owner");
}

static MwCsvTable *
new_table (MwFieldPath path)
{
  MwCsvTable *table = g_new0 (MwCsvTable, 1);

  table->name = dup_joined (path, FALSE);
  table->title = dup_joined (path, TRUE);
  table->path = path;
  table->list = path.fields[path.length - 1];
  table->columns = g_array_new (FALSE, FALSE, sizeof (MwCsvColumn));

  for (guint i = 0; i + 1 < path.length; i++) {
    const MwField *list = path.fields[i];

    if (list->type != MW_FIELD_LIST)
      continue;
    add_place_column (table->columns, MW_COLUMN_OWNER, dup_owner_key (table, list),
                      _ (mw_schema_get_type (list->kind)->label), list);
    table->n_owners++;
  }
  if (path.length > 1)
    add_place_column (table->columns, MW_COLUMN_POSITION, g_strdup ("position"), _ ("Position"),
                      NULL);
  if (mw_csv_get_branches (table->list))
    add_place_column (table->columns, MW_COLUMN_PARENT, g_strdup ("parent"), _ ("Parent"), NULL);
  add_field_columns (table->columns, table->list->kind, (MwFieldPath){ 0 });
  return table;
}

static void
add_tables (GPtrArray *tables, MwRowKind kind, MwFieldPath above)
{
  const MwRowType *type = mw_schema_get_type (kind);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (mw_field_has_value (field) || field->kind == kind)
      continue;
    if (field->type == MW_FIELD_LIST || kind == MW_ROW_PROJECT)
      g_ptr_array_add (tables, new_table (extend (above, field)));
    add_tables (tables, field->kind, extend (above, field));
  }
}

const GPtrArray *
mw_csv_get_tables (void)
{
  static GPtrArray *tables;

  if (g_once_init_enter (&tables)) {
    GPtrArray *all = g_ptr_array_new ();

    add_tables (all, MW_ROW_PROJECT, (MwFieldPath){ 0 });
    g_once_init_leave (&tables, all);
  }
  return tables;
}

/* --- Finding one --- */

static gboolean
squeezes_to (const char *text, const char *squeezed)
{
  g_autofree char *own = mw_spelling_squeeze (text);

  return g_str_equal (own, squeezed);
}

/* Higher for a better match, and 0 for none. Of lists that end alike, the shallowest is meant. */
static guint
rate_name (const MwCsvTable *table, const char *squeezed)
{
  if (squeezes_to (table->name, squeezed))
    return MW_CSV_MAX_DEPTH + 2;
  for (const char *dot = strchr (table->name, '.'); dot; dot = strchr (dot + 1, '.')) {
    if (squeezes_to (dot, squeezed))
      return MW_CSV_MAX_DEPTH + 2 - table->path.length;
  }
  return squeezes_to (table->title, squeezed);
}

static void
fail_to_find (const char *name, GError **error)
{
  const GPtrArray *tables = mw_csv_get_tables ();
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; i < tables->len; i++) {
    const MwCsvTable *table = tables->pdata[i];

    g_ptr_array_add (words, table->name);
    g_ptr_array_add (words, (gpointer) table->list->key);
  }

  g_autofree char *message =
    mw_spelling_dup_message (mw_spelling_suggest (name, (const char *const *) words->pdata),
                             _ ("There is no table “%s”"), name);
  mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, "%s", message);
}

const MwCsvTable *
mw_csv_find_table (const char *name, GError **error)
{
  const GPtrArray *tables = mw_csv_get_tables ();
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *squeezed = mw_spelling_squeeze (valid);
  const MwCsvTable *best = NULL, *rival = NULL;
  guint best_rating = 0;

  for (guint i = 0; i < tables->len; i++) {
    guint rating = rate_name (tables->pdata[i], squeezed);

    if (rating > best_rating) {
      best = tables->pdata[i];
      best_rating = rating;
      rival = NULL;
    } else if (best && rating == best_rating) {
      rival = tables->pdata[i];
    }
  }

  if (!best)
    fail_to_find (valid, error);
  else if (rival)
    mw_format_fail (error, MW_FORMAT_ERROR_FOREIGN, _ ("“%s” could be %s or %s; say which"), valid,
                    best->name, rival->name);
  return rival ? NULL : best;
}

static MwFieldPath
get_path_to (const MwRow *owner, const MwField *field)
{
  MwFieldPath above = { 0 };

  if (mw_row_get_owner (owner))
    above = get_path_to (mw_row_get_owner (owner), mw_row_get_owner_field (owner));
  return field->kind == mw_row_get_kind (owner) ? above : extend (above, field);
}

const MwCsvTable *
mw_csv_get_table_of (const MwRow *owner, const MwField *list)
{
  g_autofree char *name = dup_joined (get_path_to (owner, list), FALSE);

  return mw_csv_find_table (name, NULL);
}
