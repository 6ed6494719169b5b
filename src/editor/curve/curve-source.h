/* Where the input, the curve and the live value of a row are found, through any sharing.
 *
 * `row` is a consideration, a shared consideration or a record of the Curves table, or NULL. */
#pragma once

#include "drawing/curve-axis.h"
#include "editor/workspace.h"
#include "lab/why.h"

/* The row that has the input and the range; NULL for a curve, or a reference to nothing. */
const MwRow *mw_curve_source_get_response (const MwRow *row);
/* The row that has the shape and the keys; NULL for a reference to nothing. */
const MwRow *mw_curve_source_get_curve (const MwRow *row);
/* Its unit lasts until the document next changes. */
MwCurveAxis mw_curve_source_get_axis (const MwRow *row);

/* The selected agent's latest decision, or NULL. It lasts until the preview's next frame. */
const MwWhy *mw_curve_source_get_why (MwWorkspace *workspace);
/* What that agent reads for the row, or NULL; and where that falls on the curve as it is now. */
const MwWhyConsideration *mw_curve_source_get_live (MwWorkspace *workspace, const MwRow *row,
                                                    double *out_x);
