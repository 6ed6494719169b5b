/* Sets one passage of the manual in type. */
#pragma once

#include <gtk/gtk.h>

#include "editor/manual/article.h"

G_BEGIN_DECLS

/* Its links activate the action "manual.go" with their address. Whatever matches `marked`, which
 * may be NULL, is highlighted. */
GtkWidget *mw_passage_widget_new (const MwPassage *passage, const GRegex *marked);

/* The first cell of a table that has something highlighted, or NULL. */
GtkWidget *mw_passage_widget_find_match (GtkWidget *widget);

/* Highlights what matches in any label. */
void mw_label_mark (GtkLabel *label, const GRegex *marked);

G_END_DECLS
