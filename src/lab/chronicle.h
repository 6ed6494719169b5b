/* What a run has shown so far: its events, its noises, and each agent's lane and trail. The engine
 * forgets these after each step. */
#pragma once

#include "lab/events.h"
#include "lab/span.h"

typedef struct MwChronicle MwChronicle;

typedef struct MwPastSound {
  guint32 step;
  guint32 source; /* the noise's record */
  const char *name;
  MwVec3 position;
  float radius;
  gboolean alerts, has_maker;
} MwPastSound;

/* One with neither an id nor a source is the world's, and marks what happens to things. */
typedef struct MwLane {
  MwAgentId id; /* its latest, as an agent that is deleted and brought back gets another */
  guint32 source;
  const char *name;
  const MwSpan *spans; /* the newest; may be NULL */
  const MwSpan *marks; /* the newest of what it saw, heard and did; may be NULL */
} MwLane;

/* Meters. */
typedef struct MwFootprint {
  float x, y;
} MwFootprint;

MwChronicle *mw_chronicle_new (void);
MwChronicle *mw_chronicle_copy (const MwChronicle *self);
void mw_chronicle_free (MwChronicle *self);

/* Notes the step that `world` just took, unless that step is already known. */
void mw_chronicle_note_step (MwChronicle *self, const MwWorld *world);
/* Keeps only the first `step_count` steps. */
void mw_chronicle_truncate (MwChronicle *self, guint32 step_count);
guint32 mw_chronicle_get_step_count (const MwChronicle *self);
/* Roughly how many bytes it takes. */
guint64 mw_chronicle_measure (const MwChronicle *self);

/* Each count is of those in the first `step_count` steps. */
guint mw_chronicle_count_events (const MwChronicle *self, guint32 step_count);
const MwRunEvent *mw_chronicle_get_event (const MwChronicle *self, guint number);
guint mw_chronicle_count_sounds (const MwChronicle *self, guint32 step_count);
const MwPastSound *mw_chronicle_get_sound (const MwChronicle *self, guint number);

/* Lanes are in the order in which their agents appeared. They are borrowed until the next step. */
guint mw_chronicle_count_lanes (const MwChronicle *self);
const MwLane *mw_chronicle_get_lane (const MwChronicle *self, guint place);
/* The place of an agent's lane, or -1. The id counts only if there is no source. */
int mw_chronicle_find_lane (const MwChronicle *self, guint32 source, MwAgentId agent);

/* Footprints are taken on step 0 and then every so many steps, in scenes that have space. */
guint32 mw_chronicle_get_stride (const MwChronicle *self);
guint mw_chronicle_count_footprints (const MwChronicle *self);
/* NULL if the lane's agent was not there, or the footprint has not been taken. */
const MwFootprint *mw_chronicle_get_footprint (const MwChronicle *self, guint number, guint place);
/* Whether two chronicles have these footprints from a common past, and so need not be compared. */
gboolean mw_chronicle_shares_footprints (const MwChronicle *self, const MwChronicle *other,
                                         guint number);
