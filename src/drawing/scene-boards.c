#include "drawing/scene-boards.h"

#include <math.h>

#include "drawing/scene-layers.h"

/* Pixels at a zoom of 1. */
#define TILE_HEIGHT 24.0
#define LETTER_WIDTH 9.0
#define TILE_PADDING 14.0
#define EMPTY_WIDTH 36.0
#define GAP 4.0
#define CAPTION_WIDTH 260.0

#define MOST_LETTERS 14
#define SENTENCE_LENGTH 3
#define FULL_SIZE_SCALE 30.0 /* pixels to a meter */
#define LEAST_ZOOM 0.3
#define CAPTION_ZOOM 0.5
#define RING_WIDTH 0.8 /* meters */

/* By the count of letters, so that the pointer needs no font to find a tile. */
static double
measure_tile (const MwFrameWord *word)
{
  return CLAMP (g_utf8_strlen (word->text, -1), 2, MOST_LETTERS) * LETTER_WIDTH + TILE_PADDING;
}

static MwBox
box_around (MwSpot center, double width, double height)
{
  return (MwBox){ center.x - width / 2, center.y - height / 2, center.x + width / 2,
                  center.y + height / 2 };
}

MwBoardLayout
mw_board_lay_out (const MwFrameBoard *board, const MwSceneView *view)
{
  MwSpot center = mw_scene_view_to_pixels (view, (MwSpot){ board->position.x, board->position.y });
  MwBoardLayout self = {
    .zoom = CLAMP (view->scale / FULL_SIZE_SCALE, LEAST_ZOOM, 1),
    .n_slots = MAX (board->n_words, SENTENCE_LENGTH),
  };
  double widths[MW_MAX_WORDS], total = GAP;

  for (guint i = 0; i < self.n_slots; i++) {
    widths[i] = i < board->n_words ? measure_tile (&board->words[i]) : EMPTY_WIDTH;
    total += widths[i] + GAP;
  }
  self.plank = box_around (center, total * self.zoom, (TILE_HEIGHT + 2 * GAP) * self.zoom);

  double left = self.plank.left;
  for (guint i = 0; i < self.n_slots; i++) {
    left += GAP * self.zoom;
    self.slots[i] = box_around ((MwSpot){ left + widths[i] * self.zoom / 2, center.y },
                                widths[i] * self.zoom, TILE_HEIGHT * self.zoom);
    left = self.slots[i].right;
  }
  return self;
}

const MwFrameBoard *
mw_scene_pick_board (const MwFrame *frame, const MwSceneView *view, MwSpot pixels)
{
  MwBox reach = box_around (pixels, GAP, GAP);

  for (guint i = frame ? frame->n_boards : 0; i-- > 0;) {
    MwBoardLayout layout = mw_board_lay_out (&frame->boards[i], view);

    if (mw_box_overlaps (&layout.plank, &reach))
      return &frame->boards[i];
  }
  return NULL;
}

guint
mw_board_layout_pick_slot (const MwBoardLayout *self, MwSpot pixels)
{
  guint slot = 0;

  while (slot + 1 < self->n_slots && pixels.x > self->slots[slot].right + GAP * self->zoom / 2)
    slot++;
  return slot;
}

/* A noun is square and in its color, and a verb is round and dark. */
void
mw_scene_draw_tile (MwPainter *painter, const MwFrameWord *word, MwSpot center, double zoom)
{
  const MwScenePalette *palette = painter->palette;
  MwColor color = mw_scene_palette_adapt (palette, word->color);
  double width = measure_tile (word);

  cairo_save (painter->cr);
  cairo_translate (painter->cr, center.x, center.y);
  cairo_scale (painter->cr, zoom, zoom);
  mw_painter_add_rounded (painter, box_around ((MwSpot){ 0, 0 }, width, TILE_HEIGHT),
                          word->is_noun ? 4 : TILE_HEIGHT / 2);
  if (word->is_noun)
    mw_painter_fill_and_stroke (painter, mw_color_mix (palette->card, color, 0.3), color, 1.5);
  else
    mw_painter_fill (painter, palette->wall, 1);
  mw_painter_set_text (painter, word->text, MW_TEXT_STRONG, width - 2);
  mw_painter_show_text (painter, (MwSpot){ 0, 0 }, word->is_noun ? palette->text : palette->ground);
  cairo_restore (painter->cr);
}

