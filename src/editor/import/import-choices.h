/* The import dialog's controls, which change the choices of a set of levels.
 *
 * Signals:
 *   changed ()  after a choice, or the level to show, has changed
 */
#pragma once

#include <adwaita.h>

#include "document/document.h"
#include "formats/level/level.h"

G_BEGIN_DECLS

#define MW_TYPE_IMPORT_CHOICES (mw_import_choices_get_type ())
G_DECLARE_FINAL_TYPE (MwImportChoices, mw_import_choices, MW, IMPORT_CHOICES, AdwBin)

/* Call once. Borrows `levels`; the document gives the characters and nouns to offer. */
void mw_import_choices_fill (MwImportChoices *self, MwLevelSet *levels, MwDocument *document);

const MwLevel *mw_import_choices_get_shown_level (MwImportChoices *self);

/* Takes in a tile size that is still being typed. */
void mw_import_choices_commit (MwImportChoices *self);

G_END_DECLS
