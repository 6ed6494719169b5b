/* The list of pages, with the number of problems. A click activates "win.show-page". */
#pragma once

#include <adwaita.h>

#include "editor/window/pages.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SIDEBAR (mw_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (MwSidebar, mw_sidebar, MW, SIDEBAR, AdwBin)

GtkWidget *mw_sidebar_new (MwWorkspace *workspace);

/* Marks the page that is showing. */
void mw_sidebar_set_page (MwSidebar *self, const MwPage *page);

G_END_DECLS
