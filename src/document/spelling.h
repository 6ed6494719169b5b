/* What was probably meant by a word that matches nothing. Each of these gives NULL if nothing is
 * near enough. */
#pragma once

#include "document/row.h"

/* Only its letters and digits, in one case: "Base score" and "base_score" become the same. */
char *mw_spelling_squeeze (const char *word);

/* `words` ends with NULL. */
const char *mw_spelling_suggest (const char *typed, const char *const *words);
/* The key of one of the type's fields. */
const char *mw_spelling_suggest_key (const char *typed, const MwRowType *type);
/* The key of one of a choice's options. */
const char *mw_spelling_suggest_option (const char *typed, const MwField *field);
/* The name of something that a reference or a scene name of `row` could point at. */
const char *mw_spelling_suggest_target (const char *typed, const MwRow *row, const MwField *field);

/* The message, followed by "Did you mean…?" unless `suggestion` is NULL. */
char *mw_spelling_dup_message (const char *suggestion, const char *format, ...)
  G_GNUC_PRINTF (2, 3);
