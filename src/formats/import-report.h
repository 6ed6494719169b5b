/* What an import of rows or curves changed, and what else its user should know. */
#pragma once

#include "document/row.h"

typedef enum MwImportChangeKind {
  MW_IMPORT_ADDED,
  MW_IMPORT_CHANGED,
  MW_IMPORT_REMOVED,
} MwImportChangeKind;

typedef struct MwImportChange {
  MwImportChangeKind kind;
  MwRowId row;
  char *title;  /* "Eat › Hunger" */
  char *detail; /* "Range: 12 m → 20 m", a field a line; may be empty */
} MwImportChange;

typedef struct MwImportReport {
  GArray *changes;  /* of MwImportChange, in the file's order */
  GPtrArray *notes; /* sentences; after a good many, more are only counted */
  guint n_untold_notes;
  guint n_unchanged; /* rows that the file has as they are */
} MwImportReport;

MwImportReport *mw_import_report_new (void);
void mw_import_report_free (MwImportReport *self);

/* Tell of a removal before it happens. */
void mw_import_report_add (MwImportReport *self, MwImportChangeKind kind, const MwRow *row,
                           const char *detail);
void mw_import_report_note (MwImportReport *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* "Add", "Change" or "Remove", translated. */
const char *mw_import_change_get_verb (const MwImportChange *change);
/* "2 added, 1 changed, 5 unchanged" */
char *mw_import_report_dup_summary (const MwImportReport *self);
/* A note a line; NULL if there are none. */
char *mw_import_report_dup_notes (const MwImportReport *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwImportReport, mw_import_report_free)
