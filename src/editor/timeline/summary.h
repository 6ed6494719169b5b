/* The time spent on each task before and after an edit. It shows only while there are two runs. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SUMMARY (mw_summary_get_type ())
G_DECLARE_FINAL_TYPE (MwSummary, mw_summary, MW, SUMMARY, AdwBin)

GtkWidget *mw_summary_new (MwWorkspace *workspace);

G_END_DECLS
