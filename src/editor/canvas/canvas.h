/* The preview's frames on screen. It pans, zooms and selects agents, and hands the pointer and the
 * keys to a tool if it has one.
 *
 * Signals:
 *   tool-used ()    the tool may have another hint now
 *   menu-requested ()    for the place of the tool's pointer
 */
#pragma once

#include "drawing/scene.h"
#include "editor/canvas/tool.h"

G_BEGIN_DECLS

#define MW_TYPE_CANVAS (mw_canvas_get_type ())
G_DECLARE_FINAL_TYPE (MwCanvas, mw_canvas, MW, CANVAS, GtkWidget)

GtkWidget *mw_canvas_new (MwWorkspace *workspace);

/* NULL only looks. The tool before it finishes what it can. */
void mw_canvas_set_tool (MwCanvas *self, const MwToolClass *class);
/* May be NULL. */
MwTool *mw_canvas_get_tool (MwCanvas *self);

/* A translated line on what can be done now. */
char *mw_canvas_dup_hint (MwCanvas *self);
/* Whether the tools snap to the grid while Ctrl is not held. They do at first. */
void mw_canvas_set_snapping (MwCanvas *self, gboolean snapping);
/* Whether the tool is in the middle of a press. */
gboolean mw_canvas_is_dragging (MwCanvas *self);
/* Undoes the last bit of what the tool has not finished. FALSE if there is none. */
gboolean mw_canvas_take_back (MwCanvas *self);

/* Shows the whole scene, and keeps doing so as the canvas is resized, until the user pans or zooms.
 */
void mw_canvas_fit (MwCanvas *self);
/* Pans, if need be, to bring a place in meters into view. */
void mw_canvas_show_place (MwCanvas *self, MwSpot place);

/* Turns the scene's meters into this widget's coordinates, and back. */
const MwSceneView *mw_canvas_get_view (MwCanvas *self);

G_END_DECLS
