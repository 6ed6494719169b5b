#include "formats/sqlite/layout.h"

static MwSqlTable *add_table (GPtrArray *layout, const MwSqlTable *owner, const char *path,
                              const MwField *list);

static void
clear_member (MwSqlMember *member)
{
  g_free (member->name);
  g_ptr_array_unref (member->parts);
}

static GArray *
new_members (void)
{
  GArray *members = g_array_new (FALSE, FALSE, sizeof (MwSqlMember));

  g_array_set_clear_func (members, (GDestroyNotify) clear_member);
  return members;
}

static void
free_table (MwSqlTable *table)
{
  g_free (table->name);
  g_array_unref (table->columns);
  g_array_unref (table->lists);
  g_free (table);
}

static MwSqlMember
make_member (GPtrArray *parts, const MwField *field)
{
  GString *name = g_string_new (NULL);

  for (guint i = 0; i < parts->len; i++)
    g_string_append_printf (name, "%s.", ((const MwField *) parts->pdata[i])->key);
  if (field && parts->len == 0 && g_str_equal (field->key, MW_SQL_OWNER))
    g_string_append_c (name, '.');
  g_string_append (name, field ? field->key : MW_SQL_EXTRAS);
  return (MwSqlMember){ .name = g_string_free (name, FALSE),
                        .parts = g_ptr_array_copy (parts, NULL, NULL),
                        .field = field };
}

/* Adds the fields of `kind`, which `parts` leads to from the table's row. */
static void
add_members (GPtrArray *layout, MwSqlTable *table, MwRowKind kind, GPtrArray *parts)
{
  const MwRowType *type = mw_schema_get_type (kind);

  for (guint i = 0; i < type->n_fields; i++) {
    const MwField *field = &type->fields[i];

    if (field->type == MW_FIELD_PART) {
      g_ptr_array_add (parts, (gpointer) field);
      add_members (layout, table, field->kind, parts);
      g_ptr_array_remove_index (parts, parts->len - 1);
    } else if (field->type != MW_FIELD_LIST) {
      MwSqlMember column = make_member (parts, field);
      g_array_append_val (table->columns, column);
    } else if (field->kind == table->kind) {
      table->nesting = field;
    } else {
      MwSqlMember list = make_member (parts, field);
      list.table = add_table (layout, table, list.name, field);
      g_array_append_val (table->lists, list);
    }
  }

  MwSqlMember extras = make_member (parts, NULL);
  g_array_append_val (table->columns, extras);
}

static MwSqlTable *
add_table (GPtrArray *layout, const MwSqlTable *owner, const char *path, const MwField *list)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new ();
  MwSqlTable *table = g_new0 (MwSqlTable, 1);

  table->has_owner = owner && owner->list;
  table->name = table->has_owner ? g_strconcat (owner->name, ".", path, NULL) : g_strdup (path);
  table->index = layout->len;
  table->kind = list ? list->kind : MW_ROW_PROJECT;
  table->list = list;
  table->columns = new_members ();
  table->lists = new_members ();
  g_ptr_array_add (layout, table);
  add_members (layout, table, table->kind, parts);
  return table;
}

GPtrArray *
mw_sql_layout_new (void)
{
  GPtrArray *layout = g_ptr_array_new_with_free_func ((GDestroyNotify) free_table);

  add_table (layout, NULL, MW_SQL_PROJECT, NULL);
  return layout;
}

const MwRow *
mw_sql_member_get_holder (const MwSqlMember *member, const MwRow *row)
{
  for (guint i = 0; i < member->parts->len; i++)
    row = mw_row_at (row, member->parts->pdata[i], 0);
  return row;
}
