/* Where edits apply from, what the last one changed, and how far working that out has got. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_WHAT_IF_BAR (mw_what_if_bar_get_type ())
G_DECLARE_FINAL_TYPE (MwWhatIfBar, mw_what_if_bar, MW, WHAT_IF_BAR, AdwBin)

GtkWidget *mw_what_if_bar_new (MwWorkspace *workspace);

G_END_DECLS
