/* The row of entries under a plot: the selected handle, and a formula's parameters. */
#pragma once

#include "editor/curve/curve-state.h"

G_BEGIN_DECLS

#define MW_TYPE_CURVE_FIELDS (mw_curve_fields_get_type ())
G_DECLARE_FINAL_TYPE (MwCurveFields, mw_curve_fields, MW, CURVE_FIELDS, GtkWidget)

GtkWidget *mw_curve_fields_new (MwCurveState *state);

/* Applies whatever is being typed. */
void mw_curve_fields_commit (MwCurveFields *self);
/* Focuses the control for a field of a key or a curve, and returns whether there is one. */
gboolean mw_curve_fields_focus (MwCurveFields *self, const MwField *field);

G_END_DECLS
