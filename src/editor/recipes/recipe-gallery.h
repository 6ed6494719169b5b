/* The recipes as pictures under their headings, of which one is selected.
 *
 * Signals:
 *   changed ()     another is selected
 *   activated ()   the selected one was double-clicked, or Enter was pressed on it
 */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

G_BEGIN_DECLS

#define MW_TYPE_RECIPE_GALLERY (mw_recipe_gallery_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipeGallery, mw_recipe_gallery, MW, RECIPE_GALLERY, GtkBox)

/* Takes what mw_recipes_load() gives, once, and selects the first. */
void mw_recipe_gallery_fill (MwRecipeGallery *self, const GPtrArray *recipes);
/* NULL until it is filled. */
MwDocument *mw_recipe_gallery_get_selected (MwRecipeGallery *self);
void mw_recipe_gallery_focus_selected (MwRecipeGallery *self);

G_END_DECLS
