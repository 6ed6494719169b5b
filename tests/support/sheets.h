/* Importing a file's text, for tests. */
#pragma once

#include "formats/data-file.h"
#include "support/project.h"

/* Imports `text` as the file "sheet.csv", into `table` or with NULL as curves. Gives the summary
 * and then the notes, or else the error's message. It lasts until the next call. */
const char *mw_test_import (MwDocument *document, const char *table, const char *text);
const char *mw_test_import_bytes (MwDocument *document, const MwCsvOptions *options, GBytes *bytes);
