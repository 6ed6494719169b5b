/* Numbers as spreadsheets write them in any country. */
#pragma once

#include "formats/csv/grid.h"

/* What a file's numbers have shown of its decimal mark, which settles whether 1,250 is more than a
 * thousand. */
typedef struct MwDecimalMark {
  gboolean saw_point, saw_comma;
  char presumed; /* '.' or ',' to take as decimal when nothing says otherwise; or 0 */
} MwDecimalMark;

/* Presumes what goes with the grid's commas or semicolons, and else `otherwise`. */
MwDecimalMark mw_decimal_mark_begin (const MwGrid *grid, char otherwise);
void mw_decimal_mark_observe (MwDecimalMark *self, const char *cell);

/* '.' or ',', by the user's locale. */
char mw_decimal_mark_get_local (void);

/* Takes either decimal mark, marks for thousands, a true minus, and `unit` or a percent sign after
 * the number. `unit` may be NULL. */
gboolean mw_csv_read_number (const char *cell, const char *unit, const MwDecimalMark *mark,
                             double *out_number, GError **error);

/* Exact, and spelled so that no spreadsheet takes the decimal mark for one of thousands. */
char *mw_csv_dup_number (double number, char decimal_mark);

/* Whether `read` is `number` as a spreadsheet, which keeps 15 digits, may have saved it. */
gboolean mw_csv_numbers_match (double read, double number);
