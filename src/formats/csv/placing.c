/* The second stage of a CSV import: the row that each line stands for, found or newly made. */
#include "config.h"

#include <glib/gi18n.h>

#include "formats/csv/cells.h"
#include "formats/csv/import-private.h"

typedef struct Place {
  const MwRow *owner;
  const MwField *list;
  guint position;
} Place;

static guint
find_source (const MwCsvImport *self, const char *key)
{
  return mw_csv_header_find_source (&self->header, self->table, key);
}

/* The row that has a position in the file, or else had it in the project; or NULL. */
static const MwRow *
get_row_at (const MwCsvGroup *group, guint position)
{
  const MwRow *row = g_hash_table_lookup (group->positions, GUINT_TO_POINTER (position));

  if (row || position == 0 || position > group->before->len)
    return row;
  return group->before->pdata[position - 1];
}

/* The list that a line belongs in, which in a tree may be a node's children. */
static gboolean
find_list (MwCsvImport *self, const MwCsvLine *line, Place *out_place)
{
  guint column = find_source (self, "parent");
  guint position = mw_csv_import_read_position (self, line->source, column);

  *out_place = (Place){ line->group->owner, self->table->list, MW_AT_END };
  if (position == 0)
    return TRUE;

  out_place->owner = get_row_at (line->group, position);
  out_place->list = mw_csv_get_branches (self->table->list);
  if (!out_place->owner)
    mw_csv_import_fault (self, line->source, column, _ ("No earlier row has this position"));
  return out_place->owner != NULL;
}

/* A row with no position of its own goes where its line stands among those that have one. */
static guint
find_position (const MwCsvLine *line, Place place)
{
  const MwCsvGroup *group = line->group;
  const MwRow *above = group->last_row;

  if (line->position > group->before->len || group->last_position == 0)
    return MW_AT_END;
  if (!above || above == place.owner)
    return line->rank == 0 || above ? 0 : MW_AT_END;

  while (above && mw_row_get_owner (above) != place.owner)
    above = mw_row_get_owner (above);
  return above ? mw_row_get_position (above) + 1 : MW_AT_END;
}

static const MwRow *
add_row (MwCsvImport *self, const MwCsvLine *line, const char *name, Place place)
{
  g_autoptr (GError) error = NULL;
  MwRow *draft = mw_row_new (place.list->kind);

  if (*name)
    mw_row_set_text (draft, "name", name);

  MwRowId id = mw_document_insert (self->document, mw_row_get_id (place.owner), place.list,
                                   find_position (line, place), draft, &error);
  if (!id)
    mw_csv_import_fault (self, line->source, *name ? find_source (self, "name") : MW_CSV_ABSENT,
                         error->message);
  return mw_document_get_row (self->document, id);
}

static void
move_if_needed (MwCsvImport *self, MwCsvLine *line, Place place)
{
  g_autoptr (GError) error = NULL;
  guint column = find_source (self, "parent");

  if (column == MW_CSV_ABSENT || mw_row_get_owner (line->row) == place.owner)
    return;
  line->is_moved =
    mw_document_move (self->document, mw_row_get_id (line->row), mw_row_get_id (place.owner),
                      place.list, find_position (line, place), &error);
  if (error)
    mw_csv_import_fault (self, line->source, column, error->message);
}

/* A line that repeats a position is a copy of the line that had it first, and so a new row. */
static const MwRow *
match_by_position (const MwCsvImport *self, const MwCsvLine *line)
{
  const MwRow *row = get_row_at (line->group, line->position);

  if (!row || g_hash_table_contains (self->claimed, row))
    return NULL;
  if (mw_csv_list_has_names (self->table->list) && find_source (self, "name") != MW_CSV_ABSENT
      && *mw_row_get_name (row))
    return NULL;
  return row;
}

static gboolean
match (MwCsvImport *self, MwCsvLine *line, const char *name)
{
  const MwField *list = self->table->list;
  g_autofree char *cause = NULL;

  if (*name)
    line->row = mw_row_find_child (line->group->owner, list->key, name);
  else if (mw_schema_get_type (list->kind)->role == MW_ROLE_RECORD)
    cause = g_strdup (_ ("The row needs a name"));
  else
    line->row = match_by_position (self, line);

  const MwCsvLine *other = g_hash_table_lookup (self->claimed, line->row);
  if (other)
    cause = g_strdup_printf (_ ("Row %u has the name “%s” too"), other->source + 1, name);
  if (cause) {
    mw_csv_import_fault (self, line->source, find_source (self, "name"), cause);
    line->row = NULL;
  }
  return cause == NULL;
}

static void
place_line (MwCsvImport *self, MwCsvLine *line)
{
  MwCsvGroup *group = line->group;
  g_autofree char *name = mw_csv_dup_unguarded (
    mw_csv_list_has_names (self->table->list)
      ? mw_grid_get_cell (self->grid, line->source, find_source (self, "name"))
      : "");
  Place place;

  if (!match (self, line, name) || !find_list (self, line, &place))
    return;

  line->is_new = line->row == NULL;
  if (line->is_new)
    line->row = add_row (self, line, name, place);
  else
    move_if_needed (self, line, place);
  if (!line->row)
    return;

  group->last_row = line->row;
  g_hash_table_insert (self->claimed, (gpointer) line->row, line);
  if (line->position
      && !g_hash_table_contains (group->positions, GUINT_TO_POINTER (line->position)))
    g_hash_table_insert (group->positions, GUINT_TO_POINTER (line->position), (gpointer) line->row);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  const MwCsvLine *first = *(const MwCsvLine *const *) a, *second = *(const MwCsvLine *const *) b;

  if (first->group != second->group)
    return first->group->order < second->group->order ? -1 : 1;
  return (first->rank > second->rank) - (first->rank < second->rank);
}

void
mw_csv_import_place (MwCsvImport *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_sized_new (self->lines->len);

  /* In order of position, since the sheet may have been sorted by any column. */
  for (guint i = 0; i < self->lines->len; i++)
    g_ptr_array_add (lines, &g_array_index (self->lines, MwCsvLine, i));
  g_ptr_array_sort (lines, compare_lines);

  for (guint i = 0; i < lines->len && !mw_csv_import_is_hopeless (self); i++)
    place_line (self, lines->pdata[i]);
}
