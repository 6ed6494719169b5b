/* How soon somebody who stood still at each place from the start of a run would be noticed. The
 * watchers go about the run as they did: nobody reacts to the stand-in. */
#pragma once

#include "lab/frame.h"
#include "lab/rerun.h"

/* Immutable, and safe to share between threads. */
typedef struct MwExposure {
  guint32 scene_source;
  guint32 character_source; /* of the stand-in; 0 for one of no faction */
  double seconds;           /* how long the run is */
  float left, top, cell;    /* meters */
  guint columns, rows;
  const float *times; /* seconds, row by row; infinite for never */
} MwExposure;

/* Covers `bounds` and a little more. With `character_source` 0 the stand-in is like whoever in the
 * scene interests the most watchers. NULL if it is stopped. */
MwExposure *mw_exposure_new (const MwRerun *rerun, MwBounds bounds, guint32 character_source,
                             MwProgress *progress);
void mw_exposure_unref (MwExposure *self);

/* The middle of a cell, which is where the stand-in stood. */
MwVec3 mw_exposure_locate (const MwExposure *self, guint column, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwExposure, mw_exposure_unref)
