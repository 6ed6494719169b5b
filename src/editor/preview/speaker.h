/* The mute button, which also plays the sounds of the preview's noises. It says once why a file
 * cannot be played, and is grayed out once it finds that GTK has no media module.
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
