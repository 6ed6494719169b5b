/* Renames a row where it lies. Enter or a click elsewhere keeps the name, and Escape drops it. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_NAME_POPOVER (mw_name_popover_get_type ())
G_DECLARE_FINAL_TYPE (MwNamePopover, mw_name_popover, MW, NAME_POPOVER, GtkPopover)

GtkWidget *mw_name_popover_new (MwWorkspace *workspace);

void mw_name_popover_open (MwNamePopover *self, MwRowId row);

G_END_DECLS
