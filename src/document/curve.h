/* A curve of the document, evaluated by the engine's own code. */
#pragma once

#include "document/row.h"
#include "engine/mindwright.h"

typedef struct MwCurve MwCurve;

/* From a record of the Curves table, or a consideration's `curve` part. It is a copy of the
 * enabled keys and the numbers, and does not follow later edits. */
MwCurve *mw_curve_new (const MwRow *row);
void mw_curve_free (MwCurve *self);

/* From 0 to 1. */
double mw_curve_at (const MwCurve *self, double x);
const MwCurveDef *mw_curve_get_def (const MwCurve *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwCurve, mw_curve_free)
