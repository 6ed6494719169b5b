#include "config.h"

#include "editor/society/slider.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/form/widgets.h"
#include "editor/society/edit-drag.h"

/* Pixels. */
#define HANDLE_SIZE 16
#define TRACK_HEIGHT 4
#define ZERO_HEIGHT 12
#define HEIGHT 22
#define LEAST_WIDTH 60

#define LONG_STEP 10

typedef struct Handle {
  const MwField *field; /* NULL if there is no such handle */
  GtkWidget *widget;
  int value; /* where it is drawn, which is on the scale */
} Handle;

struct _MwSlider {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwRowId row;
  gboolean is_range;
  int least, most;

  GtkWidget *track, *fill, *zero;
  Handle handles[2];

  Handle *held;    /* NULL while it is not yet clear which of two in one place is meant */
  double held_at;  /* the value from which the drag's offset counts */
  gboolean jumped; /* the press was on the track, away from the handle */
};

G_DEFINE_FINAL_TYPE (MwSlider, mw_slider, GTK_TYPE_WIDGET)

static double
get_pixels_per_unit (MwSlider *self)
{
  return MAX (gtk_widget_get_width (GTK_WIDGET (self)) - HANDLE_SIZE, 1)
         / (double) (self->most - self->least);
}

static int
locate (MwSlider *self, int value)
{
  return HANDLE_SIZE / 2 + (int) lround ((value - self->least) * get_pixels_per_unit (self));
}

/* --- Editing --- */

static void
move_handle (MwSlider *self, const Handle *handle, double value)
{
  const MwRow *row = mw_workspace_get_row (self->workspace, self->row);
  gboolean is_first = handle == self->handles;
  int least = self->is_range && !is_first ? self->handles[0].value : self->least;
  int most = self->is_range && is_first ? self->handles[1].value : self->most;

  if (!row)
    return;
  mw_workspace_set (self->workspace, self->row, handle->field,
                    mw_value_number (CLAMP (round (value), least, most)));
  /* The next key may come before the next refresh. */
  mw_slider_show_row (self, row, self->least, self->most);
}

static gboolean
grab (GtkWidget *widget, double x, double y)
{
  MwSlider *self = MW_SLIDER (widget);
  Handle *first = &self->handles[0], *second = &self->handles[1];
  double to_first = fabs (x - locate (self, first->value));
  double to_second = fabs (x - locate (self, second->value));
  gboolean has_second = second->field && gtk_widget_get_visible (second->widget);
  gboolean is_tie = self->is_range && first->value == second->value;
  gboolean takes_second = is_tie ? x > locate (self, first->value) : to_second < to_first;
  Handle *nearest = has_second && takes_second ? second : first;

  self->jumped = fabs (x - locate (self, nearest->value)) > HANDLE_SIZE / 2.0;
  self->held = is_tie && !self->jumped ? NULL : nearest;
  self->held_at = self->jumped ? self->least + (x - HANDLE_SIZE / 2.0) / get_pixels_per_unit (self)
                               : nearest->value;
  return gtk_widget_grab_focus (nearest->widget);
}

static void
drag (GtkWidget *widget, double offset_x, double offset_y)
{
  MwSlider *self = MW_SLIDER (widget);

  if (offset_x == 0 && offset_y == 0 && !self->jumped)
    return;
  if (!self->held && offset_x != 0) {
    self->held = &self->handles[offset_x > 0];
    gtk_widget_grab_focus (self->held->widget);
  }
  if (self->held)
    move_handle (self, self->held, self->held_at + offset_x / get_pixels_per_unit (self));
}

/* How far a key moves a handle; 0 if it does not. */
static int
get_stride (MwSlider *self, guint key, GdkModifierType modifiers)
{
  int step = modifiers & GDK_SHIFT_MASK ? LONG_STEP : 1;

  switch (key) {
  case GDK_KEY_Left:
  case GDK_KEY_Down:
    return -step;
  case GDK_KEY_Right:
  case GDK_KEY_Up:
    return step;
  case GDK_KEY_Page_Down:
    return -LONG_STEP;
  case GDK_KEY_Page_Up:
    return LONG_STEP;
  case GDK_KEY_Home:
    return self->least - self->most;
  case GDK_KEY_End:
    return self->most - self->least;
  default:
    return 0;
  }
}

