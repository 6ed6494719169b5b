/* Keys for the panes, which GTK has on F6 and F8 but the preview needs for itself. */
#pragma once

#include <gtk/gtk.h>

/* Ctrl+F6 moves the focus to the next pane inside `window`, and Ctrl+F8 to the divider beside the
 * focus, which the arrows then move. With Shift each goes the other way. */
void mw_window_add_pane_keys (GtkWindow *window);
