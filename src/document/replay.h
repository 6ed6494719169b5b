/* Making a document's changes again in another that began the same, as a journal does.
 *
 * These repeat single changes exactly, inside an open step. Unlike edits they bind no references
 * and pick no names, since what an edit did about those is among its changes. */
#pragma once

#include "document/document.h"

/* Where a row is at this moment, by keys and positions: "tasks/3/tree/0". The project's is "". */
char *mw_row_dup_address (const MwRow *row);
/* NULL if nothing is there. Rows are counted as if `absent`, which may be NULL, were gone. */
const MwRow *mw_document_find_address (MwDocument *self, const char *address, const MwRow *absent);

/* Each is FALSE, and changes nothing, if no document could have made that change. */
gboolean mw_document_replay_value (MwDocument *self, const MwRow *row, const MwField *field,
                                   MwValue value);
/* Gives `row` the unknown keys of `model`, a draft of its kind. It cannot fail. */
void mw_document_replay_extras (MwDocument *self, const MwRow *row, const MwRow *model);
/* Takes `draft`, even on failure. */
gboolean mw_document_replay_insertion (MwDocument *self, MwRow *draft, const MwRow *owner,
                                       const MwField *list, guint position);
gboolean mw_document_replay_removal (MwDocument *self, const MwRow *row);
/* `position` is where it ends up. */
gboolean mw_document_replay_move (MwDocument *self, const MwRow *row, const MwRow *owner,
                                  const MwField *list, guint position);
