/* What the files of the outline share. */
#pragma once

#include "editor/tree/outline.h"

#define MW_OUTLINE_INDENT 18 /* pixels for each level */

typedef struct MwOutlineLine {
  MwRowId row;
  guint depth;
  GtkWidget *widget, *expander, *item;
} MwOutlineLine;

typedef struct MwOutlineDrag {
  MwRowId row;         /* under the press; 0 for no drag */
  double right;        /* how far the pointer has gone */
  double y;            /* where it is in the outline */
  guint tick;          /* 0 until it has moved far enough to be a drag */
  MwOutlinePlace drop; /* where the row would land */
} MwOutlineDrag;

struct _MwOutline {
  GtkWidget parent_instance;

  GtkWidget *scroller, *column, *list_box, *indicator, *menu;

  MwWorkspace *workspace;
  MwRowId owner;
  const MwField *list;
  MwOutlineItems items;
  GArray *lines;      /* MwOutlineLine, from the top */
  GHashTable *folded; /* of row ids */
  MwRowId selected;
  gboolean showing; /* the list box is being made to match */
  guint scroll_tick, frames_before_scroll;
  GSimpleActionGroup *actions;
  MwOutlineDrag drag;
};

/* The line at a height in the list box, or NULL. */
const MwOutlineLine *mw_outline_get_line_at (MwOutline *self, double y);
/* Whether the row has children and they are showing. */
gboolean mw_outline_is_open (MwOutline *self, const MwRow *row);
void mw_outline_set_open (MwOutline *self, MwRowId row, gboolean open);
/* Does nothing if `place` is nowhere, or where the row is. */
void mw_outline_move (MwOutline *self, const MwRow *row, MwOutlinePlace place);

void mw_outline_init_actions (MwOutline *self);
void mw_outline_update_actions (MwOutline *self);

/* The selected row, with all that it holds. */
void mw_outline_copy (MwOutline *self);
void mw_outline_paste (MwOutline *self);

void mw_outline_init_drag (MwOutline *self);
