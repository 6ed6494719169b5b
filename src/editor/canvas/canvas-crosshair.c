/* The crosshair, which stands in for the pointer so that every tool works from the keyboard. */

#include <math.h>

#include "editor/canvas/canvas-private.h"
#include "editor/canvas/scene-rows.h"

/* Pixels. */
#define GAP 5.0
#define ARM 14.0
#define SAME_PLACE 0.5

static MwSpot
locate (MwCanvas *self)
{
  return mw_scene_view_to_pixels (&self->view, self->crosshair);
}

void
mw_canvas_aim_crosshair (MwCanvas *self)
{
  if (!self->has_crosshair || !self->tool)
    return;
  self->tool->pointer = (MwPointer){ .pixels = locate (self), .snaps = self->snapping };
  self->tool->has_pointer = TRUE;
}

static void
put_at (MwCanvas *self, MwSpot meters)
{
  self->has_crosshair = TRUE;
  self->crosshair = meters;
  mw_canvas_show_place (self, meters);
  mw_canvas_aim_crosshair (self);
  mw_canvas_tell_tool (self, self->tool->class->move);
}

MwSpot
mw_canvas_get_keyboard_place (MwCanvas *self)
{
  const MwRow *row =
    mw_workspace_get_row (self->workspace, mw_preview_get_selection (self->preview));
  MwSpot place;

  if (self->has_crosshair)
    return self->crosshair;
  return row && mw_scene_row_get_anchor (row, &place) ? place : self->view.center;
}

gboolean
mw_canvas_hide_crosshair (MwCanvas *self)
{
  if (!self->has_crosshair)
    return FALSE;
  if (self->drag == MW_CANVAS_DRAG_TOOL)
    mw_canvas_cancel_gesture (self);
  self->has_crosshair = FALSE;
  if (self->tool)
    self->tool->has_pointer = FALSE;
  mw_canvas_tool_used (self);
  return TRUE;
}

/* Not while the real pointer is at work. */
static gboolean
is_usable (MwCanvas *self)
{
  return self->tool && mw_preview_get_frame (self->preview)
         && (self->has_crosshair || self->drag == MW_CANVAS_DRAG_NONE);
}

gboolean
mw_canvas_move_crosshair (MwCanvas *self, MwSpot steps)
{
  if (!is_usable (self))
    return FALSE;

  double step = mw_tool_get_snap (self->tool);
  MwSpot from = mw_canvas_get_keyboard_place (self);
  MwSpot to = { from.x + steps.x * step, from.y + steps.y * step };

  /* What is being dragged keeps its own place on the grid. */
  self->tool->pointer.snaps = self->snapping && self->drag == MW_CANVAS_DRAG_NONE;
  put_at (self, mw_tool_snap (self->tool, to));
  return TRUE;
}

gboolean
mw_canvas_press_crosshair (MwCanvas *self, GdkModifierType modifiers)
{
  if (!is_usable (self))
    return FALSE;
  if (!self->has_crosshair) {
    put_at (self, mw_canvas_get_keyboard_place (self));
    return TRUE;
  }
  if (self->drag == MW_CANVAS_DRAG_NONE) {
    self->tool->pointer.extends = (modifiers & GDK_CONTROL_MASK) != 0;
    mw_canvas_press_tool (self);
    if (modifiers & GDK_SHIFT_MASK)
      return TRUE;
  }
  mw_canvas_release_tool (self);
  return TRUE;
}

gboolean
mw_canvas_jump_crosshair (MwCanvas *self, gboolean forward)
{
  g_autoptr (GArray) stops = g_array_new (FALSE, FALSE, sizeof (MwSpot));
  guint next = 0;

  if (is_usable (self) && self->tool->class->list_stops)
    self->tool->class->list_stops (self->tool, stops);
  if (stops->len == 0)
    return FALSE;

  /* Counted in the direction of travel, so as to pass all the stops that lie in one place. */
  for (guint i = 0; self->has_crosshair && i < stops->len; i++) {
    MwSpot stop = g_array_index (stops, MwSpot, forward ? i : stops->len - 1 - i);

    if (mw_spot_distance (stop, locate (self)) < SAME_PLACE)
      next = (i + 1) % stops->len;
  }
  put_at (self,
          mw_scene_view_to_meters (
            &self->view, g_array_index (stops, MwSpot, forward ? next : stops->len - 1 - next)));
  return TRUE;
}

void
mw_canvas_draw_crosshair (MwCanvas *self, MwPainter *painter)
{
  /* Twice, so that it shows on any ground. */
  for (int pass = 0; pass < 2 && self->has_crosshair; pass++) {
    for (int arm = 0; arm < 4; arm++)
      mw_painter_add_line (painter, mw_spot_step (locate (self), arm * G_PI_2, GAP),
                           mw_spot_step (locate (self), arm * G_PI_2, ARM));
    mw_painter_stroke (painter, pass == 0 ? painter->palette->ground : painter->palette->text, 1,
                       pass == 0 ? 5 : 2);
  }
}
