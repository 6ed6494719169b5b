/* Shared by the files of the lanes: the widget, its pointer, its keyboard and its menu. */
#pragma once

#include "editor/preview/preview.h"
#include "editor/timeline/cue-marks.h"
#include "editor/timeline/lanes.h"

#define MW_LANES_ZOOM_STEP 1.5

typedef enum MwLanesDrag {
  MW_LANES_DRAG_NONE,
  MW_LANES_DRAG_SCRUB,
  MW_LANES_DRAG_CUE_HELD, /* it has not moved far enough to count */
  MW_LANES_DRAG_CUE,      /* an undo step is open */
} MwLanesDrag;

struct _MwLanes {
  GtkWidget parent_instance;

  MwWorkspace *workspace;
  MwPreview *preview;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation, in pixels */
  double zoom;
  MwRowId shown_scene, shown_agent; /* those last scrolled to */
  guint32 shown_step;

  GArray *cues; /* of MwCueMark */
  gboolean has_cue;
  MwCueMark cue; /* the selected one; while it is dragged, its time is the pointer's */

  MwLanesDrag drag;
  guint32 scrubbed_step;
  double pointer_x;

  /* The menu, and the timeline that keeps alive the event that it is about. */
  GtkWidget *menu;
  MwTimeline *menu_timeline;
  const MwRunEvent *menu_event;
};

/* lanes.c */
/* Where the playhead is drawn. */
guint32 mw_lanes_get_step (MwLanes *self);
/* Pauses there. */
void mw_lanes_go_to (MwLanes *self, gint64 step);
void mw_lanes_zoom_about (MwLanes *self, double factor, double x);
void mw_lanes_scroll_to_time (MwLanes *self, double time);
/* NULL selects none. */
void mw_lanes_select_cue (MwLanes *self, const MwCueMark *cue);
/* The selected one's place in the view, or -1. */
int mw_lanes_find_cue (MwLanes *self);

/* lanes-pointer.c */
void mw_lanes_class_bind_pointer (GtkWidgetClass *widget_class);
/* Puts back a cue that is being dragged. FALSE if there is no drag. */
gboolean mw_lanes_cancel_drag (MwLanes *self);

/* lanes-keyboard.c */
void mw_lanes_class_bind_keyboard (GtkWidgetClass *widget_class);

/* lanes-menu.c */
void mw_lanes_class_install_menu (GtkWidgetClass *widget_class);
void mw_lanes_open_menu (MwLanes *self, const MwTimelinePick *pick, MwSpot spot);
