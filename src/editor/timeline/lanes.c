#include "editor/timeline/lanes-private.h"

#include <adwaita.h>
#include <math.h>

#include "drawing/timeline.h"
#include "editor/raster.h"

#define WIDEST_STEP 40.0 /* pixels, at the greatest zoom */

static gboolean
get_border (GtkScrollable *scrollable, GtkBorder *border)
{
  *border = (GtkBorder){ .left = MW_TIMELINE_NAME_WIDTH, .top = MW_TIMELINE_HEAD_HEIGHT };
  return TRUE;
}

static void
scrollable_init (GtkScrollableInterface *interface)
{
  interface->get_border = get_border;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MwLanes, mw_lanes, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, scrollable_init))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

/* --- The view --- */

MwTimelineView
mw_lanes_get_view (MwLanes *self)
{
  const MwTimeline *timeline = mw_preview_get_timeline (self->preview);
  gboolean is_current = timeline && timeline->scene_source == mw_preview_get_scene (self->preview);

  return (MwTimelineView){
    .timeline = is_current ? timeline : NULL,
    .cues = (const MwCueMark *) self->cues->data,
    .n_cues = self->cues->len,
    .width = gtk_widget_get_width (GTK_WIDGET (self)),
    .height = gtk_widget_get_height (GTK_WIDGET (self)),
    .zoom = self->zoom,
    .scroll = { gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]),
                gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]) },
  };
}

static void
set_range (GtkAdjustment *adjustment, double content, double page)
{
  page = MAX (page, 1);
  content = MAX (content, page);
  if (gtk_adjustment_get_upper (adjustment) != content
      || gtk_adjustment_get_page_size (adjustment) != page)
    gtk_adjustment_configure (adjustment, gtk_adjustment_get_value (adjustment), 0, content,
                              MW_TIMELINE_LANE_HEIGHT, page, page);
}

static void
set_ranges (MwLanes *self)
{
  MwTimelineView view = mw_lanes_get_view (self);
  MwBox box = view.timeline ? mw_timeline_view_get_lanes_box (&view) : (MwBox){ 0 };
  double room = box.right - box.left - MW_TIMELINE_END_MARGIN;
  guint n_lanes = view.timeline ? view.timeline->now.n_lanes : 0;

  set_range (self->adjustments[GTK_ORIENTATION_HORIZONTAL], room * self->zoom, room);
  set_range (self->adjustments[GTK_ORIENTATION_VERTICAL], n_lanes * MW_TIMELINE_LANE_HEIGHT,
             box.bottom - box.top);
}

guint32
mw_lanes_get_step (MwLanes *self)
{
  const MwTimeline *timeline = mw_preview_get_timeline (self->preview);
  const MwFrame *frame = mw_preview_get_frame (self->preview);
  guint32 step_count = frame ? frame->step_count : 0;

  if (self->drag == MW_LANES_DRAG_SCRUB)
    return self->scrubbed_step;
  return MAX (timeline && timeline->is_seeking ? timeline->step_count : step_count, 1) - 1;
}

void
mw_lanes_go_to (MwLanes *self, gint64 step)
{
  const MwTimeline *timeline = mw_preview_get_timeline (self->preview);

  mw_preview_set_playing (self->preview, FALSE);
  mw_preview_seek (self->preview,
                   (double) CLAMP (step, 0, timeline->length - 1) / timeline->tick_rate);
}

/* By a page at a time, as lanes that slide under a playing run cannot be read. */
void
mw_lanes_scroll_to_time (MwLanes *self, double time)
{
  MwTimelineView view = mw_lanes_get_view (self);
  double x = mw_timeline_view_locate_moment (&view, time) - MW_TIMELINE_NAME_WIDTH;
  double room = view.width - MW_TIMELINE_NAME_WIDTH - MW_TIMELINE_END_MARGIN;

  if (x < 0 || x > room)
    gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                              view.scroll.x + x - room * (x < 0 ? 0.8 : 0.2));
}

void
mw_lanes_zoom_about (MwLanes *self, double factor, double x)
{
  MwTimelineView view = mw_lanes_get_view (self);
  if (!view.timeline)
    return;

  double step_width = mw_timeline_view_get_scale (&view) / view.timeline->tick_rate;
  double offset = MAX (x - MW_TIMELINE_NAME_WIDTH, 0);

  self->zoom = MAX (view.zoom * MIN (factor, WIDEST_STEP / step_width), 1);
  set_ranges (self);
  gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL],
                            (view.scroll.x + offset) * self->zoom / view.zoom - offset);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_lanes_zoom (MwLanes *self, double factor)
{
  MwTimelineView view = mw_lanes_get_view (self);
  if (!view.timeline)
    return;

  double time = (double) mw_lanes_get_step (self) / view.timeline->tick_rate;

  mw_lanes_zoom_about (self, factor, mw_timeline_view_locate_moment (&view, time));
  mw_lanes_scroll_to_time (self, time);
}

/* --- Cues --- */

int
mw_lanes_find_cue (MwLanes *self)
{
  for (guint i = 0; self->has_cue && i < self->cues->len; i++) {
    const MwCueMark *cue = &g_array_index (self->cues, MwCueMark, i);

    if (cue->source == self->cue.source && cue->number == self->cue.number)
      return (int) i;
  }
  return -1;
}

