/* A tree's nodes in words. Only for src/document; others call mw_row_dup_title(). */
#pragma once

#include "document/row.h"

char *mw_node_dup_title (const MwRow *node);

/* A field as shown, or an ellipsis while it is empty. */
char *mw_row_dup_word (const MwRow *row, const char *key);

/* `text` on one line, with a word for that field in place of each {key}. */
typedef char *(*MwWordFunc) (const MwRow *row, const char *key);
char *mw_row_dup_phrase (const MwRow *row, const char *text, MwWordFunc dup_word);
