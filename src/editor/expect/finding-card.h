/* An expectation as a sentence, what came of it, and a button that shows that in the preview. */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_FINDING_CARD (mw_finding_card_get_type ())
G_DECLARE_FINAL_TYPE (MwFindingCard, mw_finding_card, MW, FINDING_CARD, AdwBin)

GtkWidget *mw_finding_card_new (MwWorkspace *workspace);
/* 0 shows nothing. */
void mw_finding_card_set_row (MwFindingCard *self, MwRowId expectation);

G_END_DECLS
