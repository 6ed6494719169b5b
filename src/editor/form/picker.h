/* A searchable list of what a field offers, in a popover. For a reference it can also create the
 * record, and go to it.
 *
 * Signals:
 *   picked (const MwValue *value)   the handler sets the field; that and the creating of a record
 *                                   are one undo step
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_PICKER (mw_picker_get_type ())
G_DECLARE_FINAL_TYPE (MwPicker, mw_picker, MW, PICKER, GtkPopover)

/* Becomes a child of `parent`, which must unparent it. Make a new one for each opening: GTK 4.8
 * closes a reopened popover that needs more room than it last had. */
MwPicker *mw_picker_new (MwWorkspace *workspace, GtkWidget *parent, MwRowId row,
                         const MwField *field);

/* `typed` starts the search, and may be NULL. */
void mw_picker_open (MwPicker *self, const char *typed);

G_END_DECLS
