/* The strokes that scenes and their handles are drawn with. Places and sizes are in pixels. */
#pragma once

#include <pango/pangocairo.h>

#include "drawing/scene-palette.h"
#include "drawing/scene-view.h"

typedef struct MwPainter {
  cairo_t *cr;
  const MwSceneView *view; /* NULL for a picture that is not of a place */
  const MwScenePalette *palette;
  PangoLayout *layout;
  GArray *taken; /* the MwBox of everything that labels keep clear of */
} MwPainter;

typedef enum MwTextStyle {
  MW_TEXT_TINY,
  MW_TEXT_PLAIN,
  MW_TEXT_STRONG,
} MwTextStyle;

void mw_painter_init (MwPainter *self, cairo_t *cr, const MwSceneView *view,
                      const MwScenePalette *palette);
void mw_painter_clear (MwPainter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MwPainter, mw_painter_clear)

/* Where a place in the scene is in the picture. */
MwSpot mw_painter_locate (const MwPainter *self, MwVec3 meters);

/* --- These add to the path --- */

/* Starts a line if there is no current point. */
void mw_painter_line_to (MwPainter *self, MwSpot spot);
void mw_painter_add_line (MwPainter *self, MwSpot from, MwSpot to);
void mw_painter_add_polyline (MwPainter *self, const MwVec3 *meters, guint count, gboolean closed);
void mw_painter_add_circle (MwPainter *self, MwSpot center, double radius);
void mw_painter_add_rounded (MwPainter *self, MwBox box, double radius);
void mw_painter_add_arrowhead (MwPainter *self, MwSpot tip, double radians, double length);

/* --- These use it up --- */

void mw_painter_fill (MwPainter *self, MwColor color, double alpha);
void mw_painter_stroke (MwPainter *self, MwColor color, double alpha, double width);
void mw_painter_dash (MwPainter *self, MwColor color, double alpha, double width, double dash);
void mw_painter_fill_and_stroke (MwPainter *self, MwColor inside, MwColor edge, double width);

/* --- Text: set it, then show it or make it a label --- */

/* One line, cut short at `max_width`. Returns its size. */
MwSpot mw_painter_set_text (MwPainter *self, const char *text, MwTextStyle style, double max_width);
/* Lets the text run to a few lines. Returns its new size. */
MwSpot mw_painter_wrap_text (MwPainter *self);
void mw_painter_show_text (MwPainter *self, MwSpot center, MwColor color);

/* Keeps labels off a circle. */
void mw_painter_reserve (MwPainter *self, MwSpot center, double radius);
/* Takes the room of a box, if it is free. */
gboolean mw_painter_take_room (MwPainter *self, const MwBox *box);
/* Takes room for a box of `size` beside a circle, above it if it can. Where no side is free it
 * returns FALSE, and `out_box` is above. */
gboolean mw_painter_find_room (MwPainter *self, MwSpot center, double radius, MwSpot size,
                               MwBox *out_box);
/* Shows the text beside a circle, if there is room or if it `must`. */
void mw_painter_label (MwPainter *self, MwSpot center, double radius, MwColor color, gboolean must);
