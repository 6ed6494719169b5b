/* A figure of the run that can be typed over, which plays a cue with that value. */
#pragma once

#include "editor/workspace.h"
#include "lab/run.h"

G_BEGIN_DECLS

#define MW_TYPE_LIVE_ENTRY (mw_live_entry_get_type ())
G_DECLARE_FINAL_TYPE (MwLiveEntry, mw_live_entry, MW, LIVE_ENTRY, GtkEntry)

GtkWidget *mw_live_entry_new (MwWorkspace *workspace);
/* While it has the focus, it keeps the figure that it has. */
void mw_live_entry_show (MwLiveEntry *self, const char *name, const char *figure,
                         const MwLiveCue *cue);

G_END_DECLS
