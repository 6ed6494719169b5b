/* What the menu of a phrase offers, and the edit that each answer makes. */
#pragma once

#include "document/document.h"

typedef struct MwPhraseAnswer {
  const char *group; /* translated */
  char *title, *help;
  gboolean is_current;
  const MwField *field; /* to set; NULL for no edit */
  MwValue value;        /* its text is static */
  MwRow *draft;         /* a record to add, which is then the value; may be NULL */
  gboolean opens;       /* the record is to be edited next */
} MwPhraseAnswer;

/* MwPhraseAnswers, group by group. */
GArray *mw_phrase_answers_list (MwDocument *document, const MwRow *row, const MwField *field);

/* One undo step. Returns a new step or a record to open, and otherwise 0. */
MwRowId mw_phrase_answer_give (const MwPhraseAnswer *self, MwDocument *document, const MwRow *row,
                               GError **error);
