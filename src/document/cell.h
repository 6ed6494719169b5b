/* A field as a person reads and types it: in a table's cell, a form's entry, or the clipboard. */
#pragma once

#include "document/row.h"

/* Up to `decimals` places, with no trailing zeros, in the user's locale; infinity is "∞". */
char *mw_format_number (double number, int decimals);
/* The same with a unit's symbol, which may be NULL or empty: "12 m", "90°". */
char *mw_format_quantity (double number, int decimals, const char *unit);
/* Reads a number as typed: a decimal point or comma, a true minus, spaces, `unit` after it. */
gboolean mw_parse_number (const char *text, const char *unit, double *out_number, GError **error);

/* The translated symbol, or "". */
const char *mw_unit_get_symbol (MwUnit unit);
/* The symbol of a field's unit in this row, which may come from its input or variable; or "". */
const char *mw_cell_get_unit (const MwRow *row, const MwField *field);

/* To show: with its unit, a choice by its label, a list by its names or count; "" if empty. */
char *mw_cell_dup_display (const MwRow *row, const MwField *field);
/* To copy: exact, with no unit. mw_cell_parse() reads it back as the same value. */
char *mw_cell_dup_text (const MwRow *row, const MwField *field);
/* To edit: the same, but with the true minus that a number is shown with. */
char *mw_cell_dup_entry_text (const MwRow *row, const MwField *field);
/* Reads typed or pasted text as a value for mw_document_set(). Empty text is the default. Choices
 * go by key or label, in any case. Clear `out_value` afterward. */
gboolean mw_cell_parse (const MwRow *row, const MwField *field, const char *text,
                        MwValue *out_value, GError **error);
/* "0 to 100", or NULL if the field has no range worth telling. */
char *mw_cell_dup_range (const MwRow *row, const MwField *field);
