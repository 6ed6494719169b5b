#include "config.h"

#include "drawing/decision-map.h"

#include <glib/gi18n.h>
#include <math.h>

#include "drawing/curve-axis.h"
#include "drawing/hatching.h"

/* In pixels. */
enum {
  LINE = 18,
  GAP = 8,
  WIDEST_TICK = 90,
  LEGEND_WIDTH = 160,
  SWATCH = 20,
};

typedef struct Plot {
  const MwDecisionMap *map;
  MwPainter *painter;
  MwBox box; /* of the cells */
} Plot;

/* Both from 0 to 1, with y up. */
static MwSpot
place (const Plot *plot, double x, double y)
{
  const MwBox *box = &plot->box;

  return (MwSpot){ round (box->left + x * (box->right - box->left)),
                   round (box->bottom - y * (box->bottom - box->top)) };
}

static MwSpot
place_cell (const Plot *plot, double column, double row)
{
  return place (plot, column / plot->map->x.n_cells, row / plot->map->y.n_cells);
}

static guint
get_cell (const MwDecisionMap *map, guint column, guint row)
{
  return map->cells[row * map->x.n_cells + column];
}

static void
fill_as (const Plot *plot, const MwMapWinner *winner)
{
  const MwScenePalette *palette = plot->painter->palette;

  mw_painter_fill_hatched (plot->painter,
                           winner->number ? mw_scene_palette_pick (palette, winner->number - 1)
                                          : palette->ground,
                           1, winner->number);
}

static char *
dup_share (const MwMapWinner *winner)
{
  return winner->share < 0.005
           /* Translators: a task, and its share of the map. */
           ? g_strdup_printf (_ ("%s <1%%"), winner->name)
           : g_strdup_printf (_ ("%s %.0f%%"), winner->name, 100 * winner->share);
}

/* --- Regions --- */

static void
draw_region (const Plot *plot, guint winner)
{
  const MwDecisionMap *map = plot->map;

  for (guint row = 0; row < map->y.n_cells; row++)
    for (guint column = 0, end = 0; column < map->x.n_cells; column = ++end) {
      while (end < map->x.n_cells && get_cell (map, end, row) == winner)
        end++;

      MwSpot from = place_cell (plot, column, row + 1), to = place_cell (plot, end, row);
      if (end > column)
        cairo_rectangle (plot->painter->cr, from.x, from.y, to.x - from.x, to.y - from.y);
    }
  fill_as (plot, &map->winners[winner]);
}

static void
draw_borders (const Plot *plot)
{
  const MwDecisionMap *map = plot->map;
  const MwBox *box = &plot->box;

  for (guint row = 0; row < map->y.n_cells; row++)
    for (guint column = 0; column < map->x.n_cells; column++) {
      MwSpot corner = place_cell (plot, column, row);

      if (column > 0 && get_cell (map, column - 1, row) != get_cell (map, column, row))
        mw_painter_add_line (plot->painter, corner, place_cell (plot, column, row + 1));
      if (row > 0 && get_cell (map, column, row - 1) != get_cell (map, column, row))
        mw_painter_add_line (plot->painter, corner, place_cell (plot, column + 1, row));
    }
  cairo_rectangle (plot->painter->cr, box->left - 0.5, box->top - 0.5, box->right - box->left + 1,
                   box->bottom - box->top + 1);
  mw_painter_stroke (plot->painter, plot->painter->palette->text, 0.5, 1);
}

static void
show_on_card (const Plot *plot, MwBox box)
{
  mw_painter_add_rounded (plot->painter, box, 4);
  mw_painter_fill (plot->painter, plot->painter->palette->ground, 0.85);
  mw_painter_show_text (plot->painter, mw_box_get_center (&box), plot->painter->palette->text);
}

