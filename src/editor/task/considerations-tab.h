/* A task's considerations as cards, with how they add up, beside the selected one's editor. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CONSIDERATIONS_TAB (mw_considerations_tab_get_type ())
G_DECLARE_FINAL_TYPE (MwConsiderationsTab, mw_considerations_tab, MW, CONSIDERATIONS_TAB, GtkWidget)

GtkWidget *mw_considerations_tab_new (MwWorkspace *workspace);

/* A task. 0 is none. */
void mw_considerations_tab_set_row (MwConsiderationsTab *self, MwRowId row);

/* Selects the consideration that is or holds `row`, and focuses `field` if that is not NULL. */
void mw_considerations_tab_reveal (MwConsiderationsTab *self, MwRowId row, const MwField *field);

G_END_DECLS
