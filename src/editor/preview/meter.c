#include "editor/preview/meter.h"

#include <adwaita.h>
#include <math.h>

#include "drawing/scene-painter.h"

#define BAR_HEIGHT 8.0

struct _MwMeter {
  GtkWidget parent_instance;

  double fraction;
  MwFrame *frame;
  gboolean is_legend;
};

G_DEFINE_FINAL_TYPE (MwMeter, mw_meter, GTK_TYPE_WIDGET)

/* The threshold or weight that fills a bar of signals. */
static double
get_full_weight (const MwFrameMind *mind)
{
  return mind->n_severities ? MAX (mind->severities[mind->n_severities - 1].from, 1) : 1;
}

static double
locate_threshold (const MwFrameMind *mind, guint position, double width)
{
  return floor (mind->severities[position].from / get_full_weight (mind) * (width - 1)) + 0.5;
}

static void
draw_bar (MwMeter *self, MwPainter *painter, double width, double height)
{
  const MwFrameMind *mind = self->frame ? self->frame->mind : NULL;
  double fraction = CLAMP (self->fraction / (mind ? get_full_weight (mind) : 1), 0, 1);
  double top = round ((height - BAR_HEIGHT) / 2);
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &color);
  mw_painter_add_rounded (painter, (MwBox){ 0, top, width, top + BAR_HEIGHT }, BAR_HEIGHT);
  mw_painter_fill (painter, painter->palette->text, 0.12);
  if (fraction > 0) {
    mw_painter_add_rounded (painter, (MwBox){ 0, top, MAX (width * fraction, 2), top + BAR_HEIGHT },
                            BAR_HEIGHT);
    mw_painter_fill (painter, (MwColor){ color.red, color.green, color.blue }, color.alpha);
  }

  for (guint i = 0; mind && i < mind->n_severities; i++) {
    double x = locate_threshold (mind, i, width);

    mw_painter_add_line (painter, (MwSpot){ x, 0 }, (MwSpot){ x, height });
    mw_painter_dash (painter, painter->palette->dim, 1, 1, 3);
  }
}

/* Names go on the upper of two lines, or on the lower if they would run into each other. */
static void
draw_legend (MwMeter *self, MwPainter *painter, double width, double height)
{
  const MwFrameMind *mind = self->frame->mind;
  double free_from[2] = { 0, 0 };

  for (guint i = 0; i < mind->n_severities; i++) {
    MwSpot size = mw_painter_set_text (painter, mind->severities[i].name, MW_TEXT_TINY, width / 2);
    double x = locate_threshold (mind, i, width);
    double left = MAX (MIN (x - size.x / 2, width - size.x), 0);
    guint line = left < free_from[0];

    if (left < free_from[line])
      continue;
    free_from[line] = left + size.x + 3;
    mw_painter_show_text (painter, (MwSpot){ left + size.x / 2, height * (line + 0.5) / 2 },
                          painter->palette->dim);
  }
}

static void
draw (MwMeter *self, cairo_t *cr, double width, double height)
{
  g_auto (MwPainter) painter;

  mw_painter_init (
    &painter, cr, NULL,
    mw_scene_palette_get (adw_style_manager_get_dark (adw_style_manager_get_default ())));
  (self->is_legend ? draw_legend : draw_bar) (self, &painter, width, height);
}

static void
mw_meter_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  draw (MW_METER (widget), cr, width, height);
  cairo_destroy (cr);
}

static void
mw_meter_finalize (GObject *object)
{
  g_clear_pointer (&MW_METER (object)->frame, mw_frame_unref);
  G_OBJECT_CLASS (mw_meter_parent_class)->finalize (object);
}

static void
mw_meter_class_init (MwMeterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mw_meter_finalize;
  widget_class->snapshot = mw_meter_snapshot;
  gtk_widget_class_set_css_name (widget_class, "meter");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
mw_meter_init (MwMeter *self)
{
}

static gboolean
have_same_severities (const MwFrame *a, const MwFrame *b)
{
  if (!a || !b)
    return a == b;
  if (a->mind->n_severities != b->mind->n_severities)
    return FALSE;
  for (guint i = 0; i < a->mind->n_severities; i++)
    if (a->mind->severities[i].from != b->mind->severities[i].from
        || !g_str_equal (a->mind->severities[i].name, b->mind->severities[i].name))
      return FALSE;
  return TRUE;
}

static void
change (MwMeter *self, double fraction, MwFrame *frame, gboolean is_legend)
{
  if (fraction != self->fraction || is_legend != self->is_legend
      || !have_same_severities (frame, self->frame))
    gtk_widget_queue_draw (GTK_WIDGET (self));

  g_clear_pointer (&self->frame, mw_frame_unref);
  self->frame = frame ? mw_frame_ref (frame) : NULL;
  self->fraction = fraction;
  self->is_legend = is_legend;
}

void
mw_meter_show (MwMeter *self, double fraction, MwFrame *frame)
{
  change (self, fraction, frame, FALSE);
}

void
mw_meter_show_legend (MwMeter *self, MwFrame *frame)
{
  change (self, 0, frame, TRUE);
}
