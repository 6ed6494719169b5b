#include "config.h"

#include "editor/curve/curve-numbers.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "editor/curve/curve-formulas.h"

const MwField *
mw_curve_number_get_field (MwCurveNumber number)
{
  static const char *const keys[MW_N_CURVE_NUMBERS] = { "x",     "y",        "arrive",  "leave",
                                                        "slope", "exponent", "x_shift", "y_shift" };

  return mw_schema_get_field (number < MW_NUMBER_SLOPE ? MW_ROW_KEY : MW_ROW_SHAPE, keys[number]);
}

const char *
mw_curve_number_explain (MwCurveNumber number, MwCurveState *state)
{
  const MwCurveValue *value = mw_curve_state_get_value (state);
  MwCurveShape shape = value ? value->shape : MW_SHAPE_KEYS;

  if (number == MW_NUMBER_AT)
    return _ ("The input at the selected point");
  if (number == MW_NUMBER_SCORE)
    return _ ("The score at the selected point, from 0 to 1");
  if (number >= MW_NUMBER_SLOPE)
    return mw_formula_explain (shape, (MwFormulaParameter) (number - MW_NUMBER_SLOPE));
  if (shape != MW_SHAPE_KEYS)
    return NULL;
  return _ ("The slope of a cubic segment at this key: 0 is level, and 1 rises from corner to "
            "corner. Empty is automatic.");
}

static MwKeySide
get_side (MwCurveNumber number)
{
  return number == MW_NUMBER_ARRIVE ? MW_SIDE_ARRIVE : MW_SIDE_LEAVE;
}

static double *
find_parameter (MwCurveValue *value, MwCurveNumber number)
{
  double *parameters[MW_N_PARAMETERS] = { &value->slope, &value->exponent, &value->x_shift,
                                          &value->y_shift };

  return parameters[number - MW_NUMBER_SLOPE];
}

static gboolean
applies (MwCurveNumber number, MwCurveState *state)
{
  MwHandle handle = mw_curve_state_get_selection (state);

  if (handle.kind == MW_HANDLE_NONE || !mw_curve_number_explain (number, state))
    return FALSE;
  if (number == MW_NUMBER_ARRIVE || number == MW_NUMBER_LEAVE)
    return mw_curve_keys_has_tangent (mw_curve_state_get_value (state), handle.index,
                                      get_side (number));
  return TRUE;
}

/* A key's own numbers, even where they lie off the plot. */
static MwPlotPoint
get_true_point (MwHandle handle, const MwCurveValue *value)
{
  if (!mw_handle_is_of_key (handle))
    return mw_handle_get_point (handle, value);
  return (MwPlotPoint){ value->keys[handle.index].x, value->keys[handle.index].y };
}

char *
mw_curve_number_dup_text (MwCurveNumber number, MwCurveState *state)
{
  if (!applies (number, state))
    return NULL;

  MwCurveValue value = *mw_curve_state_get_value (state);
  MwHandle handle = mw_curve_state_get_selection (state);
  MwCurveAxis axis = mw_curve_state_get_axis (state);
  MwPlotPoint point = get_true_point (handle, &value);

  switch (number) {
  case MW_NUMBER_AT:
    return mw_curve_axis_format (&axis, mw_curve_axis_to_input (&axis, point.x), 3000);
  case MW_NUMBER_SCORE:
    return mw_format_number (point.y, 3);
  case MW_NUMBER_ARRIVE:
  case MW_NUMBER_LEAVE:
    if (mw_curve_keys_is_automatic (&value, handle.index, get_side (number)))
      return g_strdup ("");
    return mw_format_number (mw_curve_keys_get_slope (&value, handle.index, get_side (number)), 3);
  default:
    return mw_format_number (*find_parameter (&value, number), 4);
  }
}

/* Returns why it stopped short, or NULL. */
static const char *
place_handle (MwHandle handle, MwCurveValue *value, MwPlotPoint to)
{
  mw_handle_move (handle, value, to);

  MwPlotPoint reached = get_true_point (handle, value);
  if (handle.kind == MW_HANDLE_FORMULA)
    return NULL;
  if (fabs (reached.y - to.y) > 1e-6)
    return _ ("A score is from 0 to 1");
  if (fabs (reached.x - to.x) > 1e-6)
    return _ ("A key stays within the range, and between its neighbors");
  return NULL;
}

static void
set_number (MwCurveNumber number, MwCurveState *state, double typed)
{
  MwCurveValue value = *mw_curve_state_get_value (state);
  MwHandle handle = mw_curve_state_get_selection (state);
  MwCurveAxis axis = mw_curve_state_get_axis (state);
  MwPlotPoint point = get_true_point (handle, &value);
  const char *remark = NULL;

  if (number >= MW_NUMBER_SLOPE)
    *find_parameter (&value, number) = typed;
  else if (number == MW_NUMBER_ARRIVE || number == MW_NUMBER_LEAVE)
    mw_curve_keys_set_slope (&value, handle.index, get_side (number), typed,
                             mw_curve_state_get_joined (state));
  else if (number == MW_NUMBER_SCORE)
    remark = place_handle (handle, &value, (MwPlotPoint){ point.x, typed });
  else
    remark = place_handle (handle, &value,
                           (MwPlotPoint){ mw_curve_axis_from_input (&axis, typed), point.y });

  mw_curve_state_change (state, &value);
  if (remark)
    mw_workspace_say (mw_curve_state_get_workspace (state), remark);
}

void
mw_curve_number_type (MwCurveNumber number, MwCurveState *state, const char *text)
{
  const MwField *field = mw_curve_number_get_field (number);
  const char *unit = number == MW_NUMBER_AT ? mw_curve_state_get_axis (state).unit : NULL;
  g_autofree char *trimmed = g_strstrip (g_strdup (text));
  g_autoptr (GError) error = NULL;
  double typed = field->optional ? NAN : field->fallback;

  if (!applies (number, state) || (!*trimmed && number <= MW_NUMBER_SCORE))
    return;
  if (*trimmed && !mw_parse_number (trimmed, unit, &typed, &error))
    mw_workspace_report (mw_curve_state_get_workspace (state), error);
  else
    set_number (number, state, typed);
}
