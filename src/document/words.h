/* The words of a board, a cue or a node, as a designer reads and types them. A word is the row id
 * of a noun or a verb. */
#pragma once

#include "document/document.h"

typedef struct MwWordList {
  MwRowId words[MW_MAX_WORDS];
  guint count;
} MwWordList;

/* The enabled nouns and then the enabled verbs, as rows. */
GPtrArray *mw_document_list_words (MwDocument *document);

/* A name as a tile has it: "TREE". */
char *mw_word_dup_spelling (const char *name);
/* The `words` of a row: "TREE IS ROCK". */
char *mw_row_dup_words (const MwRow *row);

/* Reads names apart by spaces, in any case. A name may itself have spaces, and the longest that
 * fits is meant. Of a noun and a verb with one name, the one that suits its place is meant. */
gboolean mw_words_parse (MwDocument *document, const char *text, MwWordList *out_list,
                         GError **error);
/* What would finish the last word of `text`, or NULL if it is whole or begins no word. */
char *mw_words_complete (MwDocument *document, const char *text);

/* Replaces the `words` of a draft. FALSE if one of them is gone. */
gboolean mw_row_set_words (MwRow *draft, MwDocument *document, const MwWordList *list);
/* The same in the document, as one undo step. */
gboolean mw_document_set_words (MwDocument *document, MwRowId row, const MwWordList *list,
                                GError **error);

/* Whether any scene has a board with exactly this name. */
gboolean mw_document_has_board (MwDocument *document, const char *name);
