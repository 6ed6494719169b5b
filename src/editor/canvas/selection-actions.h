/* What can be done to a canvas's selection, from the keyboard, a button or the context menu.
 *
 * Insert the group as "selection". Its actions are cut, copy, paste, duplicate, delete, select-all,
 * add-cone and edit-wait, and for the menu paste-here and add-point. They are enabled only while
 * the canvas has a tool that edits. */
#pragma once

#include "editor/canvas/canvas.h"

G_BEGIN_DECLS

#define MW_TYPE_SELECTION_ACTIONS (mw_selection_actions_get_type ())
G_DECLARE_FINAL_TYPE (MwSelectionActions, mw_selection_actions, MW, SELECTION_ACTIONS,
                      GSimpleActionGroup)

/* Opens `menu` when the canvas asks for one. */
MwSelectionActions *mw_selection_actions_new (MwWorkspace *workspace, MwCanvas *canvas,
                                              GMenuModel *menu);

G_END_DECLS
