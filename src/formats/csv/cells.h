/* A field's value as a spreadsheet's cell, in a file or on the clipboard. */
#pragma once

#include "document/row.h"
#include "formats/csv/numbers.h"

/* The text, with an apostrophe before it if a spreadsheet would take it for a formula, a number, a
 * date or a truth value. */
char *mw_csv_dup_guarded (const char *text);
/* The reverse. */
char *mw_csv_dup_unguarded (const char *cell);

/* For a file: a choice is its key. A field that does not apply and is not set is empty. */
char *mw_csv_dup_cell (const MwRow *row, const MwField *field, char decimal_mark);

/* Whether the field's cells are numbers, and so say what the decimal mark is. */
gboolean mw_csv_field_is_numeric (const MwField *field);

/* Reads a cell of a grid as a value for mw_document_set(); an empty one is the default. A cell that
 * says what the field holds already gives exactly that. Clear `out_value` afterward. */
gboolean mw_csv_read_cell (const MwRow *row, const MwField *field, const char *cell,
                           const MwDecimalMark *mark, MwValue *out_value, GError **error);
