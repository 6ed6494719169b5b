/* The gallery of recipes, which also brings records from any other project. It is not modal. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_RECIPE_DIALOG (mw_recipe_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipeDialog, mw_recipe_dialog, MW, RECIPE_DIALOG, AdwWindow)

/* Shows the one that belongs to `view`, a widget of the workspace's window; it closes when that
 * widget goes. With `from_file` it turns to the other project, and asks for one if there is none.
 */
void mw_recipe_dialog_present (GtkWidget *view, MwWorkspace *workspace, gboolean from_file);

G_END_DECLS
