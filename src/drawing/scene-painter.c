#include "drawing/scene-painter.h"

#include <math.h>

/* Cairo's coordinates wrap around at eight million pixels. */
#define FAR_AWAY 4e6
#define LARGEST_RADIUS 1e5 /* pixels */
#define FONT_FAMILY "Cantarell,Sans"
#define WRAPPED_LINES 3
#define LABEL_GAP 3.0

void
mw_painter_init (MwPainter *self, cairo_t *cr, const MwSceneView *view,
                 const MwScenePalette *palette)
{
  *self = (MwPainter){
    .cr = cr,
    .view = view,
    .palette = palette,
    .layout = pango_cairo_create_layout (cr),
    .taken = g_array_new (FALSE, FALSE, sizeof (MwBox)),
  };
  pango_layout_set_ellipsize (self->layout, PANGO_ELLIPSIZE_END);
  pango_layout_set_wrap (self->layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_single_paragraph_mode (self->layout, TRUE);
  pango_layout_set_auto_dir (self->layout, FALSE);

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
}

void
mw_painter_clear (MwPainter *self)
{
  cairo_restore (self->cr);
  g_clear_object (&self->layout);
  g_clear_pointer (&self->taken, g_array_unref);
}

MwSpot
mw_painter_locate (const MwPainter *self, MwVec3 meters)
{
  return mw_scene_view_to_pixels (self->view, (MwSpot){ meters.x, meters.y });
}

void
mw_painter_line_to (MwPainter *self, MwSpot spot)
{
  cairo_line_to (self->cr, CLAMP (spot.x, -FAR_AWAY, FAR_AWAY),
                 CLAMP (spot.y, -FAR_AWAY, FAR_AWAY));
}

void
mw_painter_add_line (MwPainter *self, MwSpot from, MwSpot to)
{
  cairo_new_sub_path (self->cr);
  mw_painter_line_to (self, from);
  mw_painter_line_to (self, to);
}

void
mw_painter_add_polyline (MwPainter *self, const MwVec3 *meters, guint count, gboolean closed)
{
  cairo_new_sub_path (self->cr);
  for (guint i = 0; i < count; i++)
    mw_painter_line_to (self, mw_painter_locate (self, meters[i]));
  if (closed)
    cairo_close_path (self->cr);
}

void
mw_painter_add_circle (MwPainter *self, MwSpot center, double radius)
{
  if (self->view && !mw_scene_view_shows (self->view, center, radius + 2))
    return;

  /* A smaller one stands in, whose edge passes the middle of the picture at the same distance. */
  if (self->view && radius > LARGEST_RADIUS) {
    MwSpot middle = { self->view->width / 2, self->view->height / 2 };
    double depth = MIN (radius - mw_spot_distance (middle, center), LARGEST_RADIUS);

    center = mw_spot_step (middle, mw_spot_direction (middle, center), LARGEST_RADIUS - depth);
    radius = LARGEST_RADIUS;
  }
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_close_path (self->cr);
}

void
mw_painter_add_rounded (MwPainter *self, MwBox box, double radius)
{
  radius = MIN (radius, MIN (box.right - box.left, box.bottom - box.top) / 2);
  cairo_new_sub_path (self->cr);
  cairo_arc (self->cr, box.right - radius, box.bottom - radius, radius, 0, G_PI_2);
  cairo_arc (self->cr, box.left + radius, box.bottom - radius, radius, G_PI_2, G_PI);
  cairo_arc (self->cr, box.left + radius, box.top + radius, radius, G_PI, -G_PI_2);
  cairo_arc (self->cr, box.right - radius, box.top + radius, radius, -G_PI_2, 0);
  cairo_close_path (self->cr);
}

void
mw_painter_add_arrowhead (MwPainter *self, MwSpot tip, double radians, double length)
{
  const double spread = G_PI / 5.5;

  mw_painter_add_line (self, mw_spot_step (tip, radians - spread, -length), tip);
  mw_painter_line_to (self, mw_spot_step (tip, radians + spread, -length));
  cairo_close_path (self->cr);
}

static void
set_color (MwPainter *self, MwColor color, double alpha)
{
  cairo_set_source_rgba (self->cr, color.red, color.green, color.blue, alpha);
}

void
mw_painter_fill (MwPainter *self, MwColor color, double alpha)
{
  set_color (self, color, alpha);
  cairo_fill (self->cr);
}

void
mw_painter_stroke (MwPainter *self, MwColor color, double alpha, double width)
{
  set_color (self, color, alpha);
  cairo_set_line_width (self->cr, width);
  cairo_stroke (self->cr);
}

void
mw_painter_dash (MwPainter *self, MwColor color, double alpha, double width, double dash)
{
  cairo_save (self->cr);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (self->cr, (double[]){ dash, 2 + dash / 3 }, 2, 0);
  mw_painter_stroke (self, color, alpha, width);
  cairo_restore (self->cr);
}

void
mw_painter_fill_and_stroke (MwPainter *self, MwColor inside, MwColor edge, double width)
{
  set_color (self, inside, 1);
  cairo_fill_preserve (self->cr);
  mw_painter_stroke (self, edge, 1, width);
}

static MwSpot
measure_text (const MwPainter *self)
{
  int width, height;

  pango_layout_get_pixel_size (self->layout, &width, &height);
  return (MwSpot){ width, height };
}

MwSpot
mw_painter_set_text (MwPainter *self, const char *text, MwTextStyle style, double max_width)
{
  PangoFontDescription *font = pango_font_description_new ();

  pango_font_description_set_family_static (font, FONT_FAMILY);
  pango_font_description_set_absolute_size (font, (style == MW_TEXT_TINY ? 10 : 12) * PANGO_SCALE);
  pango_font_description_set_weight (font, style == MW_TEXT_PLAIN ? PANGO_WEIGHT_NORMAL
                                                                  : PANGO_WEIGHT_BOLD);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);

  pango_layout_set_width (self->layout, MAX (max_width, 1) * PANGO_SCALE);
  pango_layout_set_height (self->layout, -1);
  pango_layout_set_text (self->layout, text, -1);
  return measure_text (self);
}

