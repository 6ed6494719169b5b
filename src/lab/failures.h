/* Words for why a task failed. */
#pragma once

#include <glib.h>

#include "engine/library/library.h"

/* A translated clause, such as "there is no way to Intruder". Sets `out_source` to the node's row.
 */
char *mw_failure_dup_words (const MwLibrary *library, MwTaskId task, const MwFailure *failure,
                            guint32 *out_source);
