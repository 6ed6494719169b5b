/* The Why tab: the selected agent's latest decision, its memory, its tree and its variables. A
 * click on a line goes to the row that it is about. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_WHY_VIEW (mw_why_view_get_type ())
G_DECLARE_FINAL_TYPE (MwWhyView, mw_why_view, MW, WHY_VIEW, GtkWidget)

GtkWidget *mw_why_view_new (MwWorkspace *workspace);

G_END_DECLS
