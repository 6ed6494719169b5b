/* One consideration in a task's list: its input, its range and a thumbnail of its curve. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CONSIDERATION_CARD (mw_consideration_card_get_type ())
G_DECLARE_FINAL_TYPE (MwConsiderationCard, mw_consideration_card, MW, CONSIDERATION_CARD, GtkBox)

/* These two are an outline's MwOutlineItems. */
GtkWidget *mw_consideration_card_new (MwWorkspace *workspace);
void mw_consideration_card_show (GtkWidget *card, const MwRow *consideration);

G_END_DECLS
