/* The first stage of a CSV import: which rows have data, and whose list each is for. */
#include "config.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/spelling.h"
#include "engine/library/bounds.h"
#include "formats/csv/cells.h"
#include "formats/csv/import-private.h"

#define MOST_COMPARED 5000 /* names, when looking for what a misspelled owner meant */

void
mw_csv_group_free (MwCsvGroup *group)
{
  g_ptr_array_unref (group->before);
  g_hash_table_unref (group->positions);
  g_free (group);
}

static guint
parse_position (const char *cell)
{
  double number;

  if (!mw_csv_read_number (cell, NULL, &(MwDecimalMark){ 0 }, &number, NULL) || number < 1
      || number > G_MAXINT || number != floor (number))
    return 0;
  return (guint) number;
}

guint
mw_csv_import_read_position (MwCsvImport *self, guint row, guint column)
{
  const char *cell = mw_grid_get_cell (self->grid, row, column);
  guint position = parse_position (cell);

  if (*cell && !position)
    mw_csv_import_fault (self, row, column, _ ("A position is a whole number from 1"));
  return position;
}

/* --- Owners --- */

static const MwRow *
find_in_list (const MwRow *holder, const MwField *list, const char *cell)
{
  g_autofree char *name = mw_csv_dup_unguarded (cell);
  const MwRow *named =
    mw_csv_list_has_names (list) ? mw_row_find_child (holder, list->key, name) : NULL;
  guint position = *cell == '\'' ? 0 : parse_position (cell);

  if (named || !position)
    return named;
  if (mw_csv_get_branches (list)) {
    g_autoptr (GPtrArray) rows = mw_csv_list_rows (holder, list);

    return position <= rows->len ? rows->pdata[position - 1] : NULL;
  }
  return position <= mw_row_count (holder, list) ? mw_row_at (holder, list, position - 1) : NULL;
}

static char *
dup_owner_complaint (const MwRow *holder, const MwField *list, const char *cell)
{
  g_autofree char *excerpt = mw_grid_dup_excerpt (cell);
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (!*cell)
    return g_strdup (_ ("The row needs an owner"));
  if (!mw_csv_list_has_names (list))
    return g_strdup_printf (_ ("Nothing in %s has the position “%s”"), _ (list->label), excerpt);

  for (guint i = 0; i < MIN (mw_row_count (holder, list), MOST_COMPARED); i++)
    g_ptr_array_add (names, (gpointer) mw_row_get_name (mw_row_at (holder, list, i)));
  return mw_spelling_dup_message (mw_spelling_suggest (excerpt, (const char *const *) names->pdata),
                                  _ ("Nothing in %s is named “%s”"), _ (list->label), excerpt);
}

static const MwRow *
find_owner (MwCsvImport *self, guint row)
{
  const MwRow *holder = mw_document_get_project (self->document);
  guint level = 0;

  for (guint depth = 0; depth + 1 < self->table->path.length; depth++) {
    const MwField *field = self->table->path.fields[depth];

    if (field->type == MW_FIELD_PART) {
      holder = mw_row_at (holder, field, 0);
      continue;
    }

    guint source = self->header.sources[level];
    const char *cell = source == MW_CSV_ABSENT ? self->options->owner[level]
                                               : mw_grid_get_cell (self->grid, row, source);
    const MwRow *found = find_in_list (holder, field, cell);
    if (!found) {
      g_autofree char *cause = dup_owner_complaint (holder, field, cell);

      mw_csv_import_fault (self, row, source, cause);
      return NULL;
    }
    holder = found;
    level++;
  }
  return holder;
}

static MwCsvGroup *
get_group (MwCsvImport *self, GHashTable *groups, const MwRow *owner)
{
  MwCsvGroup *group = g_hash_table_lookup (groups, owner);

  if (!group) {
    group = g_new (MwCsvGroup, 1);
    *group = (MwCsvGroup){ .order = self->groups->len,
                           .owner = owner,
                           .before = mw_csv_list_rows (owner, self->table->list),
                           .positions = g_hash_table_new (NULL, NULL) };
    g_hash_table_insert (groups, (gpointer) owner, group);
    g_ptr_array_add (self->groups, group);
  }
  return group;
}

