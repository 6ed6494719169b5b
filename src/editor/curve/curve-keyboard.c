#include "editor/curve/curve-keyboard.h"

#include <math.h>

enum {
  FINE_PARTS = 100,
  COARSE_PARTS = 10,
};

static void
select_neighbor (MwCurveState *state, int way)
{
  MwHandle selection = mw_curve_state_get_selection (state);
  g_autoptr (GArray) handles = mw_handle_list (mw_curve_state_get_value (state), selection);

  for (int i = 0; i < (int) handles->len; i++)
    if (mw_handle_equal (g_array_index (handles, MwHandle, i), selection))
      mw_curve_state_select (
        state, g_array_index (handles, MwHandle, CLAMP (i + way, 0, (int) handles->len - 1)));
}

static void
nudge (MwCurveState *state, int right, int up, gboolean coarse)
{
  MwCurveValue value = *mw_curve_state_get_value (state);
  MwHandle handle = mw_curve_state_get_selection (state);
  MwCurveAxis axis = mw_curve_state_get_axis (state);
  double parts = coarse ? COARSE_PARTS : FINE_PARTS;

  if (handle.kind == MW_HANDLE_NONE)
    return;
  if (mw_handle_is_tangent (handle)) {
    MwKeySide side = mw_handle_get_side (handle);
    double slope = mw_curve_keys_get_slope (&value, handle.index, side)
                   + (side == MW_SIDE_ARRIVE ? -up : up) * 10 / parts;
    if (up)
      mw_curve_keys_set_slope (&value, handle.index, side, mw_round_to_decimals (slope, 2),
                               mw_curve_state_get_joined (state));
  } else {
    MwPlotPoint point = mw_handle_get_point (handle, &value);
    double step = mw_curve_axis_get_step (&axis, parts);
    point.x += right * (step > 0 ? step / fabs (axis.to - axis.from) : 1 / parts);
    point.y += up / parts;
    mw_handle_move (handle, &value, point);
  }

  /* A held key is one undo step, which its release ends. */
  mw_curve_state_begin_gesture (state);
  mw_curve_state_change (state, &value);
}

static gboolean
press_arrow (MwCurveState *state, int right, int up, GdkModifierType modifiers)
{
  if (modifiers & GDK_CONTROL_MASK)
    select_neighbor (state, right - up);
  else
    nudge (state, right, up, (modifiers & GDK_SHIFT_MASK) != 0);
  return GDK_EVENT_STOP;
}

static gboolean
key_pressed (MwCurveState *state, guint keyval, guint keycode, GdkModifierType modifiers)
{
  if (!mw_curve_state_get_value (state) || (modifiers & GDK_ALT_MASK))
    return GDK_EVENT_PROPAGATE;

  switch (keyval) {
  case GDK_KEY_Left:
    return press_arrow (state, -1, 0, modifiers);
  case GDK_KEY_Right:
    return press_arrow (state, 1, 0, modifiers);
  case GDK_KEY_Up:
    return press_arrow (state, 0, 1, modifiers);
  case GDK_KEY_Down:
    return press_arrow (state, 0, -1, modifiers);
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    select_neighbor (state, keyval == GDK_KEY_Page_Up ? -1 : 1);
    return GDK_EVENT_STOP;
  case GDK_KEY_Home:
  case GDK_KEY_End:
    mw_curve_state_select (state,
                           (MwHandle){ MW_HANDLE_KEY, keyval == GDK_KEY_End ? G_MAXUINT : 0 });
    return GDK_EVENT_STOP;
  case GDK_KEY_Insert:
  case GDK_KEY_plus:
  case GDK_KEY_KP_Add:
    mw_curve_state_add_key_by_selection (state);
    return GDK_EVENT_STOP;
  case GDK_KEY_Delete:
  case GDK_KEY_KP_Delete:
  case GDK_KEY_BackSpace:
    mw_curve_state_delete_selection (state);
    return GDK_EVENT_STOP;
  case GDK_KEY_Escape:
    if (!mw_curve_state_is_in_gesture (state))
      return GDK_EVENT_PROPAGATE;
    mw_curve_state_cancel_gesture (state);
    return GDK_EVENT_STOP;
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

void
mw_curve_keyboard_attach (GtkWidget *widget, MwCurveState *state)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed), state, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, keys);
}
