/* Who likes whom in one frame, as a graph or as a matrix. Places and sizes are in pixels. */
#pragma once

#include "drawing/scene-painter.h"

/* A picture has at most this many agents, and fewer if it is small. */
#define MW_MOST_RELATED 32

/* How one agent feels about another. */
typedef struct MwTie {
  gboolean has_met;
  int value, seemed;
  int change; /* of `value`, in the last few seconds of the scene */
} MwTie;

/* Two places among those shown; -1 is nobody. */
typedef struct MwPair {
  int from, to;
} MwPair;

/* Borrows from its frame. */
typedef struct MwRelations {
  MwSpot size;
  gboolean shows_seemed;
  const MwFrameAgent *shown[MW_MOST_RELATED]; /* in the frame's order */
  int n_shown;
  guint n_social; /* in the whole scene */
  MwTie ties[MW_MOST_RELATED][MW_MOST_RELATED];
  MwPair cursor; /* from the selected agent */
} MwRelations;

/* One way to picture them. */
typedef struct MwRelationsPicture {
  /* How many agents are legible at that size. */
  int (*count_room) (MwSpot size);
  void (*draw) (const MwRelations *relations, MwPainter *painter);
  /* The attitude at a spot. On an agent's name, only `from` is somebody. */
  MwPair (*pick) (const MwRelations *relations, MwSpot spot);
  /* The reverse. */
  MwSpot (*locate) (const MwRelations *relations, MwPair pair);
} MwRelationsPicture;

extern const MwRelationsPicture mw_relations_graph, mw_relations_matrix;

/* Fills in all but `size` and `shows_seemed`. Where the social agents outnumber `room`, it takes
 * the selected one, the one whose source is `other`, and those with the strongest feelings to or
 * from the selected one. `frame` may be NULL. */
void mw_relations_gather (MwRelations *self, const MwFrame *frame, guint32 other, int room);

/* The true or the seemed value, whichever is shown. */
int mw_relations_get_value (const MwRelations *self, MwPair pair);
/* How much that has just changed. */
int mw_relations_get_change (const MwRelations *self, MwPair pair);
/* "−72", or "0 → −72" just after a change. */
char *mw_relations_dup_figure (const MwRelations *self, MwPair pair);

/* "+40", "0" or "−90". */
char *mw_format_attitude (int value);
