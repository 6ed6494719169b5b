/* What can be grabbed in a scene. Handles come from the document, not from the run: an agent's is
 * where it starts, however far it has walked since. */
#pragma once

#include "editor/canvas/tool.h"

typedef enum MwSceneHandleKind {
  MW_SCENE_HANDLE_NONE,
  MW_SCENE_HANDLE_POINT,   /* an agent's start, an object, a line's point, or the selected cue */
  MW_SCENE_HANDLE_SEGMENT, /* of a wall, a zone or a route */
  MW_SCENE_HANDLE_WALKER,  /* an agent where it has walked to */
} MwSceneHandleKind;

typedef struct MwSceneHandle {
  MwSceneHandleKind kind;
  MwRowId row;
  guint segment;
} MwSceneHandle;

/* `frame` may be NULL, and `selection` is unless exactly one row is selected. */
typedef struct MwHandles {
  const MwRow *scene;
  const MwRow *selection;
  const MwFrame *frame;
  const MwSceneView *view;
} MwHandles;

/* Its scene is NULL if the project has none. It lasts until the next edit or frame. */
MwHandles mw_handles_for_tool (MwTool *tool);

MwSceneHandle mw_handles_pick (const MwHandles *self, MwSpot pixels);
/* The uppermost zone there, or 0. Its inside is no handle, so that a box can be dragged in it. */
MwRowId mw_handles_pick_zone (const MwHandles *self, MwSpot pixels);
/* The MwRowId of the agents that start or stand in a box of pixels, of the objects and whole lines
 * in it, and of the points in it of lines that reach outside. */
GArray *mw_handles_pick_box (const MwHandles *self, MwBox pixels);

/* Draws where each agent starts, and the `selected` (const MwRow *). */
void mw_handles_draw (const MwHandles *self, MwPainter *painter, GHashTable *selected);
/* Shows that a row is under the pointer. */
void mw_handles_draw_hover (MwPainter *painter, const MwRow *row);
