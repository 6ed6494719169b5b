/* Gaps in walls, so that a floor plan can be drawn room by room and opened up afterwards. */
#pragma once

#include "editor/canvas/scene-rows.h"

/* Meters: wide enough for two to pass. */
#define MW_DOOR_WIDTH 2.0

/* Takes a door's width out of a segment of `wall`, as near to `place` (meters) as it fits, or all
 * of a shorter segment. A closed wall opens there, and an open one becomes two. One undo step. */
gboolean mw_doors_cut (MwDocument *document, const MwRow *wall, guint segment, MwSpot place,
                       GError **error);
