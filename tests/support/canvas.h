/* The canvas that is showing, used in the scene's meters. */
#pragma once

#include "editor/canvas/canvas.h"
#include "support/preview.h"

G_BEGIN_DECLS

/* Clicks a tool on the Scenes page. */
void mw_take_tool (const char *name);
MwCanvas *mw_find_canvas (void);
/* In the canvas's own pixels. */
MwSpot mw_locate_in_scene (double x, double y);

void mw_click_in_scene (double x, double y);
void mw_double_click_in_scene (double x, double y);
/* Presses and glides, and leaves the button down. */
void mw_begin_drag_in_scene (double from_x, double from_y, double to_x, double to_y);
void mw_drag_in_scene (double from_x, double from_y, double to_x, double to_y);

/* Opens the drop-down list with this name, and clicks an item. */
void mw_choose_from_list (const char *list, const char *item);

G_END_DECLS
