/* A menu that a right click, the Menu key or Shift+F10 opens. */
#pragma once

#include <gtk/gtk.h>

/* Selects what the menu is to be about, or returns FALSE to have none. `at` is in the target's
 * pixels. It holds the click, or from the keyboard the target's middle, and may be changed. */
typedef gboolean (*MwMenuAim) (GtkWidget *holder, gboolean by_pointer, graphene_point_t *at);

/* The menu becomes a child of `holder`, which is or holds `target`, and has a layout manager. */
void mw_context_menu_attach (GtkWidget *holder, GtkWidget *target, GMenuModel *model,
                             MwMenuAim aim);
