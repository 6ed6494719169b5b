/* What the stages of a CSV import share. It places every line first, and only then fills in cells,
 * so that a row may refer to one that comes later. */
#pragma once

#include "formats/csv/header.h"
#include "formats/csv/numbers.h"

/* One owner's list. */
typedef struct MwCsvGroup {
  guint order; /* in which the file first names it */
  const MwRow *owner;
  GPtrArray *before;     /* its rows by position, as the import found them */
  GHashTable *positions; /* the file's positions, to their rows */
  guint n_lines, n_new;
  guint last_position;
  const MwRow *last_row;
} MwCsvGroup;

/* A row of the grid that has data. */
typedef struct MwCsvLine {
  guint source; /* in the grid */
  MwCsvGroup *group;
  guint position; /* 0 if the file gives none */
  guint rank;     /* its position, or else that of the line above */
  const MwRow *row;
  gboolean is_new, is_moved;
  char *detail; /* what its cells changed */
} MwCsvLine;

typedef struct MwCsvImport {
  const MwGrid *grid;
  const MwCsvOptions *options;
  const MwCsvTable *table;
  MwDocument *document;
  MwImportReport *report;
  MwCsvHeader header;
  MwDecimalMark mark;

  GArray *lines;       /* of MwCsvLine, in the file's order */
  GPtrArray *groups;   /* of MwCsvGroup */
  GHashTable *claimed; /* the project's rows that the file has, to their lines */

  GString *faults; /* a line for each of the first bad cells */
  guint n_faults;
} MwCsvImport;

/* import.c. `column` is the grid's. */
void mw_csv_import_fault (MwCsvImport *self, guint row, guint column, const char *cause);
/* Whether there are so many faults that looking for more is of no use. */
gboolean mw_csv_import_is_hopeless (const MwCsvImport *self);

/* lines.c: finds the lines and their groups. It edits nothing, and fails past a limit. */
gboolean mw_csv_import_gather (MwCsvImport *self, GError **error);
void mw_csv_group_free (MwCsvGroup *group);
/* The whole number from 1 in a cell; 0 if it is empty, absent or, as a fault, anything else. */
guint mw_csv_import_read_position (MwCsvImport *self, guint row, guint column);

/* placing.c: gives each line its row, or else a fault. */
void mw_csv_import_place (MwCsvImport *self);
