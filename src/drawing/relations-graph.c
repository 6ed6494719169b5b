/* Agents in a ring, with a solid arrow for each liking and a dashed one for each dislike. */

#include <math.h>

#include "drawing/relations.h"

/* With more agents, the selected one steps into the middle, and only its arrows and those that just
 * changed have figures. */
#define MOST_IN_FULL 5
#define MOST_WITH_LARGE_SEATS 8
#define FAINTEST_ARROW 10 /* of the others */
#define LANE 4.0          /* how far an arrow keeps to its own side */
#define PICK_SLACK 7.0
#define FIGURE_WIDTH 120.0

typedef struct Arrow {
  MwSpot tail, tip;
  double direction;
} Arrow;

/* Half its width and height. */
static MwSpot
measure_seat (const MwRelations *self)
{
  if (self->n_shown <= MOST_WITH_LARGE_SEATS && self->size.y >= 200)
    return (MwSpot){ 34, 16 };
  return (MwSpot){ 29, 10 };
}

static void
gather (MwRelations *self, const MwFrame *frame, guint32 other)
{
  mw_relations_gather_closest (self, frame, other,
                               (int) MIN (self->size.x / 24, self->size.y / 13));
}

static MwSpot
locate_seat (const MwRelations *self, int place)
{
  MwSpot seat = measure_seat (self);
  double angle = -G_PI_2 + 2 * G_PI / self->n_shown * (place - 0.5);
  gboolean is_central =
    self->n_shown == 1 || (self->n_shown > MOST_IN_FULL && place == self->cursor.from);
  MwSpot unit = mw_spot_step ((MwSpot){ 0 }, angle, is_central ? 0 : 1);

  return (MwSpot){ self->size.x / 2 + unit.x * (self->size.x / 2 - seat.x - 10),
                   self->size.y / 2 + unit.y * (self->size.y / 2 - seat.y - 6) };
}

static MwBox
make_box (MwSpot center, MwSpot half)
{
  return (MwBox){ center.x - half.x, center.y - half.y, center.x + half.x, center.y + half.y };
}

static Arrow
lay_arrow (const MwRelations *self, MwPair pair)
{
  MwSpot from = locate_seat (self, pair.from), to = locate_seat (self, pair.to);
  MwSpot seat = measure_seat (self);
  double direction = mw_spot_direction (from, to);
  double rim = 4 + 1 / hypot (cos (direction) / seat.x, sin (direction) / seat.y);

  return (Arrow){ mw_spot_step (mw_spot_step (from, direction - G_PI_2, LANE), direction, rim),
                  mw_spot_step (mw_spot_step (to, direction - G_PI_2, LANE), direction, -rim),
                  direction };
}

static MwSpot
locate_along (const Arrow *arrow, double share)
{
  return mw_spot_step (arrow->tail, arrow->direction,
                       mw_spot_distance (arrow->tail, arrow->tip) * share);
}

static MwSpot
locate (const MwRelations *self, MwPair pair)
{
  if (pair.to < 0)
    return locate_seat (self, pair.from);

  Arrow arrow = lay_arrow (self, pair);

  return locate_along (&arrow, 0.5);
}

static gboolean
is_cursor (const MwRelations *self, MwPair pair)
{
  return pair.from == self->cursor.from && pair.to == self->cursor.to;
}

static gboolean
stands_out (const MwRelations *self, MwPair pair)
{
  return self->n_shown <= MOST_IN_FULL || pair.from == self->cursor.from
         || pair.to == self->cursor.from
         || ABS (mw_relations_get_change (self, pair)) >= MW_NOTABLE_CHANGE;
}

static gboolean
has_arrow (const MwRelations *self, MwPair pair)
{
  int least = stands_out (self, pair) ? 1 : FAINTEST_ARROW;

  return ABS (mw_relations_get_value (self, pair)) >= least
         || ABS (mw_relations_get_change (self, pair)) >= least || is_cursor (self, pair);
}

static MwPair
get_pair (const MwRelations *self, int number)
{
  return (MwPair){ number / self->n_shown, number % self->n_shown };
}

static MwPair
pick (const MwRelations *self, MwSpot spot)
{
  MwSpot seat = measure_seat (self);
  MwPair nearest = { -1, -1 };
  double least = PICK_SLACK;

  for (int i = 0; i < self->n_shown; i++) {
    MwSpot center = locate_seat (self, i);

    if (fabs (spot.x - center.x) <= seat.x && fabs (spot.y - center.y) <= seat.y)
      return (MwPair){ i, -1 };
  }
  for (int i = 0; i < self->n_shown * self->n_shown; i++) {
    MwPair pair = get_pair (self, i);

    if (!has_arrow (self, pair))
      continue;

    Arrow arrow = lay_arrow (self, pair);
    double distance = mw_spot_distance (spot, mw_spot_project (spot, arrow.tail, arrow.tip))
                      + (stands_out (self, pair) ? 0 : PICK_SLACK / 2);

    if (distance < least) {
      nearest = pair;
      least = distance;
    }
  }
  return nearest;
}

