/* Rows by their paths, whose parts are keys, names and positions from 1:
 *   "tasks/Patrol/considerations/1/curve/keys/2"
 * A row that is not there, or an edit that is refused, fails the test. */
#pragma once

#include "document/document.h"

const MwRow *mw_test_get_row (MwDocument *document, const char *path);
MwRowId mw_test_find_row (MwDocument *document, const char *path);

void mw_test_set_number (MwDocument *document, const char *path, const char *key, double number);
void mw_test_set_text (MwDocument *document, const char *path, const char *key, const char *text);