void
mw_lanes_select_cue (MwLanes *self, const MwCueMark *cue)
{
  g_autofree char *text = cue ? mw_cue_mark_dup_title (cue, self->workspace) : NULL;

  self->has_cue = cue != NULL;
  if (cue)
    self->cue = *cue;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text ? text : "", -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* --- Following the preview --- */

static void
scroll_to_agent (MwLanes *self, const MwRunHistory *history)
{
  const MwLane *lane = mw_run_history_find_lane (history, mw_preview_get_agent (self->preview));

  if (!lane || lane->source == self->shown_agent)
    return;

  double top = (double) (lane - history->lanes) * MW_TIMELINE_LANE_HEIGHT;
  self->shown_agent = lane->source;
  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_VERTICAL], top,
                             top + MW_TIMELINE_LANE_HEIGHT);
}

static void
follow_preview (MwLanes *self)
{
  const MwTimeline *timeline = mw_lanes_get_view (self).timeline;
  guint32 step = mw_lanes_get_step (self);

  if (self->shown_scene != mw_preview_get_scene (self->preview)) {
    self->shown_scene = mw_preview_get_scene (self->preview);
    self->zoom = 1;
    mw_lanes_select_cue (self, NULL);
  }
  mw_cue_marks_list (self->cues, self->workspace);
  set_ranges (self);
  if (timeline && gtk_widget_get_width (GTK_WIDGET (self)) > 0) {
    scroll_to_agent (self, &timeline->now);
    if (step != self->shown_step)
      mw_lanes_scroll_to_time (self, (double) step / timeline->tick_rate);
    self->shown_step = step;
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Cues move at once. All else waits for the frame that every edit brings. */
static void
follow_document (MwLanes *self)
{
  g_autoptr (GArray) cues = g_array_new (FALSE, FALSE, sizeof (MwCueMark));

  mw_cue_marks_list (cues, self->workspace);
  if (cues->len != self->cues->len
      || (cues->len > 0
          && memcmp (cues->data, self->cues->data, cues->len * sizeof (MwCueMark)) != 0))
    follow_preview (self);
}

/* --- The widget --- */

static void
mw_lanes_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MwLanes *self = MW_LANES (widget);
  MwTimelineView view = mw_lanes_get_view (self);
  MwTimelineLook look = {
    .palette = mw_scene_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ())),
    .document = mw_workspace_get_document (self->workspace),
    .agent = mw_preview_get_agent (self->preview),
    .cue = mw_lanes_find_cue (self),
    .step = mw_lanes_get_step (self),
  };

  if (!view.timeline)
    return;
  if (self->drag == MW_LANES_DRAG_CUE && look.cue >= 0)
    g_array_index (self->cues, MwCueMark, look.cue).time = self->cue.time;

  cairo_t *cr =
    gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, view.width, view.height));
  cairo_t *raster = mw_raster_begin (widget, cr);

  mw_timeline_draw (raster, &view, &look);
  mw_raster_end (raster, cr);
  cairo_destroy (cr);
}

static void
mw_lanes_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MwLanes *self = MW_LANES (widget);

  set_ranges (self);
  if (self->menu)
    gtk_popover_present (GTK_POPOVER (self->menu));
}

static void
mw_lanes_unmap (GtkWidget *widget)
{
  mw_lanes_cancel_drag (MW_LANES (widget));
  GTK_WIDGET_CLASS (mw_lanes_parent_class)->unmap (widget);
}

static void
set_adjustment (MwLanes *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  g_autoptr (GtkAdjustment) old = self->adjustments[orientation];

  if (old)
    g_signal_handlers_disconnect_by_data (old, self);
  self->adjustments[orientation] =
    g_object_ref_sink (adjustment ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustments[orientation], "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
mw_lanes_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, MW_LANES (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

/* It asks for no size, so the scroll policies would make no difference. */
static void
mw_lanes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (MW_LANES (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
mw_lanes_dispose (GObject *object)
{
  g_clear_pointer (&MW_LANES (object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS (mw_lanes_parent_class)->dispose (object);
}

static void
mw_lanes_finalize (GObject *object)
{
  MwLanes *self = MW_LANES (object);

  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_clear_pointer (&self->menu_timeline, mw_timeline_unref);
  g_clear_object (&self->workspace);
  g_array_unref (self->cues);
  G_OBJECT_CLASS (mw_lanes_parent_class)->finalize (object);
}

static void
mw_lanes_class_init (MwLanesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = mw_lanes_get_property;
  object_class->set_property = mw_lanes_set_property;
  object_class->dispose = mw_lanes_dispose;
  object_class->finalize = mw_lanes_finalize;
  widget_class->snapshot = mw_lanes_snapshot;
  widget_class->size_allocate = mw_lanes_size_allocate;
  widget_class->unmap = mw_lanes_unmap;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_css_name (widget_class, "lanes");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/lanes.ui");
  mw_lanes_class_bind_pointer (widget_class);
  mw_lanes_class_bind_keyboard (widget_class);
  mw_lanes_class_install_menu (widget_class);
}

static void
mw_lanes_init (MwLanes *self)
{
  self->zoom = 1;
  self->cues = g_array_new (FALSE, FALSE, sizeof (MwCueMark));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mw_lanes_new (MwWorkspace *workspace)
{
  MwLanes *self = g_object_new (MW_TYPE_LANES, NULL);
  GCallback follow = G_CALLBACK (follow_preview);

  self->workspace = g_object_ref (workspace);
  self->preview = mw_workspace_get_preview (workspace);
  g_signal_connect_object (self->preview, "frame", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "timeline", follow, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
