#include "editor/canvas/canvas.h"

#include <adwaita.h>
#include <math.h>

#include "editor/canvas/handles.h"
#include "editor/canvas/patrols.h"
#include "editor/canvas/scene-rows.h"
#include "editor/form/widgets.h"
#include "editor/media.h"
#include "editor/preview/preview.h"

#define ZOOM_STEP 1.2
#define PAN_STEP 48.0      /* pixels */
#define FOLLOW_MARGIN 0.35 /* of the width or height */
#define LONG_NUDGE 4.0     /* steps of the grid */
#define PIXELS_PER_WHEEL_CLICK 24.0

typedef enum Drag {
  DRAG_NONE,
  DRAG_MENU, /* the secondary button is down, and has not moved far enough to pan */
  DRAG_PAN,
  DRAG_TOOL,
} Drag;

struct _MwCanvas {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  MwTool *tool;

  MwBackdrop backdrop;
  MwSceneView view;
  gboolean fitted;      /* the user has not moved the view since it was fitted */
  guint32 fitted_scene; /* the scene that the view was made for */
  gboolean fitted_turns;

  MwSpot pointer; /* pixels */
  Drag drag;
  gboolean snapping;
  gboolean holds_space, space_panned;
  double pinch; /* the scale of a pinch so far */
};

G_DEFINE_FINAL_TYPE (MwCanvas, mw_canvas, GTK_TYPE_WIDGET)

static guint tool_used_signal, menu_requested_signal;

/* --- The view --- */

static const MwBackdrop *
get_backdrop (MwCanvas *self)
{
  mw_backdrop_update (&self->backdrop, mw_workspace_get_document (self->workspace),
                      mw_workspace_get_row (self->workspace, mw_preview_get_scene (self->preview)),
                      mw_media_read_image);
  return &self->backdrop;
}

static void
refit (MwCanvas *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);

  if (self->fitted && frame && self->view.width > 0)
    mw_scene_view_fit (&self->view,
                       mw_backdrop_widen (get_backdrop (self), mw_scene_get_bounds (frame)));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pan (MwCanvas *self, double dx, double dy)
{
  if (dx == 0 && dy == 0)
    return;
  self->fitted = FALSE;
  mw_scene_view_pan (&self->view, dx, dy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
zoom (MwCanvas *self, MwSpot about, double factor)
{
  self->fitted = FALSE;
  mw_scene_view_zoom (&self->view, about, factor);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* How far a pixel must move to be clear of both ends of a side. */
static double
measure_overshoot (double pixel, double side, double margin)
{
  return CLAMP (pixel, side * margin, side * (1 - margin)) - pixel;
}

/* A view of the whole scene holds still for as long as it shows the place at all. */
static void
follow_tool (MwCanvas *self, const MwFrame *frame)
{
  double margin = self->fitted ? 0 : FOLLOW_MARGIN;
  MwSpot place;

  if (!self->tool->class->follow (self->tool, frame, &place) || self->drag == DRAG_PAN)
    return;

  MwSpot spot = mw_scene_view_to_pixels (&self->view, place);

  pan (self, measure_overshoot (spot.x, self->view.width, margin),
       measure_overshoot (spot.y, self->view.height, margin));
}

static void
frame_arrived (MwCanvas *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);

  if (frame
      && (frame->scene_source != self->fitted_scene || frame->takes_turns != self->fitted_turns)) {
    self->fitted_scene = frame->scene_source;
    self->fitted_turns = frame->takes_turns;
    mw_canvas_fit (self);
  } else if (!self->tool || self->fitted_turns) {
    /* The ground must not shift under a tool as the scene grows. */
    refit (self);
  }
  if (frame && self->tool && self->tool->class->follow)
    follow_tool (self, frame);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* --- The tool --- */

static void
tool_used (MwCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, tool_used_signal, 0);
}

static gboolean
ask_tool (MwCanvas *self, gboolean (*function) (MwTool *tool))
{
  gboolean handled = function && function (self->tool);

  tool_used (self);
  return handled;
}

static void
tell_tool (MwCanvas *self, void (*function) (MwTool *tool))
{
  if (function)
    function (self->tool);
  tool_used (self);
}

static gboolean
cancel_gesture (MwCanvas *self)
{
  self->drag = DRAG_NONE;
  return self->tool && ask_tool (self, self->tool->class->cancel);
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
  track_pointer (self, GTK_EVENT_CONTROLLER (gesture), (MwSpot){ x, y });
  self->drag = button == GDK_BUTTON_SECONDARY ? DRAG_MENU : DRAG_PAN;
  self->space_panned = self->holds_space;
  if (button != GDK_BUTTON_PRIMARY || self->holds_space || !mw_preview_get_frame (self->preview))
    return;
  if (!self->tool) {
    select_agent_at (self, self->pointer);
    return;
  }
  if (self->tool->class->press (self->tool))
    self->drag = DRAG_TOOL;
  tool_used (self);
}

static void
drag_moved (MwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  MwSpot before = self->pointer;
  MwSpot start;

  if (self->drag == DRAG_MENU && hypot (dx, dy) < MW_DRAG_THRESHOLD)
    return;
  if (self->drag == DRAG_MENU)
    self->drag = DRAG_PAN;
  gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y);
  track_pointer (self, GTK_EVENT_CONTROLLER (gesture), (MwSpot){ start.x + dx, start.y + dy });
  if (self->drag == DRAG_PAN)
    pan (self, self->pointer.x - before.x, self->pointer.y - before.y);
  else if (self->drag == DRAG_TOOL)
    tell_tool (self, self->tool->class->move);
}

static void
drag_ended (MwCanvas *self)
{
  Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag == DRAG_TOOL) {
    tool_used (self);
    tell_tool (self, self->tool->class->release);
  } else if (drag == DRAG_MENU) {
    g_signal_emit (self, menu_requested_signal, 0);
  }
}

