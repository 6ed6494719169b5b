/* A CSV import from first to last, and its final stages: cells, missing rows and the report. */
#include "config.h"

#include <glib/gi18n.h>

#include "document/cell.h"
#include "document/diff.h"
#include "document/problems.h"
#include "formats/csv/cells.h"
#include "formats/csv/import-private.h"

#define MOST_FAULTS 20

/* --- Faults --- */

static char *
dup_place (const MwCsvImport *self, guint row, guint column)
{
  if (column == MW_CSV_ABSENT)
    return g_strdup_printf (_ ("Row %u: "), row + 1);
  return mw_grid_dup_place (row, column, mw_grid_get_cell (self->grid, self->header.row, column));
}

void
mw_csv_import_fault (MwCsvImport *self, guint row, guint column, const char *cause)
{
  g_autofree char *place = dup_place (self, row, column);

  if (self->n_faults < MOST_FAULTS)
    g_string_append_printf (self->faults, "%s%s%s", self->n_faults ? "\n" : "", place, cause);
  else if (self->n_faults == MOST_FAULTS)
    g_string_append_printf (self->faults, "\n%s", _ ("More cells are wrong after these"));
  self->n_faults++;
}

gboolean
mw_csv_import_is_hopeless (const MwCsvImport *self)
{
  return self->n_faults > MOST_FAULTS;
}

/* --- Cells --- */

static MwCsvLine *
get_line (const MwCsvImport *self, guint position)
{
  return &g_array_index (self->lines, MwCsvLine, position);
}

/* NULL unless the table's column at `position` is a field that the file has. */
static const MwCsvColumn *
get_filled_column (const MwCsvImport *self, guint position)
{
  const MwCsvColumn *column = mw_csv_table_get_column (self->table, position);

  return column->role == MW_COLUMN_FIELD && self->header.sources[position] != MW_CSV_ABSENT ? column
                                                                                            : NULL;
}

static void
find_decimal_mark (MwCsvImport *self)
{
  self->mark = mw_decimal_mark_begin (self->grid, self->options->decimal_mark);
  for (guint i = 0; i < self->table->columns->len; i++) {
    const MwCsvColumn *column = get_filled_column (self, i);

    if (!column || !mw_csv_field_is_numeric (column->field))
      continue;
    for (guint line = 0; line < self->lines->len; line++)
      mw_decimal_mark_observe (
        &self->mark,
        mw_grid_get_cell (self->grid, get_line (self, line)->source, self->header.sources[i]));
  }
}

/* A step's number is its position in the file, whatever has been put in before it since. */
static MwValue
resolve_step (const MwCsvLine *line, const MwField *field, MwValue value)
{
  if (field->type != MW_FIELD_STEP || value.kind != MW_VALUE_NUMBER || value.number < 1
      || value.number > G_MAXINT || mw_row_get_kind (line->row) != field->kind)
    return value;

  guint position = (guint) value.number;
  const MwRow *step = g_hash_table_lookup (line->group->positions, GUINT_TO_POINTER (position));

  if (!step && position <= line->group->before->len)
    step = line->group->before->pdata[position - 1];
  return step ? mw_value_row (mw_row_get_id (step)) : value;
}

static char *
dup_shown (const MwRow *holder, const MwField *field)
{
  g_autofree char *display = mw_cell_dup_display (holder, field);

  return *display ? mw_grid_dup_excerpt (display) : g_strdup (C_ ("a cell", "empty"));
}

static char *
dup_difference (const char *text, const char *rival)
{
  g_autofree char *excerpt = mw_diff_dup_excerpt (text, rival);

  return mw_grid_dup_excerpt (excerpt);
}

