/* A table or a list of the project, as one sheet of rows and columns.
 *
 * A list's sheet has the rows of every owner. Its first columns say where each row is: `owner` is
 * its record, `owner.routes` and the like the rows between, `position` its place from 1, and in a
 * tree `parent` the position of the node that holds it. A part's fields are dotted columns.
 * Where the rows have a field `owner` of their own, the first column is `scene` or the like.
 */
#pragma once

#include "document/document.h"
#include "formats/error.h"

typedef enum MwColumnRole {
  MW_COLUMN_OWNER,
  MW_COLUMN_POSITION,
  MW_COLUMN_PARENT,
  MW_COLUMN_FIELD,
} MwColumnRole;

#define MW_CSV_MAX_DEPTH 6 /* fields in a path */

/* The way down from a row through lists and parts. */
typedef struct MwFieldPath {
  const MwField *fields[MW_CSV_MAX_DEPTH];
  guint length;
} MwFieldPath;

typedef struct MwCsvColumn {
  MwColumnRole role;
  char *key;            /* "curve.slope" */
  char *label;          /* "Curve › Slope", translated */
  MwFieldPath parts;    /* from the sheet's row to the one with `field` */
  const MwField *field; /* for an owner, the list that it is in; NULL for a position or a parent */
} MwCsvColumn;

typedef struct MwCsvTable {
  char *name;          /* "tasks.considerations" */
  char *title;         /* "Tasks › Considerations", translated */
  MwFieldPath path;    /* from the project */
  const MwField *list; /* the last of those; for the settings it is a part */
  GArray *columns;     /* of MwCsvColumn; the owners come first, from the record down */
  guint n_owners;
} MwCsvTable;

/* Every MwCsvTable, each before its lists. They are static. */
const GPtrArray *mw_csv_get_tables (void);

/* By name or title in any case, or by the end of its name alone if only one ends so. */
const MwCsvTable *mw_csv_find_table (const char *name, GError **error);
/* The one that has the list `list` of `owner`. */
const MwCsvTable *mw_csv_get_table_of (const MwRow *owner, const MwField *list);

static inline const MwCsvColumn *
mw_csv_table_get_column (const MwCsvTable *self, guint position)
{
  return &g_array_index (self->columns, MwCsvColumn, position);
}

/* The row that has the column's field: `row`, or a part of it. */
const MwRow *mw_csv_column_get_holder (const MwCsvColumn *self, const MwRow *row);

/* The list through which rows of `list` hold more of their own kind, or NULL. */
const MwField *mw_csv_get_branches (const MwField *list);
/* Whether its rows are told apart by their names, where they have them. */
gboolean mw_csv_list_has_names (const MwField *list);
/* The rows (const MwRow *) of a list in the order of their positions: a tree's from top to bottom.
 */
GPtrArray *mw_csv_list_rows (const MwRow *owner, const MwField *list);
