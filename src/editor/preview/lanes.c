#include "editor/preview/lanes.h"

#include <adwaita.h>
#include <math.h>

#include "drawing/scene-painter.h"
#include "editor/preview/preview.h"

/* Pixels. */
#define LANE_HEIGHT 21
#define BAR_INSET 1.5
#define NAME_WIDTH 104.0
#define SMALLEST_LABEL 30.0

/* However many agents there are, or placing one would resize the canvas under the pointer. */
#define SHOWN_LANES 3

/* The stretch of time across the lanes is the scene's duration, within these seconds. */
#define SHORTEST_STRETCH 10.0
#define LONGEST_STRETCH 60.0

struct _MwLanes {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  MwRowId shown_agent; /* the one last scrolled to */

  GtkWidget *area, *scrollbar;
  GtkAdjustment *scroll;
};

G_DEFINE_FINAL_TYPE (MwLanes, mw_lanes, GTK_TYPE_WIDGET)

/* --- Drawing --- */

typedef struct Axis {
  double first, now; /* seconds */
  double scale;      /* pixels to a second */
} Axis;

/* Once the run is longer than the stretch, the lanes slide along with it. */
static Axis
make_axis (const MwFrame *frame, double width)
{
  double stretch = CLAMP (frame->duration, SHORTEST_STRETCH, LONGEST_STRETCH);
  double now = frame->recorded_time + (frame->takes_turns && frame->step_count ? 1 : 0);

  return (Axis){ MAX (now - stretch, 0), now, (width - NAME_WIDTH - 2) / stretch };
}

static double
locate_time (const Axis *axis, double time)
{
  return NAME_WIDTH + MAX (time - axis->first, 0) * axis->scale;
}

/* Neighbors in a table get different colors, and a record keeps its own from run to run. */
static MwColor
color_span (MwLanes *self, const MwPainter *painter, const MwSpan *span)
{
  const MwRow *record = mw_workspace_get_row (self->workspace, span->source);
  guint position = record ? mw_row_get_position (record) : 0;

  return mw_scene_palette_pick (painter->palette, span->is_strategy ? position + 3 : position);
}

static void
draw_text (MwPainter *painter, const char *text, MwTextStyle style, MwBox box, MwColor color)
{
  MwSpot size = mw_painter_set_text (painter, text, style, box.right - box.left - 10);

  mw_painter_show_text (painter, (MwSpot){ box.left + 6 + size.x / 2, mw_box_get_center (&box).y },
                        color);
}

/* A task that finishes and starts again at once is one bar. */
static const MwSpan *
find_bar_start (const MwSpan *span, const Axis *axis)
{
  while (span->previous && span->start > axis->first
         && g_strcmp0 (span->previous->label, span->label) == 0)
    span = span->previous;
  return span;
}

static void
draw_bars (MwLanes *self, MwPainter *painter, const Axis *axis, const MwSpan *span, MwBox bar)
{
  for (double end = axis->now; span && end > axis->first;
       end = span->start, span = span->previous) {
    span = find_bar_start (span, axis);
    if (!span->label)
      continue;
    bar.left = locate_time (axis, span->start);
    bar.right = MAX (locate_time (axis, end) - 1, bar.left + 1);
    mw_painter_add_rounded (painter, bar, 3);
    mw_painter_fill (painter, color_span (self, painter, span), 1);
    if (bar.right - bar.left >= SMALLEST_LABEL)
      draw_text (painter, span->label, MW_TEXT_PLAIN, bar, painter->palette->text);
  }
}

static void
draw_lane (MwLanes *self, MwPainter *painter, const Axis *axis, const MwFrameAgent *agent,
           MwBox lane)
{
  const MwScenePalette *palette = painter->palette;
  gboolean selected = agent->source == mw_preview_get_agent (self->preview);
  MwBox name = { 0, lane.top, NAME_WIDTH - 4, lane.bottom };

  if (selected) {
    mw_painter_add_rounded (painter, name, 4);
    mw_painter_fill (painter, palette->text, 0.1);
  }
  draw_text (painter, agent->name, selected ? MW_TEXT_STRONG : MW_TEXT_PLAIN, name,
             agent->alive ? palette->text : palette->dim);
  mw_painter_add_rounded (painter, lane, 3);
  mw_painter_fill (painter, palette->text, 0.04);
  draw_bars (self, painter, axis, agent->spans, lane);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MwLanes *self = user_data;
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  double scrolled = round (gtk_adjustment_get_value (self->scroll));

  if (!frame || !frame->n_agents || width <= NAME_WIDTH + 2)
    return;

  Axis axis = make_axis (frame, width);
  double x = locate_time (&axis, frame->time + axis.now - frame->recorded_time);
  g_auto (MwPainter) painter;

  mw_painter_init (
    &painter, cr, NULL,
    mw_scene_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ())));
  for (guint i = scrolled / LANE_HEIGHT; i < frame->n_agents; i++) {
    double top = (double) i * LANE_HEIGHT - scrolled;

    if (top >= height)
      break;
    draw_lane (self, &painter, &axis, &frame->agents[i],
               (MwBox){ NAME_WIDTH, top + BAR_INSET, width, top + LANE_HEIGHT - BAR_INSET });
  }
  mw_painter_add_line (&painter, (MwSpot){ x, 0 }, (MwSpot){ x, height });
  mw_painter_stroke (&painter, painter.palette->text, 1, 1.5);
}

