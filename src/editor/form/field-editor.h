/* The control for one field of one row, without a label: an entry, a check box, a list to choose
 * from or a color, as the field's type asks.
 *
 * It follows the document, but never overwrites what is being typed. Typing is committed by Enter
 * or on leaving, and dropped by Escape. gtk_widget_grab_focus() focuses it.
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_FIELD_EDITOR (mw_field_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwFieldEditor, mw_field_editor, MW, FIELD_EDITOR, GtkWidget)

/* `field` has a value: it is no list or part. */
GtkWidget *mw_field_editor_new (MwWorkspace *workspace, const MwField *field);

/* `row` is of the field's kind. With 0, or while the row is gone, the control is insensitive. */
void mw_field_editor_set_row (MwFieldEditor *self, MwRowId row);

/* Makes the entry of a number just so wide. */
void mw_field_editor_set_width_chars (MwFieldEditor *self, int n_chars);

G_END_DECLS