static gboolean
on_key (MwSlider *self, guint key, guint code, GdkModifierType modifiers)
{
  const Handle *handle =
    &self->handles[gtk_widget_get_focus_child (GTK_WIDGET (self)) != self->handles[0].widget];
  int stride = get_stride (self, key, modifiers);

  if (!handle->field || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (stride != 0)
    move_handle (self, handle, handle->value + stride);
  else if ((key == GDK_KEY_Delete || key == GDK_KEY_BackSpace) && handle->field->optional)
    mw_workspace_set (self->workspace, self->row, handle->field, mw_value_empty ());
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

/* --- Showing --- */

static void
show_handle (MwSlider *self, Handle *handle, const MwRow *row, int if_empty)
{
  MwValue value = mw_row_get (row, handle->field);
  gboolean is_empty = value.kind != MW_VALUE_NUMBER;

  handle->value = is_empty ? if_empty : (int) CLAMP (value.number, self->least, self->most);
  /* Or the focus would go with the handle. */
  if (!self->is_range && is_empty && gtk_widget_is_focus (handle->widget))
    gtk_widget_grab_focus (self->handles[0].widget);
  gtk_widget_set_visible (handle->widget, self->is_range || !is_empty);
  mw_widget_set_css_class (handle->widget, "open", is_empty);
  gtk_accessible_update_property (GTK_ACCESSIBLE (handle->widget),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, (double) self->least,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) self->most,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, (double) handle->value, -1);
}

void
mw_slider_show_row (MwSlider *self, const MwRow *row, int least, int most)
{
  g_return_if_fail (least < most);

  self->row = mw_row_get_id (row);
  self->least = least;
  self->most = most;
  if (!row)
    return;
  show_handle (self, &self->handles[0], row, least);
  if (self->handles[1].field)
    show_handle (self, &self->handles[1], row, most);
  gtk_widget_set_visible (self->zero, least < 0);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
place (GtkWidget *child, int left, int right, int height)
{
  if (!child || !gtk_widget_should_layout (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (
    child,
    &(GtkAllocation){ left, (gtk_widget_get_height (gtk_widget_get_parent (child)) - height) / 2,
                      MAX (right - left, 0), height },
    -1);
}

static void
mw_slider_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwSlider *self = MW_SLIDER (widget);
  int zero = locate (self, 0);
  int first = locate (self, self->handles[0].value), second = locate (self, self->handles[1].value);

  place (self->track, locate (self, self->least), locate (self, self->most), TRACK_HEIGHT);
  place (self->zero, zero, zero + 1, ZERO_HEIGHT);
  if (self->is_range)
    place (self->fill, first, second, TRACK_HEIGHT);
  else
    place (self->fill, MIN (zero, first), MAX (zero, first), TRACK_HEIGHT);
  place (self->handles[0].widget, first - HANDLE_SIZE / 2, first + HANDLE_SIZE / 2, HANDLE_SIZE);
  place (self->handles[1].widget, second - HANDLE_SIZE / 2, second + HANDLE_SIZE / 2, HANDLE_SIZE);
}

static void
mw_slider_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                   int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? LEAST_WIDTH : HEIGHT;
}

/* --- The type --- */

static void
mw_slider_dispose (GObject *object)
{
  mw_widget_remove_children (GTK_WIDGET (object));
  g_clear_object (&MW_SLIDER (object)->workspace);
  G_OBJECT_CLASS (mw_slider_parent_class)->dispose (object);
}

static void
mw_slider_class_init (MwSliderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_slider_dispose;
  widget_class->measure = mw_slider_measure;
  widget_class->size_allocate = mw_slider_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "fieldslider");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkWidget *
add_piece (MwSlider *self, const char *style, GtkAccessibleRole role)
{
  /* Not a box or a bin, which Tab passes over. CSS does all the drawing. */
  GtkWidget *piece = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", role, NULL);

  gtk_widget_add_css_class (piece, style);
  gtk_widget_set_parent (piece, GTK_WIDGET (self));
  return piece;
}

static void
mw_slider_init (MwSlider *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->most = 1;
  self->zero = add_piece (self, "zero", GTK_ACCESSIBLE_ROLE_PRESENTATION);
  self->track = add_piece (self, "track", GTK_ACCESSIBLE_ROLE_PRESENTATION);
  self->fill = add_piece (self, "fill", GTK_ACCESSIBLE_ROLE_PRESENTATION);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}

static void
add_handle (MwSlider *self, Handle *handle, const MwField *field)
{
  /* Translators: %s is a field, such as Wealth. */
  g_autofree char *name = g_strdup_printf (_ ("Handle: %s"), _ (field->label));

  handle->field = field;
  handle->widget = add_piece (self, "handle", GTK_ACCESSIBLE_ROLE_SLIDER);
  gtk_widget_set_focusable (handle->widget, TRUE);
  mw_widget_set_label (handle->widget, name);
}

static MwSlider *
new_slider (MwWorkspace *workspace, const MwField *first, const MwField *second)
{
  MwSlider *self = g_object_new (MW_TYPE_SLIDER, NULL);

  self->workspace = g_object_ref (workspace);
  add_handle (self, &self->handles[0], first);
  if (second)
    add_handle (self, &self->handles[1], second);
  mw_edit_drag_attach (GTK_WIDGET (self), mw_workspace_get_document (workspace),
                       (MwEditDragFuncs){ grab, drag });
  return self;
}

MwSlider *
mw_slider_new_range (MwWorkspace *workspace, const MwField *low, const MwField *high)
{
  MwSlider *self = new_slider (workspace, low, high);

  self->is_range = TRUE;
  return self;
}

MwSlider *
mw_slider_new_level (MwWorkspace *workspace, const MwField *value, const MwField *seemed)
{
  MwSlider *self = new_slider (workspace, value, seemed);

  if (seemed)
    gtk_widget_add_css_class (self->handles[1].widget, "seemed");
  return self;
}
