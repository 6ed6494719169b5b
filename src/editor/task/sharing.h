/* Sharing curves and considerations, and taking them back. Each edit is one undo step.
 *
 * `row` is a consideration or a shared consideration. */
#pragma once

#include "document/document.h"

/* Moves its curve to a new record of the Curves table, and uses that. */
gboolean mw_share_curve (MwDocument *document, const MwRow *row, GError **error);
/* Gives it a copy of its shared curve to keep as its own. */
gboolean mw_unshare_curve (MwDocument *document, const MwRow *row, GError **error);

/* The same for the whole of a task's consideration. */
gboolean mw_share_consideration (MwDocument *document, const MwRow *row, GError **error);
gboolean mw_unshare_consideration (MwDocument *document, const MwRow *row, GError **error);

/* How many considerations of tasks a shared curve or shared consideration reaches. */
guint mw_count_sharers (MwDocument *document, const MwRow *shared);
