/* One task: its name above tabs for its considerations, conditions, tree and settings. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TASK_EDITOR (mw_task_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwTaskEditor, mw_task_editor, MW, TASK_EDITOR, GtkWidget)

GtkWidget *mw_task_editor_new (MwWorkspace *workspace);

/* A task. 0 is none. */
void mw_task_editor_set_row (MwTaskEditor *self, MwRowId row);

/* Opens the tab that has `row`, the task or anything inside it, and focuses `field` if not NULL. */
void mw_task_editor_reveal (MwTaskEditor *self, MwRowId row, const MwField *field);

G_END_DECLS
