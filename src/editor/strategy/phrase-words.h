/* One field of a strategy, or of a row inside it, as words on a card. A pick goes by its `who`. */
#pragma once

#include "document/row.h"

/* NULL while the field means nothing. */
char *mw_phrase_dup_words (const MwRow *row, const MwField *field);
/* What its menu decides, such as "Step 2: On failure". */
char *mw_phrase_dup_name (const MwRow *row, const MwField *field);
/* Whether `shown` is where `field` of the same row is seen and changed. */
gboolean mw_phrase_covers (const MwField *shown, const MwField *field);
