/* A few words that say what one field is, and open a menu of what else it could be.
 *
 * It has a new step, or a record to edit, shown through the action "strategy.show". */
#pragma once

#include <adwaita.h>

#include "editor/workspace.h"

G_BEGIN_DECLS

#define MW_TYPE_PHRASE (mw_phrase_get_type ())
G_DECLARE_FINAL_TYPE (MwPhrase, mw_phrase, MW, PHRASE, AdwBin)

/* Call again after each change. It hides while the field means nothing. `workspace` must outlast
 * it. */
void mw_phrase_show (MwPhrase *self, MwWorkspace *workspace, const MwRow *row, const char *key);

/* In pixels, whatever its words. */
void mw_phrase_fix_width (MwPhrase *self, int width);

/* Focuses the phrase within `widget` that shows a field of a row. Returns whether there is one. */
gboolean mw_phrase_focus_within (GtkWidget *widget, MwRowId row, const MwField *field);

G_END_DECLS
