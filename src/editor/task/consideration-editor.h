/* One consideration: what it measures, over which range, and its curve. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CONSIDERATION_EDITOR (mw_consideration_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwConsiderationEditor, mw_consideration_editor, MW, CONSIDERATION_EDITOR,
                      GtkWidget)

GtkWidget *mw_consideration_editor_new (MwWorkspace *workspace);

/* A task's consideration or a shared consideration. 0 is none. */
void mw_consideration_editor_set_row (MwConsiderationEditor *self, MwRowId row);

/* Focuses `field`, which may be NULL, of the consideration or of a row inside it. */
void mw_consideration_editor_reveal (MwConsiderationEditor *self, MwRowId row,
                                     const MwField *field);

G_END_DECLS
