/* An open project: the sidebar, the page, the preview beside it and the transport below.
 *
 * Signals:
 *   moved ()    it shows another place, or the ways back and forward have changed
 */
#pragma once

#include <adwaita.h>

#include "editor/navigate/journey.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_PROJECT_VIEW (mw_project_view_get_type ())
G_DECLARE_FINAL_TYPE (MwProjectView, mw_project_view, MW, PROJECT_VIEW, AdwBin)

/* If `start` has no page, one is chosen that suits the project. */
GtkWidget *mw_project_view_new (MwWorkspace *workspace, MwProjectPlace start);

/* Makes the panes follow the properties show-sidebar, show-preview and show-timeline of `source`.
 */
void mw_project_view_bind_panes (MwProjectView *self, GObject *source);

const MwPage *mw_project_view_get_page (MwProjectView *self);
/* A page is built when it is first shown. */
void mw_project_view_set_page (MwProjectView *self, const MwPage *page);
/* Whether the canvas has the middle of the window. */
gboolean mw_project_view_shows_canvas (MwProjectView *self);
/* The widget that has the actions "transport.…". */
GtkWidget *mw_project_view_get_transport (MwProjectView *self);

MwProjectPlace mw_project_view_get_place (MwProjectView *self);
/* Jumps to a page, or to a row of it, and takes the focus there. */
void mw_project_view_visit (MwProjectView *self, const MwPage *page, MwRowId row);

/* Each of those jumps, each change of page and each mw_workspace_reveal() can be retraced. */
gboolean mw_project_view_can_go (MwProjectView *self, MwWay way);
void mw_project_view_go (MwProjectView *self, MwWay way);
/* As mw_journey_dup_recent(). */
GArray *mw_project_view_dup_recent (MwProjectView *self);

G_END_DECLS
