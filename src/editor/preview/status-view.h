/* How the selected social agent stands: its plan, promises, holdings, stats, attitudes and history.
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_STATUS_VIEW (mw_status_view_get_type ())
G_DECLARE_FINAL_TYPE (MwStatusView, mw_status_view, MW, STATUS_VIEW, GtkWidget)

GtkWidget *mw_status_view_new (MwWorkspace *workspace);

G_END_DECLS
