#include "config.h"

#include "editor/curve/curve-area.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "document/cell.h"
#include "editor/curve/curve-formulas.h"
#include "editor/curve/curve-keyboard.h"
#include "editor/curve/curve-pointer.h"
#include "editor/curve/curve-source.h"
#include "editor/raster.h"

struct _MwCurveArea {
  GtkDrawingArea parent_instance;

  MwCurveState *state;
  MwCurveTally *tally;
  gboolean snapping;
  MwCurveDrag drag;
  MwHandle hovered;
  gboolean pointer_inside;
  char *live_label;
  double live_x;
};

G_DEFINE_FINAL_TYPE (MwCurveArea, mw_curve_area, GTK_TYPE_DRAWING_AREA)

enum {
  PROP_SNAPPING = 1,
};

static MwCurvePlot
get_bare_plot (MwCurveArea *self)
{
  return (MwCurvePlot){ .width = gtk_widget_get_width (GTK_WIDGET (self)),
                        .height = gtk_widget_get_height (GTK_WIDGET (self)) };
}

/* --- Drawing --- */

static MwPlotMarkKind
get_mark_kind (MwHandle handle, const MwCurveValue *value)
{
  if (!mw_handle_is_tangent (handle))
    return handle.kind == MW_HANDLE_KEY ? MW_PLOT_MARK_KEY : MW_PLOT_MARK_FORMULA;
  return mw_curve_keys_is_automatic (value, handle.index, mw_handle_get_side (handle))
           ? MW_PLOT_MARK_AUTOMATIC_TANGENT
           : MW_PLOT_MARK_TANGENT;
}

static const char *
get_hint (MwCurveArea *self, const MwCurveValue *value)
{
  if (self->drag.moving)
    return NULL;
  if (self->hovered.kind == MW_HANDLE_FORMULA)
    return _ (mw_formula_get_handle (value->shape, self->hovered.index)->help);
  if (mw_handle_is_tangent (self->hovered))
    return _ ("Drag with Shift to turn this side alone. Double-click to make it automatic.");
  if (mw_curve_state_get_hint (self->state))
    return mw_curve_state_get_hint (self->state);
  if (value->shape == MW_SHAPE_KEYS
      && (value->n_keys == 0 || (self->pointer_inside && value->n_keys < 3)))
    return _ ("Double-click to add a key");
  return NULL;
}

/* The handle whose numbers are written beside it. */
static MwHandle
get_labeled_handle (MwCurveArea *self)
{
  if (self->drag.moving || gtk_widget_has_visible_focus (GTK_WIDGET (self)))
    return mw_curve_state_get_selection (self->state);
  return self->hovered;
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MwCurveArea *self = MW_CURVE_AREA (area);
  const MwCurveValue *value = mw_curve_state_get_value (self->state);

  if (!value)
    return;

  MwHandle selection = mw_curve_state_get_selection (self->state);
  g_autoptr (GArray) handles = mw_handle_list (value, selection);
  g_autofree MwPlotMark *marks = g_new0 (MwPlotMark, handles->len);
  g_autofree char *label = NULL;
  const MwHistogram *histogram = mw_curve_tally_get (self->tally);
  MwCurvePlot plot = {
    .width = width,
    .height = height,
    .dark = adw_style_manager_get_dark (adw_style_manager_get_default ()),
    .axis = mw_curve_state_get_axis (self->state),
    .curve = mw_curve_state_get_curve (self->state),
    .ghost = mw_curve_state_get_ghost (self->state),
    .marks = marks,
    .n_marks = handles->len,
    .live_label = self->live_label,
    .live_x = self->live_x,
    .hint = get_hint (self, value),
    .font = pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self))),
    .bins = histogram ? histogram->bins : NULL,
    .n_bins = MW_HISTOGRAM_BINS,
  };

  for (guint i = 0; i < handles->len; i++) {
    MwHandle handle = g_array_index (handles, MwHandle, i);
    marks[i].kind = get_mark_kind (handle, value);
    marks[i].at = mw_handle_get_pixels (handle, value, &plot);
    marks[i].stem = mw_curve_plot_to_pixels (&plot, mw_handle_get_point (handle, value));
    marks[i].selected = mw_handle_equal (handle, selection);
    marks[i].hovered = mw_handle_equal (handle, self->hovered);
    if (!label && mw_handle_equal (handle, get_labeled_handle (self)))
      marks[i].label = label = mw_handle_dup_reading (handle, value, &plot.axis);
  }

  cairo_t *raster = mw_raster_begin (GTK_WIDGET (area), cr);

  mw_curve_plot_draw (&plot, raster);
  mw_raster_end (raster, cr);
}

