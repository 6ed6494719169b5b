/* The editor of a goal, a criterion, an action, a mindset or a social character: its fields, and
 * beside them what comes of them. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SOCIETY_EDITOR (mw_society_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwSocietyEditor, mw_society_editor, MW, SOCIETY_EDITOR, GtkBox)

/* `left_out` is the keys, apart by spaces, of the fields that are shown elsewhere. */
GtkWidget *mw_society_editor_new (MwWorkspace *workspace, MwRowKind kind, const char *left_out);

/* 0 is none. */
void mw_society_editor_set_row (MwSocietyEditor *self, MwRowId row);

/* As mw_form_reveal(). */
gboolean mw_society_editor_reveal (MwSocietyEditor *self, const MwRow *row, const MwField *field);

G_END_DECLS
