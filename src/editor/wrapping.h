/* A layout for wrapped text that changes often. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A wrapping label that is asked its width for a height searches through many layouts of its text.
 * A widget with this layout only ever asks its one child for its height for a width. */
GtkLayoutManager *mw_wrapping_layout_new (void);

G_END_DECLS