static void
drag_cancelled (MwCanvas *self)
{
  if (self->drag == DRAG_TOOL)
    cancel_gesture (self);
  self->drag = DRAG_NONE;
}

static void
clicked (MwCanvas *self, int count)
{
  if (count == 2 && self->tool && !self->holds_space)
    tell_tool (self, self->tool->class->double_click);
}

static void
pointer_moved (MwCanvas *self, double x, double y, GtkEventController *controller)
{
  if (self->drag != DRAG_NONE)
    return;
  track_pointer (self, controller, (MwSpot){ x, y });
  if (self->tool)
    tell_tool (self, self->tool->class->move);
}

static void
pointer_left (MwCanvas *self)
{
  if (self->tool)
    self->tool->has_pointer = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A wheel zooms. Two fingers on a touchpad pan, or with Ctrl zoom. */
static gboolean
scrolled (MwCanvas *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  GdkModifierType modifiers =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll));

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL)
    zoom (self, self->pointer, pow (ZOOM_STEP, -dy));
  else if (modifiers & GDK_CONTROL_MASK)
    zoom (self, self->pointer, pow (ZOOM_STEP, -dy / PIXELS_PER_WHEEL_CLICK));
  else
    pan (self, -dx, -dy);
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
    zoom (self, center, scale / self->pinch);
  self->pinch = scale;
}

/* --- The keys --- */

static gboolean
press_arrow (MwCanvas *self, MwSpot direction, GdkModifierType modifiers)
{
  gboolean may_nudge = self->tool && self->tool->class->nudge && !(modifiers & GDK_CONTROL_MASK);
  double steps = modifiers & GDK_SHIFT_MASK ? LONG_NUDGE : 1;

  if (!may_nudge
      || !self->tool->class->nudge (self->tool,
                                    (MwSpot){ direction.x * steps, direction.y * steps }))
    pan (self, -direction.x * PAN_STEP, -direction.y * PAN_STEP);
  return GDK_EVENT_STOP;
}

static gboolean
press_escape (MwCanvas *self)
{
  if (cancel_gesture (self))
    return GDK_EVENT_STOP;
  if (!self->tool || self->tool->class != &mw_select_tool)
    return GDK_EVENT_PROPAGATE;
  mw_preview_set_selection (self->preview, 0);
  return GDK_EVENT_STOP;
}

static void
show_cursor (MwCanvas *self)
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
  show_cursor (self);
}

/* From the keyboard the menu opens on the selection, or else in the middle. */
static gboolean
request_menu (MwCanvas *self)
{
  const MwRow *row =
    mw_workspace_get_row (self->workspace, mw_preview_get_selection (self->preview));
  MwSpot place;

  if (!self->tool || self->drag != DRAG_NONE)
    return GDK_EVENT_PROPAGATE;
  if (!row || !mw_scene_row_get_anchor (row, &place))
    place = self->view.center;
  mw_canvas_show_place (self, place);
  self->tool->pointer.pixels = mw_scene_view_to_pixels (&self->view, place);
  g_signal_emit (self, menu_requested_signal, 0);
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
  if (self->tool && self->tool->class->lose_keys)
    self->tool->class->lose_keys (self->tool);
}

static gboolean
key_pressed (MwCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  MwSpot middle = { self->view.width / 2, self->view.height / 2 };

  if (!(modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) && hold_key (self, key, TRUE))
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
    zoom (self, middle, ZOOM_STEP);
    return GDK_EVENT_STOP;
  case GDK_KEY_minus:
  case GDK_KEY_KP_Subtract:
    zoom (self, middle, 1 / ZOOM_STEP);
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
    return self->tool && ask_tool (self, self->tool->class->finish);
  case GDK_KEY_Delete:
  case GDK_KEY_KP_Delete:
  case GDK_KEY_BackSpace:
    return self->tool && ask_tool (self, self->tool->class->erase);
  default:
    return GDK_EVENT_PROPAGATE;
  }
}

/* --- The widget --- */

