/* Previews the levels of a file, lets the designer choose how they become scenes, and imports them.
 */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"
#include "formats/level/level.h"

G_BEGIN_DECLS

#define MW_TYPE_IMPORT_DIALOG (mw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MwImportDialog, mw_import_dialog, MW, IMPORT_DIALOG, AdwWindow)

/* Takes `levels`. It is not modal, and destroys itself when it is done. */
GtkWindow *mw_import_dialog_new (GtkWindow *parent, MwWorkspace *workspace, MwLevelSet *levels);

G_END_DECLS
