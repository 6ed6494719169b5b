/* Dropping the selection of an entry that the focus has left. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* It happens before the next frame, unless the entry is then the focus of its window, as it is when
 * only the window has lost the keyboard. */
void mw_unselect_after_leaving (GtkEditable *entry);

G_END_DECLS
