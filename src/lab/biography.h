/* What a thing is, what it was, and which sentence or fire did that; translated. It is immutable,
 * and may cross threads. */
#pragma once

#include "lab/frame.h"

typedef struct MwBiography {
  guint32 source;
  const MwFrameNote *facts;   /* each leads to its noun, board or effect */
  const MwFrameNote *history; /* its latest changes, newest first */
  guint n_facts, n_history;
} MwBiography;

/* Of the agent or object from this row, as the run stands. It has no facts if that is neither, or
 * is an agent with no noun. */
MwBiography *mw_biography_new (MwRun *run, guint32 source);
void mw_biography_unref (MwBiography *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwBiography, mw_biography_unref)
