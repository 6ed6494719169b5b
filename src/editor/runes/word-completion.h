/* Finishes words as they are typed. The rest of the word appears selected: Space, Tab or Enter
 * takes it, and typing on replaces it. */
#pragma once

#include "editor/workspace.h"

G_BEGIN_DECLS

void mw_entry_complete_words (GtkEntry *entry, MwDocument *document);

G_END_DECLS
