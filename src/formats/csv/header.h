/* Which of a table's columns each column of a grid is. */
#pragma once

#include "formats/csv/csv.h"

#define MW_CSV_ABSENT G_MAXUINT

typedef struct MwCsvHeader {
  guint row;
  guint *sources; /* for each column of the table, the grid's, or MW_CSV_ABSENT */
  guint n_found;
  guint n_unknown; /* titles that are no column's */
} MwCsvHeader;

/* The row near the top with the most titles: keys or labels, in any case and order, perhaps with a
 * unit after. Anything may stand above it. */
MwCsvHeader mw_csv_header_find (const MwGrid *grid, const MwCsvTable *table);
void mw_csv_header_clear (MwCsvHeader *self);

/* Fails if a column is there twice or one that says which row is meant is missing, and notes the
 * columns that are passed over. */
gboolean mw_csv_header_check (const MwCsvHeader *self, const MwGrid *grid,
                              const MwCsvOptions *options, MwImportReport *report, GError **error);

/* The grid's column for the table's column with this key, or MW_CSV_ABSENT. */
guint mw_csv_header_find_source (const MwCsvHeader *self, const MwCsvTable *table, const char *key);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwCsvHeader, mw_csv_header_clear)
