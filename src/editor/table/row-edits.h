/* Edits to several rows of one list at once. `rows` holds MwRowId, and is not empty. Each edit is
 * one undo step, and a refused one changes nothing. */
#pragma once

#include "document/document.h"

/* Skips the rows to which the field does not apply. */
gboolean mw_rows_set (MwDocument *document, const GArray *rows, const MwField *field, MwValue value,
                      GError **error);

/* The ids of the copies, or NULL. */
GArray *mw_rows_duplicate (MwDocument *document, const GArray *rows, GError **error);

/* Returns a sentence that says what still uses them, or NULL if nothing does. */
char *mw_rows_remove (MwDocument *document, const GArray *rows);

/* Gathers the rows, in their order, before the row that is now at `position`. */
gboolean mw_rows_move (MwDocument *document, const GArray *rows, guint position, GError **error);