MwSpot
mw_painter_wrap_text (MwPainter *self)
{
  pango_layout_set_height (self->layout, -WRAPPED_LINES);
  return measure_text (self);
}

void
mw_painter_show_text (MwPainter *self, MwSpot center, MwColor color)
{
  MwSpot size = measure_text (self);

  set_color (self, color, 1);
  cairo_move_to (self->cr, round (center.x - size.x / 2), round (center.y - size.y / 2));
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
}

void
mw_painter_reserve (MwPainter *self, MwSpot center, double radius)
{
  MwBox box = MW_BOX_EMPTY;

  mw_box_add (&box, center, radius);
  g_array_append_val (self->taken, box);
}

gboolean
mw_painter_take_room (MwPainter *self, const MwBox *box)
{
  for (guint i = 0; i < self->taken->len; i++)
    if (mw_box_overlaps (box, &g_array_index (self->taken, MwBox, i)))
      return FALSE;
  g_array_append_vals (self->taken, box, 1);
  return TRUE;
}

/* A box around `center`, moved as far as needed to lie in the picture. */
static MwBox
place_box (const MwPainter *self, MwSpot center, MwSpot size)
{
  double left = MAX (MIN (center.x - size.x / 2, self->view->width - size.x), 0);
  double top = MAX (MIN (center.y - size.y / 2, self->view->height - size.y), 0);

  return (MwBox){ left, top, left + size.x, top + size.y };
}

gboolean
mw_painter_find_room (MwPainter *self, MwSpot center, double radius, MwSpot size, MwBox *out_box)
{
  double across = radius + LABEL_GAP + size.x / 2;
  double down = radius + LABEL_GAP + size.y / 2;
  const MwSpot sides[] = { { 0, -down }, { 0, down }, { across, 0 }, { -across, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++) {
    *out_box = place_box (self, (MwSpot){ center.x + sides[i].x, center.y + sides[i].y }, size);
    if (mw_painter_take_room (self, out_box))
      return TRUE;
  }
  *out_box = place_box (self, (MwSpot){ center.x, center.y - down }, size);
  return FALSE;
}

void
mw_painter_label (MwPainter *self, MwSpot center, double radius, MwColor color, gboolean must)
{
  MwSpot size = measure_text (self);
  MwBox box;

  if (!mw_scene_view_shows (self->view, center, radius))
    return;
  if (!mw_painter_find_room (self, center, radius, (MwSpot){ size.x + 8, size.y }, &box)) {
    if (!must)
      return;
    g_array_append_val (self->taken, box);
  }
  mw_painter_add_rounded (self, box, 4);
  mw_painter_fill (self, self->palette->ground, 0.72);
  mw_painter_show_text (self, mw_box_get_center (&box), color);
}