/* --- Following the curve and the preview --- */

static char *
dup_live_label (MwCurveArea *self, double *out_x)
{
  MwWorkspace *workspace = mw_curve_state_get_workspace (self->state);
  const MwCurve *curve = mw_curve_state_get_curve (self->state);
  const MwWhyConsideration *live =
    mw_curve_source_get_live (workspace, mw_curve_state_get_row (self->state), out_x);

  if (!live || !curve)
    return NULL;

  g_autofree char *score = mw_format_number (mw_curve_at (curve, *out_x), 2);
  return g_strdup_printf (_ ("%s: %s → %s"), mw_curve_source_get_why (workspace)->agent,
                          live->reading, score);
}

static void
follow_preview (MwCurveArea *self)
{
  double x = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  char *label = dup_live_label (self, &x);
  if (x != self->live_x || g_strcmp0 (label, self->live_label) != 0)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  g_free (self->live_label);
  self->live_label = label;
  self->live_x = x;
}

static void
follow_state (MwCurveArea *self)
{
  const MwCurveValue *value = mw_curve_state_get_value (self->state);
  MwHandle selection = mw_curve_state_get_selection (self->state);
  MwCurveAxis axis = mw_curve_state_get_axis (self->state);
  g_autofree char *reading =
    selection.kind == MW_HANDLE_NONE ? NULL : mw_handle_dup_reading (selection, value, &axis);

  if (!value || !mw_handle_equal (mw_handle_settle (self->hovered, value), self->hovered))
    self->hovered = MW_NO_HANDLE;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  reading ? reading : "", -1);
  follow_preview (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* --- The pointer --- */

static MwPointerOptions
get_options (MwCurveArea *self, GtkGesture *gesture)
{
  GdkModifierType held =
    gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  return (MwPointerOptions){ .snap = self->snapping != ((held & GDK_CONTROL_MASK) != 0),
                             .constrain = (held & GDK_SHIFT_MASK) != 0 };
}

static void
pointer_moved (MwCurveArea *self, double x, double y)
{
  const MwCurveValue *value = mw_curve_state_get_value (self->state);
  MwCurvePlot plot = get_bare_plot (self);
  MwPlotPoint at = { x, y };

  if (!value || self->drag.moving)
    return;

  MwHandle hovered = mw_handle_find (value, mw_curve_state_get_selection (self->state), &plot, at);
  if (!self->pointer_inside || !mw_handle_equal (hovered, self->hovered))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointer_inside = TRUE;
  self->hovered = hovered;
  if (hovered.kind != MW_HANDLE_NONE)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grab");
  else
    gtk_widget_set_cursor_from_name (
      GTK_WIDGET (self), mw_curve_pointer_is_on_line (self->state, &plot, at) ? "crosshair" : NULL);
}

static void
pointer_left (MwCurveArea *self)
{
  self->pointer_inside = FALSE;
  self->hovered = MW_NO_HANDLE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pressed (MwCurveArea *self, int n_press, double x, double y, GtkGesture *gesture)
{
  MwCurvePlot plot = get_bare_plot (self);

  if (n_press == 2)
    mw_curve_pointer_double_click (self->state, &plot, (MwPlotPoint){ x, y },
                                   get_options (self, gesture));
}

static void
drag_began (MwCurveArea *self, double x, double y)
{
  MwCurvePlot plot = get_bare_plot (self);

  /* First, so that a number being typed goes to the handle that it was meant for. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  mw_curve_drag_begin (&self->drag, self->state, &plot, (MwPlotPoint){ x, y });
}

static void
drag_moved (MwCurveArea *self, double right, double down, GtkGesture *gesture)
{
  MwCurvePlot plot = get_bare_plot (self);

  mw_curve_drag_update (&self->drag, self->state, &plot, (MwPlotPoint){ right, down },
                        get_options (self, gesture));
  if (self->drag.moving)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
}

static void
stop_dragging (MwCurveArea *self, gboolean keep)
{
  if (self->drag.moving)
    gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  mw_curve_drag_end (&self->drag, self->state, keep);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
finish_gesture (MwCurveArea *self)
{
  stop_dragging (self, TRUE);
}

/* Keys would edit under the drag, so it takes them all. */
static gboolean
key_pressed (MwCurveArea *self, guint keyval)
{
  if (!self->drag.pressed)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Escape)
    stop_dragging (self, FALSE);
  return GDK_EVENT_STOP;
}

static void
key_released (MwCurveArea *self)
{
  if (!self->drag.pressed)
    finish_gesture (self);
}

/* Of controllers in one phase, the last added is the first to hear. */
static void
add_controllers (MwCurveArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (finish_gesture), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (finish_gesture), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (pressed), self);

  mw_curve_keyboard_attach (widget, self->state);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}

/* --- The type --- */

static void
mw_curve_area_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, MW_CURVE_AREA (object)->snapping);
}

