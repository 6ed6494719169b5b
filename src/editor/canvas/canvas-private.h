/* What the files of MwCanvas share. */
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/preview/preview.h"

typedef enum MwCanvasDrag {
  MW_CANVAS_DRAG_NONE,
  MW_CANVAS_DRAG_MENU, /* the secondary button is down, and has not moved far enough to pan */
  MW_CANVAS_DRAG_PAN,
  MW_CANVAS_DRAG_TOOL,
} MwCanvasDrag;

struct _MwCanvas {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;
  MwTool *tool;

  MwBackdrop backdrop;
  MwSceneCache cache;
  gboolean has_ghosts;
  MwSceneView view;
  gboolean fitted;      /* the user has not moved the view since it was fitted */
  guint32 fitted_scene; /* the scene that the view was made for */
  gboolean fitted_turns;

  MwSpot pointer; /* pixels */
  MwCanvasDrag drag;
  gboolean has_crosshair; /* the tool follows that, and not the pointer */
  MwSpot crosshair;       /* meters */
  gboolean snapping;
  gboolean holds_space, space_panned;
  double pinch; /* the scale of a pinch so far */
};

/* canvas.c */
void mw_canvas_pan (MwCanvas *self, double dx, double dy);
void mw_canvas_zoom (MwCanvas *self, MwSpot about, double factor);
void mw_canvas_tool_used (MwCanvas *self);

/* canvas-input.c */
void mw_canvas_class_bind_input (GtkWidgetClass *widget_class);
/* Returns whether the tool had anything to cancel. */
gboolean mw_canvas_cancel_gesture (MwCanvas *self);
void mw_canvas_show_cursor (MwCanvas *self);
/* `function` may be NULL. */
void mw_canvas_tell_tool (MwCanvas *self, void (*function) (MwTool *tool));
/* The two ends of a drag. The first does nothing to `drag` if the tool declines. */
void mw_canvas_press_tool (MwCanvas *self);
void mw_canvas_release_tool (MwCanvas *self);

/* canvas-crosshair.c. Those that answer a key return whether they had anything to do. */

/* In meters: the crosshair, or else the selection, or else the middle of the view. */
MwSpot mw_canvas_get_keyboard_place (MwCanvas *self);
/* Puts the tool's pointer on it, wherever the view has moved. */
void mw_canvas_aim_crosshair (MwCanvas *self);
gboolean mw_canvas_move_crosshair (MwCanvas *self, MwSpot steps);
/* To another of the tool's stops. */
gboolean mw_canvas_jump_crosshair (MwCanvas *self, gboolean forward);
/* Shows it, clicks, or ends a drag. With Shift it begins one. */
gboolean mw_canvas_press_crosshair (MwCanvas *self, GdkModifierType modifiers);
gboolean mw_canvas_hide_crosshair (MwCanvas *self);
void mw_canvas_draw_crosshair (MwCanvas *self, MwPainter *painter);
