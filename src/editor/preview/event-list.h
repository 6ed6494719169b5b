/* The events of a run as a GListModel, oldest first. Its items are GtkStringObjects that hold a
 * sentence, and are made on demand. */
#pragma once

#include <gtk/gtk.h>

#include "lab/events.h"

G_BEGIN_DECLS

#define MW_TYPE_EVENT_LIST (mw_event_list_get_type ())
G_DECLARE_FINAL_TYPE (MwEventList, mw_event_list, MW, EVENT_LIST, GObject)

/* Lists the events up to `last`, which may be NULL. With `agent`, only those that involve it; with
 * `only_story`, only society's. Going on with the same run costs only as much as is new. */
void mw_event_list_follow (MwEventList *self, const MwRunEvent *last, MwAgentId agent,
                           gboolean only_story);

const MwRunEvent *mw_event_list_get_event (MwEventList *self, guint position);

G_END_DECLS
