/* Boards and their word tiles: where they are in a picture, for drawing and for the pointer. */
#pragma once

#include "drawing/scene-painter.h"
#include "engine/library/bounds.h"

/* In pixels. A board keeps its size in meters while its words can be read. */
typedef struct MwBoardLayout {
  double zoom; /* 1 at a comfortable size */
  MwBox plank;
  MwBox slots[MW_MAX_WORDS]; /* its words, and then empty ones up to the length of a sentence */
  guint n_slots;
} MwBoardLayout;

MwBoardLayout mw_board_lay_out (const MwFrameBoard *board, const MwSceneView *view);

/* The board drawn at `pixels`, or NULL. */
const MwFrameBoard *mw_scene_pick_board (const MwFrame *frame, const MwSceneView *view,
                                         MwSpot pixels);
/* The slot nearest to `pixels`. */
guint mw_board_layout_pick_slot (const MwBoardLayout *self, MwSpot pixels);

void mw_scene_draw_tile (MwPainter *painter, const MwFrameWord *word, MwSpot center, double zoom);
/* Adds a line round a board to the path. */
void mw_scene_outline_board (MwPainter *painter, const MwFrameBoard *board);
