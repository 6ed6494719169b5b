/* The rows of a scene as things with places, and the edits that the tools make to them.
 *
 * A line is a wall, a zone or a route. A point is any row with an x and a y, in meters. */
#pragma once

#include "document/document.h"
#include "drawing/scene-view.h"

/* FALSE for a `turns` scene, and for NULL. */
gboolean mw_scene_row_has_space (const MwRow *scene);

MwSpot mw_scene_row_get_place (const MwRow *point);
void mw_scene_row_set_place (MwRow *draft, MwSpot place);

/* The list that holds a line's points; NULL for any other row. */
const MwField *mw_scene_row_get_points (const MwRow *row);
/* How many segments a line has. Segment `i` runs from point `i` to the next, or to the first. */
guint mw_scene_row_count_segments (const MwRow *line);
/* Counts round and round. */
MwSpot mw_scene_row_get_corner (const MwRow *line, guint position);

/* A point's place or a line's first. FALSE if the row has no place on the canvas. */
gboolean mw_scene_row_get_anchor (const MwRow *row, MwSpot *out_place);
/* The thing after or before `row`, or the one that it is part of, among all that a scene draws,
 * round and round. Either may be NULL, as is the result in an empty scene. */
const MwRow *mw_scene_row_get_neighbor (const MwRow *scene, const MwRow *row, gboolean forward);

/* --- Several rows, as an array of MwRowId. Those that are gone are passed over. --- */

/* The set of them, as const MwRow *. */
GHashTable *mw_scene_rows_collect (MwDocument *document, const GArray *rows);

/* Moves points and whole lines by that many meters, as one undo step. */
gboolean mw_scene_rows_shift (MwDocument *document, const GArray *rows, MwSpot by, GError **error);

/* Whether a row is pointless without what `field` names. A bed outlasts its owner. */
gboolean mw_scene_row_depends_on (const MwRow *row, const MwField *field);

/* Removes them along with the patrols, attitudes and cues that name them, as one undo step, and
 * returns how many of those there were. A line goes with the last point that it cannot do without.
 */
guint mw_scene_rows_remove (MwDocument *document, const GArray *rows);
