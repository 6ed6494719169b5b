/* The properties of several selected rows. Of one kind, they share a form whose changes go to all;
 * of several, each kind is a button that narrows the selection to it. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_GROUP_FORM (mw_group_form_get_type ())
G_DECLARE_FINAL_TYPE (MwGroupForm, mw_group_form, MW, GROUP_FORM, GtkBox)

GtkWidget *mw_group_form_new (MwWorkspace *workspace);

/* Shows what the preview has selected now. Call it again after any change. */
void mw_group_form_update (MwGroupForm *self);

G_END_DECLS
