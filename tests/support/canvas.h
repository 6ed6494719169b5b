/* The canvas that is showing, used in the scene's meters; and the preview behind it. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/preview/preview.h"
#include "support/desktop.h"

G_BEGIN_DECLS

MwPreview *mw_desktop_get_preview (MwDesktop *desktop);
/* Waits for the first frame. It lasts until the main loop next runs. */
const MwFrame *mw_desktop_get_frame (MwDesktop *desktop);
/* In that frame, or NULL. */
const MwFrameAgent *mw_desktop_peek_agent (MwDesktop *desktop, const char *name);
/* Whether that agent is on that task in that frame. */
gboolean mw_desktop_is_doing (MwDesktop *desktop, const char *agent, const char *task);
/* Pauses with everyone where they start. */
void mw_desktop_hold_at_start (MwDesktop *desktop);
/* Keeps a story the same however slow the machine is. Fails once the scene has run for a minute. */
void mw_desktop_take_steps (MwDesktop *desktop, guint steps);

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