/* Two numbers or texts that differ must not look alike. */
static void
describe_change (GString *detail, const MwCsvLine *line, const MwCsvColumn *column,
                 const char *before, MwValue old_value)
{
  const MwRow *holder = mw_csv_column_get_holder (column, line->row);
  g_autofree char *after = dup_shown (holder, column->field);
  MwValue new_value = mw_row_get (holder, column->field);
  g_autofree char *old_words = NULL;
  char old_digits[G_ASCII_DTOSTR_BUF_SIZE];

  if (old_value.kind == MW_VALUE_TEXT && new_value.kind == MW_VALUE_TEXT
      && g_str_equal (before, after)) {
    g_free (after);
    after = dup_difference (new_value.text, old_value.text);
    old_words = dup_difference (old_value.text, new_value.text);
    before = old_words;
  }
  if (old_value.kind == MW_VALUE_NUMBER && g_str_equal (before, after)) {
    g_free (after);
    after = mw_cell_dup_text (holder, column->field);
    before = mw_number_to_text (old_value.number, old_digits);
  }
  if (detail->len > 0)
    g_string_append_c (detail, '\n');
  if (line->is_new)
    g_string_append_printf (detail, C_ ("a field and its value", "%s: %s"), column->label, after);
  else
    g_string_append_printf (detail, C_ ("a field, before and after", "%s: %s → %s"), column->label,
                            before, after);
}

static gboolean
fill_cell (MwCsvImport *self, const MwCsvLine *line, const MwCsvColumn *column, const char *cell,
           GString *detail, GError **error)
{
  const MwRow *holder = mw_csv_column_get_holder (column, line->row);
  const MwField *field = column->field;
  guint64 revision = mw_document_get_revision (self->document);
  g_auto (MwValue) old_value = mw_value_copy (mw_row_get (holder, field));
  g_auto (MwValue) value = mw_value_empty ();

  if (!mw_csv_read_cell (holder, field, cell, &self->mark, &value, error))
    return FALSE;
  if (mw_value_equal (value, old_value) && field->type != MW_FIELD_STEP)
    return TRUE;

  g_autofree char *before = line->is_new ? g_strdup ("") : dup_shown (holder, field);
  if (!mw_document_set (self->document, mw_row_get_id (holder), field,
                        resolve_step (line, field, value), error))
    return FALSE;
  if (mw_document_get_revision (self->document) != revision)
    describe_change (detail, line, column, before, old_value);
  return TRUE;
}

/* In the table's order, not the file's: a choice comes before the fields whose defaults it sets. */
static void
fill_line (MwCsvImport *self, MwCsvLine *line)
{
  GString *detail = g_string_new (line->is_moved ? _ ("Moved to another parent") : NULL);
  gboolean has_names = mw_csv_list_has_names (self->table->list);

  for (guint i = 0; i < self->table->columns->len; i++) {
    const MwCsvColumn *column = get_filled_column (self, i);
    guint source = self->header.sources[i];
    g_autoptr (GError) error = NULL;

    if (!column || (has_names && g_str_equal (column->key, "name")))
      continue;
    if (!fill_cell (self, line, column, mw_grid_get_cell (self->grid, line->source, source), detail,
                    &error))
      mw_csv_import_fault (self, line->source, source, error->message);
  }
  line->detail = g_string_free (detail, FALSE);
}

/* --- The report --- */

static void
report_lines (MwCsvImport *self)
{
  for (guint i = 0; i < self->lines->len; i++) {
    const MwCsvLine *line = get_line (self, i);

    if (line->is_new || *line->detail)
      mw_import_report_add (self->report, line->is_new ? MW_IMPORT_ADDED : MW_IMPORT_CHANGED,
                            line->row, line->detail);
    else
      self->report->n_unchanged++;
  }
}

/* Marks the nodes that hold a row of the file, which have to stay even if it leaves them out. */
static void
claim_parents (MwCsvImport *self)
{
  for (guint i = 0; i < self->lines->len; i++) {
    const MwCsvLine *line = get_line (self, i);

    for (const MwRow *row = mw_row_get_owner (line->row); row != line->group->owner;
         row = mw_row_get_owner (row)) {
      if (!g_hash_table_contains (self->claimed, row))
        g_hash_table_insert (self->claimed, (gpointer) row, NULL);
    }
  }
}

