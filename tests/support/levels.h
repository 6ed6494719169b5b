/* Reading and importing levels, for tests. Whatever goes wrong here fails the test. */
#pragma once

#include "formats/level/import.h"

MwLevelSet *mw_test_read_levels (const char *path);
/* Gives the report. */
char *mw_test_import_levels (const MwLevelSet *set, MwDocument *document);

/* Fails unless reading gives an error that contains `message`. */
void mw_test_assert_levels_refused (const char *path, const char *message);

/* Checks the points of a scene's "walls" or "routes", written as "0,0 1,0; 4,4 5,4". */
void mw_test_assert_shapes (const MwRow *scene, const char *list, const char *expected);

/* Like mw_test_write_file(), with ' standing for ". */
const char *mw_test_write_level (const char *name, const char *format, ...) G_GNUC_PRINTF (2, 3);
