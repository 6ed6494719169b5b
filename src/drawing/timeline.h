/* A timeline as a picture. */
#pragma once

#include "document/document.h"
#include "drawing/scene-painter.h"
#include "drawing/timeline-view.h"

typedef struct MwTimelineLook {
  const MwScenePalette *palette;
  MwDocument *document; /* for the colors of tasks and the names of plots */
  guint32 agent;        /* the selected one's source */
  int cue;              /* the selected one's place, or -1 */
  guint32 step;         /* where the playhead is */
} MwTimelineLook;

/* Leaves the ground, and the corner above the names, as they are. */
void mw_timeline_draw (cairo_t *cr, const MwTimelineView *view, const MwTimelineLook *look);

/* The color of a task's or a strategy's bars. */
MwColor mw_timeline_get_color (const MwScenePalette *palette, MwDocument *document, guint32 source);
