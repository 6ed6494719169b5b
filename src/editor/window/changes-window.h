/* Lists what has changed since the project was last saved, and follows the edits. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CHANGES_WINDOW (mw_changes_window_get_type ())
G_DECLARE_FINAL_TYPE (MwChangesWindow, mw_changes_window, MW, CHANGES_WINDOW, AdwWindow)

MwChangesWindow *mw_changes_window_new (GtkWindow *parent, MwWorkspace *workspace);
/* The contents of the project's file, to compare with. */
void mw_changes_window_set_saved (MwChangesWindow *self, GBytes *saved);

G_END_DECLS
