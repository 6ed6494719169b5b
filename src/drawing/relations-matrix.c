/* A row for each agent, with its attitude to each other one in that one's column. */

#include <math.h>

#include "drawing/relations.h"

#define NAMES_WIDTH 60.0
#define HEADER_HEIGHT 18.0
#define MARGIN 4.0
#define SMALLEST_CELL ((MwSpot){ 25, 14 })
#define LARGEST_CELL ((MwSpot){ 84, 36 })
#define WIDE_CELL 44.0   /* holds a figure in larger type */
#define WIDEST_TEXT 76.0 /* "−100 → +100" */

static MwSpot
measure_room (const MwRelations *self)
{
  return (MwSpot){ self->size.x - NAMES_WIDTH - MARGIN, self->size.y - HEADER_HEIGHT - MARGIN };
}

static void
gather (MwRelations *self, const MwFrame *frame, guint32 other)
{
  MwSpot room = measure_room (self);

  mw_relations_gather_in_view (self, frame, other, (int) (room.y / SMALLEST_CELL.y),
                               (int) (room.x / SMALLEST_CELL.x));
}

static MwSpot
measure_cell (const MwRelations *self)
{
  MwSpot room = measure_room (self);

  return (MwSpot){ CLAMP (floor (room.x / MAX (self->columns.count, 1)), 1, LARGEST_CELL.x),
                   CLAMP (floor (room.y / MAX (self->rows.count, 1)), 1, LARGEST_CELL.y) };
}

/* The top left of the first cell. */
static MwSpot
locate_corner (const MwRelations *self)
{
  MwSpot cell = measure_cell (self);

  return (MwSpot){ round ((self->size.x + NAMES_WIDTH - cell.x * self->columns.count) / 2),
                   round ((self->size.y + HEADER_HEIGHT - cell.y * self->rows.count) / 2) };
}

static gboolean
has (const MwAxis *axis, int place)
{
  return place >= axis->first && place < axis->first + axis->count;
}

/* What is scrolled out of view is at the nearest edge. */
static double
locate_on_axis (const MwAxis *axis, int place, double cell)
{
  return (CLAMP (place - axis->first, 0, axis->count - 1) + 0.5) * cell;
}

static MwSpot
locate (const MwRelations *self, MwPair pair)
{
  MwSpot cell = measure_cell (self), corner = locate_corner (self);
  double x = pair.to < 0 ? -NAMES_WIDTH / 2 : locate_on_axis (&self->columns, pair.to, cell.x);
  double y = pair.from < 0 ? -HEADER_HEIGHT / 2 : locate_on_axis (&self->rows, pair.from, cell.y);

  return (MwSpot){ corner.x + x, corner.y + y };
}

static MwPair
pick (const MwRelations *self, MwSpot spot)
{
  MwSpot cell = measure_cell (self), corner = locate_corner (self);
  int row = (int) floor ((spot.y - corner.y) / cell.y);
  int column = (int) floor ((spot.x - corner.x) / cell.x);
  int from = row < 0 ? -1 : self->rows.first + row;
  int to = column < 0 ? -1 : self->columns.first + column;

  if (row >= self->rows.count || column >= self->columns.count)
    return (MwPair){ -1, -1 };
  if (from < 0 || to < 0 || from == to)
    return (MwPair){ MAX (from, to), -1 };
  return (MwPair){ from, to };
}

static MwBox
get_box (const MwRelations *self, MwPair pair)
{
  MwSpot cell = measure_cell (self), center = locate (self, pair);

  return (MwBox){ center.x - cell.x / 2, center.y - cell.y / 2, center.x + cell.x / 2 - 1,
                  center.y + cell.y / 2 - 1 };
}

/* In a narrow column, the first letters say more than an ellipsis does. */
static void
set_heading (MwPainter *painter, const char *name, double width)
{
  glong length = MIN (g_utf8_strlen (name, -1), (glong) (width / 3));

  for (; length > 0; length--) {
    g_autofree char *start = g_utf8_substring (name, 0, length);

    if (mw_painter_set_text (painter, start, MW_TEXT_TINY, 2 * width + 20).x <= width)
      return;
  }
  mw_painter_set_text (painter, "", MW_TEXT_TINY, width);
}

static void
draw_row_name (const MwRelations *self, MwPainter *painter, int place)
{
  const MwScenePalette *palette = painter->palette;
  const MwFrameAgent *agent = self->shown[place];
  MwColor color = agent->alive ? palette->text : palette->dim;
  MwSpot cell = measure_cell (self), center = locate (self, (MwPair){ place, -1 });
  MwSpot size = mw_painter_set_text (
    painter, agent->name, cell.x < WIDE_CELL ? MW_TEXT_TINY : MW_TEXT_STRONG, NAMES_WIDTH - 6);

  center.x += (NAMES_WIDTH - size.x) / 2 - 5;
  mw_painter_show_text (painter, center, place == self->cursor.from ? palette->accent : color);
  if (!agent->alive) {
    mw_painter_add_line (painter, mw_spot_step (center, 0, -size.x / 2),
                         mw_spot_step (center, 0, size.x / 2));
    mw_painter_stroke (painter, color, 1, 1);
  }
}

