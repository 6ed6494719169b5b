/* Dragging a step's failure arrow onto another card. It is one undo step, and Escape drops it. */
#pragma once

#include "editor/workspace.h"

/* `handle` lies inside a MwStepCard. `workspace` must outlast it. */
void mw_failure_drag_attach (GtkWidget *handle, MwWorkspace *workspace);
