/* The strategy editor in the real window. */
#pragma once

#include "lab/events.h"
#include "support/desktop.h"

/* Clicks the first phrase with these words, within a card or with NULL anywhere, and then clicks an
 * answer in its menu. */
void mw_answer (GtkWidget *within, const char *words, const char *answer);
/* The card of a step, counted from 1. */
GtkWidget *mw_find_card (guint number);

/* Waits until the preview has had an event of this kind, by this agent and about this record, which
 * may be NULL for any. It lasts until the main loop next runs. */
const MwRunEvent *mw_desktop_await_event (MwDesktop *desktop, MwEventKind kind, const char *agent,
                                          const char *record);