/* --- Lines --- */

/* Tables that were pasted one under another repeat their titles. */
static gboolean
repeats_header (const MwCsvImport *self, guint row)
{
  guint count = mw_grid_count_cells (self->grid, self->header.row);

  for (guint i = 0; i < count; i++) {
    if (!g_str_equal (mw_grid_get_cell (self->grid, row, i),
                      mw_grid_get_cell (self->grid, self->header.row, i)))
      return FALSE;
  }
  return count > 1;
}

/* Cells past the titles mean that a separator within a cell has shifted the rest. */
static gboolean
check_width (MwCsvImport *self, guint row)
{
  guint count = mw_grid_count_cells (self->grid, row);

  if (count <= mw_grid_count_all_cells (self->grid, self->header.row))
    return TRUE;
  mw_csv_import_fault (self, row, count - 1,
                       _ ("The row has more cells than there are titles; a cell that holds the "
                          "separator needs quotes around it"));
  return FALSE;
}

static guint
count_records (MwDocument *document)
{
  guint count = 0;

  for (MwRowKind kind = MW_ROW_NONE + 1; kind < MW_N_ROW_KINDS; kind++)
    count += mw_schema_get_table (kind) ? mw_document_get_n_records (document, kind) : 0;
  return count;
}

/* The document would refuse these too, but only after all the rows before them were added. */
static gboolean
check_room (const MwCsvImport *self, const MwCsvLine *line, guint room_for_records, GError **error)
{
  const MwField *list = self->table->list;
  guint limit = list->type == MW_FIELD_LIST ? list->limit : 1;

  if (line->group->n_lines > limit)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("Row %u: %s: the limit is %u"),
                           line->source + 1, _ (list->label), limit);
  if (self->table->path.length == 1 && line->group->n_new > room_for_records)
    return mw_format_fail (error, MW_FORMAT_ERROR_LIMIT, _ ("Row %u: %s: the limit is %u"),
                           line->source + 1, _ ("Records in a project"), MW_MAX_RECORDS);
  return TRUE;
}

static gboolean
has_new_name (const MwCsvImport *self, const MwCsvLine *line, guint name_column)
{
  if (!mw_csv_list_has_names (self->table->list))
    return FALSE;

  g_autofree char *name =
    mw_csv_dup_unguarded (mw_grid_get_cell (self->grid, line->source, name_column));
  return !mw_row_find_child (line->group->owner, self->table->list->key, name);
}

gboolean
mw_csv_import_gather (MwCsvImport *self, GError **error)
{
  g_autoptr (GHashTable) groups = g_hash_table_new (NULL, NULL);
  guint position_column = mw_csv_header_find_source (&self->header, self->table, "position");
  guint name_column = mw_csv_header_find_source (&self->header, self->table, "name");
  guint room = MW_MAX_RECORDS - count_records (self->document);

  /* A table with no rows left still has its list, whose rows may have to go. */
  if (self->table->n_owners == 0)
    get_group (self, groups, find_owner (self, 0));

  for (guint row = self->header.row + 1;
       row < mw_grid_count_rows (self->grid) && !mw_csv_import_is_hopeless (self); row++) {
    if (mw_grid_row_is_empty (self->grid, row) || repeats_header (self, row)
        || !check_width (self, row))
      continue;

    const MwRow *owner = find_owner (self, row);
    if (!owner)
      continue;

    MwCsvGroup *group = get_group (self, groups, owner);
    MwCsvLine line = { .source = row, .group = group };

    group->n_lines++;
    group->n_new += has_new_name (self, &line, name_column);
    line.position = position_column == MW_CSV_ABSENT
                      ? group->n_lines
                      : mw_csv_import_read_position (self, row, position_column);
    line.rank = group->last_position = line.position ? line.position : group->last_position;
    if (!check_room (self, &line, room, error))
      return FALSE;
    g_array_append_val (self->lines, line);
  }
  return TRUE;
}
