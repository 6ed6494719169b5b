#include "drawing/hatching.h"

#define TILE 10 /* pixels */

enum {
  RISING = 1 << 0,
  FALLING = 1 << 1,
  LEVEL = 1 << 2,
  UPRIGHT = 1 << 3,
  DOTS = 1 << 4,
};

static void
draw_tile (cairo_t *cr, guint strokes)
{
  static const double lines[][4] = {
    { 0, TILE, TILE, 0 },
    { 0, 0, TILE, TILE },
    { 0, 4.5, TILE, 4.5 },
    { 4.5, 0, 4.5, TILE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    if (strokes & 1 << i) {
      cairo_move_to (cr, lines[i][0], lines[i][1]);
      cairo_line_to (cr, lines[i][2], lines[i][3]);
    }
  cairo_set_line_width (cr, 1);
  cairo_stroke (cr);
  if (strokes & DOTS) {
    cairo_arc (cr, 2, 2, 1.3, 0, 2 * G_PI);
    cairo_fill (cr);
  }
}

void
mw_painter_fill_hatched (MwPainter *painter, MwColor color, double alpha, guint pattern)
{
  static const guint patterns[] = { 0,       DOTS,    RISING,          RISING | FALLING, LEVEL,
                                    UPRIGHT, FALLING, LEVEL | UPRIGHT, DOTS | RISING };
  cairo_surface_t *tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, TILE, TILE);
  cairo_t *cr = cairo_create (tile);
  MwColor ink = painter->palette->text;

  cairo_set_source_rgba (cr, color.red, color.green, color.blue, alpha);
  cairo_paint (cr);
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.22);
  draw_tile (cr, patterns[pattern % G_N_ELEMENTS (patterns)]);
  cairo_destroy (cr);

  cairo_set_source_surface (painter->cr, tile, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (painter->cr), CAIRO_EXTEND_REPEAT);
  cairo_fill (painter->cr);
  cairo_surface_destroy (tile);
}
