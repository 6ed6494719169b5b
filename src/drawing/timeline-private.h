/* The parts that mw_timeline_draw() puts together. */
#pragma once

#include "drawing/timeline.h"

typedef struct MwTimelinePainter {
  MwPainter painter;
  const MwTimelineView *view;
  const MwTimelineLook *look;
} MwTimelinePainter;

/* Until cairo_restore(). */
void mw_timeline_clip (MwTimelinePainter *self, MwBox box);
/* From the left of the box, and cut short at its right. */
void mw_timeline_write (MwTimelinePainter *self, const char *text, MwTextStyle style, MwBox box,
                        MwColor color);
/* Where a step begins. */
double mw_timeline_locate_step (const MwTimelinePainter *self, guint32 step);

void mw_timeline_draw_lanes (MwTimelinePainter *self);
void mw_timeline_draw_plot (MwTimelinePainter *self, guint place);
