/* Keeps the histogram of a curve editor's curve up to date while a widget shows it. */
#pragma once

#include "editor/curve/curve-state.h"
#include "editor/study.h"
#include "lab/histogram.h"

G_BEGIN_DECLS

typedef struct MwCurveTally MwCurveTally;

/* The widget is redrawn for each new histogram, and is to free the tally when it is disposed. */
MwCurveTally *mw_curve_tally_new (MwCurveState *state, GtkWidget *widget);
void mw_curve_tally_free (MwCurveTally *self);

/* NULL until there is one of the row that is being edited. */
const MwHistogram *mw_curve_tally_get (const MwCurveTally *self);
MwStudy *mw_curve_tally_get_study (const MwCurveTally *self);

G_END_DECLS
