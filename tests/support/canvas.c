#include "support/canvas.h"

#include "editor/canvas/scene-pane.h"

MwCanvas *
mw_find_canvas (void)
{
  return mw_find_type (NULL, MW_TYPE_CANVAS, NULL);
}

MwSpot
mw_locate_in_scene (double x, double y)
{
  return mw_scene_view_to_pixels (mw_canvas_get_view (mw_find_canvas ()), (MwSpot){ x, y });
}

void
mw_click_in_scene (double x, double y)
{
  MwSpot spot = mw_locate_in_scene (x, y);

  mw_click_at (GTK_WIDGET (mw_find_canvas ()), spot.x, spot.y);
}

void
mw_double_click_in_scene (double x, double y)
{
  MwSpot spot = mw_locate_in_scene (x, y);

  mw_double_click_at (GTK_WIDGET (mw_find_canvas ()), spot.x, spot.y);
}

void
mw_begin_drag_in_scene (double from_x, double from_y, double to_x, double to_y)
{
  GtkWidget *canvas = GTK_WIDGET (mw_find_canvas ());
  MwSpot from = mw_locate_in_scene (from_x, from_y);
  MwSpot to = mw_locate_in_scene (to_x, to_y);

  mw_move_to (canvas, from.x, from.y);
  mw_button_down (1);
  mw_glide_to (canvas, to.x, to.y);
}

void
mw_drag_in_scene (double from_x, double from_y, double to_x, double to_y)
{
  mw_begin_drag_in_scene (from_x, from_y, to_x, to_y);
  mw_button_up (1);
}

void
mw_choose_from_list (const char *list, const char *item)
{
  GtkWidget *drop_down = mw_find_type (NULL, GTK_TYPE_DROP_DOWN, list);

  mw_click (drop_down);
  mw_click (mw_find_in (mw_find_type (drop_down, GTK_TYPE_POPOVER, NULL), item));
  mw_wait_until (!mw_peek_type (drop_down, GTK_TYPE_POPOVER, NULL));
}

void
mw_take_tool (const char *name)
{
  mw_click (mw_find_in (mw_find_type (NULL, MW_TYPE_SCENE_PANE, NULL), name));
}
