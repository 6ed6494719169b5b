/* The world's clocks, in the top right corner. */
#include <math.h>

#include "document/cell.h"
#include "drawing/scene-layers.h"

/* Pixels. */
#define MARGIN 8.0
#define PADDING 7.0
#define DIAL_RADIUS 8.0
#define LEAST_VIEW_WIDTH 240.0

#define MOST_CLOCKS 3

static char *
dup_reading (const MwFrameVariable *clock)
{
  if (clock->min == 0 && clock->max == 24) {
    int minutes = (int) lroundf (clock->value * 60) % (24 * 60);

    return g_strdup_printf ("%s %02d:%02d", clock->name, minutes / 60, minutes % 60);
  }

  g_autofree char *amount = mw_format_quantity (floorf (clock->value), 0, clock->unit);

  return g_strjoin (" ", clock->name, amount, NULL);
}

static void
draw_dial (MwPainter *painter, const MwFrameVariable *clock, MwSpot center)
{
  double turn = (clock->value - clock->min) / (clock->max - clock->min);

  cairo_move_to (painter->cr, center.x, center.y);
  cairo_arc (painter->cr, center.x, center.y, DIAL_RADIUS, -G_PI_2, 2 * G_PI * turn - G_PI_2);
  mw_painter_fill (painter, painter->palette->wary, 1);
  mw_painter_add_circle (painter, center, DIAL_RADIUS);
  mw_painter_stroke (painter, painter->palette->text, 1, 1.2);
}

/* The card's width goes by zeros, so that it holds still as the digits change. */
static void
draw_clock (MwPainter *painter, const MwFrameVariable *clock, double top)
{
  g_autofree char *reading = dup_reading (clock);
  g_autofree char *zeros = g_strdelimit (g_strdup (reading), "123456789", '0');
  double width = mw_painter_set_text (painter, zeros, MW_TEXT_STRONG, MW_LABEL_WIDTH).x;
  double right = floor (painter->view->width) - MARGIN;
  MwBox card = { right - width - 2 * DIAL_RADIUS - 3 * PADDING, top, right,
                 top + 2 * DIAL_RADIUS + PADDING };
  double middle = mw_box_get_center (&card).y;

  mw_painter_take_room (painter, &card);
  mw_painter_add_rounded (painter, card, PADDING);
  mw_painter_fill_and_stroke (painter, painter->palette->card, painter->palette->dim, 1);
  draw_dial (painter, clock, (MwSpot){ card.left + PADDING + DIAL_RADIUS, middle });
  mw_painter_set_text (painter, reading, MW_TEXT_STRONG, MW_LABEL_WIDTH);
  mw_painter_show_text (painter, (MwSpot){ right - PADDING - width / 2, middle },
                        painter->palette->text);
}

void
mw_scene_draw_clocks (MwPainter *painter, const MwFrame *frame)
{
  if (painter->view->width < LEAST_VIEW_WIDTH)
    return;
  for (guint i = 0; i < MIN (frame->n_clocks, MOST_CLOCKS); i++)
    draw_clock (painter, &frame->clocks[i], MARGIN + i * 2 * (DIAL_RADIUS + PADDING));
}