static void
settle_missing_rows (MwCsvImport *self)
{
  g_autoptr (GPtrArray) missing = g_ptr_array_new ();

  claim_parents (self);
  for (guint i = 0; i < self->groups->len && self->table->list->type == MW_FIELD_LIST; i++) {
    const GPtrArray *before = ((const MwCsvGroup *) self->groups->pdata[i])->before;

    for (guint position = 0; position < before->len; position++) {
      if (!g_hash_table_contains (self->claimed, before->pdata[position]))
        g_ptr_array_add (missing, before->pdata[position]);
    }
  }

  if (!self->options->remove_missing) {
    if (missing->len > 0)
      mw_import_report_note (self->report,
                             ngettext ("%u row is not in the file, and stays as it is",
                                       "%u rows are not in the file, and stay as they are",
                                       missing->len),
                             missing->len);
    return;
  }
  for (guint i = 0; i < missing->len; i++)
    mw_import_report_add (self->report, MW_IMPORT_REMOVED, missing->pdata[i], "");
  for (guint i = missing->len; i-- > 0;)
    mw_document_remove (self->document, mw_row_get_id (missing->pdata[i]));
}

/* A number out of range, or a name that nothing has, is taken as it would be if typed. */
static void
note_problem (MwCsvImport *self, const MwProblem *problem)
{
  const MwRow *holder = mw_document_get_row (self->document, problem->row);
  const MwRow *row = mw_row_get_ancestor (holder, self->table->list->kind);
  const MwCsvLine *line = g_hash_table_lookup (self->claimed, row);

  if (!line || (!line->is_new && !*line->detail))
    return;
  /* A warning about a whole record, such as a task that no brain has yet, is shown at its name. */
  if (problem->level == MW_PROBLEM_WARNING && problem->field
      && g_str_equal (problem->field->key, "name"))
    return;
  for (guint i = 0; i < self->table->columns->len; i++) {
    const MwCsvColumn *column = get_filled_column (self, i);

    if (column && column->field == problem->field
        && mw_csv_column_get_holder (column, row) == holder) {
      g_autofree char *place = dup_place (self, line->source, self->header.sources[i]);

      mw_import_report_note (self->report, "%s%s", place, problem->message);
    }
  }
}

/* --- The whole --- */

static gboolean
import_lines (MwCsvImport *self, GError **error)
{
  if (!mw_csv_header_check (&self->header, self->grid, self->options, self->report, error)
      || !mw_csv_import_gather (self, error))
    return FALSE;

  find_decimal_mark (self);
  mw_csv_import_place (self);
  for (guint i = 0; i < self->lines->len && !mw_csv_import_is_hopeless (self); i++) {
    if (get_line (self, i)->row)
      fill_line (self, get_line (self, i));
  }
  if (self->n_faults > 0)
    return mw_format_fail (error, MW_FORMAT_ERROR_TYPE, "%s", self->faults->str);

  report_lines (self);
  settle_missing_rows (self);

  const GPtrArray *problems = mw_document_get_problems (self->document);
  for (guint i = 0; i < problems->len; i++)
    note_problem (self, problems->pdata[i]);
  return TRUE;
}

static void
clear_line (gpointer line)
{
  g_free (((MwCsvLine *) line)->detail);
}

gboolean
mw_csv_import (const MwGrid *grid, const MwCsvOptions *options, MwDocument *document,
               MwImportReport *report, GError **error)
{
  g_auto (MwCsvHeader) header = mw_csv_header_find (grid, options->table);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (MwCsvLine));
  g_autoptr (GPtrArray) groups =
    g_ptr_array_new_with_free_func ((GDestroyNotify) mw_csv_group_free);
  g_autoptr (GHashTable) claimed = g_hash_table_new (NULL, NULL);
  g_autoptr (GString) faults = g_string_new (NULL);
  MwCsvImport import = { .grid = grid,
                         .options = options,
                         .table = options->table,
                         .document = document,
                         .report = report,
                         .header = header,
                         .lines = lines,
                         .groups = groups,
                         .claimed = claimed,
                         .faults = faults };

  g_array_set_clear_func (lines, clear_line);
  mw_document_begin_step (document);
  return mw_document_finish_step (document, import_lines (&import, error));
}
