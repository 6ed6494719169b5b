/* What every tool of the canvas looks like to the canvas. A gesture is one undo step, and
 * cancelling it leaves the document as it was. */
#pragma once

#include "drawing/scene-painter.h"
#include "editor/workspace.h"

G_BEGIN_DECLS

/* A press that moves less than this many pixels is a click. */
#define MW_DRAG_THRESHOLD 4.0

typedef struct MwTool MwTool;

typedef struct MwPointer {
  MwSpot pixels;
  gboolean snaps;   /* holding Ctrl reverses the canvas's setting */
  gboolean extends; /* Shift or Ctrl is held */
} MwPointer;

/* Any function but `press` and `dup_hint` may be NULL. */
typedef struct MwToolClass {
  const char *name; /* the target of the action that chooses it */
  const char *label,
    *tooltip; /* of its button, untranslated; the label's context is "canvas tool" */
  guint key;  /* that chooses it while the canvas has the focus */
  gsize size; /* of its struct, which starts with an MwTool and is zeroed */
  gboolean needs_space, needs_boards;
  gboolean plays;  /* it acts on the run and not on the scene, so the small preview has it too */
  gboolean places; /* it places something made from a record of `record_kind` */
  MwRowKind record_kind;

  /* FALSE leaves the drag to the canvas, which pans. */
  gboolean (*press) (MwTool *self);
  void (*move) (MwTool *self);
  void (*release) (MwTool *self);
  void (*double_click) (MwTool *self);

  /* Enter, Escape, Delete and the arrow keys. Each returns whether it had anything to do. */
  gboolean (*finish) (MwTool *self);
  gboolean (*cancel) (MwTool *self);
  gboolean (*erase) (MwTool *self);
  gboolean (*nudge) (MwTool *self, MwSpot direction);
  /* Undo, for work that has not reached the document yet. The same. */
  gboolean (*take_back) (MwTool *self);

  /* A key goes down or up. TRUE keeps it from the canvas. */
  gboolean (*hold_key) (MwTool *self, guint key, gboolean is_down);
  void (*lose_keys) (MwTool *self);
  /* Called for each frame. TRUE asks the canvas to keep a place, in meters, in view. */
  gboolean (*follow) (MwTool *self, const MwFrame *frame, MwSpot *out_place);

  /* Adds the MwSpot, in pixels, of each place that the keyboard's crosshair can jump to. */
  void (*list_stops) (MwTool *self, GArray *stops);

  void (*draw) (MwTool *self, MwPainter *painter);
  /* A translated line on what can be done now. */
  char *(*dup_hint) (MwTool *self);
} MwToolClass;

/* The canvas keeps these up to date. */
struct MwTool {
  const MwToolClass *class;
  MwWorkspace *workspace;
  GtkWidget *canvas;
  const MwSceneView *view;
  MwPointer pointer;
  gboolean has_pointer; /* it is over the canvas */
  MwRowId record;       /* to place; 0 for a new one */
};

#define MW_TOOL(name) extern const MwToolClass name;
#include "editor/canvas/tools.def"
#undef MW_TOOL

MwTool *mw_tool_new (const MwToolClass *class, MwWorkspace *workspace, GtkWidget *canvas,
                     const MwSceneView *view);
/* Cancels what is unfinished. */
void mw_tool_free (MwTool *self);

/* --- For the tools themselves --- */

MwDocument *mw_tool_get_document (MwTool *self);
MwPreview *mw_tool_get_preview (MwTool *self);
/* NULL if there is none. */
const MwRow *mw_tool_get_scene (MwTool *self);
/* What is selected, if that is one row of a scene with space; else NULL. */
const MwRow *mw_tool_get_subject (MwTool *self);

/* Meters between the places that snapping allows: finer as the view comes closer. */
double mw_tool_get_snap (MwTool *self);
MwSpot mw_tool_snap (MwTool *self, MwSpot meters);
/* Where the pointer is, in meters, snapped. */
MwSpot mw_tool_get_place (MwTool *self);

/* The chosen record. A project that has none of the kind yet gets one; a refusal is NULL. */
const MwRow *mw_tool_obtain_record (MwTool *self);
/* Turns an agent, an object or a waypoint toward the pointer. */
void mw_tool_turn (MwTool *self, MwRowId point);
/* Adds a point at `pixels`, snapped, to a segment of a line, and selects it. */
void mw_tool_add_point (MwTool *self, MwRowId line, guint segment, MwSpot pixels);
/* Says what else went with it. FALSE if nothing is selected. */
gboolean mw_tool_delete_selected (MwTool *self);
/* Takes `draft`, adds it to a list of the scene and selects it. A refusal is reported, and is 0. */
MwRowId mw_tool_add (MwTool *self, const char *list, MwRow *draft);

G_END_DECLS
