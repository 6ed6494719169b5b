#include "editor/table/row-sieve.h"

#include "document/cell.h"
#include "editor/form/matching.h"

/* Numbers and choices repeat down a column, and putting one in words is slow, so each is done
 * once. */
typedef struct Column {
  const MwField *field;
  GHashTable *texts; /* a number, or an option's index → its folded text; NULL for other fields */
} Column;

struct MwRowSieve {
  GStrv words;
  GPtrArray *missing; /* the words that the row in hand has yet to show */
  GArray *columns;
};

static gboolean
is_shown_by_value_alone (const MwField *field)
{
  if (field->type == MW_FIELD_REAL || field->type == MW_FIELD_INTEGER)
    return field->unit != MW_UNIT_OF_VARIABLE && field->unit != MW_UNIT_OF_INPUT;
  return field->type == MW_FIELD_CHOICE;
}

static void
add_column (MwRowSieve *self, const MwField *field)
{
  Column column = { field, NULL };

  if (!field || field->type == MW_FIELD_BOOLEAN)
    return;
  if (is_shown_by_value_alone (field))
    column.texts = g_hash_table_new_full (g_double_hash, g_double_equal, g_free, g_free);
  g_array_append_val (self->columns, column);
}

static void
clear_column (gpointer column)
{
  g_clear_pointer (&((Column *) column)->texts, g_hash_table_unref);
}

MwRowSieve *
mw_row_sieve_new (const char *filter, MwRowKind kind, const GPtrArray *fields)
{
  MwRowSieve *self = g_new (MwRowSieve, 1);

  *self = (MwRowSieve){
    .words = mw_search_words_new (filter),
    .missing = g_ptr_array_new (),
    .columns = g_array_new (FALSE, FALSE, sizeof (Column)),
  };
  g_array_set_clear_func (self->columns, clear_column);
  for (guint i = 0; i < fields->len; i++)
    add_column (self, fields->pdata[i]);
  add_column (self, mw_row_type_find_field (mw_schema_get_type (kind), "folder"));
  add_column (self, mw_row_type_find_field (mw_schema_get_type (kind), "notes"));
  return self;
}

void
mw_row_sieve_free (MwRowSieve *self)
{
  g_strfreev (self->words);
  g_ptr_array_unref (self->missing);
  g_array_unref (self->columns);
  g_free (self);
}

static char *
dup_folded_cell (const MwRow *row, const MwField *field)
{
  g_autofree char *cell = mw_cell_dup_display (row, field);

  return mw_search_fold (cell);
}

/* NULL for a cell that the column does not remember. */
static const char *
recall_cell (const Column *column, const MwRow *row)
{
  if (!column->texts)
    return NULL;

  MwValue value = mw_row_get (row, column->field);

  if (value.kind == MW_VALUE_EMPTY)
    return "";

  gboolean is_choice = value.kind == MW_VALUE_TEXT;
  double key = is_choice ? mw_field_find_option (column->field, value.text) : value.number;
  char *text = g_hash_table_lookup (column->texts, &key);

  if (!text && !(is_choice && key < 0)) {
    text = dup_folded_cell (row, column->field);
    g_hash_table_insert (column->texts, g_memdup2 (&key, sizeof key), text);
  }
  return text;
}

static void
search_cell (MwRowSieve *self, const Column *column, const MwRow *row)
{
  const char *known = recall_cell (column, row);
  g_autofree char *fresh = known ? NULL : dup_folded_cell (row, column->field);

  for (guint i = self->missing->len; i-- > 0;) {
    if (strstr (known ? known : fresh, self->missing->pdata[i]))
      g_ptr_array_remove_index_fast (self->missing, i);
  }
}

gboolean
mw_row_sieve_passes (MwRowSieve *self, const MwRow *row)
{
  g_ptr_array_set_size (self->missing, 0);
  for (guint i = 0; self->words[i]; i++)
    g_ptr_array_add (self->missing, self->words[i]);

  for (guint i = 0; i < self->columns->len && self->missing->len > 0; i++) {
    const Column *column = &g_array_index (self->columns, Column, i);

    if (mw_row_applies (row, column->field))
      search_cell (self, column, row);
  }
  return self->missing->len == 0;
}
