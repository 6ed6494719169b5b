/* A block of a table's cells, to and from tab-separated text. */
#pragma once

#include "document/document.h"

typedef struct MwBlock {
  MwRowId owner; /* `list` of this row holds the rows */
  const MwField *list;
  GArray *rows; /* of MwRowId, from the top */
  const MwField *const *fields;
  guint n_fields;
} MwBlock;

char *mw_block_dup_text (const MwBlock *block, MwDocument *document);

/* Writes `lines`, from mw_tsv_parse(), into the block from its first cell, as one undo step. Lines
 * past its last row become new rows, and a first line of column titles is skipped. Afterward
 * `block->rows` are those written. An error names the cell, and the document is unchanged. */
gboolean mw_block_paste (MwBlock *block, MwDocument *document, const GPtrArray *lines,
                         GError **error);
