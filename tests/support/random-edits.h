/* Random edits of every kind, drawn from the schema, so a new field is covered without a word. */
#pragma once

#include "document/document.h"

/* Makes at most one undo step. The edit may also be refused, change nothing, or be canceled. */
void mw_test_edit_at_random (MwDocument *document, GRand *random);
