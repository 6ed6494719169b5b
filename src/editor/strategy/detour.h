/* A record's editor, shown for a while in place of the strategy that uses the record.
 *
 * Signals:
 *   done ()    the designer wants to go back, or the record is gone
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_DETOUR (mw_detour_get_type ())
G_DECLARE_FINAL_TYPE (MwDetour, mw_detour, MW, DETOUR, GtkBox)

GtkWidget *mw_detour_new (MwWorkspace *workspace);

/* Shows a record, with its name ready to be typed over. */
void mw_detour_open (MwDetour *self, const MwRow *record);

G_END_DECLS
