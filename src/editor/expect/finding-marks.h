/* The small signs of whether expectations pass. */
#pragma once

#include "editor/expect/examiner.h"

G_BEGIN_DECLS

/* `finding` is NULL for one that is still to be checked. */
void mw_image_show_finding (GtkImage *image, const MwFinding *finding);

/* For the table of expectations: an icon and a word or two. */
GtkColumnViewColumn *mw_finding_column_new (MwExaminer *examiner);

/* The count of those that fail, or a tick if none does. */
GtkWidget *mw_failure_badge_new (MwExaminer *examiner);

G_END_DECLS
