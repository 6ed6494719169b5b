/* A strategy: its goal, its steps as cards, and its reading. The goals, actions and criteria that
 * it uses can be edited without leaving it. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_STRATEGY_EDITOR (mw_strategy_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwStrategyEditor, mw_strategy_editor, MW, STRATEGY_EDITOR, GtkBox)

GtkWidget *mw_strategy_editor_new (MwWorkspace *workspace);

/* 0 is none. */
void mw_strategy_editor_set_row (MwStrategyEditor *self, MwRowId row);
/* Goes to `field`, which may be NULL, of the strategy or of a row inside it. */
void mw_strategy_editor_reveal (MwStrategyEditor *self, MwRowId row, const MwField *field);

G_END_DECLS
