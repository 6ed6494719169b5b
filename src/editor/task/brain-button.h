/* Offers to put a task into a brain, and shows only while nothing uses that task. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_BRAIN_BUTTON (mw_brain_button_get_type ())
G_DECLARE_FINAL_TYPE (MwBrainButton, mw_brain_button, MW, BRAIN_BUTTON, AdwBin)

MwBrainButton *mw_brain_button_new (MwWorkspace *workspace);
void mw_brain_button_set_task (MwBrainButton *self, MwRowId task);

G_END_DECLS
