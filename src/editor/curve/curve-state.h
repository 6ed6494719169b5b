/* What the parts of one curve editor share: the curve, its selection and its ghost.
 *
 * Signals:
 *   changed ()   any of it has changed
 */
#pragma once

#include "editor/curve/curve-handle.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CURVE_STATE (mw_curve_state_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveState, mw_curve_state, MW, CURVE_STATE, GObject)

MwCurveState *mw_curve_state_new (MwWorkspace *workspace);
MwWorkspace *mw_curve_state_get_workspace (MwCurveState *self);

/* As for mw_curve_editor_set_row(). */
void mw_curve_state_set_row (MwCurveState *self, MwRowId row);
const MwRow *mw_curve_state_get_row (MwCurveState *self);

/* Both are NULL while there is no curve. */
const MwCurveValue *mw_curve_state_get_value (MwCurveState *self);
const MwCurve *mw_curve_state_get_curve (MwCurveState *self);
/* The curve before the last change made here, or NULL. */
const MwCurve *mw_curve_state_get_ghost (MwCurveState *self);
MwCurveAxis mw_curve_state_get_axis (MwCurveState *self);

/* Always one that the curve has, unless it has none. */
MwHandle mw_curve_state_get_selection (MwCurveState *self);
void mw_curve_state_select (MwCurveState *self, MwHandle handle);

/* Whether the two tangents of the selected key move as one. Joining makes them alike. */
gboolean mw_curve_state_get_joined (MwCurveState *self);
void mw_curve_state_set_joined (MwCurveState *self, gboolean joined);

/* A static line of help for the plot to show, or NULL. */
const char *mw_curve_state_get_hint (MwCurveState *self);
void mw_curve_state_set_hint (MwCurveState *self, const char *hint);

/* Makes `value` the curve: one undo step, or part of the open gesture's. */
void mw_curve_state_change (MwCurveState *self, const MwCurveValue *value);
/* Adds a key and selects it. A formula becomes keys first. With `y` NAN it is on the curve. */
void mw_curve_state_add_key (MwCurveState *self, double x, double y);
/* The same, halfway from the selection to its neighbor. */
void mw_curve_state_add_key_by_selection (MwCurveState *self);
/* Removes the selected key unless it is the only one, or makes the selected tangent automatic. */
void mw_curve_state_delete_selection (MwCurveState *self);

/* A drag or a held key. Each of these does nothing if it is not needed. */
void mw_curve_state_begin_gesture (MwCurveState *self);
void mw_curve_state_end_gesture (MwCurveState *self);
void mw_curve_state_cancel_gesture (MwCurveState *self);
gboolean mw_curve_state_is_in_gesture (MwCurveState *self);

G_END_DECLS
