#include "editor/preview/live-text.h"

#include "editor/form/widgets.h"
#include "editor/wrapping.h"

#define LEAST_WIDTH 40 /* pixels */

struct _MwLiveText {
  GtkWidget parent_instance;

  char *text;
  gboolean wraps;
  PangoLayout *layout;
  gboolean is_behind;     /* the layout has an earlier text */
  gboolean has_old_sizes; /* GTK remembers the heights of an earlier text at other widths */
  int width, height;      /* pixels, of the layout as it was last allocated */
  guint resize_tick;
};

G_DEFINE_FINAL_TYPE (MwLiveText, mw_live_text, GTK_TYPE_WIDGET)

/* --- The layout --- */

static void
fill_layout (MwLiveText *self)
{
  if (!self->is_behind)
    return;

  g_autoptr (PangoAttrList) joints = pango_attr_list_new ();

  if (self->wraps)
    mw_join_units (joints, self->text);
  pango_layout_set_text (self->layout, self->text, -1);
  pango_layout_set_attributes (self->layout, joints);
  pango_layout_set_ellipsize (self->layout,
                              self->wraps ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  self->is_behind = FALSE;
}

/* A width of -1 has no limit. */
static int
measure_height (MwLiveText *self, int width)
{
  int height;

  fill_layout (self);
  pango_layout_set_width (self->layout, width < 0 ? -1 : width * PANGO_SCALE);
  pango_layout_get_pixel_size (self->layout, NULL, &height);
  return height;
}

/* --- Catching up --- */

static gboolean
is_in_sight (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (!viewport || !gtk_widget_compute_bounds (widget, viewport, &bounds))
    return TRUE;
  return bounds.origin.y + bounds.size.height >= 0
         && bounds.origin.y <= (float) gtk_widget_get_height (viewport);
}

/* Whether the new text is as tall as the old. */
static gboolean
catch_up (MwLiveText *self)
{
  self->has_old_sizes = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return measure_height (self, self->width) == self->height;
}

static void
resize (MwLiveText *self)
{
  self->has_old_sizes = FALSE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static gboolean
resize_on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MW_LIVE_TEXT (widget)->resize_tick = 0;
  resize (MW_LIVE_TEXT (widget));
  return G_SOURCE_REMOVE;
}

/* For use while the window is being laid out, which must come to an end. */
static void
resize_in_next_frame (MwLiveText *self)
{
  if (!self->resize_tick)
    self->resize_tick =
      gtk_widget_add_tick_callback (GTK_WIDGET (self), resize_on_tick, NULL, NULL);
}

/* Whatever brings it into sight lays the window out first. */
static void
window_laid_out (MwLiveText *self)
{
  if (self->is_behind && is_in_sight (GTK_WIDGET (self)) && !catch_up (self))
    resize_in_next_frame (self);
}

/* --- The widget --- */

static GtkSizeRequestMode
mw_live_text_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
mw_live_text_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                      int *natural, int *minimum_baseline, int *natural_baseline)
{
  MwLiveText *self = MW_LIVE_TEXT (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = LEAST_WIDTH;
  else
    *minimum = *natural = measure_height (self, for_size > LEAST_WIDTH ? for_size : -1);
}

static void
mw_live_text_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwLiveText *self = MW_LIVE_TEXT (widget);
  int needed = measure_height (self, width);

  if (self->has_old_sizes && (width != self->width || needed != self->height))
    resize_in_next_frame (self);
  self->width = width;
  self->height = needed;
}

static void
mw_live_text_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwLiveText *self = MW_LIVE_TEXT (widget);
  int top = MAX (gtk_widget_get_height (widget) - self->height, 0) / 2;

  pango_layout_set_width (self->layout, self->width * PANGO_SCALE);
  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), 0, top,
                              self->layout);
}

static void
mw_live_text_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (mw_live_text_parent_class)->map (widget);
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "layout",
                           G_CALLBACK (window_laid_out), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (MW_LIVE_TEXT (widget)->is_behind)
    resize (MW_LIVE_TEXT (widget));
}

static void
mw_live_text_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), window_laid_out,
                                        widget);
  GTK_WIDGET_CLASS (mw_live_text_parent_class)->unmap (widget);
}

static void
mw_live_text_finalize (GObject *object)
{
  g_free (MW_LIVE_TEXT (object)->text);
  g_object_unref (MW_LIVE_TEXT (object)->layout);
  G_OBJECT_CLASS (mw_live_text_parent_class)->finalize (object);
}

static void
mw_live_text_class_init (MwLiveTextClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_live_text_finalize;
  widget_class->get_request_mode = mw_live_text_get_request_mode;
  widget_class->measure = mw_live_text_measure;
  widget_class->size_allocate = mw_live_text_size_allocate;
  widget_class->snapshot = mw_live_text_snapshot;
  widget_class->map = mw_live_text_map;
  widget_class->unmap = mw_live_text_unmap;
  gtk_widget_class_set_css_name (widget_class, "label");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
mw_live_text_init (MwLiveText *self)
{
  self->text = g_strdup ("");
  self->layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
}

void
mw_live_text_show (MwLiveText *self, const char *text, gboolean wraps)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (wraps == self->wraps && g_str_equal (text, self->text))
    return;
  g_free (self->text);
  self->text = g_strdup (text);
  self->wraps = wraps;
  self->is_behind = TRUE;
  mw_widget_set_label (widget, text);

  if (!gtk_widget_get_mapped (widget) || self->width == 0
      || (is_in_sight (widget) && !catch_up (self)))
    resize (self);
}

PangoLayout *
mw_live_text_get_layout (MwLiveText *self)
{
  return self->layout;
}
