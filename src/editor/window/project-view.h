/* An open project: the sidebar, the page, the preview beside it and the transport below. */
#pragma once

#include <adwaita.h>

#include "editor/window/pages.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_PROJECT_VIEW (mw_project_view_get_type ())
G_DECLARE_FINAL_TYPE (MwProjectView, mw_project_view, MW, PROJECT_VIEW, AdwBin)

GtkWidget *mw_project_view_new (MwWorkspace *workspace);

/* Makes the panes follow the properties show-sidebar, show-preview and show-timeline of `source`.
 */
void mw_project_view_bind_panes (MwProjectView *self, GObject *source);

const MwPage *mw_project_view_get_page (MwProjectView *self);
/* A page is built when it is first shown. */
void mw_project_view_set_page (MwProjectView *self, const MwPage *page);
/* Whether the canvas has the middle of the window. */
gboolean mw_project_view_shows_canvas (MwProjectView *self);

G_END_DECLS
