/* The Log tab: the run's events as sentences. It keeps to the newest unless it is scrolled back. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_LOG_VIEW (mw_log_view_get_type ())
G_DECLARE_FINAL_TYPE (MwLogView, mw_log_view, MW, LOG_VIEW, GtkWidget)

GtkWidget *mw_log_view_new (MwWorkspace *workspace);

G_END_DECLS
