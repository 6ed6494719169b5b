/* The canvas's pointer and keys: what it keeps for the view, and what it hands to the tool. */

#include <math.h>

#include "editor/canvas/canvas-private.h"
#include "editor/canvas/scene-rows.h"

#define ZOOM_STEP 1.2
#define PAN_STEP 48.0  /* pixels */
#define LONG_NUDGE 4.0 /* steps of the grid */
#define PIXELS_PER_WHEEL_CLICK 24.0

static gboolean
ask_tool (MwCanvas *self, gboolean (*function) (MwTool *tool))
{
  gboolean handled = function && function (self->tool);

  mw_canvas_tool_used (self);
  return handled;
}

void
mw_canvas_tell_tool (MwCanvas *self, void (*function) (MwTool *tool))
{
  if (function)
    function (self->tool);
  mw_canvas_tool_used (self);
}

gboolean
mw_canvas_cancel_gesture (MwCanvas *self)
{
  self->drag = MW_CANVAS_DRAG_NONE;
  return self->tool && ask_tool (self, self->tool->class->cancel);
}

void
mw_canvas_press_tool (MwCanvas *self)
{
  if (self->tool->class->press (self->tool))
    self->drag = MW_CANVAS_DRAG_TOOL;
  mw_canvas_tool_used (self);
}

void
mw_canvas_release_tool (MwCanvas *self)
{
  if (self->drag != MW_CANVAS_DRAG_TOOL)
    return;
  self->drag = MW_CANVAS_DRAG_NONE;
  mw_canvas_tool_used (self);
  mw_canvas_tell_tool (self, self->tool->class->release);
}

/* --- The pointer --- */

static void
track_pointer (MwCanvas *self, GtkEventController *controller, MwSpot pixels)
{
  GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);

  self->pointer = pixels;
  if (self->tool) {
    self->tool->pointer = (MwPointer){ pixels, self->snapping == !(modifiers & GDK_CONTROL_MASK),
                                       (modifiers & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0 };
    self->tool->has_pointer = TRUE;
  }
}

static void
select_agent_at (MwCanvas *self, MwSpot pixels)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  const MwFrameAgent *agent = mw_scene_pick_agent (frame, &self->view, pixels);

  if (agent)
    mw_preview_set_agent (self->preview, agent->source);
}

static void
drag_began (MwCanvas *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  mw_canvas_hide_crosshair (self);
  track_pointer (self, GTK_EVENT_CONTROLLER (gesture), (MwSpot){ x, y });
  self->drag = button == GDK_BUTTON_SECONDARY ? MW_CANVAS_DRAG_MENU : MW_CANVAS_DRAG_PAN;
  self->space_panned = self->holds_space;
  if (button != GDK_BUTTON_PRIMARY || self->holds_space || !mw_preview_get_frame (self->preview))
    return;
  if (self->tool)
    mw_canvas_press_tool (self);
  else
    select_agent_at (self, self->pointer);
}

static void
drag_moved (MwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  MwSpot before = self->pointer;
  MwSpot start;

  if (self->drag == MW_CANVAS_DRAG_MENU && hypot (dx, dy) < MW_DRAG_THRESHOLD)
    return;
  if (self->drag == MW_CANVAS_DRAG_MENU)
    self->drag = MW_CANVAS_DRAG_PAN;
  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  track_pointer (self, GTK_EVENT_CONTROLLER (gesture), (MwSpot){ start.x + dx, start.y + dy });
  if (self->drag == MW_CANVAS_DRAG_PAN)
    mw_canvas_pan (self, self->pointer.x - before.x, self->pointer.y - before.y);
  else if (self->drag == MW_CANVAS_DRAG_TOOL)
    mw_canvas_tell_tool (self, self->tool->class->move);
}

static void
drag_ended (MwCanvas *self)
{
  MwCanvasDrag drag = self->drag;

  mw_canvas_release_tool (self);
  self->drag = MW_CANVAS_DRAG_NONE;
  if (drag == MW_CANVAS_DRAG_MENU)
    g_signal_emit_by_name (self, "menu-requested");
}

static void
drag_cancelled (MwCanvas *self)
{
  if (self->drag == MW_CANVAS_DRAG_TOOL)
    mw_canvas_cancel_gesture (self);
  self->drag = MW_CANVAS_DRAG_NONE;
}

static void
clicked (MwCanvas *self, int count)
{
  if (count == 2 && self->tool && !self->holds_space)
    mw_canvas_tell_tool (self, self->tool->class->double_click);
}

