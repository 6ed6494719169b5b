/* What there is to plot, and to pause at. */
#pragma once

#include "editor/timeline/checklist.h"
#include "editor/workspace.h"

/* Each lists those that are on, and then all that the selected agent could have. They activate
 * timeline.plot with an MwPlotSubject's members, and timeline.watch with an MwWatch's. */
MwChecklist *mw_plot_choices_new (MwWorkspace *workspace, const GArray *plots);
MwChecklist *mw_watch_choices_new (MwWorkspace *workspace, const GArray *watches);
