/* What changed from one version of a project to another, in a designer's words. */
#pragma once

#include "document/document.h"

typedef enum MwDifferenceKind {
  MW_DIFFERENCE_ADDED,
  MW_DIFFERENCE_REMOVED,
  MW_DIFFERENCE_CHANGED,
} MwDifferenceKind;

typedef struct MwDifference {
  MwDifferenceKind kind;
  MwRowId row;          /* in the later version; for what was removed, the row that held it */
  const MwField *field; /* of that row; may be NULL */
  char *place;          /* "Tasks › Eat" */
  char *text;           /* "Weight changed from 1 to 2" */
} MwDifference;

/* The MwDifferences, in the project's order. A rename is one of them, whatever refers to it. */
GPtrArray *mw_document_diff (MwDocument *before, MwDocument *after);

/* A value for a sentence: quoted if it is text, and never blank. With `rival`, another version of
 * the row, a number is exact where rounding would make the two look alike. */
char *mw_diff_dup_value (const MwRow *row, const MwField *field, const MwRow *rival);
/* `text` on one line, with "…" for a long start or end that it shares with `rival`. */
char *mw_diff_dup_excerpt (const char *text, const char *rival);
