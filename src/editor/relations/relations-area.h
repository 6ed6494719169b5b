/* The live picture of who likes whom, which the pointer and the keyboard select and edit in.
 *
 * Signals:
 *   updated ()   its relations or the attitude pointed at may have changed
 */
#pragma once

#include "drawing/relations.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_RELATIONS_AREA (mw_relations_area_get_type ())
G_DECLARE_FINAL_TYPE (MwRelationsArea, mw_relations_area, MW, RELATIONS_AREA, GtkWidget)

GtkWidget *mw_relations_area_new (MwWorkspace *workspace);

void mw_relations_area_show (MwRelationsArea *self, const MwRelationsPicture *picture,
                             gboolean shows_seemed);

/* For a scroll bar. It counts agents, and spans nothing in a graph. */
GtkAdjustment *mw_relations_area_get_adjustment (MwRelationsArea *self, GtkOrientation orientation);

/* They last until the next update. */
const MwRelations *mw_relations_area_get_relations (MwRelationsArea *self);
/* The attitude under the pointer, or else at the cursor. */
MwPair mw_relations_area_get_pointed (MwRelationsArea *self);

G_END_DECLS
