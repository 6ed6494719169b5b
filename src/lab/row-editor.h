/* Bringing the things of one kind in a world into line with an edited list of scene rows. */
#pragma once

#include "lab/agent-edits.h"

/* Any kind of id. Zero is none. */
typedef union MwAnyId {
  MwWallId wall;
  MwZoneId zone;
  MwRouteId route;
  MwObjectId object;
  MwBoardId board;
  MwAgentId agent;
} MwAnyId;

/* How one kind of row becomes a thing in the world. */
typedef struct MwRowEditor {
  gsize row_size;
  uint32_t (*count) (const MwWorld *world);
  /* Gives the source of the thing at `position`. */
  guint32 (*identify) (const MwWorld *world, guint position, MwAnyId *out_id);
  gboolean (*differ) (const MwSceneEdit *edit, const void *before, const void *after);
  /* Changes the thing, or creates it if there is none. `before` is NULL for a new row. */
  void (*put) (const MwSceneEdit *edit, MwAnyId id, const void *before, const void *after);
  void (*destroy) (MwWorld *world, MwAnyId id);
} MwRowEditor;

typedef struct MwRows {
  const void *items;
  guint count;
} MwRows;

/* Rows and things are matched by source. One whose row did not change is left as it is. */
void mw_row_editor_apply (const MwSceneEdit *edit, const MwRowEditor *editor, MwRows before,
                          MwRows after);
