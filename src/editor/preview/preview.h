/* Plays one scene of a document, and keeps playing through every edit.
 *
 * The run lives on a thread of its own, which gets pack bytes and never the document. Everything
 * here is called on the main thread and returns at once; the effect shows in a later frame.
 *
 * Signals:
 *   frame ()    mw_preview_get_frame() has changed: many times a second while playing, and while
 *               paused only after an edit, a step, a restart or another selection
 * Properties: scene, agent (both row ids), playing, speed.
 */
#pragma once

#include "document/document.h"

G_BEGIN_DECLS

typedef struct MwFrame MwFrame; /* lab/frame.h */

#define MW_TYPE_PREVIEW (mw_preview_get_type ())
G_DECLARE_FINAL_TYPE (MwPreview, mw_preview, MW, PREVIEW, GObject)

/* Starts playing the first scene. */
MwPreview *mw_preview_new (MwDocument *document);

/* The latest frame, with the mind of the selected agent. NULL before the first one, and while
 * there is no scene to play. Take a reference to keep it past the next "frame" signal. */
MwFrame *mw_preview_get_frame (MwPreview *self);

/* 0 only if the project has no scenes. If the scene is deleted, the first takes its place. */
MwRowId mw_preview_get_scene (MwPreview *self);
/* Another scene starts from its beginning. */
void mw_preview_set_scene (MwPreview *self, MwRowId scene);

/* The selected agent: its row in the scene, or the cue that spawned it. While nobody is chosen,
 * or the chosen one is gone, it is the first agent with a brain. 0 in an empty scene. */
MwRowId mw_preview_get_agent (MwPreview *self);
void mw_preview_set_agent (MwPreview *self, MwRowId agent);

gboolean mw_preview_get_playing (MwPreview *self);
void mw_preview_set_playing (MwPreview *self, gboolean playing);

/* Seconds of the scene for each second on the clock. */
double mw_preview_get_speed (MwPreview *self);
void mw_preview_set_speed (MwPreview *self, double speed);

/* Pauses, and takes one step of the engine. */
void mw_preview_step (MwPreview *self);
/* Goes back to time 0, playing or paused as before. */
void mw_preview_restart (MwPreview *self);

G_END_DECLS
