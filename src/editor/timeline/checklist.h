/* A searchable list of things to switch on and off, in a popover. Make a new one for each opening.
 *
 * Switching one activates an action with a pair: its target, and whether it is now on. */
#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MW_TYPE_CHECKLIST (mw_checklist_get_type ())
G_DECLARE_FINAL_TYPE (MwChecklist, mw_checklist, MW, CHECKLIST, GtkPopover)

/* `action` must be a static string. */
MwChecklist *mw_checklist_new (const char *action);

/* Takes `label` and a floating `target`. A target that it already has is passed over, so add those
 * that are on first. */
void mw_checklist_add (MwChecklist *self, char *label, GVariant *target, gboolean is_on);

G_END_DECLS
