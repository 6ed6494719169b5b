#include "editor/curve/curve-source.h"

#include "document/cell.h"
#include "editor/preview/preview.h"
#include "lab/frame.h"

const MwRow *
mw_curve_source_get_response (const MwRow *row)
{
  if (!row || mw_row_get_kind (row) == MW_ROW_CURVE)
    return NULL;
  if (mw_row_get_kind (row) == MW_ROW_CONSIDERATION && mw_row_has (row, "shared"))
    return mw_row_get_target (row, "shared");
  return row;
}

const MwRow *
mw_curve_source_get_curve (const MwRow *row)
{
  const MwRow *response = mw_curve_source_get_response (row);

  if (!response)
    return row && mw_row_get_kind (row) == MW_ROW_CURVE ? row : NULL;
  return mw_row_has (response, "shared_curve") ? mw_row_get_target (response, "shared_curve")
                                               : mw_row_get_part (response, "curve");
}

MwCurveAxis
mw_curve_source_get_axis (const MwRow *row)
{
  const MwRow *response = mw_curve_source_get_response (row);

  if (!response)
    return MW_CURVE_AXIS_PLAIN;
  return (MwCurveAxis){ mw_row_get_number (response, "from"), mw_row_get_number (response, "to"),
                        mw_cell_get_unit (response, mw_row_get_field (response, "from")) };
}

const MwWhy *
mw_curve_source_get_why (MwWorkspace *workspace)
{
  const MwFrame *frame = mw_preview_get_frame (mw_workspace_get_preview (workspace));

  return frame && frame->mind ? frame->mind->why : NULL;
}

const MwWhyConsideration *
mw_curve_source_get_live (MwWorkspace *workspace, const MwRow *row, double *out_x)
{
  const MwWhy *why = mw_curve_source_get_why (workspace);
  const MwWhyConsideration *live =
    why && row ? mw_why_find_consideration (why, mw_row_get_id (row)) : NULL;

  if (!live)
    return NULL;

  MwCurveAxis axis = mw_curve_source_get_axis (row);
  double x =
    mw_curve_source_get_response (row) ? mw_curve_axis_from_input (&axis, live->raw) : live->x;
  *out_x = CLAMP (x, 0, 1);
  return live;
}
