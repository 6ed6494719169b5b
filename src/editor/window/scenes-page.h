/* The Scenes page: the canvas with its tools, or the table of scenes above the form of one.
 *
 * Read-only properties: shows-canvas.
 */
#pragma once

#include <adwaita.h>

#include "editor/window/pages.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SCENES_PAGE (mw_scenes_page_get_type ())
G_DECLARE_FINAL_TYPE (MwScenesPage, mw_scenes_page, MW, SCENES_PAGE, AdwBin)

GtkWidget *mw_scenes_page_new (MwWorkspace *workspace, const MwPage *page);

gboolean mw_scenes_page_get_shows_canvas (MwScenesPage *self);
/* Returns FALSE if the lists are showing instead. */
gboolean mw_scenes_page_focus_canvas (MwScenesPage *self);

/* A field is shown in the form; a row alone wherever the user is. */
void mw_scenes_page_reveal (MwScenesPage *self, const MwRow *row, const MwField *field);

G_END_DECLS
