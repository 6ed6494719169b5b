/* A block of a table's cells, to and from tab-separated text. */
#pragma once

#include "document/document.h"
#include "formats/csv/grid.h"

typedef struct MwBlock {
  MwRowId owner; /* `list` of this row holds the rows */
  const MwField *list;
  const char *folder; /* for the rows that a paste adds; may be NULL */
  GArray *rows;       /* of MwRowId, from the top */
  const MwField *const *fields;
  guint n_fields;
} MwBlock;

char *mw_block_dup_text (const MwBlock *block, MwDocument *document);

/* Writes the grid into the block from its first cell, as one undo step. A lone line fills every
 * row, lines past the last row become new rows, and a first line of titles says which column is
 * which. Afterward `block->rows` are those written. An error names the cell, and changes nothing.
 */
gboolean mw_block_paste (MwBlock *block, MwDocument *document, const MwGrid *grid, GError **error);

/* Whether the grid's titles include one that says which row each line is for, such as "Name". */
gboolean mw_block_is_named_by (const MwBlock *block, MwDocument *document, const MwGrid *grid);
/* Imports such a grid as a file would be, and gives what there is to say about it; or NULL. */
char *mw_block_import (const MwBlock *block, MwDocument *document, const MwGrid *grid,
                       GError **error);
