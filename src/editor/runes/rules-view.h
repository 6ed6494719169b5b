/* The story of the selected thing, and the rules and redefinitions in force. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_RULES_VIEW (mw_rules_view_get_type ())
G_DECLARE_FINAL_TYPE (MwRulesView, mw_rules_view, MW, RULES_VIEW, GtkWidget)

GtkWidget *mw_rules_view_new (MwWorkspace *workspace);

G_END_DECLS
