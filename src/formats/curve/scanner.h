/* Reading the punctuation, words and numbers of game engines' text. Each call first passes over
 * spaces and line ends. */
#pragma once

#include "formats/error.h"

typedef struct MwScanner {
  const char *text;
  const char *at;
} MwScanner;

/* The next character, which stays; 0 at the end. */
char mw_scanner_peek (MwScanner *self);
/* Takes `token` if it comes next, in any case. */
gboolean mw_scanner_take (MwScanner *self, const char *token);
/* The same, or fails by saying what was there in its place. */
gboolean mw_scanner_expect (MwScanner *self, const char *token, GError **error);
/* Letters, digits and underscores; perhaps none. */
char *mw_scanner_dup_word (MwScanner *self);
gboolean mw_scanner_read_number (MwScanner *self, double *out_number, GError **error);

/* Puts the line and the character that it has got to before the message. Returns FALSE. */
gboolean mw_scanner_locate_error (const MwScanner *self, GError **error);
