/* Where the agents went before the last edit. */

#include "config.h"

#include "drawing/scene-layers.h"

#include <glib/gi18n.h>

static MwFrameAgent
find_body (const MwFrame *frame, const MwGhost *ghost)
{
  const MwFrameAgent *agent = mw_frame_find_agent (frame, ghost->source);

  return agent ? *agent : (MwFrameAgent){ .radius = 0.3f, .color = { 0.5f, 0.5f, 0.5f } };
}

static gboolean
is_selected (const MwFrame *frame, const MwGhost *ghost)
{
  return frame->mind && frame->mind->agent->source == ghost->source;
}

void
mw_scene_draw_ghosts (MwPainter *painter, const MwFrame *frame, const MwTimeline *timeline)
{
  for (guint i = 0; i < timeline->n_ghosts; i++) {
    const MwGhost *ghost = &timeline->ghosts[i];
    MwFrameAgent body = find_body (frame, ghost);
    MwColor color = mw_scene_palette_adapt (painter->palette, body.color);
    double alpha = is_selected (frame, ghost) ? 1 : 0.5;

    mw_painter_add_polyline (painter, ghost->after, ghost->n_after, FALSE);
    mw_painter_stroke (painter, color, 0.35 * alpha, 4);
    mw_painter_add_polyline (painter, ghost->before, ghost->n_before, FALSE);
    mw_painter_dash (painter, painter->palette->text, 0.7 * alpha, 2, 2);
    if (!ghost->is_apart)
      continue;
    mw_painter_add_circle (painter, mw_painter_locate (painter, ghost->position),
                           mw_scene_measure_agent (frame, painter->view, &body));
    mw_painter_fill_and_stroke (painter, mw_color_mix (painter->palette->ground, color, 0.25),
                                painter->palette->dim, 1.25);
  }
}

void
mw_scene_label_ghosts (MwPainter *painter, const MwFrame *frame, const MwTimeline *timeline)
{
  for (guint i = 0; i < timeline->n_ghosts; i++) {
    const MwGhost *ghost = &timeline->ghosts[i];
    if (!is_selected (frame, ghost) || ghost->n_before == 0)
      continue;

    MwVec3 place = ghost->is_apart ? ghost->position : ghost->before[ghost->n_before - 1];
    g_autofree char *text = ghost->is_apart && ghost->label
                              ? g_strdup_printf (_ ("%s, before your edit"), ghost->label)
                              : g_strdup (_ ("before your edit"));

    mw_painter_set_text (painter, text, MW_TEXT_PLAIN, MW_LABEL_WIDTH);
    mw_painter_label (painter, mw_painter_locate (painter, place),
                      mw_scene_measure_agent (frame, painter->view, frame->mind->agent),
                      painter->palette->dim, FALSE);
  }
}
