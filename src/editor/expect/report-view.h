/* The report on the playing scene over many seeds. It follows edits while it is showing. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_REPORT_VIEW (mw_report_view_get_type ())
G_DECLARE_FINAL_TYPE (MwReportView, mw_report_view, MW, REPORT_VIEW, AdwBin)

GtkWidget *mw_report_view_new (MwWorkspace *workspace);

G_END_DECLS