void
mw_scene_outline_board (MwPainter *painter, const MwFrameBoard *board)
{
  MwBoardLayout layout = mw_board_lay_out (board, painter->view);
  MwBox box = layout.plank;

  mw_painter_add_rounded (painter,
                          (MwBox){ box.left - 3, box.top - 3, box.right + 3, box.bottom + 3 },
                          7 * layout.zoom + 3);
}

static MwColor
get_status_color (const MwScenePalette *palette, const MwFrameBoard *board)
{
  if (board->status == MW_BOARD_NO_SENTENCE)
    return palette->dim;
  return board->status == MW_BOARD_IN_FORCE ? palette->good : palette->wary;
}

/* Its name and how it stands, beneath it. */
static void
draw_caption (MwPainter *painter, const MwFrameBoard *board, const MwBox *plank)
{
  g_autofree char *text =
    *board->name ? g_strjoin (" · ", board->name, board->verdict, NULL) : g_strdup (board->verdict);
  MwSpot center = { mw_box_get_center (plank).x, plank->bottom + 12 };
  MwSpot size = mw_painter_set_text (painter, text, MW_TEXT_TINY, CAPTION_WIDTH);
  MwBox box = box_around (center, size.x + GAP, size.y);

  mw_painter_add_rounded (painter, box, 3);
  mw_painter_fill (painter, painter->palette->ground, 0.75);
  mw_painter_show_text (painter, center, get_status_color (painter->palette, board));
  g_array_append_val (painter->taken, box);
}

static void
draw_board (MwPainter *painter, const MwFrameBoard *board)
{
  MwBoardLayout layout = mw_board_lay_out (board, painter->view);
  MwColor color = get_status_color (painter->palette, board);
  MwSpot center = mw_box_get_center (&layout.plank);

  if (!mw_scene_view_shows (painter->view, center, center.x - layout.plank.left + CAPTION_WIDTH))
    return;
  mw_painter_add_rounded (painter, layout.plank, 7 * layout.zoom);
  mw_painter_fill (painter, painter->palette->card, 1);
  mw_painter_add_rounded (painter, layout.plank, 7 * layout.zoom);
  if (board->status == MW_BOARD_NO_SENTENCE)
    mw_painter_dash (painter, color, 1, 1, 3);
  else
    mw_painter_stroke (painter, color, 1, 2);

  for (guint i = 0; i < layout.n_slots; i++) {
    if (i < board->n_words) {
      mw_scene_draw_tile (painter, &board->words[i], mw_box_get_center (&layout.slots[i]),
                          layout.zoom);
    } else {
      mw_painter_add_rounded (painter, layout.slots[i], 4 * layout.zoom);
      mw_painter_fill (painter, painter->palette->dim, 0.15);
    }
  }
  if (board->status == MW_BOARD_OVERRULED || board->status == MW_BOARD_LOOPING) {
    mw_painter_add_rounded (painter, layout.plank, 7 * layout.zoom);
    mw_painter_fill (painter, painter->palette->ground, 0.4);
    mw_painter_add_line (painter, (MwSpot){ layout.plank.left, center.y },
                         (MwSpot){ layout.plank.right, center.y });
    mw_painter_stroke (painter, color, 1, 1.5);
  }
  g_array_append_val (painter->taken, layout.plank);
  if (layout.zoom >= CAPTION_ZOOM)
    draw_caption (painter, board, &layout.plank);
}

void
mw_scene_draw_boards (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; i < frame->n_boards; i++)
    draw_board (painter, &frame->boards[i]);
}

/* A ring fades out as it passes the farthest corner of the scene. */
void
mw_scene_draw_sentence_rings (MwPainter *painter, const MwFrame *frame)
{
  const MwBounds *bounds = &frame->bounds;

  for (guint i = 0; i < frame->n_boards; i++) {
    const MwFrameBoard *board = &frame->boards[i];
    MwVec3 at = board->position;
    double farthest = hypotf (MAX (at.x - bounds->left, bounds->right - at.x),
                              MAX (at.y - bounds->top, bounds->bottom - at.y));
    double strength = MIN (4 * (1 - board->ring_radius / farthest), 1);
    double radius = board->ring_radius * painter->view->scale;
    double glow = MIN (RING_WIDTH * painter->view->scale, radius);
    MwSpot center = mw_painter_locate (painter, at);

    if (board->status != MW_BOARD_IN_FORCE || !(strength > 0))
      continue;
    mw_painter_add_circle (painter, center, radius - glow / 2);
    mw_painter_stroke (painter, painter->palette->good, 0.14 * strength, glow);
    mw_painter_add_circle (painter, center, radius);
    mw_painter_stroke (painter, painter->palette->good, 0.8 * strength, 2);
  }
}
