/* Plays one scene of a document, and keeps playing through every edit.
 *
 * The run lives on a thread of its own, which gets pack bytes and never the document. Everything
 * here is called on the main thread and returns at once; the effect shows in a later frame.
 *
 * Signals:
 *   frame ()    mw_preview_get_frame() has changed: many times a second while playing, and while
 *               paused only after an edit, a step, a restart or another selection
 *   timeline () mw_preview_get_timeline() has changed, as it also does while the run is worked out
 *   watched (const MwRunEvent *event)   playing has paused at it, for one of the watches
 * Read-only properties: scene, agent, selection (all row ids), playing, speed.
 * Properties: overlays; from-start (edits recompute the run, rather than apply from here).
 */
#pragma once

#include "document/document.h"
#include "drawing/scene.h"
#include "editor/preview/player.h"

G_BEGIN_DECLS

#define MW_TYPE_PREVIEW (mw_preview_get_type ())
G_DECLARE_FINAL_TYPE (MwPreview, mw_preview, MW, PREVIEW, GObject)

/* Starts playing the first scene. */
MwPreview *mw_preview_new (MwDocument *document);

/* The latest frame, with the mind of the selected agent. NULL before the first one, and while
 * there is no scene to play. Take a reference to keep it past the next "frame" signal. */
MwFrame *mw_preview_get_frame (MwPreview *self);
/* The same for the whole run. It may be a little older than the frame. */
MwTimeline *mw_preview_get_timeline (MwPreview *self);

/* A sentence on why there is no frame, or why the run has stopped; else NULL. It changes along
 * with the frame. */
const char *mw_preview_get_trouble (MwPreview *self);

/* The project as the preview would play it now, for a study to play too. */
GBytes *mw_preview_dup_pack (MwPreview *self);

/* 0 only if the project has no scenes. If the scene is deleted, the first takes its place. */
MwRowId mw_preview_get_scene (MwPreview *self);
/* Another scene starts from its beginning. */
void mw_preview_set_scene (MwPreview *self, MwRowId scene);

/* The selected agent: its row in the scene, or the cue that spawned it. While nobody is chosen,
 * or the chosen one is gone, it is the first agent with a brain. 0 in an empty scene. */
MwRowId mw_preview_get_agent (MwPreview *self);
void mw_preview_set_agent (MwPreview *self, MwRowId agent);

/* What is selected on the canvas: a row inside the scene, or 0. Selecting an agent here or with
 * mw_preview_set_agent() does both. */
MwRowId mw_preview_get_selection (MwPreview *self);
void mw_preview_set_selection (MwPreview *self, MwRowId row);
/* The MwRowId of everything that is selected, each once; "the selection" is the last of them. Any
 * change to these notifies of it. */
GArray *mw_preview_dup_selected (MwPreview *self);
void mw_preview_set_selected (MwPreview *self, const MwRowId *rows, guint n_rows);

/* What every canvas draws of its frames. */
MwOverlays mw_preview_get_overlays (MwPreview *self);
void mw_preview_set_overlays (MwPreview *self, MwOverlays overlays);

gboolean mw_preview_get_playing (MwPreview *self);
void mw_preview_set_playing (MwPreview *self, gboolean playing);

#define MW_PREVIEW_MIN_SPEED 0.125
#define MW_PREVIEW_MAX_SPEED 16.0

/* Seconds of the scene for each second on the clock. */
double mw_preview_get_speed (MwPreview *self);
void mw_preview_set_speed (MwPreview *self, double speed);

/* Pauses, and takes one step of the engine. */
void mw_preview_step (MwPreview *self);
/* The same for any number of steps; a negative one goes back. */
void mw_preview_step_by (MwPreview *self, int count);
/* Pauses at the step on which the selected agent next takes up something else, or last did. */
void mw_preview_jump_to_decision (MwPreview *self, gboolean forward);
/* Goes back to time 0, playing or paused as before, and without the cues played by hand. */
void mw_preview_restart (MwPreview *self);
/* Starts again with a game's handlers, or with NULL none. */
void mw_preview_set_module (MwPreview *self, MwGameModule *module);
MwGameModule *mw_preview_get_module (MwPreview *self);
/* Goes to a moment, earlier or later, playing or paused as before. */
void mw_preview_seek (MwPreview *self, double time);
/* Starts a new run of a scene, and pauses it at `time`. A seed other than MW_SCENE_SEED stands in
 * for the scene's own until another scene is chosen. */
void mw_preview_open (MwPreview *self, MwRowId scene, gint64 seed, double time);
/* The seed that stands in for the scene's own, or MW_SCENE_SEED. */
gint64 mw_preview_get_seed (MwPreview *self);
/* Gives up seeking and looking ahead, until the next edit or seek. */
void mw_preview_stop_work (MwPreview *self);

/* Each undo step is compared with the run before it. While that run is pinned, later ones are too.
 */
void mw_preview_pin_baseline (MwPreview *self, gboolean pinned);
void mw_preview_drop_baseline (MwPreview *self);

/* What later timelines plot, and what playing pauses at. */
void mw_preview_set_plots (MwPreview *self, const MwPlotSubject *subjects, guint count);
void mw_preview_set_watches (MwPreview *self, const MwWatch *watches, guint count);

/* Does something in the run, before its next step. Later frames list it among their cues. */
void mw_preview_cue (MwPreview *self, const MwLiveCue *cue);
/* Puts one of the latest frame's cues before another step, or with MW_NEVER deletes it. */
void mw_preview_move_cue (MwPreview *self, guint number, guint32 step);
/* Adds the cues of the latest frame to the scene, as one undo step. The run goes on. */
gboolean mw_preview_keep_cues (MwPreview *self, GError **error);

/* Reads the run on its own thread, once the edits so far have reached it. For surveys there is
 * surveyor.h. */
void mw_preview_consult (MwPreview *self, MwPlayerConsult consult, GTask *task);

G_END_DECLS