/* At the region's own cell nearest to its middle, if there is room. */
static void
name_region (const Plot *plot, guint winner)
{
  const MwDecisionMap *map = plot->map;
  guint columns = map->x.n_cells, n_cells = columns * map->y.n_cells;
  double count = map->winners[winner].share * n_cells;
  MwSpot middle = { 0, 0 }, best = { G_MAXINT, G_MAXINT };

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0; i < n_cells; i++) {
      guint row = i / columns;
      MwSpot spot = place_cell (plot, i % columns + 0.5, row + 0.5);

      if (map->cells[i] == winner && pass == 0)
        middle = (MwSpot){ middle.x + spot.x / count, middle.y + spot.y / count };
      else if (map->cells[i] == winner
               && mw_spot_distance (spot, middle) < mw_spot_distance (best, middle))
        best = spot;
    }

  MwSpot size =
    mw_painter_set_text (plot->painter, map->winners[winner].name, MW_TEXT_PLAIN, LEGEND_WIDTH);
  MwSpot half = { size.x / 2 + 4, size.y / 2 + 1 };
  best.x = MAX (plot->box.left + half.x + 2, MIN (best.x, plot->box.right - half.x - 2));
  best.y = MAX (plot->box.top + half.y + 2, MIN (best.y, plot->box.bottom - half.y - 2));

  MwBox box = { best.x - half.x, best.y - half.y, best.x + half.x, best.y + half.y };
  if (map->winners[winner].share > 0.02 && mw_painter_take_room (plot->painter, &box))
    show_on_card (plot, box);
}

static double
get_own_part (const MwMapAxis *axis)
{
  return CLAMP ((axis->own - axis->low) / (axis->high - axis->low), 0, 1);
}

static void
draw_dot (const Plot *plot, MwSpot spot)
{
  mw_painter_add_circle (plot->painter, spot, 5.5);
  mw_painter_fill_and_stroke (plot->painter, plot->painter->palette->text,
                              plot->painter->palette->ground, 2);
}

static void
draw_own_point (const Plot *plot)
{
  double x = get_own_part (&plot->map->x), y = get_own_part (&plot->map->y);
  MwSpot spot = place (plot, x, y);
  MwSpot size = mw_painter_set_text (plot->painter, plot->map->agent, MW_TEXT_STRONG, LEGEND_WIDTH);
  double left = x < 0.5 ? spot.x + GAP : spot.x - size.x - 2 * GAP;
  double top = y < 0.5 ? spot.y - size.y - GAP : spot.y + GAP - 2;
  MwBox box = { left, top, left + size.x + GAP, top + size.y + 2 };

  mw_painter_add_line (plot->painter, place (plot, x, 0), place (plot, x, 1));
  mw_painter_add_line (plot->painter, place (plot, 0, y), place (plot, 1, y));
  mw_painter_dash (plot->painter, plot->painter->palette->text, 0.6, 1, 3);
  mw_painter_take_room (plot->painter, &box);
  mw_painter_reserve (plot->painter, spot, GAP);
  show_on_card (plot, box);
  draw_dot (plot, spot);
}

/* --- Round the edges --- */

/* The text of the tick with this number, and how far along it is; NULL past the last. */
static char *
dup_tick (const MwMapAxis *axis, double most, guint number, double *out_part)
{
  MwCurveAxis numbers = { axis->low, axis->high, axis->unit };
  double step = mw_curve_axis_get_step (&numbers, MAX (most, 2));
  double value = (ceil (axis->low / step) + number) * step;

  if (axis->names) {
    *out_part = (number + 0.5) / axis->n_cells;
    return number < axis->n_cells ? g_strdup (axis->names[number]) : NULL;
  }
  *out_part = mw_curve_axis_from_input (&numbers, value);
  return *out_part <= 1.0001 ? mw_curve_axis_format (&numbers, value, 1000) : NULL;
}

/* Also sets the plot's left edge, to clear the widest of them. */
static void
draw_y_ticks (Plot *plot)
{
  double most = (plot->box.bottom - plot->box.top) / (2 * LINE), part = 0;

  for (guint pass = 0; pass < 2; pass++)
    for (guint i = 0;; i++) {
      g_autofree char *text = dup_tick (&plot->map->y, most, i, &part);
      if (!text)
        break;

      MwSpot size = mw_painter_set_text (plot->painter, text, MW_TEXT_PLAIN, WIDEST_TICK);
      if (pass == 0)
        plot->box.left = MAX (plot->box.left, ceil (size.x) + 2 * GAP);
      else
        mw_painter_show_text (
          plot->painter, (MwSpot){ plot->box.left - GAP - size.x / 2, place (plot, 0, part).y },
          plot->painter->palette->dim);
    }
}

