/* What the rest of the lab may ask of a run. */
#pragma once

#include "lab/chronicle.h"
#include "lab/recording.h"
#include "lab/run.h"

struct MwRun {
  MwPack *newest;
  MwSceneId scene; /* in the newest pack */
  gint64 seed;
  gsize budget;

  MwPlayhead playhead;
  MwPlayhead scout; /* goes ahead to fill the chronicle; may have no world */
  MwRecording *recording;
  MwChronicle *chronicle;
  GArray *cues; /* of MwPlayedCue, as the recording lists them */

  /* The last explanation, and whose decision on which step it was. */
  MwWhy *why;
  MwAgentId why_agent;
  guint32 why_step;
  /* The same for a scan. */
  MwSocialWhy *scan_why;
  MwAgentId scan_agent;
  guint32 scan_step;
};

/* Brings a playhead to a moment that the run has passed, without that moment's changes. */
gboolean mw_run_replay (const MwRun *self, MwPlayhead *playhead, guint32 step_count,
                        GError **error);

const MwChronicle *mw_run_get_chronicle (const MwRun *self);

/* The world, for those questions that use its scratch memory. Its state must not change. */
MwWorld *mw_run_inspect_world (MwRun *self);
