/* Records on the clipboard, with all that they need, for another window or process to paste. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

/* `records` are the MwRowIds of records of one table, and `text` is what any other program gets. */
void mw_copy_records (GtkWidget *widget, MwDocument *document, const GArray *records,
                      const char *text);

/* If the clipboard has records from another project, begins to bring them and returns TRUE. */
gboolean mw_paste_records (GtkWidget *widget, MwWorkspace *workspace);

G_END_DECLS
