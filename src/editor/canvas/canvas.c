#include "config.h"

#include "editor/canvas/canvas-private.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "editor/canvas/handles.h"
#include "editor/canvas/patrols.h"
#include "editor/canvas/scene-rows.h"
#include "editor/form/widgets.h"
#include "editor/media.h"
#include "editor/pictures/exposure-overlay.h"
#include "editor/raster.h"

#define FOLLOW_MARGIN 0.35 /* of the width or height */

G_DEFINE_FINAL_TYPE (MwCanvas, mw_canvas, GTK_TYPE_WIDGET)

static guint tool_used_signal;

/* --- The view --- */

static const MwBackdrop *
get_backdrop (MwCanvas *self)
{
  mw_backdrop_update (&self->backdrop, mw_workspace_get_document (self->workspace),
                      mw_workspace_get_row (self->workspace, mw_preview_get_scene (self->preview)),
                      mw_media_read_image);
  return &self->backdrop;
}

/* An empty scene gets room for a small level. */
static MwBox
get_bounds (MwCanvas *self, const MwFrame *frame)
{
  const MwBackdrop *backdrop = get_backdrop (self);

  if (frame->n_walls + frame->n_zones + frame->n_routes + frame->n_agents + frame->n_objects
          + frame->n_boards
        == 0
      && !backdrop->image)
    return (MwBox){ -14, -10, 14, 10 };
  return mw_backdrop_widen (backdrop, mw_scene_get_bounds (frame));
}

static void
refit (MwCanvas *self)
{
  const MwFrame *frame = mw_preview_get_frame (self->preview);

  if (self->fitted && frame && self->view.width > 0)
    mw_scene_view_fit (&self->view, get_bounds (self, frame));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_canvas_pan (MwCanvas *self, double dx, double dy)
{
  if (dx == 0 && dy == 0)
    return;
  self->fitted = FALSE;
  mw_scene_view_pan (&self->view, dx, dy);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_canvas_zoom (MwCanvas *self, MwSpot about, double factor)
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

  if (!self->tool->class->follow (self->tool, frame, &place) || self->drag == MW_CANVAS_DRAG_PAN)
    return;

  MwSpot spot = mw_scene_view_to_pixels (&self->view, place);

  mw_canvas_pan (self, measure_overshoot (spot.x, self->view.width, margin),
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
    mw_canvas_hide_crosshair (self);
    mw_canvas_fit (self);
  } else if (!self->tool || self->fitted_turns) {
    /* The ground must not shift under a tool as the scene grows. */
    refit (self);
  }
  if (frame && self->tool && self->tool->class->follow)
    follow_tool (self, frame);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A tool draws from the document. All else waits for the frame that every edit brings. */
static void
follow_document (MwCanvas *self)
{
  if (self->tool && !self->tool->class->plays)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
timeline_arrived (MwCanvas *self)
{
  const MwTimeline *timeline = mw_preview_get_timeline (self->preview);
  gboolean had_ghosts = self->has_ghosts;

  self->has_ghosts = timeline && timeline->n_ghosts > 0;
  if (had_ghosts || self->has_ghosts)
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
mw_canvas_tool_used (MwCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  g_signal_emit (self, tool_used_signal, 0);
}

/* --- The widget --- */

static void
draw_tool (MwCanvas *self, MwPainter *painter)
{
  MwHandles handles = mw_handles_for_tool (self->tool);
  g_autoptr (GArray) rows = mw_preview_dup_selected (self->preview);
  g_autoptr (GHashTable) selected =
    mw_scene_rows_collect (mw_workspace_get_document (self->workspace), rows);

  mw_canvas_aim_crosshair (self);
  if (handles.scene && !self->tool->class->plays)
    mw_handles_draw (&handles, painter, selected);
  if (self->tool->class->draw)
    self->tool->class->draw (self->tool, painter);
  mw_canvas_draw_crosshair (self, painter);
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
  /* While it plays, no picture is painted twice. */
  cairo_t *raster =
    mw_preview_get_playing (self->preview) ? cairo_reference (cr) : mw_raster_begin (widget, cr);
  MwPainter painter;

  self->cache.density = gtk_widget_get_scale_factor (widget);
  mw_painter_init (&painter, raster, &self->view, palette);
  mw_scene_paint (
    &painter, frame,
    &(MwSceneLook){
      .palette = palette,
      .overlays = mw_preview_get_overlays (self->preview),
      .routes = routes,
      .backdrop = get_backdrop (self),
      .cache = &self->cache,
      .timeline = mw_preview_get_timeline (self->preview),
      .exposure = mw_exposure_overlay_get_map (mw_exposure_overlay_get (self->workspace)),
    });
  if (self->tool)
    draw_tool (self, &painter);
  mw_painter_clear (&painter);
  mw_raster_end (raster, cr);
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

  self->drag = MW_CANVAS_DRAG_NONE;
  g_clear_pointer (&self->tool, mw_tool_free);
  mw_widget_remove_children (GTK_WIDGET (self));
  G_OBJECT_CLASS (mw_canvas_parent_class)->dispose (object);
}

static void
mw_canvas_finalize (GObject *object)
{
  mw_scene_cache_clear (&MW_CANVAS (object)->cache);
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
  g_signal_new ("menu-requested", MW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  gtk_widget_class_set_template_from_resource (widget_class, "/org/mindwright/Editor/ui/canvas.ui");
  mw_canvas_class_bind_input (widget_class);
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
  g_signal_connect_object (self->preview, "timeline", G_CALLBACK (timeline_arrived), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "frame", G_CALLBACK (frame_arrived), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::scene", G_CALLBACK (mw_canvas_cancel_gesture),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::selection", G_CALLBACK (mw_canvas_tool_used),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->preview, "notify::overlays", redraw, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (mw_exposure_overlay_get (workspace), "changed", redraw, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (workspace, "refresh", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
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
  self->drag = MW_CANVAS_DRAG_NONE;
  self->has_crosshair &= class != NULL;
  if (class) {
    self->tool = mw_tool_new (class, self->workspace, GTK_WIDGET (self), &self->view);
    self->tool->pointer = (MwPointer){ .pixels = self->pointer, .snaps = self->snapping };
    self->tool->has_pointer = had_pointer;
    mw_canvas_aim_crosshair (self);
    if (class->follow)
      frame_arrived (self);
  }
  mw_canvas_show_cursor (self);
  mw_canvas_tool_used (self);
}

MwTool *
mw_canvas_get_tool (MwCanvas *self)
{
  return self->tool;
}

char *
mw_canvas_dup_hint (MwCanvas *self)
{
  if (!self->tool)
    return g_strdup ("");
  if (!self->has_crosshair)
    return self->tool->class->dup_hint (self->tool);
  if (mw_canvas_is_dragging (self))
    return g_strdup (_ ("The arrows drag. Enter lets go, and Escape puts it back."));
  return g_strdup (_ ("The arrows move the crosshair. Enter clicks there, and Shift+Enter drags."));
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
  return self->drag == MW_CANVAS_DRAG_TOOL;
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
    mw_canvas_pan (self, self->view.width / 2 - spot.x, self->view.height / 2 - spot.y);
}

const MwSceneView *
mw_canvas_get_view (MwCanvas *self)
{
  return &self->view;
}
