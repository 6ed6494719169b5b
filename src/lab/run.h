/* One scene being played. A run is its scene, its seed and a list of changes, each a newer library
 * or a cue at some step, so any moment of it can be reached again.
 *
 * A run belongs to one thread at a time, and every call is synchronous. */
#pragma once

#include "document/words.h"
#include "lab/events.h"
#include "lab/pack.h"
#include "lab/social-why.h"
#include "lab/why.h"

typedef struct MwRun MwRun;

/* In place of a seed: the scene's own. */
#define MW_SCENE_SEED (-1)

/* Stops a long call from another thread. Start it at zero; wherever one is taken, NULL will do. */
typedef struct MwCancel {
  gint requested;
} MwCancel;

void mw_cancel_request (MwCancel *self);

/* The new run has taken no step; running it to time 0 takes the first. */
MwRun *mw_run_new (MwPack *pack, MwSceneId scene, gint64 seed, GError **error);
/* The same run at the same moment, with its cues and edits, which another thread may own. The two
 * share what they have recorded, so this is quick. */
MwRun *mw_run_copy (const MwRun *self, GError **error);
/* The same, but at the earliest moment that seeking reaches. */
MwRun *mw_run_copy_at_start (const MwRun *self, GError **error);
void mw_run_free (MwRun *self);

/* How many bytes its snapshots and older libraries may take. Snapshots are thinned out to fit, and
 * if libraries alone do not fit, seeking no longer reaches the oldest past. */
void mw_run_set_budget (MwRun *self, gsize bytes);

/* ---- Playing -------------------------------------------------------------------------------- */

/* Takes one step. A run goes on past its scene's duration for as long as it is stepped. */
gboolean mw_run_step (MwRun *self, GError **error);
/* Steps until the step at `time` has been taken. If cancelled, the run stays where it got to. */
gboolean mw_run_play_to (MwRun *self, double time, const MwCancel *cancel, GError **error);
/* The same, but also backward. Later changes are kept, and happen again as the run passes them. */
gboolean mw_run_seek (MwRun *self, double time, const MwCancel *cancel, GError **error);
/* The same, to the moment when `step_count` steps have been taken. */
gboolean mw_run_seek_step (MwRun *self, guint32 step_count, const MwCancel *cancel, GError **error);
/* The first part of that: gets as near as it can without stepping. */
gboolean mw_run_approach (MwRun *self, guint32 step_count, GError **error);
/* Takes one step toward what is not known yet, in a world of its own, so the run stays at its
 * moment. What has been looked at is quick to seek to. */
gboolean mw_run_look_ahead (MwRun *self, GError **error);
/* Begins again on the newest library, with no changes and no step taken. */
gboolean mw_run_restart (MwRun *self, GError **error);

/* ---- Changing it. Cues that were played later are played again ------------------------------ */

/* Goes on with another library, in place of any later ones. Its changes to the scene's rows and
 * its characters reach the world at once. If the scene's mode, tick rate or seed in use has
 * changed, the run restarts. With MW_LAB_ERROR_NO_SCENE it stays as it was. */
gboolean mw_run_swap (MwRun *self, MwPack *pack, GError **error);
/* Restarts on another library. The played cues stay, unless the mode or tick rate has changed. */
gboolean mw_run_swap_from_start (MwRun *self, MwPack *pack, GError **error);

typedef enum MwLiveCueKind {
  MW_LIVE_CUE_NOISE,        /* record, vector (where) */
  MW_LIVE_CUE_SET_VARIABLE, /* agent (0 for a world variable), record, value */
  MW_LIVE_CUE_STEER,        /* agent, vector (which way; all zero stands) */
  MW_LIVE_CUE_LET_GO,       /* agent, which is steered no longer */
  MW_LIVE_CUE_SET_ATTITUDE, /* agent, to, which, value */
  MW_LIVE_CUE_SET_STAT,     /* agent, stat, which, value */
  MW_LIVE_CUE_SET_WORDS,    /* record (the board), words */
} MwLiveCueKind;

/* Something that the designer does while playing. Agents and records are source row ids. */
typedef struct MwLiveCue {
  MwLiveCueKind kind;
  guint32 agent, record;
  MwVec3 vector;
  float value;
  guint32 to; /* another agent */
  MwStat stat;
  MwWhich which;
  MwWordList words;
} MwLiveCue;

/* Does it now, and again whenever the run passes this moment, until it restarts. Edits made
 * later take effect from here too, and steering replaces that agent's later steering. */
gboolean mw_run_cue (MwRun *self, const MwLiveCue *cue, GError **error);

typedef struct MwPlayedCue {
  guint32 step; /* it came before this step */
  MwLiveCue cue;
} MwPlayedCue;

/* The cues that the scene does not have yet, oldest first. Borrowed until the run next changes. */
const MwPlayedCue *mw_run_get_cues (const MwRun *self, guint *out_count);
/* Puts one of them before another step, or with MW_NEVER removes it. If that changes the past, the
 * run goes back to before the change. */
gboolean mw_run_move_cue (MwRun *self, guint number, guint32 step, GError **error);
/* Says that the next library has the first `count` of them in its scene. If one still waits for
 * its step, that step is taken, so that it does not happen twice. */
gboolean mw_run_hand_over_cues (MwRun *self, guint count, GError **error);

/* ---- Reading -------------------------------------------------------------------------------- */

/* The library in force at this moment. */
MwPack *mw_run_get_pack (const MwRun *self);
/* Borrowed until the run next changes. */
const MwWorld *mw_run_get_world (const MwRun *self);
guint64 mw_run_get_seed (const MwRun *self);
/* The time of the last step taken, or 0. */
double mw_run_get_time (const MwRun *self);
/* The scene's. */
double mw_run_get_duration (const MwRun *self);
/* How many steps there are up to and including `time`, which may be a little short by rounding. */
guint32 mw_run_count_steps_to (const MwRun *self, double time);
/* How far it has been played or looked ahead since it was last changed. */
guint32 mw_run_count_known_steps (const MwRun *self);

/* The events up to this moment, oldest first. */
guint mw_run_count_events (const MwRun *self);
const MwRunEvent *mw_run_get_event (const MwRun *self, guint number);

/* The agent's last decision up to this moment, worked out again with a trace; or NULL if it has
 * made none. The run does not change. */
MwWhy *mw_run_explain (MwRun *self, MwAgentId agent);
/* The same while that decision is under the library in force, and otherwise a forecast. Quick when
 * asked about one agent again and again. NULL for the dead and in a `turns` scene. */
MwWhy *mw_run_explain_live (MwRun *self, MwAgentId agent);

/* The scan in which a social agent adopted what it has under way, or else its last; worked out
 * again with a trace. NULL if it has made none. */
MwSocialWhy *mw_run_explain_scan (MwRun *self, MwAgentId agent);
/* The same if the run has not been changed since that scan, and otherwise a forecast. Quick when
 * asked about one agent again and again. NULL for the dead, and for an agent that is not social. */
MwSocialWhy *mw_run_explain_scan_live (MwRun *self, MwAgentId agent);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MwRun, mw_run_free)
