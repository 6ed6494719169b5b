/* Who likes whom in one frame, as a graph or as a matrix. Places and sizes are in pixels. */
#pragma once

#include "drawing/scene-painter.h"

/* A graph has at most this many agents, and a matrix this many rows and columns. */
#define MW_MOST_RELATED 32
/* Those of the rows, the columns and the cursor. */
#define MW_MOST_SHOWN (2 * MW_MOST_RELATED + 2)

/* How one agent feels about another. Small, as a widget's 64 KiB must hold a table of them. */
typedef struct MwTie {
  guint8 has_met;
  gint16 value, seemed;
  gint16 change; /* of `value`, in the last few seconds of the scene */
} MwTie;

/* Two places among those shown; -1 is nobody. */
typedef struct MwPair {
  int from, to;
} MwPair;

/* The rows or the columns of a matrix. */
typedef struct MwAxis {
  int scroll;       /* how many social agents come before the first in view */
  int first, count; /* those in view, as places among the shown */
  guint32 followed; /* the source of the agent that the cursor last brought into view */
} MwAxis;

/* Borrows from its frame. */
typedef struct MwRelations {
  MwSpot size;
  gboolean shows_seemed;
  const MwFrameAgent *shown[MW_MOST_SHOWN]; /* in the frame's order */
  int n_shown;
  guint n_social; /* in the whole scene */
  MwTie ties[MW_MOST_SHOWN][MW_MOST_SHOWN];
  MwPair cursor;        /* from the selected agent */
  MwAxis rows, columns; /* empty in a graph */
} MwRelations;

/* One way to picture them. */
typedef struct MwRelationsPicture {
  /* Takes from `frame`, which may be NULL, as many agents as are legible at `size`. The cursor goes
   * from the selected agent to the one whose source is `other`. */
  void (*gather) (MwRelations *relations, const MwFrame *frame, guint32 other);
  void (*draw) (const MwRelations *relations, MwPainter *painter);
  /* The attitude at a spot. On an agent's name, only `from` is somebody. */
  MwPair (*pick) (const MwRelations *relations, MwSpot spot);
  /* The reverse. */
  MwSpot (*locate) (const MwRelations *relations, MwPair pair);
} MwRelationsPicture;

extern const MwRelationsPicture mw_relations_graph, mw_relations_matrix;

/* Where the social agents outnumber `room`, takes those of the cursor, and those with the strongest
 * feelings to or from the selected one. */
void mw_relations_gather_closest (MwRelations *self, const MwFrame *frame, guint32 other, int room);
/* Takes those of the cursor, and so many rows and columns from where each axis is scrolled to. An
 * axis scrolls to follow the cursor when that moves. */
void mw_relations_gather_in_view (MwRelations *self, const MwFrame *frame, guint32 other,
                                  int n_rows, int n_columns);

/* The true or the seemed value, whichever is shown. */
int mw_relations_get_value (const MwRelations *self, MwPair pair);
/* How much that has just changed. */
int mw_relations_get_change (const MwRelations *self, MwPair pair);
/* "−72", or "0 → −72" just after a change. */
char *mw_relations_dup_figure (const MwRelations *self, MwPair pair);

/* "+40", "0" or "−90". */
char *mw_format_attitude (int value);
