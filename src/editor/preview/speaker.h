/* The mute button, which also plays the sounds of the preview's noises. Without a media backend, an
 * audio device or the file, it is silent.
 *
 * Signals:
 *   sounded (GtkMediaStream *)    a sound has been started
 */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_SPEAKER (mw_speaker_get_type ())
G_DECLARE_FINAL_TYPE (MwSpeaker, mw_speaker, MW, SPEAKER, GtkToggleButton)

GtkWidget *mw_speaker_new (MwWorkspace *workspace);

G_END_DECLS
