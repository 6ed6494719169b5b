/* Shows what a file of rows or curves would change, and imports it. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"
#include "formats/data-file.h"

G_BEGIN_DECLS

#define MW_TYPE_DATA_DIALOG (mw_data_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwDataDialog, mw_data_dialog, MW, DATA_DIALOG, AdwWindow)

/* Takes `file`. `list` of `owner` is where the user asked for its rows to go, or NULL to guess. It
 * is not modal, and destroys itself when it is done. */
GtkWindow *mw_data_dialog_new (GtkWindow *parent, MwWorkspace *workspace, MwDataFile *file,
                               MwRowId owner, const MwField *list);

G_END_DECLS
