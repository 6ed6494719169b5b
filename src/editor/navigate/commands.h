/* The commands that Go to Anything offers, read from menus. */
#pragma once

#include <gtk/gtk.h>

#include "editor/navigate/destinations.h"

G_BEGIN_DECLS

/* Adds the items of `menu`, with their shortcuts, except those that `window` or its application
 * has disabled. */
void mw_commands_add_menu (MwDestinations *destinations, GMenuModel *menu,
                           GtkApplicationWindow *window);

G_END_DECLS
