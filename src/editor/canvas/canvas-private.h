/* What canvas.c and canvas-input.c share. */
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
