/* What stands between the selected agent and those whom it would otherwise see. */

#include "drawing/scene-layers.h"

void
mw_scene_draw_blocked_sight (MwPainter *painter, const MwFrame *frame)
{
  for (guint i = 0; frame->mind && i < frame->mind->n_unseen; i++) {
    const MwUnseen *unseen = &frame->mind->unseen[i];
    MwSpot stop = mw_painter_locate (painter, unseen->report.blocked_at);
    MwColor color = painter->palette->bad;

    if (unseen->report.verdict != MW_SIGHT_BLOCKED)
      continue;
    mw_painter_add_polyline (painter, unseen->report.segment, 2, FALSE);
    mw_painter_stroke (painter, color, 0.9, 4);
    mw_painter_add_line (painter, mw_painter_locate (painter, frame->mind->agent->position), stop);
    mw_painter_stroke (painter, color, 0.8, 1.25);
    mw_painter_add_line (painter, stop, mw_painter_locate (painter, unseen->position));
    mw_painter_dash (painter, color, 0.5, 1.25, 3);
    mw_painter_add_circle (painter, stop, 4);
    mw_painter_fill_and_stroke (painter, painter->palette->ground, color, 2);
  }
}
