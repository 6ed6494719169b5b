/* What records need of others in order to work in another project. */
#pragma once

#include "document/document.h"

/* The record that this field of `row` relies on, or NULL. */
const MwRow *mw_row_get_need (const MwRow *row, const MwField *field);

/* These records and all that they need (const MwRow *), in the project's order. Beside what is
 * referred to, a chosen goal needs its strategies, and a scene with anyone social in it needs all
 * goals, strategies and mindsets. */
GPtrArray *mw_document_list_needs (MwDocument *document, const MwRowId *records, guint n_records);

/* A project of just those, in which files go by their full paths. */
MwDocument *mw_document_new_excerpt (MwDocument *document, const MwRowId *records, guint n_records);
