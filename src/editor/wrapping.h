/* How text wraps. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A wrapping label that is asked its width for a height searches through many layouts of its text.
 * A widget with this layout only ever asks its one child for its height for a width. */
GtkLayoutManager *mw_wrapping_layout_new (void);

/* Adds attributes that keep each number in `text` on one line with its unit. */
void mw_join_units (PangoAttrList *list, const char *text);
/* From now on, no label breaks a line between a number and its unit. The text stays as it is, with
 * a plain space for whoever copies or searches it. */
void mw_labels_keep_units_with_numbers (void);

G_END_DECLS
