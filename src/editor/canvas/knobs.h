/* The knobs round one selected row: they turn an agent or a waypoint, shape an agent's cones, and
 * show the waits of a route. Like handles, an agent's are where it starts. */
#pragma once

#include "editor/canvas/tool.h"

typedef enum MwKnobKind {
  MW_KNOB_NONE,
  MW_KNOB_FACING, /* of an agent or a waypoint */
  MW_KNOB_WAIT,   /* a label, which is clicked rather than dragged */
  MW_KNOB_RANGE,  /* this and the next two are a cone's */
  MW_KNOB_ANGLE,
  MW_KNOB_OFFSET,
} MwKnobKind;

typedef struct MwKnob {
  MwKnobKind kind;
  MwRowId row; /* what it changes */
  MwSpot spot; /* pixels */
} MwKnob;

typedef struct MwKnobs {
  MwTool *tool;
  const MwRow *subject; /* NULL has no knobs */
  MwRowId cone;         /* gets all three knobs, or else the first does; the others only a range */
} MwKnobs;

/* Adds the MwSpot of each. */
void mw_knobs_list_spots (const MwKnobs *self, GArray *spots);
/* The one under the tool's pointer. */
MwKnob mw_knobs_pick (const MwKnobs *self);
/* Sets what the knob stands for by where the pointer is. */
void mw_knobs_drag (const MwKnobs *self, MwKnob knob);

/* `in_use` is under the pointer or being dragged, and gets its numbers beside it. */
void mw_knobs_draw (const MwKnobs *self, MwPainter *painter, MwKnob in_use);
/* A translated line on what the knob does. */
char *mw_knobs_dup_hint (const MwKnobs *self, MwKnob knob);

/* Where a waypoint's wait is shown, in pixels. */
MwSpot mw_knobs_locate_wait (const MwSceneView *view, const MwRow *waypoint);
