/* The button beside a field that names a file. It chooses one, and says when it is missing. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_FILE_BUTTON (mw_file_button_get_type ())
G_DECLARE_FINAL_TYPE (MwFileButton, mw_file_button, MW, FILE_BUTTON, GtkButton)

GtkWidget *mw_file_button_new (MwWorkspace *workspace, const MwField *field);
void mw_file_button_show_row (MwFileButton *self, MwRowId row);

G_END_DECLS
