/* What a reference can point at, and what points at a row. */
#pragma once

#include "document/document.h"

typedef struct MwUse {
  MwRowId row;
  const MwField *field;
} MwUse;

/* Every MwUse of `row` from outside it, in the project's order. */
GArray *mw_document_find_uses (MwDocument *document, MwRowId row);

/* The rows (const MwRow *) that a reference, scene name or step of `row` could point at. */
GPtrArray *mw_row_list_targets (const MwRow *row, const MwField *field);

/* Whether any brain has a severity of exactly this name. */
gboolean mw_document_has_severity (MwDocument *document, const char *name);
