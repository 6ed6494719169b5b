/* A window, which shows one project or the start page.
 *
 * Whatever would lose unsaved work asks first, and so may finish later or never.
 */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_WINDOW (mw_window_get_type ())
G_DECLARE_FINAL_TYPE (MwWindow, mw_window, MW, WINDOW, AdwApplicationWindow)

MwWindow *mw_window_new (GtkApplication *application);

/* The window that has `file` open, or NULL. */
MwWindow *mw_window_find (GtkApplication *application, GFile *file);

/* NULL while the start page shows. */
MwWorkspace *mw_window_get_workspace (MwWindow *self);
/* NULL until the project has been saved. */
GFile *mw_window_get_file (MwWindow *self);

/* Replaces the project without a question. Either may be NULL. */
void mw_window_set_project (MwWindow *self, MwDocument *document, GFile *file);

/* If it cannot be read, the window says why and keeps its project. A level is imported instead. */
void mw_window_open_file (MwWindow *self, GFile *file);
/* Opens a copy that has no file yet. */
void mw_window_open_example (MwWindow *self, const char *name);

/* Asks about each project that a crash left with unsaved edits. */
void mw_window_offer_recovery (MwWindow *self);

G_END_DECLS