static gboolean
has_moved (MwCanvas *self, double x, double y)
{
  return mw_spot_distance (self->pointer, (MwSpot){ x, y }) >= MW_DRAG_THRESHOLD;
}

static void
pointer_moved (MwCanvas *self, double x, double y, GtkEventController *controller)
{
  /* GTK also reports a pointer that lies still while the window changes under it. */
  if (self->drag != MW_CANVAS_DRAG_NONE || (self->has_crosshair && !has_moved (self, x, y)))
    return;
  mw_canvas_hide_crosshair (self);
  track_pointer (self, controller, (MwSpot){ x, y });
  if (self->tool)
    mw_canvas_tell_tool (self, self->tool->class->move);
}

static void
pointer_left (MwCanvas *self)
{
  if (self->tool)
    self->tool->has_pointer = self->has_crosshair;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A wheel zooms. Two fingers on a touchpad pan, or with Ctrl zoom. */
static gboolean
scrolled (MwCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL)
    mw_canvas_zoom (self, self->pointer, pow (ZOOM_STEP, -dy));
  else if (modifiers & GDK_CONTROL_MASK)
    mw_canvas_zoom (self, self->pointer, pow (ZOOM_STEP, -dy / PIXELS_PER_WHEEL_CLICK));
  else
    mw_canvas_pan (self, -dx, -dy);
  return GDK_EVENT_STOP;
}

static void
pinch_began (MwCanvas *self)
{
  self->pinch = 1;
}

static void
pinched (MwCanvas *self, double scale, GtkGesture *gesture)
{
  MwSpot center;

  if (gtk_gesture_get_bounding_box_center (gesture, &center.x, &center.y))
    mw_canvas_zoom (self, center, scale / self->pinch);
  self->pinch = scale;
}

/* --- The keys --- */

static gboolean
hand_arrow_to_tool (MwCanvas *self, MwSpot steps)
{
  if (self->has_crosshair || !self->tool->class->nudge)
    return mw_canvas_move_crosshair (self, steps);
  return self->tool->class->nudge (self->tool, steps);
}

static gboolean
press_arrow (MwCanvas *self, MwSpot direction, GdkModifierType modifiers)
{
  double length = modifiers & GDK_SHIFT_MASK ? LONG_NUDGE : 1;

  if (!self->tool || (modifiers & GDK_CONTROL_MASK)
      || !hand_arrow_to_tool (self, (MwSpot){ direction.x * length, direction.y * length }))
    mw_canvas_pan (self, -direction.x * PAN_STEP, -direction.y * PAN_STEP);
  return GDK_EVENT_STOP;
}

static gboolean
press_enter (MwCanvas *self, GdkModifierType modifiers)
{
  if (self->tool && !self->has_crosshair && ask_tool (self, self->tool->class->finish))
    return GDK_EVENT_STOP;
  return mw_canvas_press_crosshair (self, modifiers);
}

static gboolean
select_neighbor (MwCanvas *self, gboolean forward)
{
  const MwRow *row = mw_scene_row_get_neighbor (
    mw_workspace_get_row (self->workspace, mw_preview_get_scene (self->preview)),
    mw_workspace_get_row (self->workspace, mw_preview_get_selection (self->preview)), forward);

  if (!row || self->drag != MW_CANVAS_DRAG_NONE)
    return GDK_EVENT_PROPAGATE;
  mw_canvas_hide_crosshair (self);
  mw_preview_set_selection (self->preview, mw_row_get_id (row));
  mw_canvas_show_place (self, mw_canvas_get_keyboard_place (self));
  return GDK_EVENT_STOP;
}

gboolean
mw_canvas_take_back (MwCanvas *self)
{
  return self->tool && ask_tool (self, self->tool->class->take_back);
}

static gboolean
press_escape (MwCanvas *self)
{
  if (mw_canvas_cancel_gesture (self) || mw_canvas_hide_crosshair (self))
    return GDK_EVENT_STOP;
  if (!self->tool || self->tool->class != &mw_select_tool)
    return GDK_EVENT_PROPAGATE;
  mw_preview_set_selection (self->preview, 0);
  return GDK_EVENT_STOP;
}

void
mw_canvas_show_cursor (MwCanvas *self)
{
  const char *name = self->tool && self->tool->class != &mw_select_tool ? "crosshair" : NULL;

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), self->holds_space ? "grab" : name);
}

static void
hold_space (MwCanvas *self, gboolean is_down)
{
  if (is_down != self->holds_space)
    self->space_panned = FALSE;
  self->holds_space = is_down;
  mw_canvas_show_cursor (self);
}

