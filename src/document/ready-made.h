/* Actions, goals and criteria that most societies want, to add to a project and then tune. */
#pragma once

#include "document/document.h"

/* Drafts of those of `kind` whose names the project does not use yet. Their notes say what they
 * are for. */
GPtrArray *mw_ready_made_list (MwDocument *document, MwRowKind kind);

/* Gives a project that has no insults the usual ones, without which a teaser says nothing. */
void mw_ready_made_add_insults (MwDocument *document);
