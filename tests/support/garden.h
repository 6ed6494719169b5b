/* Words and things for tests of world rules. Whatever goes wrong here fails the test. */
#pragma once

#include "support/play.h"

/* A world with a vocabulary that has every kind of effect. `scene` is the members of its scene,
 * as JSON. */
MwTestPlay *mw_test_garden_new (const char *scene);
char *mw_test_dup_garden (const char *scene);

/* Reads names apart by spaces, "Tree Is Rock", into room for MW_MAX_WORDS. Returns how many. */
guint mw_test_read_words (MwTestPlay *play, const char *text, MwWord *out_words);
void mw_test_write (MwTestPlay *play, const char *board, const char *text);

MwThingId mw_test_find_thing (MwTestPlay *play, const char *name);
/* Its noun and effects, "Tree Fire Floating"; "none" if it has no noun. It lasts until the next
 * call. */
const char *mw_test_describe_thing (MwTestPlay *play, MwThingId thing);
