/* A recipe's first scene, drawn small. */
#pragma once

#include <gtk/gtk.h>

#include "document/document.h"

G_BEGIN_DECLS

#define MW_TYPE_RECIPE_PICTURE (mw_recipe_picture_get_type ())
G_DECLARE_FINAL_TYPE (MwRecipePicture, mw_recipe_picture, MW, RECIPE_PICTURE, GtkWidget)

/* Shows it just after the event of its first expectation. */
void mw_recipe_picture_show (MwRecipePicture *self, MwDocument *recipe);
/* Plays it once through, with names and speech; or shows it, if animations are switched off. */
void mw_recipe_picture_play (MwRecipePicture *self, MwDocument *recipe);

G_END_DECLS
