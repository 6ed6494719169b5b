/* Sets one attitude: in the run as a cue, or in the scene as how they start out. */
#pragma once

#include "drawing/relations.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_ATTITUDE_POPOVER (mw_attitude_popover_get_type ())
G_DECLARE_FINAL_TYPE (MwAttitudePopover, mw_attitude_popover, MW, ATTITUDE_POPOVER, GtkPopover)

GtkWidget *mw_attitude_popover_new (MwWorkspace *workspace);

/* Pops up at `spot` in its parent. It keeps nothing of `relations`. */
void mw_attitude_popover_edit (MwAttitudePopover *self, const MwRelations *relations, MwPair pair,
                               MwSpot spot);

G_END_DECLS