static void
mw_curve_area_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MW_CURVE_AREA (object)->snapping = g_value_get_boolean (value);
}

static void
mw_curve_area_dispose (GObject *object)
{
  g_clear_pointer (&MW_CURVE_AREA (object)->tally, mw_curve_tally_free);
  G_OBJECT_CLASS (mw_curve_area_parent_class)->dispose (object);
}

static void
mw_curve_area_finalize (GObject *object)
{
  MwCurveArea *self = MW_CURVE_AREA (object);

  g_clear_object (&self->state);
  g_free (self->live_label);
  G_OBJECT_CLASS (mw_curve_area_parent_class)->finalize (object);
}

static void
mw_curve_area_class_init (MwCurveAreaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = mw_curve_area_get_property;
  object_class->set_property = mw_curve_area_set_property;
  object_class->dispose = mw_curve_area_dispose;
  object_class->finalize = mw_curve_area_finalize;
  g_object_class_install_property (
    object_class, PROP_SNAPPING,
    g_param_spec_boolean ("snapping", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "curvearea");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
mw_curve_area_init (MwCurveArea *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_size_request (GTK_WIDGET (self), 200, 110);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Curve plot"), -1);
  g_signal_connect_after (self, "map", G_CALLBACK (follow_preview), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (finish_gesture), NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mw_curve_area_new (MwCurveState *state)
{
  MwCurveArea *self = g_object_new (MW_TYPE_CURVE_AREA, NULL);

  self->state = g_object_ref (state);
  self->tally = mw_curve_tally_new (state, GTK_WIDGET (self));
  add_controllers (self);
  g_signal_connect_object (state, "changed", G_CALLBACK (follow_state), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_workspace_get_preview (mw_curve_state_get_workspace (state)), "frame",
                           G_CALLBACK (follow_preview), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

MwCurveState *
mw_curve_area_get_state (MwCurveArea *self)
{
  return self->state;
}

const MwCurveTally *
mw_curve_area_get_tally (MwCurveArea *self)
{
  return self->tally;
}

MwPlotPoint
mw_curve_area_locate_point (MwCurveArea *self, double x, double y)
{
  MwCurvePlot plot = get_bare_plot (self);

  return mw_curve_plot_to_pixels (&plot, (MwPlotPoint){ x, y });
}

MwPlotPoint
mw_curve_area_locate_handle (MwCurveArea *self, MwHandle handle)
{
  MwCurvePlot plot = get_bare_plot (self);

  return mw_handle_get_pixels (handle, mw_curve_state_get_value (self->state), &plot);
}

const char *
mw_curve_area_get_live_label (MwCurveArea *self)
{
  return self->live_label;
}

void
mw_curve_area_select_at (MwCurveArea *self, MwPlotPoint at)
{
  const MwCurveValue *value = mw_curve_state_get_value (self->state);
  MwCurvePlot plot = get_bare_plot (self);
  MwHandle handle =
    value ? mw_handle_find (value, mw_curve_state_get_selection (self->state), &plot, at)
          : MW_NO_HANDLE;

  if (handle.kind != MW_HANDLE_NONE)
    mw_curve_state_select (self->state, handle);
}
