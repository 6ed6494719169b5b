/* A task's tree as an outline, beside the form of the selected node. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_TREE_EDITOR (mw_tree_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwTreeEditor, mw_tree_editor, MW, TREE_EDITOR, GtkWidget)

/* `list` is "tree" or "on_end". The first has a button for the action "task.show-ending". */
GtkWidget *mw_tree_editor_new (MwWorkspace *workspace, const char *list);

/* A task. 0 is none. */
void mw_tree_editor_set_row (MwTreeEditor *self, MwRowId row);

/* Selects the node that is or holds `row`, and focuses `field` if that is not NULL. */
void mw_tree_editor_reveal (MwTreeEditor *self, MwRowId row, const MwField *field);

G_END_DECLS
