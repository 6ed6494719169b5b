#pragma once

#include <gtk/gtk.h>

/* Drops the keys that open popovers for as long as a pointer button is down in `window`. A popover
 * would take the release for itself, and GTK would lose count of what is pressed. */
void mw_window_guard_held_button (GtkWindow *window);
