/* A track with a handle for each of one or two whole-number fields of a row.
 *
 * A drag is one undo step, and Escape takes it back. On a handle the arrows move by 1, with Shift
 * or Page Up and Down by 10; Home and End go all the way, and Delete empties an optional field.
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SLIDER (mw_slider_get_type ())
G_DECLARE_FINAL_TYPE (MwSlider, mw_slider, MW, SLIDER, GtkWidget)

/* The handles cannot pass each other. That of an empty end waits at the end of the track. */
MwSlider *mw_slider_new_range (MwWorkspace *workspace, const MwField *low, const MwField *high);
/* A value, and a ring for what it seems to be while that is not empty. `seemed` may be NULL. */
MwSlider *mw_slider_new_level (MwWorkspace *workspace, const MwField *value, const MwField *seemed);

/* Shows a row, which may be NULL, on a scale. Call it again after each change. */
void mw_slider_show_row (MwSlider *self, const MwRow *row, int least, int most);

G_END_DECLS