static MwColor
get_color (const MwScenePalette *palette, int value)
{
  if (value == 0)
    return palette->dim;
  return value > 0 ? palette->good : palette->bad;
}

static void
draw_arrow (const MwRelations *self, MwPainter *painter, MwPair pair)
{
  int value = mw_relations_get_value (self, pair);
  MwColor color = get_color (painter->palette, value);
  Arrow arrow = lay_arrow (self, pair);
  double alpha = stands_out (self, pair) ? 1 : 0.2 + ABS (value) / 300.0;
  double width = 1 + ABS (value) / 60.0;

  if (is_cursor (self, pair)) {
    mw_painter_add_line (painter, arrow.tail, arrow.tip);
    mw_painter_stroke (painter, painter->palette->accent, 0.3, 8);
  }
  mw_painter_add_line (painter, arrow.tail, mw_spot_step (arrow.tip, arrow.direction, -6));
  if (value < 0)
    mw_painter_dash (painter, color, alpha, width, 6);
  else
    mw_painter_stroke (painter, color, alpha, width);
  mw_painter_add_arrowhead (painter, arrow.tip, arrow.direction, 9);
  mw_painter_fill (painter, color, alpha);
}

/* On the arrow, wherever along it there is room. */
static void
draw_figure (const MwRelations *self, MwPainter *painter, MwPair pair)
{
  static const double shares[] = { 0.5, 0.68, 0.32, 0.8, 0.2 };
  g_autofree char *text = mw_relations_dup_figure (self, pair);
  MwColor color = get_color (painter->palette, mw_relations_get_value (self, pair));
  gboolean has_changed = mw_relations_get_change (self, pair) != 0;
  MwSpot size = mw_painter_set_text (painter, text, MW_TEXT_STRONG, FIGURE_WIDTH);
  Arrow arrow = lay_arrow (self, pair);
  double aside = fabs (sin (arrow.direction)) * size.x + fabs (cos (arrow.direction)) * size.y;

  for (guint i = 0; i < G_N_ELEMENTS (shares); i++) {
    MwSpot center =
      mw_spot_step (locate_along (&arrow, shares[i]), arrow.direction - G_PI_2, aside / 2 + 1);
    MwBox box = make_box (center, (MwSpot){ size.x / 2 + 3, size.y / 2 });

    if (!mw_painter_take_room (painter, &box))
      continue;
    mw_painter_add_rounded (painter, box, 4);
    if (has_changed)
      mw_painter_fill_and_stroke (painter, painter->palette->card, color, 1);
    else
      mw_painter_fill (painter, painter->palette->ground, 0.8);
    mw_painter_show_text (painter, center, color);
    return;
  }
}

static void
draw_seat (const MwRelations *self, MwPainter *painter, int place)
{
  const MwScenePalette *palette = painter->palette;
  const MwFrameAgent *agent = self->shown[place];
  MwSpot center = locate_seat (self, place), half = measure_seat (self);
  MwBox box = make_box (center, half);
  gboolean is_selected = place == self->cursor.from;
  MwColor edge = agent->alive ? mw_scene_palette_adapt (palette, agent->color) : palette->solid;

  mw_painter_take_room (painter, &box);
  mw_painter_add_rounded (painter, box, half.y);
  mw_painter_fill_and_stroke (painter, agent->alive ? palette->card : palette->ground,
                              is_selected ? palette->text : edge, is_selected ? 2.5 : 1);

  MwSpot name = mw_painter_set_text (painter, agent->name, MW_TEXT_STRONG, FIGURE_WIDTH);

  if (name.x > 2 * half.x - 8)
    name = mw_painter_set_text (painter, agent->name, MW_TEXT_TINY, 2 * half.x - 6);
  mw_painter_show_text (painter, center, agent->alive ? palette->text : palette->dim);
  if (!agent->alive) {
    mw_painter_add_line (painter, mw_spot_step (center, 0, -name.x / 2),
                         mw_spot_step (center, 0, name.x / 2));
    mw_painter_stroke (painter, palette->dim, 1, 1);
  }
}

static void
draw (const MwRelations *self, MwPainter *painter)
{
  int n_pairs = self->n_shown * self->n_shown;

  for (int i = 0; i < n_pairs; i++)
    if (has_arrow (self, get_pair (self, i)))
      draw_arrow (self, painter, get_pair (self, i));
  for (int i = 0; i < self->n_shown; i++)
    draw_seat (self, painter, i);

  /* What has changed gets the first choice of room. */
  for (int changed = 1; changed >= 0; changed--) {
    for (int i = 0; i < n_pairs; i++) {
      MwPair pair = get_pair (self, i);

      if (has_arrow (self, pair) && stands_out (self, pair)
          && (mw_relations_get_change (self, pair) != 0) == changed)
        draw_figure (self, painter, pair);
    }
  }
}

const MwRelationsPicture mw_relations_graph = { gather, draw, pick, locate };
