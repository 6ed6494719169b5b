/* Projects and rows as JSON text.
 *
 * The text written is canonical: a fixed order, a field a line, no defaults, and the shortest exact
 * numbers. A read error names the line for bad syntax, and the record and field for a wrong type.
 */
#pragma once

#include "document/document.h"
#include "formats/error.h"

/* `text` is UTF-8; see mw_text_decode(). */
MwDocument *mw_json_read_project (const char *text, GError **error);
char *mw_json_write_project (MwDocument *document);
/* Whether a file begins just as this release begins one, and so is not a newer project. */
gboolean mw_json_has_current_header (GBytes *bytes);

/* One row of any kind, with all that it holds, as an object. Reading gives a draft. */
MwRow *mw_json_read_row (const char *text, MwRowKind kind, GError **error);
char *mw_json_write_row (const MwRow *row);
