/* All the tools of the canvas, and the buttons and keys that choose them. */
#pragma once

#include "editor/canvas/tool.h"

G_BEGIN_DECLS

/* The Select tool if none has that name. */
const MwToolClass *mw_toolbox_find (const char *name);

/* Gives `buttons` a button for each tool, and `stage` their keys. All activate "scene.tool". */
void mw_toolbox_fill (GtkBox *buttons, GtkWidget *stage);
/* The tool that one of those buttons chooses. */
const MwToolClass *mw_toolbox_get_class (GtkWidget *button);
/* An item for each of those buttons that is visible. */
GMenuModel *mw_toolbox_new_menu (GtkBox *buttons);

G_END_DECLS
