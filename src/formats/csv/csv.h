/* A table of the project, to and from CSV. See table.h for its columns. */
#pragma once

#include <gio/gio.h>

#include "formats/csv/grid.h"
#include "formats/csv/table.h"
#include "formats/import-report.h"

/* UTF-8 with a byte order mark, without which Excel garbles accents. With `decimal_mark` ',' the
 * cells are apart by semicolons. With `owner`, only the rows of its list are written. */
char *mw_csv_write (MwDocument *document, const MwCsvTable *table, const MwRow *owner,
                    char decimal_mark);

/* Writes that text, all or nothing, to any file but one named as a project. */
gboolean mw_csv_save (const char *text, GFile *file, GError **error);

/* The cells of the owner columns for the rows in a list of `owner`. */
GStrv mw_csv_dup_owner_cells (const MwCsvTable *table, const MwRow *owner);

typedef struct MwCsvOptions {
  const MwCsvTable *table;
  const char *const *owner; /* owner cells for a file that has no such columns; may be NULL */
  gboolean remove_missing;  /* rows that the file leaves out go; in a list, only its owners' */
  char decimal_mark;        /* to presume where cells are apart by tabs; may be 0 */
} MwCsvOptions;

/* Splits a file's text in the way that gives `table` its header. */
MwGrid *mw_csv_read_grid (const char *text, const MwCsvTable *table, GError **error);

/* The one table whose columns fit the text's header best, or NULL. `file_name`, without its ending,
 * settles a tie. */
const MwCsvTable *mw_csv_guess_table (const char *text, const char *file_name);

/* Adds and updates rows as one undo step, and notes each change in `report`. On failure nothing has
 * changed, and the message has a line for each bad cell. */
gboolean mw_csv_import (const MwGrid *grid, const MwCsvOptions *options, MwDocument *document,
                        MwImportReport *report, GError **error);
