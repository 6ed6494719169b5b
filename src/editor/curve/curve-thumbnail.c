#include "editor/curve/curve-thumbnail.h"

#include <adwaita.h>
#include <math.h>

#include "drawing/curve-plot.h"
#include "editor/curve/curve-source.h"

struct _MwCurveThumbnail {
  GtkDrawingArea parent_instance;

  MwWorkspace *workspace;
  MwRowId row;
  MwCurve *curve;
  double live_x; /* NAN for no dot */
};

G_DEFINE_FINAL_TYPE (MwCurveThumbnail, mw_curve_thumbnail, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MwCurveThumbnail *self = MW_CURVE_THUMBNAIL (area);

  if (self->curve)
    mw_curve_draw_thumbnail (self->curve, self->live_x,
                             adw_style_manager_get_dark (adw_style_manager_get_default ()), cr,
                             width, height);
}

static void
follow_preview (MwCurveThumbnail *self)
{
  double x = NAN;

  mw_curve_source_get_live (self->workspace, mw_workspace_get_row (self->workspace, self->row), &x);
  if (x != self->live_x && !(isnan (x) && isnan (self->live_x)))
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->live_x = x;
}

static void
mw_curve_thumbnail_finalize (GObject *object)
{
  MwCurveThumbnail *self = MW_CURVE_THUMBNAIL (object);

  g_clear_pointer (&self->curve, mw_curve_free);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (mw_curve_thumbnail_parent_class)->finalize (object);
}

static void
mw_curve_thumbnail_class_init (MwCurveThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mw_curve_thumbnail_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mw_curve_thumbnail_init (MwCurveThumbnail *self)
{
  self->live_x = NAN;
  gtk_widget_set_size_request (GTK_WIDGET (self), 50, 36);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

GtkWidget *
mw_curve_thumbnail_new (MwWorkspace *workspace)
{
  MwCurveThumbnail *self = g_object_new (MW_TYPE_CURVE_THUMBNAIL, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (mw_workspace_get_preview (workspace), "frame",
                           G_CALLBACK (follow_preview), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
mw_curve_thumbnail_show (MwCurveThumbnail *self, const MwRow *row)
{
  const MwRow *curve = mw_curve_source_get_curve (row);

  self->row = mw_row_get_id (row);
  g_clear_pointer (&self->curve, mw_curve_free);
  if (curve)
    self->curve = mw_curve_new (curve);
  follow_preview (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
