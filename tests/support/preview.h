/* The preview of the project in the real window. */
#pragma once

#include "editor/preview/preview.h"
#include "support/desktop.h"

MwPreview *mw_desktop_get_preview (MwDesktop *desktop);
/* Waits for the first frame. It lasts until the main loop next runs. */
const MwFrame *mw_desktop_get_frame (MwDesktop *desktop);
/* In that frame, or NULL. */
const MwFrameAgent *mw_desktop_peek_agent (MwDesktop *desktop, const char *name);
/* Whether that agent is on that task in that frame. */
gboolean mw_desktop_is_doing (MwDesktop *desktop, const char *agent, const char *task);
/* Pauses with everyone where they start. */
void mw_desktop_hold_at_start (MwDesktop *desktop);
/* Keeps a story the same however slow the machine is. Fails once the scene has run for a minute. */
void mw_desktop_take_steps (MwDesktop *desktop, guint steps);

/* Waits until the preview has had an event of this kind, by this agent and about this record, which
 * may be NULL for any. It lasts until the main loop next runs. */
const MwRunEvent *mw_desktop_await_event (MwDesktop *desktop, MwEventKind kind, const char *agent,
                                          const char *record);
