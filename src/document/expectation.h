/* What the row of an expectation means. */
#pragma once

#include "document/row.h"

/* How often it must happen. A default "at least" gives way to "at most", so that 0 there is never.
 */
guint mw_expectation_get_least (const MwRow *expectation);
/* G_MAXUINT for no limit. */
guint mw_expectation_get_most (const MwRow *expectation);

/* Whether `field` is set, applies, and stands for the key of that name in an event. */
gboolean mw_expectation_narrows_by (const MwRow *expectation, const MwField *field);

/* Whether `field` is its target and names a noise or a cue's sense, as a signal with no source
 * does.
 */
gboolean mw_expectation_aims_at_signal (const MwRow *expectation, const MwField *field);

/* These work on drafts too, and are translated. "Guard Ada starts Investigate" */
char *mw_expectation_dup_clause (const MwRow *expectation);
/* "Guard Ada starts Investigate between 4 s and 9 s, on each of 20 seeds." `n_seeds` stands in for
 * its own number of seeds unless it is 0. */
char *mw_expectation_dup_sentence (const MwRow *expectation, guint n_seeds);
