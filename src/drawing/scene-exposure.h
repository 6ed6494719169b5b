/* An exposure map on the floor of a scene, and the key to it. */
#pragma once

#include "drawing/scene-painter.h"
#include "lab/exposure.h"

void mw_scene_draw_exposure (MwPainter *painter, const MwExposure *map);
/* For over a map, whose shades filled cones would change. */
void mw_scene_outline_cones (MwPainter *painter, const MwFrame *frame);
void mw_exposure_draw_key (const MwExposure *map, cairo_t *cr, const MwScenePalette *palette,
                           double width, double height);
/* The same in words: "Noticed within 5 s on 12% of the floor, …". */
char *mw_exposure_dup_summary (const MwExposure *map);
