/* The commands that Go to Anything offers, read from menus. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef struct MwDestinations MwDestinations;

/* A widget whose own commands are offered while it is in view. */
#define MW_TYPE_COMMANDER (mw_commander_get_type ())
G_DECLARE_INTERFACE (MwCommander, mw_commander, MW, COMMANDER, GtkWidget)

struct _MwCommanderInterface {
  GTypeInterface parent_interface;

  /* Adds sections to `menu`. Returns the name of what they act on, or NULL. */
  const char *(*list) (MwCommander *self, GMenu *menu);
  /* `action` has no prefix. */
  gboolean (*can) (MwCommander *self, const char *action);
};

/* Adds the items of `menu`, with their shortcuts, except those that `window` or its application
 * has disabled. */
void mw_commands_add_menu (MwDestinations *destinations, GMenuModel *menu,
                           GtkApplicationWindow *window);
/* Adds what the commanders in view can do now, starting with those that hold the focus. */
void mw_commands_add_commanders (MwDestinations *destinations, GtkApplicationWindow *window);

G_END_DECLS
