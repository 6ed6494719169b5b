#include "config.h"

#include "drawing/scene-exposure.h"

#include <glib/gi18n.h>
#include <math.h>

#include "document/cell.h"
#include "drawing/hatching.h"

/* Soonest first. After them comes "never", which is left bare. */
#define N_BANDS 4

/* Each is more closely hatched than the next. */
static const struct {
  double part; /* of the run, by which it ends */
  MwColor color;
  float alpha;
  guint pattern;
} bands[N_BANDS] = {
  { 1.0 / 40, { 0.88f, 0.11f, 0.14f }, 0.42, 3 },
  { 1.0 / 12, { 1, 0.47f, 0 }, 0.4, 2 },
  { 1.0 / 4, { 0.96f, 0.83f, 0.18f }, 0.3, 1 },
  { 1, { 0.38f, 0.63f, 0.92f }, 0.25, 0 },
};

/* In seconds: 1, 2 or 5 times a power of ten, but for the last. */
static double
get_end (const MwExposure *map, guint band)
{
  double end = MAX (map->seconds, 1) * bands[band].part, power = pow (10, floor (log10 (end)));
  double digit = end / power;

  if (band + 1 == N_BANDS)
    return map->seconds;
  return power * (digit < 1.4 ? 1 : digit < 3.2 ? 2 : digit < 7 ? 5 : 10);
}

/* The band of each cell. */
static guint8 *
dup_bands (const MwExposure *map)
{
  guint8 *cells = g_new0 (guint8, (gsize) map->columns * map->rows);

  for (guint band = 0; band < N_BANDS; band++) {
    float end = band + 1 < N_BANDS ? (float) get_end (map, band) : G_MAXFLOAT;

    for (guint i = 0; i < map->columns * map->rows; i++)
      cells[i] += map->times[i] > end;
  }
  return cells;
}

static char *
dup_end (const MwExposure *map, guint band)
{
  return mw_format_quantity (get_end (map, band), 2, mw_unit_get_symbol (MW_UNIT_SECONDS));
}

/* On whole pixels, so that neighbors leave no seam. */
static MwSpot
locate_corner (const MwPainter *painter, const MwExposure *map, guint column, guint row)
{
  MwSpot meters = { map->left + column * (double) map->cell, map->top + row * (double) map->cell };
  MwSpot spot = mw_scene_view_to_pixels (painter->view, meters);

  return (MwSpot){ round (CLAMP (spot.x, 0, painter->view->width)),
                   round (CLAMP (spot.y, 0, painter->view->height)) };
}

void
mw_scene_draw_exposure (MwPainter *painter, const MwExposure *map)
{
  g_autofree guint8 *cells = dup_bands (map);

  for (guint band = 0; band < N_BANDS; band++) {
    for (guint row = 0; row < map->rows; row++)
      for (guint column = 0, end = 0; column < map->columns; column = ++end) {
        while (end < map->columns && cells[row * map->columns + end] == band)
          end++;
        if (end == column)
          continue;

        MwSpot from = locate_corner (painter, map, column, row),
               to = locate_corner (painter, map, end, row + 1);
        cairo_rectangle (painter->cr, from.x, from.y, to.x - from.x, to.y - from.y);
      }
    mw_painter_fill_hatched (painter, bands[band].color, bands[band].alpha, bands[band].pattern);
  }
}

void
mw_scene_outline_cones (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < frame->n_agents; i++)
    for (guint j = 0; j < frame->agents[i].n_cones; j++)
      mw_painter_add_polyline (painter, frame->agents[i].cones[j].outline,
                               frame->agents[i].cones[j].n_outline, TRUE);
  mw_painter_stroke (painter, painter->palette->text, 0.45, 1);
}

void
mw_exposure_draw_key (const MwExposure *map, cairo_t *cr, const MwScenePalette *palette,
                      double width, double height)
{
  g_auto (MwPainter) painter;
  double each = floor (width / (N_BANDS + 1)), bar = floor (height / 2) - 2;

  mw_painter_init (&painter, cr, NULL, palette);
  cairo_rectangle (cr, 0.5, 0.5, each * (N_BANDS + 1) - 1, bar - 1);
  mw_painter_fill_and_stroke (&painter, palette->ground, palette->dim, 1);
  for (guint band = 0; band <= N_BANDS; band++) {
    g_autofree char *text = band < N_BANDS ? dup_end (map, band) : g_strdup (_ ("never"));

    if (band < N_BANDS) {
      cairo_rectangle (cr, band * each, 0, each, bar);
      mw_painter_fill_hatched (&painter, bands[band].color, bands[band].alpha, bands[band].pattern);
    }
    mw_painter_set_text (&painter, text, MW_TEXT_PLAIN, each);
    mw_painter_show_text (&painter, (MwSpot){ (band + 0.5) * each, (bar + height) / 2 + 1 },
                          palette->text);
  }
}

char *
mw_exposure_dup_summary (const MwExposure *map)
{
  guint n_cells = map->columns * map->rows, soon = 0, never = 0;
  g_autofree guint8 *cells = dup_bands (map);
  g_autofree char *first = dup_end (map, 0);
  g_autofree char *last = dup_end (map, N_BANDS - 1);

  for (guint i = 0; i < n_cells; i++) {
    soon += cells[i] == 0;
    never += cells[i] == N_BANDS;
  }
  return g_strdup_printf (_ ("Noticed within %s on %.0f%% of the floor, and not in %s on %.0f%%"),
                          first, 100.0 * soon / n_cells, last, 100.0 * never / n_cells);
}