/* --- Following and choosing --- */

static int
find_selected (MwLanes *self, const MwFrame *frame)
{
  const MwFrameAgent *agent = mw_frame_find_agent (frame, mw_preview_get_agent (self->preview));

  return agent ? agent - frame->agents : -1;
}

static void
frame_arrived (MwLanes *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  guint count = frame ? frame->n_agents : 0;
  int height = SHOWN_LANES * LANE_HEIGHT;
  int selected = frame ? find_selected (self, frame) : -1;

  gtk_widget_set_visible (self->scrollbar, count > SHOWN_LANES);
  if (gtk_adjustment_get_upper (self->scroll) != (double) count * LANE_HEIGHT)
    gtk_adjustment_configure (self->scroll, gtk_adjustment_get_value (self->scroll), 0,
                              (double) count * LANE_HEIGHT, LANE_HEIGHT, height, height);
  if (selected >= 0 && frame->agents[selected].source != self->shown_agent) {
    self->shown_agent = frame->agents[selected].source;
    gtk_adjustment_clamp_page (self->scroll, (double) selected * LANE_HEIGHT,
                               (selected + 1.0) * LANE_HEIGHT);
  }
  gtk_widget_queue_draw (self->area);
}

static void
select_lane (MwLanes *self, int position)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);

  if (frame && position >= 0 && (guint) position < frame->n_agents)
    mw_preview_set_agent (self->preview, frame->agents[position].source);
}

static void
pressed (MwLanes *self, int count, double x, double y)
{
  gtk_widget_grab_focus (self->area);
  select_lane (self, floor ((y + gtk_adjustment_get_value (self->scroll)) / LANE_HEIGHT));
}

static gboolean
key_pressed (MwLanes *self, guint key)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);

  if (!frame || (key != GDK_KEY_Up && key != GDK_KEY_Down))
    return GDK_EVENT_PROPAGATE;
  select_lane (self, find_selected (self, frame) + (key == GDK_KEY_Up ? -1 : 1));
  return GDK_EVENT_STOP;
}

static gboolean
scrolled (MwLanes *self, double dx, double dy, GtkEventControllerScroll *scroll)
{
  gboolean by_wheel = gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_WHEEL;

  gtk_adjustment_set_value (self->scroll, gtk_adjustment_get_value (self->scroll)
                                            + dy * (by_wheel ? LANE_HEIGHT : 1));
  return GDK_EVENT_STOP;
}

/* --- The widget --- */

static void
mw_lanes_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MW_TYPE_LANES);
  g_clear_object (&MW_LANES (object)->workspace);
  G_OBJECT_CLASS (mw_lanes_parent_class)->dispose (object);
}

static void
mw_lanes_class_init (MwLanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = mw_lanes_dispose;

  gtk_widget_class_set_css_name (widget_class, "lanes");
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BOX_LAYOUT);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/lanes.ui");
  gtk_widget_class_bind_template_child (widget_class, MwLanes, area);
  gtk_widget_class_bind_template_child (widget_class, MwLanes, scrollbar);
  gtk_widget_class_bind_template_child (widget_class, MwLanes, scroll);
  gtk_widget_class_bind_template_callback (widget_class, pressed);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, scrolled);
}

static void
mw_lanes_init (MwLanes *self)
{
  GCallback redraw = G_CALLBACK (gtk_widget_queue_draw);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->area), SHOWN_LANES * LANE_HEIGHT);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->area), draw, self, NULL);
  g_signal_connect_object (self->scroll, "value-changed", redraw, self->area, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", redraw, self->area,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
mw_lanes_new (MwWorkspace *workspace)
{
  MwLanes *self = g_object_new (MW_TYPE_LANES, NULL);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (frame_arrived), self,
                           G_CONNECT_SWAPPED);
  frame_arrived (self);
  return GTK_WIDGET (self);
}

double
mw_lanes_locate (MwLanes *self, guint position)
{
  return (position + 0.5) * LANE_HEIGHT - gtk_adjustment_get_value (self->scroll);
}
