/* Every social character and every mindset by wickedness and anarchy.
 *
 * Those of the same kind as the row that is shown can be dragged, which selects them and is one
 * undo step. The arrows nudge that row by 1, or with Shift by 10.
 */
#pragma once

#include "editor/form/form-item.h"

G_BEGIN_DECLS

#define MW_TYPE_MORAL_PLANE (mw_moral_plane_get_type ())
G_DECLARE_FINAL_TYPE (MwMoralPlane, mw_moral_plane, MW, MORAL_PLANE, GtkWidget)

MwFormItem *mw_moral_plane_new (MwWorkspace *workspace);

G_END_DECLS