static void
draw_tool (MwCanvas *self, cairo_t *cr, const MwScenePalette *palette)
{
  g_auto (MwPainter) painter;
  MwHandles handles = mw_handles_for_tool (self->tool);
  g_autoptr (GArray) rows = mw_preview_dup_selected (self->preview);
  g_autoptr (GHashTable) selected =
    mw_scene_rows_collect (mw_workspace_get_document (self->workspace), rows);

  mw_painter_init (&painter, cr, &self->view, palette);
  if (handles.scene && !self->tool->class->plays)
    mw_handles_draw (&handles, &painter, selected);
  if (self->tool->class->draw)
    self->tool->class->draw (self->tool, &painter);
}

static void
mw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwCanvas *self = MW_CANVAS (widget);
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  const MwScenePalette *palette =
    mw_scene_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ()));

  if (!frame)
    return;

  MwRowId subject = self->tool && !self->tool->class->plays
                      ? mw_preview_get_selection (self->preview)
                      : mw_preview_get_agent (self->preview);
  g_autoptr (GArray) routes =
    mw_patrols_list_routes (mw_workspace_get_row (self->workspace, subject));
  cairo_t *cr = gtk_snapshot_append_cairo (
    snapshot, &GRAPHENE_RECT_INIT (0, 0, self->view.width, self->view.height));

  mw_scene_draw (cr, frame, &self->view,
                 &(MwSceneLook){ palette, mw_preview_get_overlays (self->preview), routes,
                                 get_backdrop (self) });
  if (self->tool)
    draw_tool (self, cr, palette);
  cairo_destroy (cr);
}

static void
mw_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwCanvas *self = MW_CANVAS (widget);

  for (GtkWidget *popover = gtk_widget_get_first_child (widget); popover;
       popover = gtk_widget_get_next_sibling (popover))
    gtk_popover_present (GTK_POPOVER (popover));
  if (width == self->view.width && height == self->view.height)
    return;
  self->view.width = width;
  self->view.height = height;
  refit (self);
}

static void
mw_canvas_dispose (GObject *object)
{
  MwCanvas *self = MW_CANVAS (object);

  self->drag = DRAG_NONE;
  g_clear_pointer (&self->tool, mw_tool_free);
  mw_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_finalize (GObject *object)
{
  mw_backdrop_clear (&MW_CANVAS (object)->backdrop);
  g_clear_object (&MW_CANVAS (object)->workspace);
  G_OBJECT_CLASS (mw_canvas_parent_class)->finalize (object);
}

static void
mw_canvas_class_init (MwCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_canvas_dispose;
  G_OBJECT_CLASS (klass)->finalize = mw_canvas_finalize;
  widget_class->snapshot = mw_canvas_snapshot;
  widget_class->size_allocate = mw_canvas_size_allocate;

  tool_used_signal = g_signal_new ("tool-used", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  menu_requested_signal = g_signal_new ("menu-requested", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/canvas.ui");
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

static void
mw_canvas_init (MwCanvas *self)
{
  self->view.scale = 1;
  self->snapping = TRUE;
  self->fitted = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
mw_canvas_new (MwWorkspace *workspace)
{
  MwCanvas *self = g_object_new (MW_TYPE_CANVAS, NULL);
  GCallback redraw = G_CALLBACK (gtk_widget_queue_draw);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (frame_arrived), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::scene", G_CALLBACK (cancel_gesture), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::selection", G_CALLBACK (tool_used), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::overlays", redraw, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", redraw, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", redraw, self,
                           G_CONNECT_SWAPPED);
  frame_arrived (self);
  return GTK_WIDGET (self);
}

void
mw_canvas_set_tool (MwCanvas *self, const MwToolClass *class)
{
  gboolean had_pointer = self->tool && self->tool->has_pointer;

  if (class == (self->tool ? self->tool->class : NULL))
    return;
  if (self->tool && self->tool->class->finish)
    self->tool->class->finish (self->tool);
  g_clear_pointer (&self->tool, mw_tool_free);
  self->drag = DRAG_NONE;
  if (class) {
    self->tool = mw_tool_new (class, self->workspace, GTK_WIDGET (self), &self->view);
    self->tool->pointer = (MwPointer){ .pixels = self->pointer, .snaps = self->snapping };
    self->tool->has_pointer = had_pointer;
    if (class->follow)
      frame_arrived (self);
  }
  show_cursor (self);
  tool_used (self);
}

MwTool *
mw_canvas_get_tool (MwCanvas *self)
{
  return self->tool;
}

void
mw_canvas_set_snapping (MwCanvas *self, gboolean snapping)
{
  self->snapping = snapping != FALSE;
  if (self->tool)
    self->tool->pointer.snaps = self->snapping;
}

gboolean
mw_canvas_is_dragging (MwCanvas *self)
{
  return self->drag == DRAG_TOOL;
}

void
mw_canvas_fit (MwCanvas *self)
{
  self->fitted = TRUE;
  refit (self);
}

void
mw_canvas_show_place (MwCanvas *self, MwSpot place)
{
  MwSpot spot = mw_scene_view_to_pixels (&self->view, place);

  if (self->view.width > 0 && !mw_scene_view_shows (&self->view, spot, 0))
    pan (self, self->view.width / 2 - spot.x, self->view.height / 2 - spot.y);
}

const MwSceneView *
mw_canvas_get_view (MwCanvas *self)
{
  return &self->view;
}
