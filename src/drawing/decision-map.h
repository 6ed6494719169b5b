/* A decision map drawn to Cairo, with its axes, its legend and the agent's own point. */
#pragma once

#include <cairo.h>

#include "drawing/scene-palette.h"
#include "lab/decision-map.h"

/* Both need a map that has cells. */
void mw_decision_map_draw (const MwDecisionMap *map, cairo_t *cr, const MwScenePalette *palette,
                           double width, double height);
/* The legend in words: "Patrol 62%, Investigate 38%". */
char *mw_decision_map_dup_summary (const MwDecisionMap *map);
