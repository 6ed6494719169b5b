/* One step as a card, with its arrows: an item for an outline. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_STEP_CARD (mw_step_card_get_type ())
G_DECLARE_FINAL_TYPE (MwStepCard, mw_step_card, MW, STEP_CARD, GtkBox)

GtkWidget *mw_step_card_new (MwWorkspace *workspace);
void mw_step_card_show (GtkWidget *card, const MwRow *step);

MwRowId mw_step_card_get_step (MwStepCard *self);

G_END_DECLS
