/* Patterns that tell areas apart without their colors. */
#pragma once

#include "drawing/scene-painter.h"

/* Fills the path, and uses it up. Pattern 0 is plain, and they repeat after a few. */
void mw_painter_fill_hatched (MwPainter *painter, MwColor color, double alpha, guint pattern);
