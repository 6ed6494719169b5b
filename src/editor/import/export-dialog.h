/* Lets the designer choose a table or a list, and writes it as CSV. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_EXPORT_DIALOG (mw_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwExportDialog, mw_export_dialog, MW, EXPORT_DIALOG, AdwWindow)

/* It starts with `list` of `owner`, or if `list` is NULL with the tasks. It is not modal, and
 * destroys itself when it is done. */
GtkWindow *mw_export_dialog_new (GtkWindow *parent, MwWorkspace *workspace, MwRowId owner,
                                 const MwField *list);

G_END_DECLS