static void
draw_column_name (const MwRelations *self, MwPainter *painter, int place)
{
  const MwScenePalette *palette = painter->palette;
  const MwFrameAgent *agent = self->shown[place];
  MwColor color = agent->alive ? palette->text : palette->dim;
  MwSpot cell = measure_cell (self);

  if (cell.x < WIDE_CELL)
    set_heading (painter, agent->name, cell.x - 3);
  else
    mw_painter_set_text (painter, agent->name, MW_TEXT_STRONG, cell.x - 3);
  mw_painter_show_text (painter, locate (self, (MwPair){ -1, place }),
                        place == self->cursor.to ? palette->accent : color);
}

static void
draw_cell (const MwRelations *self, MwPainter *painter, MwPair pair)
{
  const MwScenePalette *palette = painter->palette;
  const MwTie *tie = &self->ties[pair.from][pair.to];
  int value = mw_relations_get_value (self, pair);
  MwBox box = get_box (self, pair);
  double width = box.right - box.left;
  MwColor fill = mw_color_mix (mw_color_mix (palette->ground, palette->text, 0.06),
                               value < 0 ? palette->bad : palette->good, ABS (value) / 170.0);
  g_autofree char *text =
    width >= WIDEST_TEXT ? mw_relations_dup_figure (self, pair) : mw_format_attitude (value);

  mw_painter_add_rounded (painter, box, 2);
  if (mw_relations_get_change (self, pair))
    mw_painter_fill_and_stroke (painter, fill, palette->text, 1);
  else
    mw_painter_fill (painter, fill, 1);
  if (!tie->has_met)
    return;

  /* A folded corner: it seems other than it is. */
  if (tie->seemed != tie->value) {
    mw_painter_add_line (painter, (MwSpot){ box.right - 5, box.top },
                         (MwSpot){ box.right, box.top });
    mw_painter_line_to (painter, (MwSpot){ box.right, box.top + 5 });
    mw_painter_fill (painter, palette->text, 1);
  }
  mw_painter_set_text (painter, text, width < WIDE_CELL ? MW_TEXT_TINY : MW_TEXT_STRONG,
                       2 * WIDEST_TEXT);
  mw_painter_show_text (painter, mw_box_get_center (&box), value ? palette->text : palette->dim);
}

/* A change is too wide for a small cell, so it covers its neighbors for the moment. */
static void
draw_change (const MwRelations *self, MwPainter *painter, MwPair pair)
{
  g_autofree char *text = mw_relations_dup_figure (self, pair);
  MwSpot size = mw_painter_set_text (painter, text, MW_TEXT_TINY, 2 * WIDEST_TEXT);
  MwBox box = get_box (self, pair);

  box.left = MIN ((box.left + box.right - size.x) / 2 - 3, self->size.x - size.x - 7);
  box.right = box.left + size.x + 6;
  if (!mw_painter_take_room (painter, &box))
    return;
  mw_painter_add_rounded (painter, box, 3);
  mw_painter_fill_and_stroke (painter, painter->palette->card, painter->palette->text, 1);
  mw_painter_show_text (painter, mw_box_get_center (&box), painter->palette->text);
}

/* Of those in view, row by row. */
static MwPair
get_pair (const MwRelations *self, int number)
{
  return (MwPair){ self->rows.first + number / self->columns.count,
                   self->columns.first + number % self->columns.count };
}

static void
draw (const MwRelations *self, MwPainter *painter)
{
  int n_pairs = self->rows.count * self->columns.count;

  for (int i = 0; i < self->rows.count; i++)
    draw_row_name (self, painter, self->rows.first + i);
  for (int i = 0; i < self->columns.count; i++)
    draw_column_name (self, painter, self->columns.first + i);
  for (int i = 0; i < n_pairs; i++)
    if (get_pair (self, i).from != get_pair (self, i).to)
      draw_cell (self, painter, get_pair (self, i));
  for (int i = 0; i < n_pairs && measure_cell (self).x - 1 < WIDEST_TEXT; i++)
    if (ABS (mw_relations_get_change (self, get_pair (self, i))) >= MW_NOTABLE_CHANGE)
      draw_change (self, painter, get_pair (self, i));

  if (has (&self->rows, self->cursor.from) && has (&self->columns, self->cursor.to)) {
    mw_painter_add_rounded (painter, get_box (self, self->cursor), 2);
    mw_painter_stroke (painter, painter->palette->accent, 1, 2);
  }
}

const MwRelationsPicture mw_relations_matrix = { gather, draw, pick, locate };
