/* What a run has shown so far: its events, its noises and each agent's lane. The engine forgets
 * these after each step. */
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

MwChronicle *mw_chronicle_new (void);
void mw_chronicle_free (MwChronicle *self);

/* Notes the step that `world` just took, unless that step is already known. */
void mw_chronicle_note_step (MwChronicle *self, const MwWorld *world);
/* Keeps only the first `step_count` steps. */
void mw_chronicle_truncate (MwChronicle *self, guint32 step_count);
guint32 mw_chronicle_get_step_count (const MwChronicle *self);

/* Each count is of those in the first `step_count` steps. */
guint mw_chronicle_count_events (const MwChronicle *self, guint32 step_count);
const MwRunEvent *mw_chronicle_get_event (const MwChronicle *self, guint number);
guint mw_chronicle_count_sounds (const MwChronicle *self, guint32 step_count);
const MwPastSound *mw_chronicle_get_sound (const MwChronicle *self, guint number);

/* The agent's newest span, or NULL. */
const MwSpan *mw_chronicle_get_lane (const MwChronicle *self, MwAgentId agent);
