/* The curve editor: presets above a plot to drag, and the numbers of what is selected below. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_CURVE_EDITOR (mw_curve_editor_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveEditor, mw_curve_editor, MW, CURVE_EDITOR, GtkWidget)

GtkWidget *mw_curve_editor_new (MwWorkspace *workspace);

/* A record of the Curves table, or a consideration or shared consideration, whose curve is then
 * edited wherever it is kept. 0 is none. */
void mw_curve_editor_set_row (MwCurveEditor *self, MwRowId row);

/* Selects `row` if it is a key, and focuses the entry of `field`, which may be NULL. */
void mw_curve_editor_reveal (MwCurveEditor *self, MwRowId row, const MwField *field);

G_END_DECLS