static void
draw_x_ticks (const Plot *plot)
{
  const MwMapAxis *axis = &plot->map->x;
  double width = plot->box.right - plot->box.left, part = 0;

  for (guint i = 0;; i++) {
    g_autofree char *text = dup_tick (axis, width / 64, i, &part);
    if (!text)
      return;
    mw_painter_set_text (plot->painter, text, MW_TEXT_PLAIN,
                         axis->names ? width / axis->n_cells : WIDEST_TICK);
    mw_painter_show_text (plot->painter,
                          (MwSpot){ place (plot, part, 0).x, plot->box.bottom + LINE * 0.7 },
                          plot->painter->palette->dim);
  }
}

static void
show_from (const Plot *plot, const char *text, MwSpot start, double room)
{
  MwSpot size = mw_painter_set_text (plot->painter, text, MW_TEXT_PLAIN, room);

  mw_painter_show_text (plot->painter, (MwSpot){ start.x + size.x / 2, start.y },
                        plot->painter->palette->text);
}

static void
draw_legend (const Plot *plot, double room)
{
  const MwDecisionMap *map = plot->map;
  double left = plot->box.right + 2 * GAP;
  double pitch = floor (
    CLAMP ((plot->box.bottom + 2 * LINE - plot->box.top) / (map->n_winners + 1), 12, SWATCH + 4));

  for (guint i = 0; i <= map->n_winners; i++) {
    g_autofree char *text =
      i < map->n_winners ? dup_share (&map->winners[i]) : g_strdup (map->agent);
    double top = plot->box.top + i * pitch, middle = top + pitch / 2 - 2;

    if (i < map->n_winners) {
      cairo_rectangle (plot->painter->cr, left, top, SWATCH, pitch - 4);
      fill_as (plot, &map->winners[i]);
      cairo_rectangle (plot->painter->cr, left + 0.5, top + 0.5, SWATCH - 1, pitch - 5);
      mw_painter_stroke (plot->painter, plot->painter->palette->text, 0.4, 1);
    } else {
      draw_dot (plot, (MwSpot){ left + SWATCH / 2.0, middle });
    }
    show_from (plot, text, (MwSpot){ left + SWATCH + GAP, middle }, room - SWATCH - 3 * GAP);
  }
}

void
mw_decision_map_draw (const MwDecisionMap *map, cairo_t *cr, const MwScenePalette *palette,
                      double width, double height)
{
  g_auto (MwPainter) painter;
  double legend = round (MIN (LEGEND_WIDTH, width / 3));
  Plot plot = { map,
                &painter,
                { 0, LINE + GAP, width - legend, MAX (height - 2 * LINE - 4, 2 * LINE) } };

  mw_painter_init (&painter, cr, NULL, palette);
  draw_y_ticks (&plot);
  draw_x_ticks (&plot);
  show_from (&plot, map->y.label, (MwSpot){ GAP, LINE / 2.0 }, width - 2 * GAP);
  mw_painter_set_text (&painter, map->x.label, MW_TEXT_PLAIN, width - legend);
  mw_painter_show_text (&painter, (MwSpot){ place (&plot, 0.5, 0).x, height - LINE / 2.0 },
                        palette->text);

  for (guint i = 0; i < map->n_winners; i++)
    draw_region (&plot, i);
  draw_borders (&plot);
  draw_own_point (&plot);
  for (guint i = 0; i < map->n_winners; i++)
    name_region (&plot, i);
  draw_legend (&plot, legend);
}

char *
mw_decision_map_dup_summary (const MwDecisionMap *map)
{
  GString *summary = g_string_new (NULL);

  for (guint i = 0; i < map->n_winners; i++) {
    g_autofree char *share = dup_share (&map->winners[i]);

    g_string_append_printf (summary, "%s%s", i > 0 ? C_ ("list", ", ") : "", share);
  }
  return g_string_free (summary, FALSE);
}