static gboolean
request_menu (MwCanvas *self)
{
  MwSpot place = mw_canvas_get_keyboard_place (self);

  if (!self->tool || self->drag != MW_CANVAS_DRAG_NONE)
    return GDK_EVENT_PROPAGATE;
  mw_canvas_show_place (self, place);
  self->tool->pointer.pixels = mw_scene_view_to_pixels (&self->view, place);
  g_signal_emit_by_name (self, "menu-requested");
  return GDK_EVENT_STOP;
}

static gboolean
hold_key (MwCanvas *self, guint key, gboolean is_down)
{
  return self->tool && self->tool->class->hold_key
         && self->tool->class->hold_key (self->tool, key, is_down);
}

static void
key_released (MwCanvas *self, guint key)
{
  hold_key (self, key, FALSE);
  if (key != GDK_KEY_space || !self->holds_space)
    return;
  if (!self->space_panned)
    mw_preview_set_playing (self->preview, !mw_preview_get_playing (self->preview));
  hold_space (self, FALSE);
}

static void
focus_left (MwCanvas *self)
{
  hold_space (self, FALSE);
  if (self->has_crosshair)
    drag_cancelled (self);
  if (self->tool && self->tool->class->lose_keys)
    self->tool->class->lose_keys (self->tool);
}

static gboolean
key_pressed (MwCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  MwSpot middle = { self->view.width / 2, self->view.height / 2 };

  /* Back and Forward let their keys through when there is nowhere to go. */
  if (modifiers & GDK_ALT_MASK)
    return GDK_EVENT_PROPAGATE;
  mw_canvas_aim_crosshair (self);
  if (!(modifiers & GDK_CONTROL_MASK) && hold_key (self, key, TRUE))
    return GDK_EVENT_STOP;
  switch (key) {
  case GDK_KEY_Left:
    return press_arrow (self, (MwSpot){ -1, 0 }, modifiers);
  case GDK_KEY_Right:
    return press_arrow (self, (MwSpot){ 1, 0 }, modifiers);
  case GDK_KEY_Up:
    return press_arrow (self, (MwSpot){ 0, -1 }, modifiers);
  case GDK_KEY_Down:
    return press_arrow (self, (MwSpot){ 0, 1 }, modifiers);
  case GDK_KEY_plus:
  case GDK_KEY_equal:
  case GDK_KEY_KP_Add:
    mw_canvas_zoom (self, middle, ZOOM_STEP);
    return GDK_EVENT_STOP;
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    mw_canvas_zoom (self, middle, 1 / ZOOM_STEP);
    return GDK_EVENT_STOP;
  case GDK_KEY_0:
  case GDK_KEY_KP_0:
    mw_canvas_fit (self);
    return GDK_EVENT_STOP;
  case GDK_KEY_space:
    hold_space (self, TRUE);
    return GDK_EVENT_STOP;
  case GDK_KEY_Menu:
    return request_menu (self);
  case GDK_KEY_F10:
    return (modifiers & GDK_SHIFT_MASK) && request_menu (self);
  case GDK_KEY_Escape:
    return press_escape (self);
  case GDK_KEY_Return:
  case GDK_KEY_KP_Enter:
    return press_enter (self, modifiers);
  case GDK_KEY_comma:
  case GDK_KEY_period:
    return mw_canvas_jump_crosshair (self, key == GDK_KEY_period);
  case GDK_KEY_Page_Up:
  case GDK_KEY_Page_Down:
    return select_neighbor (self, key == GDK_KEY_Page_Down);
  case GDK_KEY_Delete:
  case GDK_KEY_KP_Delete:
  case GDK_KEY_BackSpace:
    return self->tool && ask_tool (self, self->tool->class->erase);
  case GDK_KEY_z: /* The window keeps this while the document has something to undo. */
    return (modifiers & GDK_CONTROL_MASK) && mw_canvas_take_back (self);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

void
mw_canvas_class_bind_input (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, drag_began);
  gtk_widget_class_bind_template_callback (widget_class, drag_moved);
  gtk_widget_class_bind_template_callback (widget_class, drag_ended);
  gtk_widget_class_bind_template_callback (widget_class, drag_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, clicked);
  gtk_widget_class_bind_template_callback (widget_class, pointer_moved);
  gtk_widget_class_bind_template_callback (widget_class, pointer_left);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
  gtk_widget_class_bind_template_callback (widget_class, pinch_began);
  gtk_widget_class_bind_template_callback (widget_class, pinched);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, key_released);
  gtk_widget_class_bind_template_callback (widget_class, focus_left);
}
