/* What can be grabbed in a scene. Handles come from the document, not from the run: an agent's is
 * where it starts, however far it has walked since. */
#pragma once

#include "document/row.h"
#include "drawing/scene-painter.h"

typedef enum MwHandleKind {
  MW_HANDLE_NONE,
  MW_HANDLE_POINT,   /* an agent's start, an object, a waypoint or a wall's point */
  MW_HANDLE_SEGMENT, /* of a wall or a route */
  MW_HANDLE_FACING,  /* the knob that turns the selected agent */
  MW_HANDLE_WALKER,  /* an agent where it has walked to */
} MwHandleKind;

typedef struct MwHandle {
  MwHandleKind kind;
  MwRowId row;
  guint segment;
} MwHandle;

/* `frame` and `selection` may be NULL. */
typedef struct MwHandles {
  const MwRow *scene;
  const MwRow *selection;
  const MwFrame *frame;
  const MwSceneView *view;
} MwHandles;

MwHandle mw_handles_pick (const MwHandles *self, MwSpot pixels);

/* Draws where each agent starts, and the selection. */
void mw_handles_draw (const MwHandles *self, MwPainter *painter);
/* Shows that a row is under the pointer. */
void mw_handles_draw_hover (MwPainter *painter, const MwRow *row);
